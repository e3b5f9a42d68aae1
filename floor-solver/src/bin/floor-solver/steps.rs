//! The file of `--steps`.

use std::collections::HashMap;
use std::path::Path;

use floor_solver::Position;
use floor_solver::walk::PreparedFloor;

use crate::failure::Failure;
use crate::input;

const EXPECTED: &str = "expected five whole numbers: from row, from column, to row, to column, and a cost from 0 to 65535";

/// Closes the steps that cost 0, and adds the others as links. Lines of words above them are headings.
pub(crate) fn apply(path: &Path, ground: &mut PreparedFloor) -> Result<(), Failure> {
    let text = input::read_text(path)?.replace("\r\n", "\n");
    let is_filler = |character: char| character.is_whitespace() || ",;\"".contains(character);
    let (mut links, mut has_begun) = (HashMap::new(), false);
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        let fail = |cause: String| Failure::Steps {
            name: input::name(path),
            line,
            cause,
        };
        let fields: Vec<_> = text
            .split(is_filler)
            .filter(|field| !field.is_empty())
            .collect();
        has_begun |= fields
            .first()
            .is_some_and(|field| !field.starts_with(char::is_alphabetic));
        if fields.is_empty() || !has_begun {
            continue;
        }
        let (from, to, cost) = parse(&fields).ok_or_else(|| fail(EXPECTED.into()))?;
        let outcome = match cost {
            0 => ground.set_closed(from, to, true),
            _ if *links.entry((from, to)).or_insert(cost) != cost => {
                return Err(fail("an earlier line gives this link another cost".into()));
            }
            _ => ground.set_link(from, to, Some(cost)).map(drop),
        };
        outcome.map_err(|error| fail(error.to_string()))?;
    }
    match has_begun || text.chars().all(is_filler) {
        true => Ok(()),
        false => Err(Failure::Steps {
            name: input::name(path),
            line: 1,
            cause: EXPECTED.into(),
        }),
    }
}

fn parse(fields: &[&str]) -> Option<(Position, Position, u16)> {
    let [from_row, from_column, to_row, to_column, cost] = fields else {
        return None;
    };
    let tile =
        |row: &str, column: &str| Some(Position::new(row.parse().ok()?, column.parse().ok()?));
    Some((
        tile(from_row, from_column)?,
        tile(to_row, to_column)?,
        cost.parse().ok()?,
    ))
}
