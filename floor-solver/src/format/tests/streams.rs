use alloc::vec::Vec;
use std::io::{self, Read};

use proptest::prelude::*;

use super::model;
use crate::Solver;
use crate::format::{ParseErrorKind, ReadError, Reader};
use crate::testing::{floors, seeded};

/// Gives a few bytes at a time, and is interrupted before each.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
    interrupt: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupt = !self.interrupt;
        if self.interrupt {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.bytes.read(&mut buffer[..self.step])
    }
}

fn trickle(bytes: &[u8], step: usize) -> Trickle<'_> {
    Trickle {
        bytes,
        step,
        interrupt: false,
    }
}

#[test]
fn a_survey_reserves_nothing_for_the_rows_that_it_has_passed() {
    let (columns, rows) = (1024, 20_000);
    let mut file = alloc::format!("P4 {columns} {rows}\n").into_bytes();
    file.resize(file.len() + rows * columns / 8, 0x11);
    let survey = || assert_eq!(Reader::new().survey(&file[..]).unwrap().rows(), rows);
    let peak = allocation_counter::measure(survey).bytes_max;
    assert!(peak < 2 << 20, "{peak} bytes");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_survey_agrees_with_solving_the_whole_floor(floor in floors(12), step in 1..300usize) {
        let farthest = floor.farthest();
        let plates = farthest.plates();
        for file in [model::text(&floor).trim_end().into(), model::raw_pbm(&floor, true)] {
            prop_assert_eq!(&Reader::new().read(trickle(&file, step)).unwrap(), &floor);
            let summary = Reader::new().survey(trickle(&file, step)).unwrap();
            prop_assert_eq!((summary.rows(), summary.columns()), (floor.rows(), floor.columns()));
            prop_assert_eq!((summary.dark_count(), summary.code()), (floor.dark_count(), farthest.code()));
            prop_assert_eq!(summary.distance(), plates.map(|plates| plates.distance()));
            prop_assert_eq!(summary.first(), plates.map(|plates| plates.first()));
            prop_assert_eq!(Reader::new().summarize(trickle(&file, step), &mut Solver::new()).unwrap(), summary);
        }
    }
}

#[test]
fn progress_counts_whole_rows() {
    let mut reports = Vec::new();
    let source = trickle(b"3 3\n#--\n---\n---\n", 4);
    Reader::new()
        .survey_with_progress(source, |progress| {
            reports.push((progress.rows_read, progress.rows));
        })
        .unwrap();
    assert_eq!(reports, [(1, 3), (2, 3), (3, 3)]);
}

#[test]
fn a_survey_has_a_limit_only_when_given_one() {
    let kind = |reader: Reader| match reader.survey(&b"900000 900000\n"[..]) {
        Err(ReadError::Parse(error)) => error.kind().clone(),
        other => panic!("{other:?}"),
    };
    assert!(matches!(
        kind(Reader::new()),
        ParseErrorKind::MissingRow { .. }
    ));
    assert!(matches!(
        kind(Reader::new().with_max_tiles(9)),
        ParseErrorKind::TooManyTiles { .. }
    ));
}

#[test]
fn endless_bad_input_is_refused() {
    for (start, filler) in [
        ("", 0),
        ("", b'7'),
        ("2 3\n", b'-'),
        ("9 3\n", b'-'),
        ("P4 8 8\n", 1),
    ] {
        let outcome = Reader::new().read(start.as_bytes().chain(io::repeat(filler)));
        assert!(matches!(outcome, Err(ReadError::Parse(_))), "{start:?}");
    }
}

#[test]
fn a_failing_source_is_not_mistaken_for_the_end() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    assert!(matches!(
        Reader::new().read(b"1 3\n#--\n".chain(Failing)),
        Err(ReadError::Io(_))
    ));
}
