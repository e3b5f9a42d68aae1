//! What must hold for any bytes at all.

use std::io::{self, Read};

use floor_solver::format::{self, Format, ReadError, Reader};

/// The formats whose parsers are this crate's own.
pub const FORMATS: [Format; 4] = [
    Format::Text,
    Format::Pbm,
    Format::PlainPbm,
    Format::MovingAi,
];

/// Gives at most `step` bytes to each read.
struct Pieces<'a> {
    bytes: &'a [u8],
    step: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(&mut buffer[..self.step])
    }
}

/// Nothing panics, the way that the input is cut up changes nothing, messages are safe to print,
/// and whatever is accepted survives being written and read again.
pub fn check(bytes: &[u8], step: u8) {
    let reader = Reader::new().with_max_tiles(1 << 20);
    let pieces = || Pieces {
        bytes,
        step: usize::from(step) + 1,
    };
    let cause = |error| match error {
        ReadError::Parse(error) => error,
        error => panic!("a slice cannot fail: {error}"),
    };
    let whole = reader.parse(bytes);
    assert_eq!(reader.read(pieces()).map_err(cause), whole);
    let surveyed = reader.survey(pieces()).map_err(cause);
    match whole {
        Ok(floor) => {
            assert_eq!(
                surveyed.map(|summary| summary.code()),
                Ok(floor.farthest().code())
            );
            let mut file = Vec::new();
            format::write(
                &mut file,
                &floor,
                FORMATS[usize::from(step) % FORMATS.len()],
            )
            .unwrap();
            assert_eq!(reader.parse(&file), Ok(floor));
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            assert_eq!(surveyed.err(), Some(error));
        }
    }
}
