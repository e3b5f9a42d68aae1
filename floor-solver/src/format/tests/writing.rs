use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::io;

use proptest::prelude::*;

use super::model;
use crate::format::writer::File;
use crate::format::{self, Format, Reader};
use crate::support::simd;
use crate::testing::{floors, scattered, seeded};
use crate::{Floor, Position};

const FORMATS: &[Format] = &[
    Format::Text,
    Format::Pbm,
    Format::PlainPbm,
    Format::MovingAi,
    #[cfg(feature = "png")]
    Format::Png,
];

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut file = Vec::new();
    write(&mut file).unwrap();
    file
}

fn plain_pbm(floor: &Floor) -> Vec<u8> {
    let mut file = format!("P1\n{} {}\n", floor.columns(), floor.rows()).into_bytes();
    for row in model::lines(floor, '0', '1') {
        row.as_bytes()
            .chunks(64)
            .for_each(|line| file.extend(line.iter().chain(b"\n")));
    }
    file
}

/// The rows of `floor`, with whatever `mark` gives in place of a tile.
fn marked(floor: &Floor, mark: impl Fn(Position) -> Option<char>) -> Vec<u8> {
    let mut text = String::new();
    for (row, line) in model::lines(floor, '-', '#').iter().enumerate() {
        text.extend(
            line.chars()
                .enumerate()
                .map(|(column, tile)| mark(Position::new(row, column)).unwrap_or(tile)),
        );
        text.push('\n');
    }
    text.into_bytes()
}

fn check_plates(floor: &Floor) {
    let farthest = floor.farthest();
    let expected = marked(floor, |at| farthest.plates()?.contains(at).then_some('O'));
    assert!(written(|file| format::write_plates(file, floor, &farthest)) == expected);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_level_writes_what_the_model_does(floor in floors(12)) {
        for (format, expected) in [
            (Format::Text, model::text(&floor).into_bytes()),
            (Format::MovingAi, model::map(&floor).into_bytes()),
            (Format::Pbm, model::raw_pbm(&floor, false)),
            (Format::PlainPbm, plain_pbm(&floor)),
        ] {
            for level in simd::levels() {
                let file = File { level, format, rows: floor.rows(), columns: floor.columns() };
                let bytes = written(|out| file.write(out, &mut |print| print(floor.as_words())));
                prop_assert_eq!(&bytes, &expected, "{:?}", file);
            }
        }
    }

    #[test]
    fn plates_are_marked(floor in floors(12)) {
        check_plates(&floor);
    }
}

#[test]
fn floors_larger_than_the_buffers_are_written_whole_or_by_rows() {
    for (rows, columns) in [(1, 1_100_001), (3000, 3), (600, 250)] {
        let floor = scattered(rows, columns, 100_000, 3);
        for &format in FORMATS {
            let whole = written(|file| format::write(file, &floor, format));
            let fill = |row, words: &mut [u64]| {
                assert!(words.iter().all(|&word| word == 0));
                words.copy_from_slice(floor.bits.row(row));
                *words.last_mut().unwrap() |= u64::MAX << (columns % 64);
            };
            assert!(written(|file| format::write_rows(file, rows, columns, format, fill)) == whole);
            assert_eq!(
                Reader::new().parse(&whole).as_ref(),
                Ok(&floor),
                "{format:?}"
            );
        }
    }
}

#[test]
fn marks_land_in_the_right_place_past_the_first_buffer() {
    for (rows, columns) in [(2, 140_000), (3000, 3), (600, 250)] {
        let floor = Floor::from_fn(rows, columns, |at| (at.row * 7 + at.column) % 11 == 0).unwrap();
        check_plates(&floor);

        let route = [
            Position::new(rows - 1, columns - 1),
            Position::new(rows / 2, 1),
            Position::new(0, 0),
        ];
        let expected = marked(&floor, |at| {
            route
                .iter()
                .position(|&step| step == at)
                .map(|step| ['A', '*', 'B'][step])
        });
        assert!(written(|file| format::write_route(file, &floor, &route)) == expected);
    }
}

#[test]
fn a_full_disk_is_reported_wherever_it_fills() {
    let floor = scattered(3, 20, 300_000, 4);
    for &format in FORMATS {
        let mut file = written(|file| format::write(file, &floor, format));
        for room in 0..file.len() {
            let error = format::write(&mut file[..room], &floor, format).unwrap_err();
            assert_eq!(
                error.kind(),
                io::ErrorKind::WriteZero,
                "{format:?} in {room} bytes"
            );
        }
    }
}

#[test]
fn arguments_that_do_not_fit_are_refused_before_anything_is_written() {
    let (floor, mut file) = (scattered(2, 3, 0, 0), Vec::new());
    for outcome in [
        format::write_rows(&mut file, 0, 3, Format::Text, |_, _| {}),
        format::write_route(&mut file, &floor, &[Position::new(2, 0)]),
    ] {
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::InvalidInput);
    }
    assert_eq!(file, b"");
}
