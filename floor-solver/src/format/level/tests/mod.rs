//! Every format against the grid of numbers that it was written from.

mod characters;
#[cfg(feature = "editors")]
mod editors;
mod numbers;
#[cfg(feature = "editors")]
mod objects;
#[cfg(feature = "editors")]
mod other_files;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use std::io::{self, Read};

use proptest::prelude::*;

use crate::format::{Choice, Reader};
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

/// Reads `file` at once, as a trickle and as a survey. All must agree.
fn read(reader: &Reader, file: impl AsRef<[u8]>) -> Result<Floor, String> {
    let file = file.as_ref();
    let direct = reader.parse(file).map_err(|error| error.to_string());
    assert_eq!(
        reader
            .read(Trickle(file))
            .map_err(|error| error.to_string()),
        direct
    );
    let dark = reader.survey(file).ok().map(|summary| summary.dark_count());
    assert_eq!(dark, direct.as_ref().ok().map(Floor::dark_count));
    direct
}

#[track_caller]
fn assert_reads(reader: &Reader, file: impl AsRef<[u8]>, floor: &str) {
    assert_eq!(read(reader, file), Ok(floor.parse().unwrap()));
}

#[track_caller]
fn assert_refused(reader: &Reader, file: impl AsRef<[u8]>, message: &str) {
    let error = read(reader, file).unwrap_err();
    assert!(error.contains(message), "{error}");
    assert!(!error.contains(char::is_control), "{error:?}");
}

/// The error has `cause` in it, and offers exactly these choices.
#[track_caller]
fn assert_asks(reader: &Reader, file: impl AsRef<[u8]>, cause: &str, choices: &[Choice]) {
    assert_refused(reader, &file, cause);
    assert_eq!(reader.parse(file.as_ref()).unwrap_err().choices(), choices);
}

/// No cut and no changed byte makes the reader panic, or puts a control character in a message.
fn assert_survives_damage(reader: &Reader, file: &[u8]) {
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
fn advice_is_given_only_where_it_leads_somewhere() {
    let reader = Reader::new();
    for grid in [
        "####\n#..#",
        "1 4\n#..#",
        "111111111111\n1S..1......1",
        "11111\n10001\n11111",
    ] {
        assert_asks(&reader, grid, "", &[Choice::FirmChars]);
        assert!(read(&reader.clone().with_firm_chars(".0"), grid).is_ok());
    }
    for other in [
        "name: cellar\nwidth: 3\n",
        "Dear Ann,\nhere is the level.\n",
        "2 3\n#--",
    ] {
        assert_asks(&reader, other, "", &[]);
        assert!(read(&reader.clone().with_firm_chars("."), other).is_err());
    }
    assert_asks(
        &reader,
        "900000\n900000\n#-",
        "over the limit",
        &[Choice::MaxTiles],
    );
    let values = reader.with_firm_values([0]);
    assert_asks(
        &values,
        "111\n101\n111",
        "digits with nothing between",
        &[Choice::FirmChars],
    );
    assert_reads(&values, "10,\n00,", "2 1 # -");
}

#[test]
fn a_choice_with_no_effect_is_passed_over_and_listed() {
    let level = Reader::new()
        .with_threshold(9)
        .read_level(&b"1 1 #"[..])
        .unwrap();
    assert_eq!(level.unused_choices(), [Choice::Threshold]);
    assert_eq!(level.into_floor(), "1 1 #".parse().unwrap());
    assert_reads(&Reader::new().with_firm_values([0]), "1 2\n-#", "1 2 -#");
}

#[test]
fn a_list_of_values_takes_ranges_and_minus_signs() {
    let list = |text: &str| text.parse::<super::Values>().ok();
    assert_eq!(list("7, -3--1,0-1 ,1"), Some([-3, -2, -1, 0, 1, 7].into()));
    let wide = list("5-9223372036854775807").unwrap();
    assert!(wide.contains(i64::MAX) && wide.contains(5) && !wide.contains(4));
    for wrong in ["", "1,", "3-1", "1-", "a", "1-2-3", "é-1"] {
        assert_eq!(list(wrong), None, "{wrong}");
    }
}

#[test]
fn a_floor_and_its_costs_may_be_in_different_formats() {
    let costs = |reader: &Reader, file: &str| {
        let costs = reader.read_costs(file.as_bytes());
        costs.map_err(|error| error.to_string())
    };
    let (bare, expected) = (Reader::new(), Ok(costs_of(&[[1, 3].into()])));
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
