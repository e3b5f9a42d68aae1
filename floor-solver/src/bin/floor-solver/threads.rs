//! The thread pool, for floors large enough to use it.

use std::error::Error;
use std::sync::Once;

use rayon::ThreadPoolBuilder;

/// The library solves a floor of fewer words than this on one thread.
pub(crate) const SMALL_FLOOR_WORDS: usize = 1024;

/// Starts the threads. Where a limit on memory or processes refuses them, rayon would panic on
/// first use, so the work stays on this thread instead.
pub(crate) fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        // An error with no source only says that the pool is running already.
        let started = ThreadPoolBuilder::new().build_global();
        if started.is_err_and(|error| error.source().is_some()) {
            let alone = ThreadPoolBuilder::new().num_threads(1).use_current_thread();
            // This thread stays in the pool until the program ends.
            std::mem::forget(alone.build());
        }
    });
}
