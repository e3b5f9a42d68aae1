//! Times work by a browser's clock, which may tick only once a millisecond.

use std::hint::black_box;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_time::Instant;

/// Several ticks of the coarsest clock, and short enough to fit two jobs in a frame.
const LEAST: Duration = Duration::from_millis(4);
const TOO_SLOW_TO_REPEAT: Duration = Duration::from_millis(25);

/// How long a job took.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug)]
pub struct Timing {
    /// The job; for a view, the function of its recipe.
    pub name: String,
    /// The mean of the runs.
    pub seconds: f64,
    /// How many times it was run.
    pub runs: u32,
}

#[derive(Default)]
pub(crate) struct Clock {
    pub(crate) timings: Vec<Timing>,
}

impl Clock {
    /// Repeats `job` until the clock can measure it, and returns its last result.
    pub(crate) fn time<T>(&mut self, name: &str, mut job: impl FnMut() -> T) -> T {
        let mut start = Instant::now();
        let (mut result, mut runs) = (job(), 1);
        if start.elapsed() < TOO_SLOW_TO_REPEAT {
            // A browser compiles a function in its first call.
            start = Instant::now();
            result = job();
        }
        // The runs double between looks at the clock, as a look costs more than some jobs do.
        while start.elapsed() < LEAST {
            for _ in 0..runs {
                result = black_box(black_box(&mut job)());
            }
            runs *= 2;
        }
        self.timings.push(Timing {
            name: name.to_owned(),
            seconds: start.elapsed().as_secs_f64() / f64::from(runs),
            runs,
        });
        result
    }
}
