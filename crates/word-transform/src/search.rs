//! A rule can be read backwards, so the search can start from both ends and meet in the middle.
//!
//! ```text
//! abcd  --abc to xu-->  xud  --ud to y-->  xy  <--yz back to y--  xyz
//! ```
//!
//! With b moves a string, ten steps from the start reach about b¹⁰ strings. Five steps from each
//! end reach only 2·b⁵.

use std::hash::Hash;

use bfs_core::{Limits, Observer, Report, Reversible, Search, Space};

use crate::{Puzzle, Step, Word};

/// The state space of a [`Puzzle`]. A state is a [`Word`], and a move is one rule at one place.
///
/// Words can grow for ever, so give a search of it a limit.
#[derive(Clone, Copy, Debug)]
pub struct Rewriting<'a>(pub(crate) &'a Puzzle);

impl<'a> Rewriting<'a> {
    /// The word to start from.
    pub fn start(&self) -> Word {
        Word::from(self.0.start())
    }

    /// The word to reach.
    pub fn goal(&self) -> Word {
        Word::from(self.0.goal())
    }

    /// Whether `word` is that one.
    pub fn is_goal(&self, word: &Word) -> bool {
        word.as_bytes() == self.0.goal().as_bytes()
    }

    /// Each rule, at each place where `word` has its left side, and the word that it makes.
    pub(crate) fn forwards(self, word: &'a Word) -> impl Iterator<Item = (Step, Word)> + 'a {
        self.0.rules.iter().enumerate().flat_map(move |(index, rule)| {
            let rewrite = move |at| (Step::new(index, at), word.replaced(at, &rule.from, &rule.to));
            word.occurrences(&rule.from).map(rewrite)
        })
    }

    /// The words that become `word` in one step: the same rules, with their sides swapped.
    pub(crate) fn backwards(self, word: &'a Word) -> impl Iterator<Item = Word> + 'a {
        self.0.rules.iter().flat_map(move |rule| {
            word.occurrences(&rule.to).map(move |at| word.replaced(at, &rule.to, &rule.from))
        })
    }
}

impl Space for Rewriting<'_> {
    type State = Word;
    type Move = Step;

    fn successors(&self, word: &Word, mut emit: impl FnMut(Step, Word)) {
        self.forwards(word).for_each(|(step, next)| emit(step, next));
    }
}

impl Reversible for Rewriting<'_> {
    fn predecessors(&self, word: &Word, emit: impl FnMut(Word)) {
        self.backwards(word).for_each(emit);
    }
}

/// The `space` is a [`Rewriting`] under a limit on its memory, or the same moves on packed words.
pub(crate) fn from_both_ends<S: Clone + Hash + Eq>(
    space: impl Reversible<State = S, Move = Step>,
    [start, goal]: [S; 2],
    limits: Limits,
    observer: &mut impl Observer<S, Step>,
) -> Report<Vec<Step>, S> {
    let mut search = Search::new(space).limits(limits).attach(observer);
    let path = search.bidirectional([start], [goal]);
    Report::of_path(path, search.stats(), |_, steps| steps)
}
