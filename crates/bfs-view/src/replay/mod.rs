//! Recording a search of any length in bounded space.
//!
//! ```text
//! events   ||||||||||||||||||||||||||||||||||||||||||||||||||||||||||||||||
//! kept     ||||||||||||       |          |              |                 |
//!          each in full       then a summary at the end of each layer
//! ```
//!
//! The `clock` counts events. A *tick* counts what is kept, and is the time that the page knows.

mod cells;
mod histogram;
mod layers;
mod links;
mod moves;
mod page;
mod scene;
mod tally;
mod text;

use std::fmt::Debug;

use bfs_core::{Action, Engine, Event, Outcome, Path, Side};
use serde_json::{json, Value};

use cells::Cells;
use layers::Layers;
pub use moves::MoveName;
use scene::{cell_look, Form};
pub use scene::{Coloring, Scene};
use tally::Tally;
use text::abridged;

/// How many events are kept in full, from the first pop on.
const FULL_EVENTS: usize = 6000;
/// How many are kept before it. Sources have their own allowance, or they could use up the other.
const FULL_SOURCES: usize = 12_000;
/// A longer path is listed by its two ends. A map still shows all of it.
const LONGEST_PATH: usize = 2000;
const MOST_BLOCKED: usize = 8;
const LONGEST_CAPTION: usize = 300;

/// Turns the events of one search into a page that replays them.
///
/// Its memory and its page are bounded: it keeps the first 6,000 events after the sources in full,
/// and at most 1,000 summaries of the layers after that.
#[derive(Debug)]
pub struct Recorder<'a, S> {
    scene: Scene<'a, S>,
    engine: Option<Engine>,
    tally: Tally,
    events: Vec<Value>,
    /// How long `events` may grow.
    allowance: usize,
    /// Where in `events` the current expansion begins.
    last_pop: usize,
    layers: Layers,
    cells: Option<Cells>,
    reason: Option<String>,
}

impl<'a, S> Recorder<'a, S> {
    /// A recorder that has seen nothing yet. It needs the `scene` now, so as to keep only what
    /// each state looks like.
    pub fn new(scene: Scene<'a, S>) -> Self {
        let cells = match &scene.form {
            Form::Map { ground, lanes, .. } => {
                Some(Cells::new(ground, lanes.is_some(), scene.coloring))
            }
            _ => None,
        };
        Self {
            tally: Tally::new(scene.unit),
            scene,
            engine: None,
            events: Vec::new(),
            allowance: FULL_SOURCES,
            last_pop: 0,
            layers: Layers::default(),
            cells,
            reason: None,
        }
    }

    /// Takes the next event: `search.watch(|event| recorder.record(event))`.
    ///
    /// A move is named as it prints with `{:?}`, unless the scene names it.
    pub fn record<M: Debug>(&mut self, event: Event<'_, S, M>) {
        self.engine = Some(event.engine());
        let none_missed = self.events.len() as u64 == self.tally.clock();
        if none_missed && event.action() == Action::Pop {
            self.last_pop = self.events.len();
            if self.tally.expanded() == 0 {
                self.allowance = self.events.len() + FULL_EVENTS;
            }
        }

        let place = self.scene.locate(event.state());
        let look = || self.scene.look(event.state());
        if none_missed && self.events.len() < self.allowance {
            self.events.push(self.in_full(&event));
        } else {
            self.layers.record(&event, &self.tally, place, look);
        }
        self.tally.record(&event, look);
        if let (Some(cells), Some(place)) = (&mut self.cells, place) {
            let parent = event.parent().and_then(|parent| self.scene.locate(parent));
            cells.record(&event, &self.tally, place, parent);
        }
    }

    /// Says why the search ended, where its events cannot tell: "The goal is a wall."
    pub fn explain(&mut self, reason: &str) {
        self.reason = Some(abridged(reason, LONGEST_CAPTION));
    }

    /// The replay of a search that had this `outcome`, as one HTML file that needs no network.
    pub fn page<M: Debug>(&self, title: &str, outcome: &Outcome<Path<S, M>>) -> String {
        match outcome {
            Outcome::Found(path) => {
                let found = Some(Outcome::Found(path.states()));
                let cost = path.cost() as f64 / self.scene.unit as f64;
                self.assemble(title, found, path.moves(), &format!("a cost of {cost}"))
            }
            Outcome::Unreachable => self.page_saying(title, Outcome::Unreachable, ""),
            Outcome::LimitReached(limit) => {
                self.page_saying(title, Outcome::LimitReached(*limit), "")
            }
        }
    }

    /// [`Recorder::page`] for an answer in words of your own, such as "31 moves" or "3 ponds".
    /// What was found is the states of the path. A search with no goal ends as `Unreachable`.
    pub fn page_saying(&self, title: &str, outcome: Outcome<&[S]>, answer: &str) -> String {
        self.assemble(title, Some(outcome), &[(); 0], answer)
    }

    /// [`Recorder::page_saying`] for a caller who has only the `path`. If that is empty, the page
    /// cannot tell why the search ended, and says just `result`.
    pub fn html(&self, title: &str, path: &[S], result: &str) -> String {
        self.assemble(title, (!path.is_empty()).then_some(Outcome::Found(path)), &[(); 0], result)
    }

