//! Cells to firm and dark tiles.

use alloc::vec::Vec;

use super::cells::{Cell, Sink};
use super::legend::Legend;
use crate::format::error::ParseErrorKind;
use crate::format::parse::grey::{DEFAULT_THRESHOLD, Greys};
use crate::grid::words::BITS;
use crate::support::memory;

pub(super) struct TileSink<'a> {
    legend: &'a Legend,
    pub(super) greys: Greys,
    /// As for `Floor::from_words`.
    pub(super) words: Vec<u64>,
}

impl<'a> TileSink<'a> {
    pub(super) fn new(legend: &'a Legend) -> Self {
        Self {
            legend,
            greys: Greys::new(legend.threshold.unwrap_or(DEFAULT_THRESHOLD)),
            words: Vec::new(),
        }
    }
}

impl Sink for TileSink<'_> {
    #[inline]
    fn push(&mut self, cell: Cell, column: usize) -> Result<(), ParseErrorKind> {
        let (chars, values) = (&self.legend.firm_chars, &self.legend.firm_values);
        let is_firm = match cell {
            Cell::Character(character) => chars.iter().any(|firm| firm.contains(&character)),
            Cell::Number(number) => values.iter().any(|firm| firm.contains(&number)),
            #[cfg(feature = "editors")]
            Cell::Painted(tile) => {
                (values.as_ref()).map_or(tile == 0, |firm| firm.contains(&tile.into()))
            }
            Cell::Sample { value, white } => {
                let (value, white) = (u32::from(value), u32::from(white));
                !self
                    .greys
                    .is_dark(((value * 255 + white / 2) / white) as u8)
            }
        };
        match self.words.last_mut() {
            Some(word) if !column.is_multiple_of(BITS) => {
                *word |= u64::from(!is_firm) << (column % BITS);
            }
            _ => memory::push(&mut self.words, (!is_firm).into()).map_err(ParseErrorKind::Size)?,
        }
        Ok(())
    }
}
