//! Splitting a floor's rows among threads. Without `rayon` there is always one share.

use core::ops::Range;

/// Into how many shares work may be split.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Threads {
    AtMost(usize),
    /// However small the floor, so that tests reach the seams between shares.
    #[cfg(test)]
    Exactly(usize),
}

impl Threads {
    /// Splits `rows` so that each share holds at least `grain` words, which is the least that
    /// repays waking a thread for the job at hand.
    #[inline]
    pub(crate) fn split(self, rows: usize, stride: usize, grain: usize) -> Shares {
        let wanted = match self {
            Self::AtMost(most) => match most.min(rows * stride / grain) {
                0 | 1 => return Shares { rows, height: rows },
                worthwhile => worthwhile.min(available()),
            },
            #[cfg(test)]
            Self::Exactly(count) => count,
        };
        Shares {
            rows,
            height: rows.div_ceil(wanted),
        }
    }
}

/// Consecutive ranges of rows, all but the last of one height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shares {
    rows: usize,
    pub(crate) height: usize,
}

impl Shares {
    pub(crate) fn ranges(self) -> impl ExactSizeIterator<Item = Range<usize>> {
        (0..self.rows)
            .step_by(self.height)
            .map(move |top| top..self.rows.min(top + self.height))
    }
}

#[cfg(not(feature = "rayon"))]
fn available() -> usize {
    1
}

/// The threads of the current pool, or 1 where the system refuses any.
#[cfg(feature = "rayon")]
fn available() -> usize {
    use core::error::Error;
    use std::sync::LazyLock;

    // Left to start its global pool on first use, rayon would panic at a refusal.
    static GLOBAL_POOL_RUNS: LazyLock<bool> = LazyLock::new(|| {
        // On wasm, rayon has a fallback of its own. An error with no source says only that the
        // pool is running already.
        let start = || rayon::ThreadPoolBuilder::new().build_global();
        cfg!(target_family = "wasm") || start().err().is_none_or(|error| error.source().is_none())
    });
    if rayon::current_thread_index().is_some() || *GLOBAL_POOL_RUNS {
        rayon::current_num_threads()
    } else {
        1
    }
}

/// Does each job, side by side where there are several. A single job allocates nothing.
pub(crate) fn run<Job: Send, Error: Send>(
    jobs: impl ExactSizeIterator<Item = Job>,
    work: impl Fn(Job) -> Result<(), Error> + Send + Sync,
) -> Result<(), Error> {
    #[cfg(feature = "rayon")]
    if jobs.len() > 1 {
        use rayon::prelude::*;
        return jobs
            .collect::<alloc::vec::Vec<_>>()
            .into_par_iter()
            .try_for_each(work);
    }
    jobs.into_iter().try_for_each(work)
}
