//! The layers of Tiled maps and LDtk projects.
//!
//! Only the numbers of one layer are wanted, so no tileset, picture or template is opened.

mod data;
mod json;
mod layer;
mod tmx;

use alloc::vec::Vec;

use self::layer::Area;
use super::Note;
use super::cells::{Cell, Grid, Sink};
use crate::format::error::{ParseError, ParseErrorKind};
use crate::support::memory;

/// `text` is XML or JSON.
pub(super) fn parse(
    text: &str,
    wanted: Option<&str>,
    grid: &mut Grid<impl Sink>,
) -> Result<Vec<Note>, ParseError> {
    let map = if text.trim_start().starts_with('<') {
        tmx::parse(text)?
    } else {
        json::parse(text)?
    };
    let layer = map.choose(wanted)?;
    let area = map.area_of(layer);
    let Area { rows, columns, .. } = area;
    grid.admit(rows, columns).map_err(ParseErrorKind::nowhere)?;

    let mut room = rows as u64 * columns as u64;
    let mut tiles = memory::zeroed::<u32>(room)?;
    for chunk in &layer.chunks {
        // This bounds the work for chunks that lie on top of each other.
        room = (room.checked_sub(chunk.area.rows as u64 * chunk.area.columns as u64))
            .ok_or_else(|| ParseError::damaged(map.format, "a layer's chunks overlap"))?;
        let (top, left) = (chunk.area.y - area.y, chunk.area.x - area.x);
        let places = (tiles.chunks_exact_mut(columns).skip(top as usize))
            .take(chunk.area.rows)
            .flat_map(|row| &mut row[left as usize..][..chunk.area.columns]);
        data::decode(&chunk.data, &layer.encoding, places).map_err(|reason| {
            ParseError::damaged(
                map.format,
                format_args!("in layer {:?}, {reason}", layer.path),
            )
        })?;
    }
    for (row, tiles) in tiles.chunks_exact(columns).enumerate() {
        for (column, &tile) in tiles.iter().enumerate() {
            (grid.push(Cell::Painted(tile))).map_err(|kind| kind.on_tile(row, column))?;
        }
        grid.end_row().map_err(ParseErrorKind::nowhere)?;
    }

    let Area { x, y, .. } = area;
    let is_staggered = matches!(&*map.orientation, "hexagonal" | "staggered");
    let notes = [
        ((x, y) != (0, 0)).then_some(Note::Origin { x, y }),
        is_staggered.then_some(Note::Staggered),
    ];
    Ok(notes.into_iter().flatten().collect())
}
