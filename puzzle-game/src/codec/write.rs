//! Writing a PNG a row at a time.

use std::cell::Cell;
use std::io::{self, Write};

use super::chunks::Chunk;

const CHUNK_BYTES: usize = 1 << 16;

/// `append_row` is asked for each row in turn.
pub(super) fn png<'a>(
    out: impl Write,
    info: png::Info,
    chunks: impl IntoIterator<Item = &'a Chunk>,
    mut append_row: impl FnMut(usize, &mut Vec<u8>),
) -> io::Result<()> {
    let (rows, failure) = (info.height as usize, Cell::new(None));
    let check = || failure.take().map_or(Ok(()), Err);
    let out = Patient {
        out: Some(out),
        failure: &failure,
    };
    let mut encoder = png::Encoder::with_info(out, info)?;
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    for chunk in chunks {
        writer.write_chunk(chunk.name, &chunk.data)?;
    }
    let (mut stream, mut line) = (writer.stream_writer_with_size(CHUNK_BYTES)?, Vec::new());
    for row in 0..rows {
        line.clear();
        append_row(row, &mut line);
        stream.write_all(&line)?;
        check()?;
    }
    stream.finish()?;
    writer.finish()?;
    check()
}

/// Sets a failure aside, as the encoder would panic at some and overlook others.
struct Patient<'a, W> {
    /// `None` after a failure.
    out: Option<W>,
    failure: &'a Cell<Option<io::Error>>,
}

impl<W: Write> Patient<'_, W> {
    fn attempt(&mut self, act: impl FnOnce(&mut W) -> io::Result<()>) {
        if let Some(Err(error)) = self.out.as_mut().map(act) {
            self.failure.set(Some(error));
            self.out = None;
        }
    }
}

impl<W: Write> Write for Patient<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush);
        Ok(())
    }
}
