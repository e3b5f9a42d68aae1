//! The best of several runs, which is the figure least disturbed by the rest of the machine.

use std::convert::Infallible;
use std::hint::black_box;
use std::time::Instant;

/// How many runs each contender gets. It depends on the floor's size alone, so the slow get as many
/// chances as the quick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runs(pub(crate) usize);

impl Runs {
    pub(crate) fn for_side(side: usize) -> Self {
        Self(match side {
            ..4096 => ((1 << 24) / (side * side)).clamp(5, 1000),
            4096.. => 3,
        })
    }

    /// The least time that `run` reports, in seconds.
    pub(crate) fn least<Error>(
        self,
        mut run: impl FnMut() -> Result<f64, Error>,
    ) -> Result<f64, Error> {
        (0..self.0).try_fold(f64::INFINITY, |least, _| Ok(least.min(run()?)))
    }

    /// The least time that `work` takes, in seconds.
    pub(crate) fn best<T>(self, mut work: impl FnMut() -> T) -> f64 {
        let Ok(seconds) = self.least::<Infallible>(|| Ok(once(&mut work)));
        seconds
    }
}

/// How long `work` takes, not counting the dropping of its result.
pub(crate) fn once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64()
}
