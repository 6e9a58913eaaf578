//! A recorded search as a page, and the limit at which it gave up.

use bfs_core::{Limit, Outcome};
use bfs_view::Recorder;

/// The page that [`Show::replay`](crate::Show::replay) makes.
#[derive(Debug)]
pub struct Replay {
    html: String,
    limit: Option<Limit>,
}

impl Replay {
    /// The page for what `recorder` saw. A search that finished has an `ending`: its path, which
    /// may be empty, and its answer in a line. One that gave up is replayed as far as it went.
    pub fn new<S>(
        recorder: &Recorder<'_, S>,
        title: &str,
        ending: Result<(Vec<S>, String), Limit>,
    ) -> Self {
        let (outcome, answer) = match &ending {
            Ok((path, answer)) if path.is_empty() => (Outcome::Unreachable, &answer[..]),
            Ok((path, answer)) => (Outcome::Found(&path[..]), &answer[..]),
            Err(limit) => (Outcome::LimitReached(*limit), ""),
        };
        Self { html: recorder.page_saying(title, outcome, answer), limit: ending.err() }
    }

    /// The page, as one HTML file that needs no network.
    pub fn html(&self) -> &str {
        &self.html
    }

    /// The limit at which the search gave up, if it did.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }
}
