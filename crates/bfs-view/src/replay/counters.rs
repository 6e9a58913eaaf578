//! The counters of a search, worked out from its events alone.

use std::collections::btree_map::{BTreeMap, Entry};

use bfs_core::{Action, Cost, Engine, Event, Stats};
use serde_json::{json, Value};

use super::histogram::Histogram;
use super::json::side_number;

/// How many runs of a frontier a summary lists.
const LISTED_RUNS: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Counters {
    unit: Cost,
    clock: u64,
    stats: Stats,
    stale: u64,
    floods: u64,
    /// Only IDA* and iterative deepening have one.
    bound: Option<Cost>,
    /// How many moves of this round led to a state that was not kept.
    pruned: u64,
    /// Of those states, the first with the least g + h: that sum, and its look.
    least_pruned: Option<(Cost, Value)>,
    is_stack: bool,
    frontiers: [Runs; 2],
    histogram: Histogram,
}

/// A frontier as runs: how many entries have each [`rank`]. The search itself holds far more.
#[derive(Debug, Default)]
struct Runs {
    runs: BTreeMap<Cost, u64>,
    len: u64,
}

/// The number that a frontier is listed by: g + h in A*, h in greedy search, and otherwise g.
/// Events do not tell the factor of weighted A*, so its true priority is unknown.
pub(super) fn rank<S, M>(event: &Event<'_, S, M>) -> Cost {
    match event.engine() {
        Engine::AStar => event.cost().saturating_add(event.estimate()),
        Engine::Greedy => event.estimate(),
        _ => event.cost(),
    }
}

impl Counters {
    pub(super) fn new(unit: Cost) -> Self {
        Self { unit, ..Self::default() }
    }

    pub(super) fn record<S, M>(&mut self, event: &Event<'_, S, M>, look: impl Fn() -> Value) {
        self.clock += 1;
        self.stats = event.stats();
        self.is_stack =
            matches!(event.engine(), Engine::IdaStar | Engine::IterativeDeepening | Engine::Dfs);
        self.floods += u64::from(self.starts_flood(event));
        let frontier = &mut self.frontiers[side_number(event.side())];
        match event.action() {
            Action::Push | Action::PushFront => frontier.add(rank(event)),
            Action::Pop => {
                self.histogram.add(event.side(), event.cost() / self.unit);
                frontier.remove(rank(event));
            }
            Action::Stale => {
                self.stale += 1;
                frontier.remove(rank(event));
            }
            Action::Prune => {
                self.pruned += 1;
                let total = event.cost().saturating_add(event.estimate());
                if self.least_pruned.as_ref().is_none_or(|&(least, _)| total < least) {
                    self.least_pruned = Some((total, look()));
                }
            }
            Action::Restart => {
                (self.bound, self.pruned, self.least_pruned) = (Some(event.estimate()), 0, None);
            }
            _ => {}
        }
    }

    /// Whether `event`, not yet recorded, puts a source in an empty queue.
    pub(super) fn starts_flood<S, M>(&self, event: &Event<'_, S, M>) -> bool {
        (event.engine(), event.action(), event.cost()) == (Engine::Bfs, Action::Push, 0)
            && self.frontiers[0].len == 0
    }

    pub(super) fn clock(&self) -> u64 {
        self.clock
    }

    pub(super) fn expanded(&self) -> usize {
        self.stats.expanded()
    }

    pub(super) fn floods(&self) -> u64 {
        self.floods
    }

    pub(super) fn histogram(&self) -> &Histogram {
        &self.histogram
    }

    /// The counters, and the runs of each frontier that leave first.
    pub(super) fn to_json(&self) -> Value {
        let Self { stats, stale, floods, bound, pruned, least_pruned, frontiers, .. } = self;
        let runs = |frontier: &Runs| match self.is_stack {
            // A stack has its deepest entries on top.
            true => json!(Vec::from_iter(frontier.runs.iter().rev().take(LISTED_RUNS))),
            false => json!(Vec::from_iter(frontier.runs.iter().take(LISTED_RUNS))),
        };
        json!({
            "counters": {
                "pushed": stats.pushed(),
                "expanded": stats.expanded(),
                "stored": stats.stored(),
                "largestFrontier": stats.largest_frontier(),
                "pruned": pruned,
                "stale": stale,
                "floods": floods,
                "bound": bound.unwrap_or(0),
                "waiting": frontiers.each_ref().map(|frontier| frontier.len),
            },
            "leastPruned": least_pruned,
            "runs": frontiers.each_ref().map(runs),
        })
    }
}

impl Runs {
    fn add(&mut self, rank: Cost) {
        *self.runs.entry(rank).or_default() += 1;
        self.len += 1;
    }

    fn remove(&mut self, rank: Cost) {
        let Entry::Occupied(mut run) = self.runs.entry(rank) else { return };
        self.len -= 1;
        *run.get_mut() -= 1;
        if *run.get() == 0 {
            run.remove();
        }
    }
}
