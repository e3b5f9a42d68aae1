//! The formats, written and read one tile at a time.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Floor, Position};

pub(super) fn lines(floor: &Floor, firm: char, dark: char) -> Vec<String> {
    let tile = |row, column| {
        if floor.is_dark(Position::new(row, column)) {
            dark
        } else {
            firm
        }
    };
    (0..floor.rows())
        .map(|row| {
            (0..floor.columns())
                .map(|column| tile(row, column))
                .collect()
        })
        .collect()
}

pub(super) fn text(floor: &Floor) -> String {
    format!(
        "{} {}\n{}\n",
        floor.rows(),
        floor.columns(),
        lines(floor, '-', '#').join("\n")
    )
}

pub(super) fn map(floor: &Floor) -> String {
    let body = lines(floor, '.', '@').join("\n");
    format!(
        "type octile\nheight {}\nwidth {}\nmap\n{body}\n",
        floor.rows(),
        floor.columns()
    )
}

pub(super) fn raw_pbm(floor: &Floor, padding: bool) -> Vec<u8> {
    let mut file = format!("P4\n{} {}\n", floor.columns(), floor.rows()).into_bytes();
    for row in 0..floor.rows() {
        let bit = |column| {
            floor.is_dark(Position::new(row, column)) || padding && column >= floor.columns()
        };
        for start in (0..floor.columns()).step_by(8) {
            file.push((start..start + 8).fold(0, |byte, column| byte << 1 | u8::from(bit(column))));
        }
    }
    file
}

/// The floor that `body` makes after a header of this size, if it makes one.
pub(super) fn parse_body(rows: usize, columns: usize, body: &str) -> Option<Floor> {
    let mut tiles = String::new();
    for line in body.split(['\r', '\n']) {
        let words: Vec<_> = line.split_whitespace().collect();
        let is_one_row = words.concat().len() == columns;
        if !is_one_row && words.iter().any(|word| word.len() != columns) {
            return None;
        }
        tiles += &words.concat();
    }
    let is_dark = |tile| matches!(tile, '-' | '#').then_some(tile == '#');
    let dark: Vec<bool> = tiles.chars().map(is_dark).collect::<Option<_>>()?;
    Floor::from_bools(rows, columns, &dark).ok()
}
