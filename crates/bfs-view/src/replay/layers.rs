//! The part of a search that is too long to keep in full, as summaries of its layers.
//!
//! A layer is a run of pops of one side and one rank, or one round of IDA*. Nobody knows in advance
//! how many there will be: a corridor has one for each cell. So whenever the list of summaries is
//! full, every other one is dropped, and each new one covers twice as many layers.

use bfs_core::{Action, Cost, Engine, Event, Pos, Side};
use serde_json::{json, Value};

use super::histogram::Histogram;
use super::scene::cell_look;
use super::side_number;
use super::tally::{rank, Tally};

const MOST_SUMMARIES: usize = 1000;
const SAMPLES: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Layers {
    summaries: Vec<Summary>,
    /// A summary covers 2^`halvings` layers.
    halvings: u32,
    ended: u64,
    /// Whether the current layer has had a pop.
    begun: bool,
    latest: Latest,
}

/// What a summary tells beyond the counters.
#[derive(Clone, Debug, Default)]
struct Latest {
    /// The side and rank of the last pop.
    layer: Option<(Side, Cost)>,
    /// The cell last reached, for the view to follow.
    place: Option<Pos>,
    /// The first states expanded since the summary before.
    samples: Vec<Value>,
    meeting: Option<Value>,
    /// Whether there has been any event since the summary before.
    is_news: bool,
}

/// The search as it stood at the end of a layer.
#[derive(Clone, Debug)]
pub(super) struct Summary {
    clock: u64,
    layers: u64,
    tally: Value,
    histogram: Histogram,
    latest: Latest,
}

impl Layers {
    /// Takes an event that `tally` has not seen yet.
    pub(super) fn record<S, M>(
        &mut self,
        event: &Event<'_, S, M>,
        tally: &Tally,
        place: Option<Pos>,
        look: impl Fn() -> Value,
    ) {
        let layer = Some((event.side(), rank(event)));
        let starts_layer = match event.action() {
            Action::Pop => {
                !matches!(event.engine(), Engine::IdaStar | Engine::IterativeDeepening)
                    && layer != self.latest.layer
            }
            Action::Restart => true,
            _ => tally.starts_flood(event),
        };
        // Sources too many to keep in full are a layer too, though it has no pop.
        let has_content = self.begun || (self.latest.is_news && tally.expanded() == 0);
        if starts_layer && has_content {
            self.end_layer(tally);
        }

        self.latest.is_news = true;
        if event.action() != Action::Skip {
            self.latest.place = place;
        }
        match event.action() {
            Action::Pop => {
                self.begun = true;
                self.latest.layer = layer;
                if self.latest.samples.len() < SAMPLES {
                    let side = side_number(event.side());
                    self.latest.samples.push(json!([side, look(), event.cost(), event.estimate()]));
                }
            }
            Action::Meet => self.latest.meeting = Some(json!([look(), event.cost()])),
            _ => {}
        }
    }

    /// Every summary, with a last one for the layer in which the search stopped.
    pub(super) fn summaries(&self, tally: &Tally) -> Vec<Summary> {
        let last = self.latest.is_news.then(|| self.summary(tally, self.ended + 1));
        self.summaries.iter().cloned().chain(last).collect()
    }

    fn end_layer(&mut self, tally: &Tally) {
        self.begun = false;
        self.ended += 1;
        if self.ended.trailing_zeros() < self.halvings {
            return;
        }
        self.summaries.push(self.summary(tally, self.ended));
        self.latest = Latest::default();
        if self.summaries.len() == MOST_SUMMARIES {
            self.halvings += 1;
            // The first is always kept, as it may be the one that holds the sources.
            self.summaries.retain(|summary| {
                summary.layers == 1 || summary.layers.trailing_zeros() >= self.halvings
            });
        }
    }

    fn summary(&self, tally: &Tally, layers: u64) -> Summary {
        Summary {
            clock: tally.clock(),
            layers,
            tally: tally.to_json(),
            histogram: tally.histogram().clone(),
            latest: self.latest.clone(),
        }
    }
}

impl Summary {
    pub(super) fn clock(&self) -> u64 {
        self.clock
    }

    /// With its histogram in the bins of the final `chart`.
    pub(super) fn to_json(&self, chart: &Histogram) -> Value {
        let Latest { layer, place, samples, meeting, .. } = &self.latest;
        json!({
            "layers": self.layers,
            "tally": self.tally,
            "bins": self.histogram.bins_like(chart),
            "layer": layer.map(|(side, rank)| (side_number(side), rank)),
            "place": place.map(cell_look),
            "samples": samples,
            "meeting": meeting,
        })
    }
}
