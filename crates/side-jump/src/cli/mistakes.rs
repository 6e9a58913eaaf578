//! How the lesson's usual mistakes show in a program's output.

use bfs_cli::Mistake;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("Jumping onto an obstacle", |seen| {
        seen.reason.contains("lands on the obstacle") || seen.excess().is_some_and(i64::is_negative)
    }),
    Mistake::new("Jumping only to the next lane", |seen| {
        seen.is_too_long() && seen.expected != "0"
    }),
    Mistake::new("Making the frog end in lane 2", |seen| {
        seen.excess() == Some(1) && seen.expected != "0"
    }),
    Mistake::new("Starting in lane 1", |seen| seen.excess().is_some_and(|more| more.abs() == 1)),
];
