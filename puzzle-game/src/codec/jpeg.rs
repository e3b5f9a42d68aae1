//! The JPEG decoder paints the rest of a truncated file grey and reports success, so the
//! truncation is found here.

const END_OF_IMAGE: u8 = 0xd9;

/// Whether the markers lead to the end of the image. Segments are skipped whole, since a
/// thumbnail inside one has an end marker of its own.
pub(super) fn is_whole(file: &[u8]) -> bool {
    let mut rest = file;
    loop {
        rest = match rest {
            [0xff, END_OF_IMAGE, ..] => return true,
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([*high, *low]));
                rest.get(2 + length..).unwrap_or_default()
            }
            [_, tail @ ..] => tail,
            [] => return false,
        };
    }
}
