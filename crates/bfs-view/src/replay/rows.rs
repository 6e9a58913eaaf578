//! The rows of a worksheet, which are filled in as the first events of a search go by.

use std::collections::VecDeque;

use bfs_core::{Action, Cost, Engine, Event, Side};
use itertools::Itertools;

use super::counters::rank;
use super::json::side_number;
use super::worksheet::TableRow;

const MOST_ROWS: usize = 100;
/// A cell of the table lists this many states, and counts the rest.
const MOST_LISTED: usize = 12;
/// A frontier's names are kept up to here, which is more than the table can come to show.
const MOST_KEPT: usize = 2 * MOST_ROWS + MOST_LISTED;

#[derive(Debug, Default)]
pub(super) struct Tracer {
    finished: Vec<TableRow>,
    open: Option<OpenRow>,
    frontiers: [Listing; 2],
    has_met: bool,
    is_cut: bool,
}

#[derive(Debug)]
struct OpenRow {
    engine: Engine,
    side: Side,
    pop: String,
    neighbors: Listing,
    pushed: Listing,
    /// What follows the pushed states, or stands in their place.
    remark: String,
}

/// The first states of a list with their ranks, and how many there are in all.
#[derive(Debug, Default)]
struct Listing {
    first: VecDeque<(Cost, String)>,
    len: usize,
}

impl Tracer {
    /// Takes the next event. Costs are shown in multiples of `unit`.
    pub(super) fn record<S, M>(
        &mut self,
        event: &Event<'_, S, M>,
        unit: Cost,
        name_of: impl Fn(&S) -> String,
    ) {
        if self.is_cut {
            return;
        }
        let (engine, side, action) = (event.engine(), event.side(), event.action());
        let is_source = action == Action::Push && event.parent().is_none();
        let is_among_sources =
            self.open.as_ref().is_some_and(|row| row.pop.is_empty() && row.side == side);
        if matches!(action, Action::Pop | Action::Stale | Action::Restart)
            || (is_source && !is_among_sources)
        {
            self.finished.extend(self.open.take().map(|row| row.finish(&self.frontiers)));
            self.is_cut = self.finished.len() == MOST_ROWS;
            let (pop, neighbors, pushed, remark) = Default::default();
            self.open = Some(OpenRow { engine, side, pop, neighbors, pushed, remark });
            self.open.take_if(|_| self.is_cut);
        }
        let Some(row) = &mut self.open else { return };

        let number = |cost: Cost| (cost as f64 / unit as f64 * 100.0).round() / 100.0;
        let (name, g, h) = (name_of(event.state()), number(event.cost()), number(event.estimate()));
        let entry = match engine {
            Engine::Bfs | Engine::Bidirectional => name.clone(),
            Engine::AStar | Engine::WeightedAStar | Engine::IdaStar | Engine::Greedy => {
                format!("{name} at {g}+{h}")
            }
            _ => format!("{name} at {g}"),
        };
        let frontier = &mut self.frontiers[side_number(side)];
        match action {
            Action::Restart => row.remark = format!(", in a round with the bound {h}"),
            Action::Refuse => row.remark += &format!("; there is no room for {name}"),
            Action::Meet => {
                self.has_met = true;
                row.remark = "; the sides meet".into();
                // The path that is chosen may cross elsewhere than at the state just popped.
                let ends = event.parent().map(|parent| [name_of(parent), name.clone()]);
                let mut ends = ends.filter(|ends| ends.contains(&row.pop)).into_iter().flatten();
                if let Some(met) = ends.find(|end| *end != row.pop) {
                    row.remark += &format!(" at {met}");
                    row.neighbors.insert(row.neighbors.len, 0, met);
                }
            }
            Action::Pop | Action::Stale => {
                frontier.remove(&entry);
                row.pop = if action == Action::Stale { entry + ", which is stale" } else { entry };
            }
            Action::Push | Action::PushFront => {
                frontier.insert(frontier.place_for(event), rank(event), entry.clone());
                row.pushed.insert(row.pushed.len, 0, entry);
                if is_queue(engine) {
                    row.remark = format!(", at depth {g}");
                }
            }
            _ => {}
        }
        if event.parent().is_some() && action != Action::Meet {
            row.neighbors.insert(row.neighbors.len, 0, name);
        }
    }

