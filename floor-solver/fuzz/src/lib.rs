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
        (&mut self.bytes).take(self.step as u64).read(buffer)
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
    check_choices(bytes, pieces(), step);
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

/// The same with the choices that level files take. Any file that a level names is the level again.
fn check_choices(bytes: &[u8], pieces: Pieces<'_>, choice: u8) {
    let other = bytes.to_vec();
    let bare = Reader::new()
        .with_max_tiles(1 << 20)
        .with_files(move |_| Ok(io::Cursor::new(other.clone())));
    let reader = match choice % 8 {
        0 => bare.with_threshold(200).with_square_tiles(),
        1 => bare.with_firm_chars(".-0").with_char_costs([('#', 2)]),
        2 => bare.with_firm_chars(" ").with_level(1),
        3 => bare.with_firm_chars(" .").with_every_line(),
        4 => bare.with_dark_values(1..=9).with_value_costs([(1, 2)]),
        5 => bare.with_dark_property("solid").with_cost_property("cost"),
        6 => bare.with_layers(["Walls", "Solid"]),
        _ => bare.with_firm_values([0]).with_layer("Walls"),
    };
    let message = |error: ReadError| {
        let message = error.to_string();
        assert!(!message.contains(char::is_control));
        message
    };
    let whole = reader.read(bytes).map_err(message);
    assert_eq!(reader.read(pieces).map_err(message).ok(), whole.ok());
    let _ = reader.read_costs(bytes).map_err(message);
}
