//! The chunks of a PNG that its decoder does not hand over, such as the row numbers.

use std::io::{self, BufRead, Read, Seek};

use png::chunk::{self, ChunkType};

use super::CodecError;
use crate::{Picture, RowOrder};

/// A version byte, then each row's true number as four big-endian bytes. By its letters' case it
/// is ancillary, private, and to be dropped by an editor that changes pixels.
pub(super) const ROWS: ChunkType = ChunkType(*b"roWS");
const VERSION: u8 = 1;
const SIGNATURE_BYTES: i64 = 8;

/// These say how to show the pixels, whatever the order of their rows.
const CARRIED: [ChunkType; 5] = [
    chunk::gAMA,
    chunk::cHRM,
    chunk::sRGB,
    chunk::cICP,
    chunk::pHYs,
];
/// More than any chunk that is read here can rightly hold.
const MOST_BYTES: u32 = 8 * Picture::MAX_SIDE as u32;

#[derive(Default)]
pub(super) struct Chunks {
    pub(super) order: Option<RowOrder>,
    /// To be written again as they are.
    pub(super) carried: Vec<Chunk>,
    pub(super) has_profile: bool,
    /// Something that a PNG made of the pixels and the above would lack.
    pub(super) left_out: Option<&'static str>,
}

pub(super) struct Chunk {
    pub(super) name: ChunkType,
    pub(super) data: Vec<u8>,
}

impl Chunks {
    /// Leaves the file at its start.
    pub(super) fn read(file: &mut (impl BufRead + Seek)) -> Result<Self, CodecError> {
        let (mut chunks, mut rows) = (Self::default(), None);
        match chunks.walk(file, &mut rows) {
            // The decoder judges a file that is cut short.
            Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(error),
            _ => file.rewind(),
        }
        .map_err(CodecError::from_io)?;
        chunks.order = rows.transpose()?;
        Ok(chunks)
    }

    fn walk(
        &mut self,
        file: &mut (impl BufRead + Seek),
        rows: &mut Option<Result<RowOrder, CodecError>>,
    ) -> io::Result<()> {
        file.seek_relative(SIGNATURE_BYTES)?;
        loop {
            let (length, name) = (u32::from_be_bytes(word(file)?), ChunkType(word(file)?));
            let is_carried =
                CARRIED.contains(&name) && self.carried.iter().all(|old| old.name != name);
            if (is_carried || name == ROWS) && length <= MOST_BYTES {
                let mut data = vec![0; length as usize];
                file.read_exact(&mut data)?;
                let is_sound =
                    crc32fast::hash(&[&name.0, &*data].concat()).to_be_bytes() == word(file)?;
                if name == ROWS {
                    rows.get_or_insert_with(|| parse_rows(&data, is_sound));
                } else if is_sound {
                    self.carried.push(Chunk { name, data });
                }
                continue;
            }
            file.seek_relative(i64::from(length) + 4)?;
            let left_out = match &name.0 {
                b"IHDR" | b"IDAT" | b"tRNS" => continue,
                b"iCCP" => {
                    self.has_profile = true;
                    continue;
                }
                b"IEND" if file.fill_buf()?.is_empty() => return Ok(()),
                b"IEND" => {
                    self.left_out.get_or_insert("the data after its end");
                    return Ok(());
                }
                b"acTL" => "its other frames",
                b"PLTE" => "its palette",
                b"eXIf" => "its camera data",
                b"tEXt" | b"zTXt" | b"iTXt" => "its notes",
                _ => "some of its metadata",
            };
            if self.left_out.is_none() || name == chunk::acTL {
                self.left_out = Some(left_out);
            }
        }
    }
}

fn word(file: &mut impl Read) -> io::Result<[u8; 4]> {
    let mut word = [0; 4];
    file.read_exact(&mut word).map(|()| word)
}

pub(super) fn of_rows(order: &RowOrder) -> Chunk {
    let numbers = order
        .numbers()
        .iter()
        .flat_map(|number| number.to_be_bytes());
    Chunk {
        name: ROWS,
        data: [VERSION].into_iter().chain(numbers).collect(),
    }
}

fn parse_rows(data: &[u8], is_sound: bool) -> Result<RowOrder, CodecError> {
    let parts = data.split_first();
    match parts.map(|(&version, numbers)| (version, numbers.as_chunks())) {
        _ if !is_sound => Err(CodecError::Damaged(
            "its row numbers fail their checksum".into(),
        )),
        Some((VERSION, (numbers, []))) => Ok(RowOrder::new(
            numbers.iter().copied().map(u32::from_be_bytes).collect(),
        )?),
        Some((version, _)) if version > VERSION => Err(CodecError::NewerVersion(version)),
        _ => Err(CodecError::Damaged("its row numbers are malformed".into())),
    }
}
