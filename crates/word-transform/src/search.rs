//! A rule can be read backwards, so the search can start from both ends and meet in the middle.
//!
//! ```text
//! abcd  --abc to xu-->  xud  --ud to y-->  xy  <--yz back to y--  xyz
//! ```
//!
//! With b moves a string, ten steps from the start reach about b¹⁰ strings. Five steps from each
//! end reach only 2·b⁵.
//!
//! All the moves are in `successors`, and `predecessors` takes each of them back, so change both.
//! Then run the command with `--algo bidirectional` or `bfs`: its default, `packed`, has the usual
//! moves built in. A derivation is printed and checked as rules, so for a new kind of move use
//! `--print steps`.

use std::cell::Cell;

use bfs_core::{Limits, Observer, Report, Reversible, Search, Space};

use crate::{Puzzle, Step, Word};

/// The state space of a [`Puzzle`]. A state is a [`Word`], and a move is one rule at one place.
///
/// Words can grow for ever, so give a search of it a limit.
#[derive(Clone, Copy, Debug)]
pub struct WordTransformSpace<'a> {
    pub(crate) puzzle: &'a Puzzle,
    /// One long word can have gigabytes of successors. Setting this flag cuts the list short.
    pub(crate) stop: Option<&'a Cell<bool>>,
}

impl Space for WordTransformSpace<'_> {
    type State = Word;
    type Move = Step;

    fn successors(&self, word: &Word, mut emit: impl FnMut(Step, Word)) {
        for (index, rule) in self.puzzle.rules.iter().enumerate() {
            for at in word.occurrences(&rule.from).take_while(|_| self.may_go_on()) {
                emit(Step::new(index, at), word.replaced(at, &rule.from, &rule.to));
            }
        }
    }
}

/// The words that become a word in one step come from the same rules, with their sides swapped.
impl Reversible for WordTransformSpace<'_> {
    fn predecessors(&self, word: &Word, mut emit: impl FnMut(Word)) {
        for rule in &self.puzzle.rules {
            for at in word.occurrences(&rule.to).take_while(|_| self.may_go_on()) {
                emit(word.replaced(at, &rule.to, &rule.from));
            }
        }
    }
}

impl WordTransformSpace<'_> {
    /// The word to start from.
    pub fn start(&self) -> Word {
        Word::from(self.puzzle.start())
    }

    /// The word to reach.
    pub fn goal(&self) -> Word {
        Word::from(self.puzzle.goal())
    }

    /// Whether `word` is that one.
    pub fn is_goal(&self, word: &Word) -> bool {
        word.as_bytes() == self.puzzle.goal().as_bytes()
    }

    fn may_go_on(&self) -> bool {
        !self.stop.is_some_and(Cell::get)
    }
}

/// The `space` is the one above, under a limit on the bytes of its words.
pub(crate) fn from_both_ends(
    space: impl Reversible<State = Word, Move = Step>,
    [start, goal]: [Word; 2],
    limits: Limits,
    observer: &mut dyn Observer<Word, Step>,
) -> Report<Vec<Step>, Word> {
    let mut search = Search::new(space).limits(limits).attach(observer);
    let path = search.bidirectional([start], [goal]);
    Report::of_path(path, search.stats(), |_, steps| steps)
}
