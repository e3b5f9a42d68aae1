//! A strip's squared Euclidean distances, by whichever way suits each of its blocks.

use alloc::vec::Vec;

use fearless_simd::dispatch;

use super::envelope::Envelope;
use super::filtering::Filtering;
use super::heights::Heights;
use super::key::Key;
use super::near::Near;
use super::strips::Strip;
use crate::grid::GridView;
use crate::support::memory;
use crate::{Edge, SizeError};

/// On a floor of fewer rows, most of filtering's work would be on rows that are not there.
const FEWEST_ROWS: usize = 8;

/// `K` is the key that is written, and `Short` the narrowest that holds the distances of [`Near`].
#[derive(Clone, Debug, Default)]
pub(super) struct Squares<Short, K> {
    near: Near<Short>,
    far: Vec<bool>,
    filtering: Filtering<K>,
    views: Heights<u32>,
    heights: Vec<u32>,
    envelope: Envelope,
}

impl<Short: Key, K: Key + From<Short>> Squares<Short, K> {
    /// Makes room for any floor of this size.
    pub(super) fn prepare(&mut self, floor: GridView<'_>, sides: Edge) -> Result<(), SizeError> {
        self.near.prepare(floor)?;
        self.filtering.prepare(floor, sides)?;
        self.views.prepare(floor)?;
        memory::resize(&mut self.heights, floor.columns() as u64)?;
        self.envelope.prepare(floor.columns())
    }

    /// Comes before the first of some strips in a row.
    pub(super) fn start(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        memory::resize(&mut self.far, floor.stride() as u64)?;
        self.filtering.forget(floor)
    }

    /// Writes the strip's keys, and returns whether it could. If not, there are [envelopes](Self::envelopes).
    pub(super) fn measure(&mut self, strip: &Strip<'_>, out: &mut [K]) -> Result<bool, SizeError> {
        self.filtering
            .foresee(Near::<Short>::REACH * 3 / 8, &mut self.far);
        self.near.measure(strip, &mut self.far, out)?;
        if strip.floor.rows() < FEWEST_ROWS {
            return Ok(!self.far.contains(&true));
        }
        self.filtering.measure(strip, &self.far, out)
    }

    /// Gives `visit` each row with its heights, and an envelope to build from them.
    pub(super) fn envelopes(
        &mut self,
        strip: &Strip<'_>,
        mut visit: impl FnMut(usize, &[u32], &mut Envelope) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        memory::resize(&mut self.heights, strip.floor.columns() as u64)?;
        self.envelope.prepare(strip.floor.columns())?;
        self.views.start(strip)?;
        for row in strip.rows.clone() {
            dispatch!(strip.settings.level, simd => {
                let (up, down) = self.views.advance(simd, strip, row);
                for ((height, &up), &down) in self.heights.iter_mut().zip(up).zip(down) {
                    *height = up.min(down);
                }
            });
            visit(row, &self.heights, &mut self.envelope)?;
        }
        Ok(())
    }
}
