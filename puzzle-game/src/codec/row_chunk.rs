//! The `roWS` chunk of a scrambled PNG: a version byte, then each row's true number as four
//! big-endian bytes.

use png::chunk::ChunkType;

use super::CodecError;
use crate::RowOrder;

/// By its letters' case: ancillary, private, and to be dropped by an editor that changes pixels.
pub(super) const NAME: ChunkType = ChunkType(*b"roWS");
const VERSION: u8 = 1;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub(super) fn write(order: &RowOrder) -> Vec<u8> {
    let numbers = order
        .numbers()
        .iter()
        .flat_map(|number| number.to_be_bytes());
    [VERSION].into_iter().chain(numbers).collect()
}

/// Walks the chunks, since the PNG decoder discards those that it does not know.
pub(super) fn find(file: &[u8]) -> Result<Option<RowOrder>, CodecError> {
    let mut rest = file.strip_prefix(PNG_SIGNATURE).unwrap_or_default();
    while let Some((length, tail)) = rest.split_first_chunk() {
        let length = (u32::from_be_bytes(*length) as usize).saturating_add(NAME.0.len());
        let Some((named_data, tail)) = tail.split_at_checked(length) else {
            break;
        };
        let Some((checksum, tail)) = tail.split_first_chunk() else {
            break;
        };
        if let Some(data) = named_data.strip_prefix(&NAME.0) {
            if crc32fast::hash(named_data) != u32::from_be_bytes(*checksum) {
                return Err(CodecError::Damaged(
                    "its row numbers fail their checksum".into(),
                ));
            }
            return parse(data).map(Some);
        }
        rest = tail;
    }
    Ok(None)
}

fn parse(data: &[u8]) -> Result<RowOrder, CodecError> {
    match data
        .split_first()
        .map(|(&version, numbers)| (version, numbers.as_chunks()))
    {
        Some((VERSION, (numbers, []))) => Ok(RowOrder::new(
            numbers.iter().copied().map(u32::from_be_bytes).collect(),
        )?),
        Some((version, _)) if version > VERSION => Err(CodecError::NewerVersion(version)),
        _ => Err(CodecError::Damaged("its row numbers are malformed".into())),
    }
}
