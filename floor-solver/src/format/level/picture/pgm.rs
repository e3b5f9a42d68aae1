//! Grey pictures: plain (P2) and raw (P5) PGM, at 8 or 16 bits.

use alloc::vec::Vec;
use core::fmt::Display;
use std::io;

use super::Greys;
use crate::format::level::grid::Grid;
use crate::format::level::{Goal, Job, Source, source};
use crate::format::{ParseError, ParseErrorKind, ReadError, Reader};

/// The pixels of a row that are worked on at a time. It is a multiple of a word's.
const PIECE: usize = 1 << 14;

/// No number is this long.
const LONGEST_WORD: usize = 32;

pub(super) fn read(
    source: &mut Source<'_>,
    job: Job<'_>,
    greys: &mut Greys,
) -> Result<Grid, ReadError> {
    let mut word = Vec::new();
    next_word(source, &mut word)?;
    if word == source::MARK {
        next_word(source, &mut word)?;
    }
    let is_raw = word.ends_with(b"5");
    let mut in_header = |expected| -> Result<usize, ReadError> {
        next_word(source, &mut word)?;
        let found = (!word.is_empty()).then(|| source::lossy(&word).into());
        Ok(number(&word).ok_or(ParseErrorKind::BadHeader { expected, found })?)
    };
    let columns = in_header("the number of columns")?;
    let rows = in_header("the number of rows")?;
    let mut grid = Grid::new(job, Reader::DEFAULT_MAX_TILES);
    grid.resize(rows, columns)?;
    let white @ 1..=0xFFFF = in_header("the value of white")? else {
        return Err(damaged("the value of white is not from 1 to 65535"));
    };
    let mut ends_in_crlf = false;
    if is_raw {
        // One byte of white space ends the header, after any comment.
        source.check_binary("PGM")?;
        skip_comment(source)?;
        ends_in_crlf = source.bytes(1)? == b"\r" && source.peek()?.starts_with(b"\n");
    }

    // For each sample, its grey of 255, or its cost. Only black has the grey 0. No cost is 0, so that
    // marks a fault.
    let table = Vec::from_iter((0..=white).map(|sample| match job.goal {
        Goal::Floor => ((sample * 255 + white / 2) / white).max(sample.min(1)) as u8,
        Goal::Costs => job.code_of_value(sample as i64).unwrap_or(0),
    }));
    let (mut samples, mut codes) = (Vec::new(), Vec::new());
    for row in 0..rows {
        for first in (0..columns).step_by(PIECE) {
            let count = PIECE.min(columns - first);
            samples.clear();
            if !is_raw {
                read_plain(source, count, &mut word, &mut samples)?;
            } else if white > 255 {
                let (pairs, _) = source.bytes(2 * count)?.as_chunks();
                samples.extend(
                    pairs
                        .iter()
                        .map(|&pair| u32::from(u16::from_be_bytes(pair))),
                );
            } else {
                let bytes = source.bytes(count)?;
                if (job.goal, white, bytes.len()) == (Goal::Floor, 255, count) {
                    greys.pack(bytes, 1, &mut grid.words)?;
                    continue;
                }
                samples.extend(bytes.iter().map(|&byte| u32::from(byte)));
            }
            if samples.len() < count {
                let (expected, found) = (rows, row);
                return Err(ParseErrorKind::MissingRow { expected, found }.into());
            }
            let most = samples.iter().fold(0, |most, &sample| most.max(sample));
            if most as usize > white {
                return Err(damaged(format_args!(
                    "a pixel is {most}, but white is {white}"
                )));
            }
            codes.clear();
            codes.extend(samples.iter().map(|&sample| table[sample as usize]));
            if job.goal == Goal::Floor {
                greys.pack(&codes, 1, &mut grid.words)?;
                continue;
            }
            if let Some(at) = memchr::memchr(0, &codes) {
                let cost = job.code_of_value(samples[at].into());
                cost.map_err(|kind| kind.on_tile(row, first + at))?;
            }
            grid.push(&codes)?;
        }
    }

    let is_extra = if !is_raw {
        next_word(source, &mut word)?;
        number(&word).is_some()
    } else if ends_in_crlf && !source.peek()?.is_empty() {
        return Err(damaged(
            "its header ends in CRLF, where the format allows one byte of white space",
        ));
    } else {
        skip_while(source, |byte| byte.is_ascii_whitespace())?;
        !source.peek()?.is_empty()
    };
    if is_extra {
        return Err(ParseErrorKind::ExtraRow { expected: rows }.into());
    }
    Ok(grid)
}

/// Reads `count` samples, or all that are left.
fn read_plain(
    source: &mut Source<'_>,
    count: usize,
    word: &mut Vec<u8>,
    samples: &mut Vec<u32>,
) -> Result<(), ReadError> {
    while samples.len() < count {
        next_word(source, word)?;
        match number(word) {
            Some(sample) => samples.push(sample.try_into().unwrap_or(u32::MAX)),
            None if word.is_empty() => break,
            None => return Err(ParseErrorKind::not_a_number(&source::lossy(word)).into()),
        }
    }
    Ok(())
}

/// Reads the next word between white space and comments. It is empty at the end.
#[inline]
fn next_word(source: &mut Source<'_>, word: &mut Vec<u8>) -> io::Result<()> {
    word.clear();
    while let Some(&byte) = source.peek()?.first() {
        let is_between = byte.is_ascii_whitespace() || byte == b'#';
        match byte {
            _ if is_between && !word.is_empty() || word.len() == LONGEST_WORD => break,
            b'#' => skip_comment(source)?,
            _ if is_between => source.skip(1),
            _ => {
                word.push(byte);
                source.skip(1);
            }
        }
    }
    Ok(())
}

fn skip_comment(source: &mut Source<'_>) -> io::Result<()> {
    if source.peek()?.starts_with(b"#") {
        skip_while(source, |byte| !b"\r\n".contains(&byte))?;
    }
    Ok(())
}

fn skip_while(source: &mut Source<'_>, is_skipped: impl Fn(u8) -> bool) -> io::Result<()> {
    while source.peek()?.first().is_some_and(|&byte| is_skipped(byte)) {
        source.skip(1);
    }
    Ok(())
}

#[inline]
fn number(word: &[u8]) -> Option<usize> {
    let digit = |byte: &u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    let number = (word.iter()).try_fold(0usize, |high, low| {
        high.checked_mul(10)?.checked_add(digit(low)?)
    });
    number.filter(|_| (1..LONGEST_WORD).contains(&word.len()))
}

fn damaged(reason: impl Display) -> ReadError {
    ParseError::damaged("PGM", reason).into()
}
