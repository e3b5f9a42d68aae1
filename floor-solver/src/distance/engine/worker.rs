//! The buffers of one thread.

use super::branch_and_bound::Ties;
use super::dilation::Dilation;
use super::separable::RowTransform;
use super::sieve::Sieve;
use crate::grid::GridView;
use crate::{Metric, SizeError};

/// Up to this many words, the first frame makes room for every engine, in case a later one needs it.
const READY_UP_TO: usize = 1 << 14;

#[derive(Clone, Debug, Default)]
pub(crate) struct Worker {
    pub(crate) sieve: Sieve,
    pub(crate) dilation: Dilation,
    pub(crate) transform: RowTransform,
    pub(super) ties: Ties,
    /// The rows and columns that room has been made for.
    ready_for: Option<([usize; 2], Metric)>,
}

impl Worker {
    /// Readies the sieve and, on a small floor, all else.
    pub(crate) fn prepare(&mut self, metric: Metric, floor: GridView<'_>) -> Result<(), SizeError> {
        self.sieve.prepare(floor)?;
        if metric != Metric::Chebyshev {
            self.ties.prepare(floor)?;
        }
        let wanted = Some(([floor.rows(), floor.columns()], metric));
        if self.ready_for == wanted {
            return Ok(());
        }
        if floor.words().len() <= READY_UP_TO {
            self.dilation.prepare(floor)?;
            if metric != Metric::Chebyshev {
                self.transform.prepare(metric, floor)?;
            }
        }
        self.ready_for = wanted;
        Ok(())
    }
}
