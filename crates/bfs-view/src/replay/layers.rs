//! The part of a search that is too long to keep in full, as summaries of its layers.
//!
//! A layer is a run of pops of one side and one rank, or one round of IDA*. Nobody knows in advance
//! how many there will be: a corridor has one for each cell. So whenever the list of summaries is
//! full, it is thinned to those that lie evenly apart, and new ones keep that distance. A* may
//! instead do nearly all its work in one layer, so a layer that is long is cut into parts.

use bfs_core::{Action, Cost, Engine, Event, Pos, Side};
use serde_json::{json, Value};

use super::counters::{rank, Counters};
use super::histogram::Histogram;
use super::json::cell_look;
use super::json::side_number;

const MOST_SUMMARIES: usize = 1000;
/// A layer is cut when it has more events than this, and more than one in `PARTS` of all so far.
const SHORTEST_PART: u64 = 6000;
const PARTS: u64 = 16;
const SAMPLES: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Layers {
    summaries: Vec<Summary>,
    /// The least number of events between two summaries.
    spacing: u64,
    /// The number of events since the last.
    pending: u64,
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
}

/// The search as it stood at the end of a layer, or of a part of one.
#[derive(Clone, Debug)]
pub(super) struct Summary {
    clock: u64,
    /// How many have ended.
    layers: u64,
    is_midway: bool,
    counters: Value,
    histogram: Histogram,
    latest: Latest,
}

impl Layers {
    /// Takes an event that `counters` has not seen yet.
    pub(super) fn record<S, M>(
        &mut self,
        event: &Event<'_, S, M>,
        counters: &Counters,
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
            _ => counters.starts_flood(event),
        };
        // Sources too many to keep in full are a layer too, though it has no pop.
        let has_content = self.begun || (self.pending > 0 && counters.expanded() == 0);
        if starts_layer && has_content {
            self.begun = false;
            self.ended += 1;
            if self.pending >= self.spacing {
                self.keep(self.summary(counters, self.ended, false));
            }
        } else if event.action() == Action::Pop
            && self.begun
            && self.pending > SHORTEST_PART.max(counters.clock() / PARTS)
        {
            self.keep(self.summary(counters, self.ended, true));
        }

        self.pending += 1;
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
    pub(super) fn summaries(&self, counters: &Counters) -> Vec<Summary> {
        let last = (self.pending > 0).then(|| self.summary(counters, self.ended + 1, false));
        self.summaries.iter().cloned().chain(last).collect()
    }

    fn keep(&mut self, summary: Summary) {
        let clock = summary.clock;
        self.summaries.push(summary);
        (self.latest, self.pending) = (Latest { layer: self.latest.layer, ..Latest::default() }, 0);
        if self.summaries.len() == MOST_SUMMARIES {
            self.spacing = 2 * clock / MOST_SUMMARIES as u64;
            // The first is always kept, as it may be the one that holds the sources.
            let mut due = 0;
            self.summaries.retain(|summary| {
                let stays = summary.clock >= due || summary.clock == clock;
                due = if stays { summary.clock + self.spacing } else { due };
                stays
            });
        }
    }

    fn summary(&self, counters: &Counters, layers: u64, is_midway: bool) -> Summary {
        Summary {
            clock: counters.clock(),
            layers,
            is_midway,
            counters: counters.to_json(),
            histogram: counters.histogram().clone(),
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
            "isMidway": self.is_midway,
            "tally": self.counters,
            "bins": self.histogram.bins_like(chart),
            "layer": layer.map(|(side, rank)| (side_number(side), rank)),
            "place": place.map(cell_look),
            "samples": samples,
            "meeting": meeting,
        })
    }
}