    /// An event as the page's `SearchEvent`.
    fn in_full<M: Debug>(&self, event: &Event<'_, S, M>) -> Value {
        let (scene, state, stats) = (&self.scene, event.state(), event.stats());
        let mut full = json!({
            "action": action_name(event.action()),
            "side": side_number(event.side()),
            "look": scene.look(state),
            "g": event.cost(),
            "h": event.estimate(),
            "stored": stats.stored(),
            "largestFrontier": stats.largest_frontier(),
        });
        if let Some(parent) = event.parent() {
            let is_twin = |sibling: &&Value| sibling["look"] == full["look"];
            let mut nth = self.events[self.last_pop..].iter().skip(1).filter(is_twin).count();
            // Any other event's parent is the state last popped.
            if event.action() == Action::Meet {
                (full["parent"], nth) = (scene.look(parent), 0);
            }
            let ends =
                if event.side() == Side::Forward { [parent, state] } else { [state, parent] };
            if let Some(step) = scene.move_look(ends, nth, event.step()) {
                full["move"] = step;
            }
        }
        if let (Action::Pop, Some(blocked)) = (event.action(), &scene.blocked) {
            let cells = blocked(state).into_iter().take(MOST_BLOCKED);
            full["blocked"] = cells.map(|(pos, cause)| json!([cell_look(pos), cause])).collect();
        }
        full
    }

    /// The states of a path, each with its number and the move that leads to it.
    fn listed(&self, path: &[S], moves: &[impl Debug]) -> Value {
        let left_out = path.len().saturating_sub(LONGEST_PATH);
        let middle = LONGEST_PATH / 2..LONGEST_PATH / 2 + left_out;
        let listed = (0..path.len()).filter(|number| !middle.contains(number)).map(|number| {
            let step = number.checked_sub(1).and_then(|before| {
                self.scene.move_look([&path[before], &path[number]], 0, moves.get(before))
            });
            json!({ "number": number, "look": self.scene.look(&path[number]), "move": step })
        });
        listed.collect()
    }

    fn assemble(
        &self,
        title: &str,
        outcome: Option<Outcome<&[S]>>,
        moves: &[impl Debug],
        answer: &str,
    ) -> String {
        let (kind, path, limit) = match outcome {
            Some(Outcome::Found(path)) => ("found", path, None),
            Some(Outcome::Unreachable) => ("exhausted", &[][..], None),
            Some(Outcome::LimitReached(limit)) => ("limit", &[][..], Some(limit.to_string())),
            None => ("unknown", &[][..], None),
        };
        let summaries = self.layers.summaries(&self.tally);
        let tick = |clock: u64| match clock.checked_sub(self.events.len() as u64 + 1) {
            None => clock as usize,
            Some(_) => self.events.len() + 1 + summaries.partition_point(|s| s.clock() < clock),
        };

        let mut scene = match &self.scene.form {
            Form::Map { lanes: None, .. } => json!({ "kind": "grid" }),
            Form::Map { lanes: Some(labels), .. } => json!({ "kind": "lanes", "labels": labels }),
            Form::Boards { cols, .. } => json!({ "kind": "boards", "cols": cols }),
            Form::Text(_) => json!({ "kind": "text" }),
        };
        match &self.cells {
            Some(cells) => {
                let path = path.iter().filter_map(|state| self.scene.locate(state));
                scene["map"] = cells.to_json(tick, path);
            }
            None => scene["path"] = self.listed(path, moves),
        }

        let chart = self.tally.histogram();
        page::assemble(&json!({
            "title": abridged(title, LONGEST_CAPTION),
            "ending": {
                "kind": kind,
                "answer": abridged(answer, LONGEST_CAPTION),
                "limit": limit,
                "reason": self.reason,
                "moves": path.len().saturating_sub(1),
            },
            "ends": self.scene.ends,
            "heuristic": self.scene.heuristic,
            "engine": engine_name(self.engine.unwrap_or(Engine::Bfs)),
            "unit": self.scene.unit,
            "scene": scene,
            "eventCount": self.tally.clock(),
            "events": self.events,
            "summaries": Value::from_iter(summaries.iter().map(|summary| summary.to_json(chart))),
            "chart": { "binWidth": chart.bin_width(), "bins": chart.bins_like(chart) },
        }))
    }
}

fn side_number(side: Side) -> usize {
    usize::from(side == Side::Backward)
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Push => "push",
        Action::PushFront => "pushFront",
        Action::Pop => "pop",
        Action::Stale => "stale",
        Action::Meet => "meet",
        Action::Restart => "restart",
        Action::Skip => "skip",
        Action::Prune => "prune",
        _ => "other",
    }
}

fn engine_name(engine: Engine) -> &'static str {
    match engine {
        Engine::ZeroOne => "zeroOne",
        Engine::Bidirectional => "bidirectional",
        Engine::Dijkstra => "dijkstra",
        Engine::AStar => "astar",
        Engine::IdaStar => "idastar",
        Engine::Dfs => "dfs",
        Engine::IterativeDeepening => "iterativeDeepening",
        Engine::Greedy => "greedy",
        Engine::WeightedAStar => "weightedAstar",
        _ => "bfs",
    }
}
