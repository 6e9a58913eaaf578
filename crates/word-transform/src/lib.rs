#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

mod allowance;
#[cfg(feature = "cli")]
#[clippy::msrv = "1.88"]
mod cli;
mod format;
mod judge;
mod model;
mod packed;
mod parse;

pub use bfs_core;
pub use bfs_input;
#[cfg(feature = "cli")]
pub use cli::main;
pub use judge::{answer, Rules, JUDGES};
pub use model::{Algo, Puzzle, Rule, Step};

use std::hash::Hash;

use bfs_core::{Event, InlineVec, Limit, Limits, Outcome, Reversible, Search, Space, Stats};

use allowance::{Allowance, INLINE, MAX_STATES};

/// A state is a string, as UTF-8. A whole string can only match between whole characters.
type Word = InlineVec<u8, INLINE>;

/// A move replaces one occurrence of a rule's left side. Backwards, it is the right side.
struct Rewriting<'a> {
    rules: &'a [Rule],
    allowance: Allowance,
}

impl Rewriting<'_> {
    /// Every occurrence counts, also those that overlap.
    fn replace_each(&self, word: &[u8], old: &str, new: &str, mut emit: impl FnMut(usize, Word)) {
        for (at, window) in word.windows(old.len()).enumerate() {
            let length = word.len() - old.len() + new.len();
            if window.iter().eq(old.as_bytes()) && self.allowance.spend(length) {
                let mut next = Word::with_capacity(length);
                for part in [&word[..at], new.as_bytes(), &word[at + old.len()..]] {
                    next.extend_from_slice(part);
                }
                emit(at, next);
            }
        }
    }
}

impl Space for Rewriting<'_> {
    type State = Word;
    type Move = Step;

    fn successors(&self, word: &Word, mut emit: impl FnMut(Step, Word)) {
        for (index, Rule { from, to }) in self.rules.iter().enumerate() {
            self.replace_each(word, from, to, |at, next| emit(Step::new(index, at), next));
        }
    }
}

impl Reversible for Rewriting<'_> {
    fn predecessors(&self, word: &Word, mut emit: impl FnMut(Word)) {
        for Rule { from, to } in self.rules {
            self.replace_each(word, to, from, |_, earlier| emit(earlier));
        }
    }
}

impl Puzzle {
    /// The fewest steps from the start to the goal, if `max_steps` are enough.
    ///
    /// # Errors
    /// The limit of 8 million states, which keeps the search under 2 GiB.
    pub fn solve(&self, max_steps: usize) -> Result<Option<Vec<Step>>, Limit> {
        self.search_packed(max_steps, Algo::Bidirectional, Limits::NONE.states(MAX_STATES))
            .0
            .decided()
    }

    /// [`Puzzle::solve`] by a chosen algorithm, under limits and watched. More than `max_steps`
    /// count as unreachable.
    ///
    /// A state limit also limits the bytes of long strings, as the README says.
    pub fn search(
        &self,
        max_steps: usize,
        algo: Algo,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, &[u8]>),
    ) -> (Outcome<Vec<Step>>, Stats) {
        let space = Rewriting { rules: &self.rules, allowance: Allowance::under(limits) };
        let ends = [&self.start, &self.goal].map(|text| text.bytes().collect());
        let show = |event: Event<'_, Word>| {
            space.allowance.notice(event.action());
            observer(event.with_state(&&event.state()[..]));
        };
        let (outcome, stats) = derive(&space, ends, max_steps, algo, limits, show);
        (space.allowance.judge(outcome), stats)
    }
}

/// Runs `algo` on strings in any encoding.
fn derive<P: Reversible<Move = Step>>(
    space: P,
    [start, goal]: [P::State; 2],
    max_steps: usize,
    algo: Algo,
    limits: Limits,
    observer: impl FnMut(Event<'_, P::State>),
) -> (Outcome<Vec<Step>>, Stats)
where
    P::State: Hash + Eq,
{
    let depth = limits.max_depth().map_or(max_steps, |depth| depth.min(max_steps));
    let mut search = Search::new(space).limits(limits.depth(depth)).observer(observer);
    let steps = match algo {
        Algo::Bfs => search.bfs([start], |word| *word == goal),
        Algo::Bidirectional => search.bidirectional([start], [goal]),
    };
    match steps.map(|path| path.into_parts().1) {
        // The step limit is part of the question, so reaching it is an answer.
        Outcome::LimitReached(Limit::Depth) if depth == max_steps => {
            (Outcome::Unreachable, search.stats())
        }
        steps => (steps, search.stats()),
    }
}
