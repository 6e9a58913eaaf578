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
mod counters;
mod floors;
mod histogram;
mod json;
mod layers;
mod links;
mod moves;
mod page;
mod rows;
mod scene;
mod text;
mod worksheet;

use std::fmt::Debug;

use bfs_core::{Action, Engine, Event, Observer, Options, Outcome, Path, Pos, Side};
use serde_json::{json, Value};

use cells::Map;
use counters::Counters;
pub use floors::Spot;
use json::{action_name, cell_look, engine_name, side_number};
use layers::Layers;
pub use moves::MoveName;
use rows::Tracer;
use scene::Form;
pub use scene::{Coloring, Scene};
use text::{abridged, LONGEST_CAPTION};
pub use worksheet::Worksheet;

/// How many events are kept in full, from the first pop on.
const FULL_EVENTS: usize = 6000;
/// How many are kept before it. Sources have their own allowance, or they could use up the other.
const FULL_SOURCES: usize = 12_000;
/// A longer path is listed by its two ends. A map still shows all of it.
const LONGEST_PATH: usize = 2000;
const MOST_BLOCKED: usize = 8;

/// Turns the events of one search into a page that replays them.
///
/// Its memory and its page are bounded: it keeps the first 6,000 events after the sources in full,
/// and at most 1,000 summaries of the layers after that.
#[derive(Debug)]
pub struct Recorder<'a, S> {
    scene: Scene<'a, S>,
    engine: Option<Engine>,
    counters: Counters,
    events: Vec<Value>,
    /// How long `events` may grow.
    allowance: usize,
    /// Where in `events` the current expansion begins.
    last_pop: usize,
    layers: Layers,
    map: Option<Map>,
    tracer: Tracer,
    reason: Option<String>,
}

impl<'a, S> Recorder<'a, S> {
    /// A recorder that has seen nothing yet. It needs the `scene` now, so as to keep only what
    /// each state looks like.
    pub fn new(scene: Scene<'a, S>) -> Self {
        let map = match &scene.form {
            Form::Map { ground, lanes, .. } => {
                Some(Map::new(ground, lanes.is_some(), scene.coloring))
            }
            _ => None,
        };
        Self {
            counters: Counters::new(scene.unit),
            scene,
            engine: None,
            events: Vec::new(),
            allowance: FULL_SOURCES,
            last_pop: 0,
            layers: Layers::default(),
            map,
            tracer: Tracer::default(),
            reason: None,
        }
    }

    /// Takes the next event: `search.watch(|event| recorder.record(event))`.
    ///
    /// A move is named as it prints with `{:?}`, unless the scene names it.
    pub fn record<M: Debug>(&mut self, event: Event<'_, S, M>) {
        self.engine = Some(event.engine());
        let none_missed = self.events.len() as u64 == self.counters.clock();
        if none_missed && event.action() == Action::Pop {
            self.last_pop = self.events.len();
            if self.counters.expanded() == 0 {
                self.allowance = self.events.len() + FULL_EVENTS;
            }
        }

        let place = self.scene.locate(event.state());
        let look = || self.scene.look(event.state());
        if none_missed && self.events.len() < self.allowance {
            self.events.push(self.in_full(&event));
        } else {
            self.layers.record(&event, &self.counters, place, look);
        }
        self.counters.record(&event, look);
        self.tracer.record(&event, self.scene.unit, |state| self.scene.name(state));
        if matches!(event.action(), Action::Push | Action::PushFront | Action::Pop) {
            let parent = self.way_back(&event);
            if let (Some(map), Some(floors), Some(place)) =
                (&mut self.map, self.scene.floors(), place)
            {
                map.record(&event, &self.counters, &floors, (place, parent));
            }
        }
    }

