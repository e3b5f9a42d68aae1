//! The buffers of one thread.

use super::branch_and_bound::Ties;
use super::dilation::Dilation;
use super::separable::RowTransform;
use super::sieve::Sieve;
use crate::distance::settings::Settings;
use crate::grid::GridView;
use crate::{Edges, Metric, SizeError};

/// Up to this many words and columns, the first frame makes room for every engine, in case a later one needs it.
const READY_UP_TO: usize = 1 << 14;
const READY_COLUMNS: usize = 1 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Worker {
    pub(crate) sieve: Sieve,
    pub(crate) dilation: Dilation,
    pub(crate) transform: RowTransform,
    pub(super) ties: Ties,
    /// The rows, columns and settings that room has been made for.
    ready_for: Option<([usize; 2], Metric, Edges)>,
}

impl Worker {
    /// Readies the sieve and, on a small floor, all else.
    pub(crate) fn prepare(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
    ) -> Result<(), SizeError> {
        let Settings { metric, edges, .. } = *settings;
        self.sieve.prepare(floor)?;
        if metric != Metric::Chebyshev {
            self.ties.prepare(floor)?;
        }
        let wanted = Some(([floor.rows(), floor.columns()], metric, edges));
        if self.ready_for == wanted {
            return Ok(());
        }
        if floor.words().len() <= READY_UP_TO && floor.columns() <= READY_COLUMNS {
            self.dilation.prepare(floor)?;
            if metric != Metric::Chebyshev {
                self.transform.prepare(settings, floor)?;
            }
        }
        self.ready_for = wanted;
        Ok(())
    }
}
