//! PNG masks, at one bit per pixel.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError, Filter};

/// Writes the mask whose rows `body` writes, packed with a set bit for black.
pub(in crate::format) fn write_mask(
    out: &mut dyn Write,
    rows: usize,
    columns: usize,
    body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = Watched { out, failure: None };
    let written = (|| {
        let mut encoder = Encoder::new(&mut out, columns as u32, rows as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::One);
        encoder.set_palette(&[255, 255, 255, 0, 0, 0][..]);
        encoder.set_compression(Compression::Balanced);
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        let mut pixels = writer.stream_writer_with_size(64 << 10)?;
        body(&mut pixels)?;
        pixels.finish()?;
        writer.finish()
    })();
    out.failure.map_or(written.map_err(io_error), Err)
}

/// Keeps the kind of an I/O error, which the `png` crate's own conversion loses.
pub(crate) fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        error => io::Error::other(error),
    }
}

/// Remembers the first failure: the encoder writes its last chunk on drop, and ignores the result.
struct Watched<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl Watched<'_> {
    fn note(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        self.failure.get_or_insert(error);
        kind.into()
    }
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out
            .write_all(bytes)
            .map_err(|error| self.note(error))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.note(error))
    }
}