    /// The same `options` for a solver, with this recorder watching as well as their own observer.
    pub fn watching<'b, Algo: Copy + 'b, M: Debug + 'b>(
        &'b mut self,
        mut options: Options<'b, Algo, S, M>,
    ) -> Options<'b, Algo, S, M> {
        let both = Options::new().limits(options.chosen_limits());
        options.chosen_algo().into_iter().fold(both, Options::algo).watch(move |event| {
            self.record(event);
            options.observe(event);
        })
    }

    /// Says why the search ended, where its events cannot tell: "The goal is a wall."
    pub fn explain(&mut self, reason: &str) {
        self.reason = Some(abridged(reason, LONGEST_CAPTION));
    }

    /// The replay of a search that had this `outcome`, as one HTML file that needs no network.
    pub fn page<M: Debug>(&self, title: &str, outcome: &Outcome<Path<S, M>>) -> String {
        match outcome {
            Outcome::Found(path) => {
                let found = Outcome::Found(path.states());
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
        self.assemble(title, outcome, &[(); 0], answer)
    }

    /// The search as a table with a row for each pop, above its `answer`. It has at most 100 rows,
    /// and a cell lists at most 12 states.
    pub fn worksheet(&self, title: &str, answer: &str) -> Worksheet {
        let engine = self.engine.unwrap_or(Engine::Bfs);
        let mut remarks = self.tracer.remarks(engine, self.counters.expanded());
        remarks.extend(self.reason.clone());
        remarks.push(abridged(answer, LONGEST_CAPTION));
        let (title, rows) = (abridged(title, LONGEST_CAPTION), self.tracer.rows());
        let rule = (engine == Engine::Bfs && self.scene.ends.is_some())
            .then_some("Stop as soon as the goal is pushed.");
        Worksheet { title, headings: rows::headings(engine), rows, rule, remarks }
    }

    /// The cell that the arrow of a pushed state points to.
    fn way_back<M>(&self, event: &Event<'_, S, M>) -> Option<Pos> {
        let parent = self.scene.locate(event.parent()?);
        let (Some(neighbors), Some(map), Action::Push) =
            (&self.scene.ways_back, &self.map, event.action())
        else {
            return parent;
        };
        let is_nearer = |&place: &Pos| {
            let cost = self.scene.floors().and_then(|floors| map.cost_at(&floors, place));
            cost.is_some_and(|cost| cost + 1 == event.cost())
        };
        let neighbors = neighbors(event.state());
        neighbors.iter().filter_map(|state| self.scene.locate(state)).find(is_nearer).or(parent)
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
            if matches!(event.action(), Action::Meet | Action::Refuse) {
                (full["parent"], nth) = (scene.look(parent), 0);
            }
            let ends =
                if event.side() == Side::Forward { [parent, state] } else { [state, parent] };
            if let Some(step) = scene.move_look(ends, nth, event.step()) {
                full["move"] = step;
            }
        }
        if let Some(back) = scene.ways_back.as_ref().and_then(|_| self.way_back(event)) {
            full["back"] = cell_look(back);
        }
        if let (Action::Pop, Some(blocked)) = (event.action(), &scene.blocked) {
            let (place, floors) = (scene.locate(state), scene.floors());
            let on_its_floor = |pos| {
                let (floors, place) = floors.as_ref().zip(place)?;
                Some(cell_look(floors.join(floors.split(place)?.0, pos)))
            };
            let cells = blocked(state).into_iter().take(MOST_BLOCKED);
            full["blocked"] =
                cells.filter_map(|(pos, cause)| Some(json!([on_its_floor(pos)?, cause]))).collect();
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
        outcome: Outcome<&[S]>,
        moves: &[impl Debug],
        answer: &str,
    ) -> String {
        let (kind, path, limit) = match outcome {
            Outcome::Found(path) => ("found", path, None),
            Outcome::Unreachable => ("exhausted", &[][..], None),
            Outcome::LimitReached(limit) => ("limit", &[][..], Some(limit.to_string())),
        };
        let summaries = self.layers.summaries(&self.counters);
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
        let route = path.iter().filter_map(|state| self.scene.locate(state)).collect::<Vec<_>>();
        match self.map.as_ref().zip(self.scene.floors()) {
            Some((map, floors)) => scene["map"] = map.to_json(&floors, tick, route.into_iter()),
            None => scene["path"] = self.listed(path, moves),
        }

        let chart = self.counters.histogram();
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
            "notes": self.scene.notes,
            "floodName": self.scene.flood_name,
            "readsBack": self.scene.ways_back.is_some(),
            "engine": engine_name(self.engine.unwrap_or(Engine::Bfs)),
            "unit": self.scene.unit,
            "scene": scene,
            "eventCount": self.counters.clock(),
            "events": self.events,
            "summaries": Value::from_iter(summaries.iter().map(|summary| summary.to_json(chart))),
            "chart": { "binWidth": chart.bin_width(), "bins": chart.bins_like(chart) },
        }))
    }
}
