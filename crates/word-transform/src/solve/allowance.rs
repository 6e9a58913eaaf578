//! A limit on states does not bound memory or time when one state can be a megabyte long.
//! So the bytes of long words are counted as they are made, duplicates included.

use std::cell::Cell;

use bfs_core::{Action, Event, Limit, Limits, Outcome, Reversible, Space};

use crate::model::word::INLINE;
use crate::{Step, Word, WordTransformSpace};

/// The state limit that keeps a search under 2 GiB.
pub(crate) const MAX_STATES: usize = 8_000_000;
const BYTES_PER_STATE: usize = 100;

/// A [`WordTransformSpace`] that has no more moves once its long words have used up an allowance of bytes.
///
/// When the two sides of a search have met, it stores nothing more, but it still asks for moves:
/// first to choose among equally short paths, and then to follow one to the goal. Each of these
/// gets a fresh allowance, so that a meeting is not lost because the last bytes went on reaching it.
pub(crate) struct Rationed<'a> {
    space: WordTransformSpace<'a>,
    allowance: usize,
    bytes_left: Cell<usize>,
    /// Whether a word has been refused.
    is_spent: Cell<bool>,
    stage: Cell<Stage>,
}

/// What the search is doing. No event tells that the sides have met until the choice among paths
/// is over. But until they meet, the search asks for moves just once after each pop.
#[derive(Clone, Copy)]
enum Stage {
    Popped,
    Expanded,
    Met,
}

impl<'a> Rationed<'a> {
    pub(crate) fn new(space: WordTransformSpace<'a>, limits: Limits) -> Self {
        let states = limits.max_states().unwrap_or(usize::MAX).max(MAX_STATES);
        let allowance = states.saturating_mul(BYTES_PER_STATE);
        let (bytes_left, is_spent) = (Cell::new(allowance), Cell::new(false));
        Self { space, allowance, bytes_left, is_spent, stage: Cell::new(Stage::Popped) }
    }

    /// Follows the search, which must show it every event.
    pub(crate) fn notice(&self, event: &Event<'_, Word, Step>) {
        match event.action() {
            Action::Pop => self.stage.set(Stage::Popped),
            Action::Meet => self.refill(),
            _ => {}
        }
    }

    /// A search that found nothing after a refusal has proved nothing.
    pub(crate) fn judge<T>(&self, outcome: Outcome<T>) -> Outcome<T> {
        match outcome {
            Outcome::Unreachable | Outcome::LimitReached(_) if self.is_spent.get() => {
                Outcome::LimitReached(Limit::Bytes)
            }
            outcome => outcome,
        }
    }

    fn refill(&self) {
        self.bytes_left.set(self.allowance);
        self.is_spent.set(false);
    }

    /// Notes that the search asks for a word's moves, and gives the space that lists them.
    fn begin_moves(&self) -> WordTransformSpace<'_> {
        match self.stage.get() {
            Stage::Popped => self.stage.set(Stage::Expanded),
            Stage::Expanded => {
                self.stage.set(Stage::Met);
                self.refill();
            }
            Stage::Met => {}
        }
        WordTransformSpace { stop: Some(&self.is_spent), ..self.space }
    }

    /// Whether the search may have `word`. After one refusal it may have none, since a search with
    /// some moves left out could find a path that is not the shortest.
    #[inline]
    fn spend(&self, word: &Word) -> bool {
        let length = word.as_bytes().len();
        if length > INLINE {
            self.is_spent.set(self.is_spent.get() || length > self.bytes_left.get());
            self.bytes_left.set(self.bytes_left.get().saturating_sub(length));
        }
        !self.is_spent.get()
    }
}

impl Space for Rationed<'_> {
    type State = Word;
    type Move = Step;

    fn successors(&self, word: &Word, mut emit: impl FnMut(Step, Word)) {
        self.begin_moves().successors(word, |step, next| {
            if self.spend(&next) {
                emit(step, next);
            }
        });
    }
}

impl Reversible for Rationed<'_> {
    fn predecessors(&self, word: &Word, mut emit: impl FnMut(Word)) {
        self.begin_moves().predecessors(word, |earlier| {
            if self.spend(&earlier) {
                emit(earlier);
            }
        });
    }
}
