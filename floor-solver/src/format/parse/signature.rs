//! What the first bytes say about the rest.

/// The bytes that these functions want, where the input has that many.
const LENGTH: usize = 5;

pub(in crate::format) fn is_png(start: &[u8]) -> bool {
    matches!(start, [_, b'P', b'N', b'G', ..]) && !start[0].is_ascii_graphic()
}

/// Whether there is the byte order mark of UTF-16, which that of UTF-32 starts with too.
pub(in crate::format) fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) && foreign_format(start).is_none()
}

/// The name of a format that holds no floor.
pub(in crate::format) fn foreign_format(start: &[u8]) -> Option<&'static str> {
    Some(match &start[..start.len().min(LENGTH)] {
        [0xFF, 0xD8, 0xFF, ..] => "a JPEG picture",
        [b'G', b'I', b'F', b'8', ..] => "a GIF picture",
        [b'B', b'M', ..] => "a BMP picture",
        [b'P', b'K', 3, 4, ..] => "a ZIP archive or an office document",
        [0x1F, 0x8B, ..] => "gzip data until it is unpacked",
        b"{\\rtf" => "rich text (RTF)",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32 text",
        [0, ..] | [_, 0, ..] => "binary data, or UTF-16 text that has no byte order mark",
        _ => return None,
    })
}
