//! A recorded search as a page and as a table.

use bfs_core::{Limit, Outcome, Report, Stats};
use bfs_view::{Recorder, Worksheet};

/// What [`Show::replay`](crate::Show::replay) makes.
#[derive(Debug)]
pub struct Replay {
    html: String,
    pub(crate) worksheet: Worksheet,
    pub(crate) stats: Stats,
    limit: Option<Limit>,
}

impl Replay {
    /// What `recorder` saw of the search that made `report`, whose states are the path. `caption`
    /// puts the answer in a line. A search that gave up is replayed as far as it went.
    pub fn new<Answer, S>(
        recorder: &Recorder<'_, S>,
        title: &str,
        report: Report<Answer, S>,
        caption: impl FnOnce(Option<Answer>) -> String,
    ) -> Self {
        let (outcome, path, stats) = report.into_parts();
        let ending = outcome.decided().map(caption);
        let (outcome, answer, remark) = match &ending {
            Ok(answer) if path.is_empty() => (Outcome::Unreachable, &answer[..], "Answer"),
            Ok(answer) => (Outcome::Found(&path[..]), &answer[..], "Answer"),
            Err(limit) => (Outcome::LimitReached(*limit), "", "Gave up"),
        };
        let limit = ending.as_ref().err().copied();
        let detail = limit.map_or(answer.to_owned(), |limit| limit.to_string());
        let worksheet = recorder.worksheet(title, &format!("{remark}: {detail}"));
        Self { html: recorder.page_saying(title, outcome, answer), worksheet, stats, limit }
    }

    /// The same for a search that has no goal, and so no path.
    pub fn without_path<Answer, S>(
        recorder: &Recorder<'_, S>,
        title: &str,
        report: Report<Answer, S>,
        caption: impl FnOnce(Option<Answer>) -> String,
    ) -> Self {
        let (outcome, _, stats) = report.into_parts();
        Self::new(recorder, title, Report::new(outcome, Vec::new(), stats), caption)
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
