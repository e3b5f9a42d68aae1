//! Putting a size where the sheet keeps its sizes, so that no second column contradicts the first.

use std::{format, string::String, vec::Vec};

use super::puzzle::{Correction, OwnCell};
use crate::catalog::layout::Layout;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::size::sides;

impl Correction {
    pub(super) fn with_size_placed(mut self, layout: &Layout) -> Self {
        let is_size = |cell: &OwnCell| Meaning::of(&cell.column) == Some(Meaning::Size);
        if layout.with_meaning(Meaning::Size).is_none()
            && let Some(at) = self.own_cells.iter().position(is_size)
            && let Some(cells) = placed(&self.own_cells[at].text, layout)
        {
            self.own_cells.splice(at..=at, cells);
        }
        self
    }
}

/// The cells for a size, in a sheet that gives the height first, or each side a column.
fn placed(text: &str, layout: &Layout) -> Option<Vec<OwnCell>> {
    let header = |meaning| Some(layout.column(layout.with_meaning(meaning)?)?.name.as_str());
    let cell = |(column, text): (&str, String)| OwnCell {
        column: column.into(),
        text,
    };
    if let Some(column) = header(Meaning::TurnedSize) {
        let turned = sides(text, [""; 2]).map(|[width, height]| format!("{height} x {width}"));
        return Some([cell((column, turned.unwrap_or_else(|| text.into())))].into());
    }
    let headers = (Meaning::SIDES.into_iter())
        .find_map(|[across, down]| Some([header(across)?, header(down)?]))?;
    let texts = sides(text, headers).or_else(|| text.is_empty().then(Default::default))?;
    Some(headers.into_iter().zip(texts).map(cell).collect())
}
