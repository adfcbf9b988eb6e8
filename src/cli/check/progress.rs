//! The progress bar.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish};

/// Shorter runs show no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Drawn on standard error, if that is a terminal.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(steps: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden());
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn step<T>(&self, result: T) -> T {
        if self.0.is_hidden() && self.0.elapsed() > PATIENCE && io::IsTerminal::is_terminal(&io::stderr()) {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(1);
        result
    }

    /// Takes the bar away while something is printed.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.0.suspend(print);
    }
}
