//! A sign of life for slow work, on a terminal only.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// How many of how many jobs are done. Work that is one job has a total of 0.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    pub(crate) fn expect(&self, total: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub(crate) fn advance(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    /// Does `work`, with a spinner from the moment that it turns out to be slow.
    pub(crate) fn show_during<T>(&self, activity: &str, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let (finished, waiting) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                let started = Instant::now();
                if waiting.recv_timeout(PATIENCE) != Err(Timeout) {
                    return;
                }
                let spinner = ProgressBar::new_spinner();
                while waiting.recv_timeout(TICK) == Err(Timeout) {
                    let count = match self.total.load(Relaxed) {
                        0 => String::new(),
                        total => format!("{} of {total} done, ", self.done.load(Relaxed)),
                    };
                    spinner.set_message(format!(
                        "{activity}: {count}{} s",
                        started.elapsed().as_secs()
                    ));
                    spinner.tick();
                }
                spinner.finish_and_clear();
            });
            let _finished = finished;
            work()
        })
    }
}
