//! A sign of life for slow work, on a terminal only.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::{Duration, Instant};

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

    fn count(&self) -> String {
        match self.total.load(Relaxed) {
            0 => String::new(),
            total => format!("{} of {total} done, ", self.done.load(Relaxed)),
        }
    }

    /// Does `work`, with a line that counts up from the moment that it turns out to be slow.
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
                let mut width = 0;
                while waiting.recv_timeout(TICK) == Err(Timeout) {
                    let line =
                        format!("{activity}: {}{} s", self.count(), started.elapsed().as_secs());
                    width = width.max(line.len());
                    let _ = write!(io::stderr(), "\r{line:width$}");
                }
                let _ = write!(io::stderr(), "\r{:width$}\r", "");
            });
            let _finished = finished;
            work()
        })
    }
}