    pub(super) fn rows(&self) -> Vec<TableRow> {
        let last = self.open.as_ref().map(|row| row.finish(&self.frontiers));
        self.finished.iter().cloned().chain(last).collect()
    }

    /// What a reader must know in order not to be misled by the rows.
    pub(super) fn remarks(&self, engine: Engine, expanded: usize) -> Vec<String> {
        let has_waiting = engine == Engine::Bfs && self.frontiers[0].len > 0;
        let stops_midway = (self.has_met || has_waiting) && !self.is_cut;
        let caution = match engine {
            Engine::Bfs | Engine::Bidirectional => stops_midway.then(|| {
                "The search stops at once, so its last row may lack some neighbors.".into()
            }),
            Engine::AStar | Engine::WeightedAStar | Engine::IdaStar | Engine::Greedy => {
                Some("A state is at g+h: its cost so far, plus an estimate of the rest.".into())
            }
            _ => Some("A state is at its cost so far.".into()),
        };
        let cut = format!("The table stops at {MOST_ROWS} rows. In all, {expanded} were popped.");
        caution.into_iter().chain(self.is_cut.then_some(cut)).collect()
    }
}

pub(super) fn headings(engine: Engine) -> TableRow {
    let frontier = match engine {
        Engine::Bfs => "The queue afterwards",
        Engine::Bidirectional => "That side's queue afterwards",
        Engine::ZeroOne => "The deque afterwards, front first",
        Engine::WeightedAStar => "The heap afterwards, by g",
        _ if is_stack(engine) => "The stack afterwards, top first",
        _ => "The heap afterwards, next first",
    };
    let pushed = if is_queue(engine) { "Marked and pushed" } else { "Pushed" };
    ["Pop", "Its neighbors", pushed, frontier].map(str::to_owned)
}

fn is_queue(engine: Engine) -> bool {
    matches!(engine, Engine::Bfs | Engine::Bidirectional)
}

fn is_stack(engine: Engine) -> bool {
    matches!(engine, Engine::Dfs | Engine::IdaStar | Engine::IterativeDeepening)
}

impl OpenRow {
    fn finish(&self, frontiers: &[Listing; 2]) -> TableRow {
        let pop = match (self.engine, self.side) {
            _ if self.pop.is_empty() => String::new(),
            (Engine::Bidirectional, Side::Forward) => format!("Forward: {}", self.pop),
            (Engine::Bidirectional, _) => format!("Backward: {}", self.pop),
            _ => self.pop.clone(),
        };
        let pushed = if self.pushed.len == 0 { "Nothing".into() } else { self.pushed.text(", ") };
        let joint = if is_queue(self.engine) { " " } else { ", " };
        let frontier = frontiers[side_number(self.side)].text(joint);
        [pop, self.neighbors.text(" "), pushed + &self.remark, frontier]
    }
}

impl Listing {
    /// Where a push goes in a frontier that is listed in the order of leaving.
    fn place_for<S, M>(&self, push: &Event<'_, S, M>) -> usize {
        match push.engine() {
            engine if is_stack(engine) || push.action() == Action::PushFront => 0,
            Engine::Bfs | Engine::Bidirectional | Engine::ZeroOne => self.len,
            _ => self.first.iter().position(|entry| entry.0 >= rank(push)).unwrap_or(self.len),
        }
    }

    fn insert(&mut self, place: usize, rank: Cost, name: String) {
        self.len += 1;
        if place <= self.first.len() {
            self.first.insert(place, (rank, name));
            self.first.truncate(MOST_KEPT);
        }
    }

    fn remove(&mut self, name: &str) {
        self.len = self.len.saturating_sub(1);
        if let Some(place) = self.first.iter().position(|entry| entry.1 == name) {
            self.first.remove(place);
        }
    }

    fn text(&self, joint: &str) -> String {
        let names = self.first.iter().take(MOST_LISTED).map(|entry| &entry.1).join(joint);
        match self.len.saturating_sub(MOST_LISTED) {
            0 => names,
            more => format!("{names} and {more} more"),
        }
    }
}
