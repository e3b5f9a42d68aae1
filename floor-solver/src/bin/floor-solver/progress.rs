//! A bar on standard error, for runs that turn out to be long.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressFinish, ProgressStyle};

/// Shorter runs show nothing.
const PATIENCE: Duration = Duration::from_millis(500);

/// The same for every job: the two ends of a pipe share a terminal's line, and then draw one bar.
const TEMPLATE: &str = "{wide_bar} {percent:>3}% of {human_len} rows, {eta:>3} left";

/// It shows only on a terminal, and is wiped when dropped.
#[derive(Debug)]
pub(crate) struct ProgressBar {
    /// `None` where standard error is no terminal.
    started: Option<Instant>,
    bar: Option<indicatif::ProgressBar>,
}

impl ProgressBar {
    pub(crate) fn new() -> Self {
        Self {
            started: io::stderr().is_terminal().then(Instant::now),
            bar: None,
        }
    }

    pub(crate) fn show(&mut self, rows_done: usize, rows: usize) {
        if let Some(bar) = &self.bar {
            bar.set_position(rows_done as u64);
        } else if self
            .started
            .is_some_and(|started| started.elapsed() > PATIENCE)
        {
            // Draw over the bar of the pipe's other end, if there is one, and not below it.
            let _ = io::stderr().write_all(b"\r");
            let style = ProgressStyle::with_template(TEMPLATE)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = indicatif::ProgressBar::new(rows as u64)
                .with_style(style)
                .with_position(rows_done as u64);
            bar.reset_eta();
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
    }
}
