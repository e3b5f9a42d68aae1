//! The file of `--steps`.

use std::collections::HashMap;
use std::path::Path;

use csv_core::ReaderBuilder;
use floor_solver::Position;
use floor_solver::walk::PreparedFloor;

use crate::failure::Failure;
use crate::input;

const EXPECTED: &str = "expected five whole numbers: from row, from column, to row, to column, and a cost from 0 to 65535";

/// Closes the steps that cost 0, and adds the others as links. Above them, a line in which numbers
/// are not the greater part is a title or a line of headings.
pub(crate) fn apply(path: &Path, ground: &mut PreparedFloor) -> Result<(), Failure> {
    let text = input::read_text(path)?.replace("\r\n", "\n");
    let fail = |line, cause| Failure::Steps {
        name: input::name(path),
        line,
        cause,
    };
    let mut splitter = Cells::default();
    let lines = (1..).zip(text.split(['\n', '\r']).map(|line| splitter.of(line)));
    let (mut links, mut has_words, mut has_steps) = (HashMap::new(), false, false);
    for (line, cells) in lines.filter(|(_, cells)| !cells.is_empty()) {
        let fail = |cause| fail(line, cause);
        let numbers = cells.iter().filter(|cell| is_numeric(cell));
        if !has_steps && 2 * numbers.count() <= cells.len() {
            check_headings(&cells).map_err(fail)?;
            has_words = true;
            continue;
        }
        has_steps = true;
        let (from, to, cost) = parse(&cells).map_err(fail)?;
        let outcome = match cost {
            0 => ground.set_closed(from, to, true),
            _ if *links.entry((from, to)).or_insert(cost) != cost => {
                return Err(fail("an earlier line gives this link another cost".into()));
            }
            _ => ground.set_link(from, to, Some(cost)).map(drop),
        };
        outcome.map_err(|error| fail(error.to_string()))?;
    }
    if has_words && !has_steps {
        return Err(fail(1, EXPECTED.into()));
    }
    Ok(())
}

/// The cells are between the first of these separators that a line has, or else between blanks.
const SEPARATORS: [u8; 4] = *b";\t,|";

/// Splits lines into cells, with a reader for each separator.
#[derive(Default)]
struct Cells(HashMap<u8, csv_core::Reader>);

impl Cells {
    fn of(&mut self, line: &str) -> Vec<String> {
        // A quote that follows a blank is left in by the reader.
        let is_padding = |character: char| character.is_whitespace() || character == '"';
        let is_filler = |last| is_padding(last) || SEPARATORS.map(char::from).contains(&last);
        let mut rest = line.trim_start().trim_end_matches(is_filler).as_bytes();
        let separator = SEPARATORS
            .into_iter()
            .find(|separator| rest.contains(separator));
        let reader = (self.0.entry(separator.unwrap_or(b' ')))
            .or_insert_with_key(|&separator| ReaderBuilder::new().delimiter(separator).build());
        reader.reset();
        let (mut cells, mut room) = (Vec::new(), vec![0; rest.len()]);
        while !rest.is_empty() {
            let (_, taken, length) = reader.read_field(rest, &mut room);
            rest = &rest[taken..];
            if length > 0 || separator.is_some() {
                let cell = String::from_utf8_lossy(&room[..length]);
                cells.push(cell.trim_matches(is_padding).into());
            }
        }
        cells
    }
}

/// Whether a cell is a number, or several that a stray quote has joined.
fn is_numeric(cell: &str) -> bool {
    let mut parts = cell.split(|c| c == ' ' || SEPARATORS.map(char::from).contains(&c));
    parts.all(|part| part.is_empty() || part.parse::<f64>().is_ok()) && !cell.is_empty()
}

/// Refuses headings which show that the columns are in another order, as `x1,y1,x2,y2,cost` does.
fn check_headings(cells: &[String]) -> Result<(), String> {
    if cells.len() != 5 {
        return Ok(());
    }
    for (place, heading) in cells[..4].iter().enumerate() {
        let name = heading
            .to_lowercase()
            .replace(|letter: char| !letter.is_alphabetic(), "");
        let other_end = ["to", "from"][place / 2];
        let others = [&["cost", "x", "col", "column"][..], &["cost", "y", "row"]][place % 2];
        if name.starts_with(other_end) || others.iter().any(|other| name.ends_with(other)) {
            return Err(format!(
                "the heading {} is out of place; {EXPECTED}, where a row is y and a column x",
                shown(heading)
            ));
        }
    }
    Ok(())
}

fn parse(cells: &[String]) -> Result<(Position, Position, u16), String> {
    let [from_row, from_column, to_row, to_column, cost] = cells else {
        return Err(format!("{EXPECTED}; the line has {}", cells.len()));
    };
    let tile =
        |row: &str, column: &str| Ok::<_, String>(Position::new(whole(row)?, whole(column)?));
    Ok((
        tile(from_row, from_column)?,
        tile(to_row, to_column)?,
        whole(cost)?,
    ))
}

/// Takes `2.0` too, as data frames write it.
fn whole<T: TryFrom<i64>>(cell: &str) -> Result<T, String> {
    let number = cell
        .parse::<f64>()
        .ok()
        .filter(|number| number.fract() == 0.0);
    (number.and_then(|number| T::try_from(number as i64).ok()))
        .ok_or_else(|| format!("{EXPECTED}; found {}", shown(cell)))
}

fn shown(cell: &str) -> String {
    format!("{:?}", format!("{cell:.40}"))
}
