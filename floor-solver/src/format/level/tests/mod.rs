//! Every format against the grid of numbers that it was written from.

mod characters;
#[cfg(feature = "editors")]
mod editors;
mod numbers;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use std::io::{self, Read};

use proptest::prelude::*;

use super::{LevelReader, Note};
use crate::format::Reader;
use crate::grid::{Costs, Floor};
use crate::testing::widths;

/// Rows of values from 1 to 4, of which 1 and 3 are firm.
fn grids() -> impl Strategy<Value = Vec<Vec<u8>>> {
    use prop::collection::vec;
    widths().prop_flat_map(|columns| vec(vec(1..=4u8, columns), 1..5))
}

fn floor_of(grid: &[Vec<u8>]) -> Floor {
    Floor::from_fn(grid.len(), grid[0].len(), |at| {
        grid[at.row][at.column].is_multiple_of(2)
    })
    .unwrap()
}

fn costs_of(grid: &[Vec<u8>]) -> Costs {
    Costs::from_values(grid.len(), grid[0].len(), grid.concat()).unwrap()
}

fn joined(grid: &[Vec<u8>], cell: impl Fn(u8) -> String, between: &str, after: &str) -> String {
    let line = |row: &Vec<u8>| Vec::from_iter(row.iter().map(|&value| cell(value))).join(between);
    grid.iter()
        .map(|row| format!("{}{after}", line(row)))
        .collect()
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

/// Gives one byte to each read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

/// Reads `file` at once, and as a trickle through a plain reader. Both must agree.
fn read(reader: &LevelReader, file: impl AsRef<[u8]>) -> Result<(Floor, Vec<Note>), String> {
    let streamed = reader.open(Trickle(file.as_ref())).and_then(|mut level| {
        let floor = Reader::new().read(&mut level)?;
        Ok((floor, level.notes()))
    });
    let streamed = streamed.map_err(|error| error.to_string());
    let direct = reader
        .read(file.as_ref())
        .map_err(|error| error.to_string());
    assert_eq!(direct, streamed.clone().map(|(floor, _)| floor));
    streamed
}

#[track_caller]
fn assert_reads(reader: &LevelReader, file: impl AsRef<[u8]>, floor: &str) {
    assert_eq!(read(reader, file), Ok((floor.parse().unwrap(), Vec::new())));
}

#[track_caller]
fn assert_refused(reader: &LevelReader, file: impl AsRef<[u8]>, message: &str) {
    let error = read(reader, file).unwrap_err();
    assert!(error.contains(message), "{error}");
    assert!(!error.contains(char::is_control), "{error:?}");
}

#[track_caller]
fn assert_noted(reader: &LevelReader, file: impl AsRef<[u8]>, message: &str) {
    let notes = read(reader, file).unwrap().1;
    assert_eq!(Vec::from_iter(notes.iter().map(Note::to_string)), [message]);
}

/// No cut and no changed byte makes the reader panic, or puts a control character in a message.
fn assert_survives_damage(reader: &LevelReader, file: &[u8]) {
    for at in 0..file.len() {
        let changed = [b'9', b'"', b' ', b'-', 0x1B, 0xC3]
            .map(|byte| [&file[..at], &[byte], &file[at + 1..]].concat());
        for file in changed.iter().map(Vec::as_slice).chain([&file[..at]]) {
            let errors = [reader.read(file).err(), reader.read_costs(file).err()];
            for error in errors.into_iter().flatten() {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
            }
        }
    }
}

#[test]
fn floor_text_is_as_strict_as_for_a_plain_reader() {
    for file in [
        "",
        "2 3\n#--\n-x-",
        "#--\n---",
        "2\t3\n#--",
        "2 3 - - -",
        "GIF89a",
        "P1 2 1 0 1",
    ] {
        let plain = Reader::new().parse(file.as_bytes());
        let expected = plain.map(|floor| (floor, Vec::new()));
        assert_eq!(
            read(&LevelReader::new(), file),
            expected.map_err(|error| error.to_string())
        );
    }
}

#[test]
fn a_setting_with_no_effect_is_noted() {
    let reader = LevelReader::new().with_threshold(9);
    assert_noted(
        &reader,
        "1 1 #",
        "a threshold has no effect on floor text or PBM",
    );
}

#[test]
fn a_floor_and_its_costs_may_be_in_different_formats() {
    let costs = |reader: &LevelReader, file: &str| {
        let costs = reader.read_costs(file.as_bytes());
        costs.map_err(|error| error.to_string())
    };
    let (bare, expected) = (LevelReader::new(), Ok(costs_of(&[[1, 3].into()])));
    let by_char = bare.clone().with_char_costs([('~', 3)]);
    let by_value = bare.clone().with_value_costs([(7, 3)]);
    for reader in [&by_char, &by_value] {
        assert_reads(reader, "1 2 -#", "1 2 -#");
    }
    assert_eq!(costs(&bare.with_firm_chars("."), "1,3"), expected);
    assert_eq!(
        costs(&by_char.clone().with_firm_values([0]), "1,~"),
        expected
    );
    let grid = by_value.clone().with_firm_chars("0");
    assert_reads(&grid, "0,1,0", "1 3 -#-");

    let picture = "P2 2 1 9 2 7";
    assert!(
        costs(&by_char, picture)
            .unwrap_err()
            .contains("holds numbers")
    );
    assert_eq!(
        costs(&by_value.with_char_costs([('~', 9)]), picture),
        expected
    );
}

#[test]
fn an_opened_level_keeps_its_limit_and_gives_its_floor_once() {
    let small = LevelReader::new().with_max_tiles(3);
    let error = small
        .open(&b"2 2 -- --"[..])
        .unwrap()
        .read_floor()
        .unwrap_err();
    assert!(
        error.to_string().contains("over the limit of 3 tiles"),
        "{error}"
    );

    let mut level = small.with_firm_chars(".").open(&b".#."[..]).unwrap();
    assert_eq!(level.read_floor().unwrap(), "1 3 -#-".parse().unwrap());
    assert!(level.read_floor().is_err());
}
