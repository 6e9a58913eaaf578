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
mod page;
mod scene;
mod tally;

use bfs_core::{Action, Engine, Event, Side};
use serde_json::{json, Value};

use cells::Cells;
use layers::Layers;
use scene::{abridged, Form};
pub use scene::{Coloring, Scene};
use tally::Tally;

/// How many events are kept in full, from the first pop on.
const FULL_EVENTS: usize = 6000;
/// How many are kept before it. Sources have their own allowance, or they could use up the other.
const FULL_SOURCES: usize = 12_000;
/// A longer path is listed by its two ends. A map still shows all of it.
const LONGEST_PATH: usize = 400;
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
    layers: Layers,
    cells: Option<Cells>,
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
            layers: Layers::default(),
            cells,
        }
    }

    /// Takes the next event: `search.observer(|event| recorder.record(event))`.
    pub fn record(&mut self, event: Event<'_, S>) {
        self.engine = Some(event.engine());
        let none_missed = self.events.len() as u64 == self.tally.clock();
        if none_missed && event.action() == Action::Pop && self.tally.expanded() == 0 {
            self.allowance = self.events.len() + FULL_EVENTS;
        }

        let place = self.scene.locate(event.state());
        let look = || self.scene.look(event.state());
        if none_missed && self.events.len() < self.allowance {
            let (action, side) = (action_name(event.action()), side_number(event.side()));
            self.events.push(json!([action, side, look(), event.cost(), event.estimate()]));
        } else {
            self.layers.record(&event, &self.tally, place, look);
        }
        self.tally.record(&event);
        if let (Some(cells), Some(place)) = (&mut self.cells, place) {
            cells.record(&event, &self.tally, place);
        }
    }

    /// The replay, as one HTML file that needs no network.
    ///
    /// The last step shows `path`, which is empty if there is none, and says `result`: one line
    /// such as "31 moves", "No path" or "Gave up".
    pub fn html(&self, title: &str, path: &[S], result: &str) -> String {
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
        if let Some(cells) = &self.cells {
            scene["map"] =
                cells.to_json(tick, path.iter().filter_map(|state| self.scene.locate(state)));
        }

        let left_out = path.len().saturating_sub(LONGEST_PATH);
        let listed = path.iter().enumerate().filter(|&(number, _)| {
            !(LONGEST_PATH / 2..LONGEST_PATH / 2 + left_out).contains(&number)
        });
        let listed = listed.map(|(number, state)| json!([number, self.scene.look(state)]));
        let chart = self.tally.histogram();

        page::assemble(&json!({
            "title": abridged(title, LONGEST_CAPTION),
            "result": abridged(result, LONGEST_CAPTION),
            "engine": engine_name(self.engine.unwrap_or(Engine::Bfs)),
            "unit": self.scene.unit,
            "scene": scene,
            "eventCount": self.tally.clock(),
            "events": self.events,
            "summaries": Value::from_iter(summaries.iter().map(|summary| summary.to_json(chart))),
            "chart": { "binWidth": chart.bin_width(), "bins": chart.bins_like(chart) },
            "path": Value::from_iter(listed),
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
