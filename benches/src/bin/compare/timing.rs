//! The best of several runs, which is the figure least disturbed by the rest of the machine.

use std::hint::black_box;
use std::time::Instant;

/// Runs go on for this long, and to at least [`FEWEST_RUNS`] unless that passes [`PATIENCE`].
/// `peers.py` follows the same rule.
const BUDGET: f64 = 0.15;
const FEWEST_RUNS: usize = 5;
const PATIENCE: f64 = 2.0;

/// The least time that `run` reports, in seconds.
pub(crate) fn least<Error>(mut run: impl FnMut() -> Result<f64, Error>) -> Result<f64, Error> {
    let (start, mut least) = (Instant::now(), f64::INFINITY);
    for runs in 1.. {
        least = least.min(run()?);
        if start.elapsed().as_secs_f64() > if runs < FEWEST_RUNS { PATIENCE } else { BUDGET } {
            break;
        }
    }
    Ok(least)
}

/// How long `work` takes, not counting the dropping of its result.
pub(crate) fn once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64()
}

/// The least time that `work` takes, in seconds.
pub(crate) fn best<T>(mut work: impl FnMut() -> T) -> f64 {
    let Ok(seconds) = least::<std::convert::Infallible>(|| Ok(once(&mut work)));
    seconds
}
