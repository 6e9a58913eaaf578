//! Progress as a line on the terminal. `indicatif` could draw it, but links the C library for
//! mathematics, and loading that would slow every start.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::Progress;
use crate::lock::locked;

struct Line(Arc<Mutex<Count>>);

#[derive(Default)]
struct Count {
    done: usize,
    jobs: Option<usize>,
    /// How much has been written, and must be wiped at the end.
    width: usize,
    has_ended: bool,
}

/// A line that counts up once `activity` has taken a second.
pub(super) fn show(activity: &str) -> Box<dyn Progress> {
    let (activity, shared) = (activity.to_owned(), Arc::<Mutex<Count>>::default());
    let line = Line(Arc::clone(&shared));
    thread::spawn(move || {
        for seconds in 1_u64.. {
            thread::sleep(Duration::from_secs(1));
            let mut count = locked(&shared);
            if count.has_ended {
                return;
            }
            let done = count.jobs.map(|jobs| format!("{} of {jobs} done, ", count.done));
            let text = format!("{activity}: {}{seconds} s", done.unwrap_or_default());
            count.width = count.width.max(text.len());
            let _ = write!(io::stderr(), "\r{text:0$}", count.width);
        }
    });
    Box::new(line)
}

impl Progress for Line {
    fn expect(&self, jobs: usize) {
        let mut count = locked(&self.0);
        (count.done, count.jobs) = (0, Some(jobs));
    }

    fn advance(&self) {
        locked(&self.0).done += 1;
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let mut count = locked(&self.0);
        count.has_ended = true;
        if count.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", count.width);
        }
    }
}
