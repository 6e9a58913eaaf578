//! Progress as a line on the terminal.

use std::fmt;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use super::Progress;

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A line that counts up from the moment when `activity` turns out to be slow.
pub(super) fn show(activity: &str) -> Box<dyn Progress> {
    let activity = activity.to_owned();
    let line = move |state: &ProgressState, out: &mut dyn fmt::Write| {
        if state.elapsed() >= PATIENCE {
            let done = state.len().map(|jobs| format!("{} of {jobs} done, ", state.pos()));
            let seconds = state.elapsed().as_secs();
            let _ = write!(out, "{activity}: {}{seconds} s", done.unwrap_or_default());
        }
    };
    let style = ProgressStyle::with_template("{line}").expect("the template is one key");
    let bar = ProgressBar::no_length().with_style(style.with_key("line", line));
    bar.enable_steady_tick(TICK);
    Box::new(bar.with_finish(ProgressFinish::AndClear))
}

impl Progress for ProgressBar {
    fn expect(&self, jobs: usize) {
        self.set_position(0);
        self.set_length(jobs as u64);
    }

    fn advance(&self) {
        self.inc(1);
    }
}
