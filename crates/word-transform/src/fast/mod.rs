//! `--algo packed`: the search of `search.rs` with each string in one integer, where they fit.
//!
//! A puzzle uses few different bytes. Numbered from 1, three of them need 2 bits each, and 0 marks
//! the end. All the matches of a rule are then found at once, and a replacement is three shifts.
//!
//! ```text
//! a = 01, b = 10, c = 11        "abca" = …00 01 11 10 01     (the first letter lowest)
//! ```

use std::hash::Hash;
use std::marker::PhantomData;

use bfs_core::{Limits, Report, Reversible, Search, Space};

use crate::{Puzzle, Step, Word};

/// What the search from both ends finds within `max_steps`, unless the strings may not fit.
pub(crate) fn search(
    puzzle: &Puzzle,
    max_steps: usize,
    limits: Limits,
) -> Option<Report<Vec<Step>, Word>> {
    search_as::<u64>(puzzle, max_steps, limits)
        .or_else(|| search_as::<Bits>(puzzle, max_steps, limits))
}

/// Whether [`search`] can run.
#[cfg(feature = "cli")]
pub(crate) fn fits(puzzle: &Puzzle, max_steps: usize) -> bool {
    Packed::<Bits>::of(puzzle, max_steps).is_some()
}

fn search_as<S: Stored>(
    puzzle: &Puzzle,
    max_steps: usize,
    limits: Limits,
) -> Option<Report<Vec<Step>, Word>> {
    let (space, [start, goal]) = Packed::<S>::of(puzzle, max_steps)?;
    let mut search = Search::new(space).limits(limits.depth(max_steps));
    let mut words = Vec::new();
    let steps = search.bidirectional([start], [goal]).map(|path| {
        words.extend(puzzle.derivation(path.moves()).map(|word| Word::from(word.as_str())));
        path.into_parts().1
    });
    Some(Report::new(steps, words, search.stats()))
}

/// No string on a way of at most `max_steps` is longer: it must grow from the start in some of
/// those steps, and shrink to the goal in the others.
fn longest_useful(puzzle: &Puzzle, max_steps: usize) -> usize {
    let most = |change: fn(usize, usize) -> usize| {
        puzzle.rules.iter().map(|rule| change(rule.from.len(), rule.to.len())).max().unwrap_or(0)
    };
    let (grow, shrink) = (most(|from, to| to.saturating_sub(from)), most(usize::saturating_sub));
    let [start, goal, grow, shrink, steps] =
        [puzzle.start.len(), puzzle.goal.len(), grow, shrink, max_steps].map(|n| n as f64);
    // Where the rising bound and the falling one cross.
    ((start * shrink + goal * grow + grow * shrink * steps) / (grow + shrink).max(1.0)).ceil()
        as usize
}

type Bits = u128;

/// The integer in which a search keeps a string. A narrow one means less waiting for memory.
trait Stored: Copy + Hash + Eq + Into<Bits> {
    /// One bit is kept spare, so that a shift past a whole string is still a shift that Rust allows.
    const ROOM: u32 = 8 * std::mem::size_of::<Self>() as u32 - 1;

    fn of(bits: Bits) -> Self;
}

impl Stored for u64 {
    fn of(bits: Bits) -> Self {
        bits as Self
    }
}

impl Stored for Bits {
    fn of(bits: Bits) -> Self {
        bits
    }
}

/// A side of a rule.
#[derive(Clone, Copy)]
struct RuleSide {
    bits: Bits,
    width: u32,
}

struct Packed<S> {
    rules: Vec<(RuleSide, RuleSide)>,
    letter_width: u32,
    /// The lowest bit of every letter's place, and the highest.
    lows: Bits,
    highs: Bits,
    stored: PhantomData<S>,
}

impl<S: Stored> Packed<S> {
    /// The space and its two ends, if every string that matters fits.
    fn of(puzzle: &Puzzle, max_steps: usize) -> Option<(Self, [S; 2])> {
        let (mut codes, mut letters) = ([0_u8; 256], 0_u8);
        for byte in puzzle.strings().flat_map(|text| text.bytes()) {
            if codes[usize::from(byte)] == 0 {
                letters += 1;
                codes[usize::from(byte)] = letters;
            }
        }
        let letter_width = letters.ilog2() + 1;
        let places = S::ROOM / letter_width;
        let longest =
            puzzle.strings().map(String::len).fold(longest_useful(puzzle, max_steps), usize::max);
        if longest > places as usize {
            return None;
        }
        let pack = |text: &str| RuleSide {
            bits: text
                .bytes()
                .rev()
                .fold(0, |bits, byte| bits << letter_width | Bits::from(codes[usize::from(byte)])),
            width: text.len() as u32 * letter_width,
        };
        let rules = puzzle.rules.iter().map(|rule| (pack(&rule.from), pack(&rule.to))).collect();
        let lows = (0..places).fold(0, |lows, _| lows << letter_width | 1);
        let highs = lows << (letter_width - 1);
        let space = Self { rules, letter_width, lows, highs, stored: PhantomData };
        Some((space, [&puzzle.start, &puzzle.goal].map(|end| S::of(pack(end).bits))))
    }

    /// The high bit of each place where `word` has `letter`. Adding all ones to the other bits of
    /// a place carries into its high bit unless they are all 0.
    #[inline]
    fn places_of(&self, letter: Bits, word: Bits) -> Bits {
        let (difference, others) = (word ^ (letter * self.lows), self.highs - self.lows);
        !(((difference & others) + others) | difference) & self.highs
    }

    /// A result that would not fit is left out: it is longer than any useful string.
    #[inline]
    fn replace_each(&self, word: S, old: RuleSide, new: RuleSide, mut emit: impl FnMut(u32, S)) {
        let word: Bits = word.into();
        let letter_mask = (1 << self.letter_width) - 1;
        let (mut matches, mut shift) = (self.highs, 0);
        while shift < old.width {
            matches &= self.places_of(old.bits >> shift & letter_mask, word) >> shift;
            shift += self.letter_width;
        }
        let room = Bits::BITS - self.highs.leading_zeros();
        if matches == 0 || Bits::BITS - word.leading_zeros() + new.width > room + old.width {
            return;
        }
        while matches != 0 {
            let at = matches.trailing_zeros() + 1 - self.letter_width;
            let (before, after) = (word & ((1 << at) - 1), word >> (at + old.width));
            emit(at, S::of(before | (after << new.width | new.bits) << at));
            matches &= matches - 1;
        }
    }
}

impl<S: Stored> Space for Packed<S> {
    type State = S;
    type Move = Step;

    #[inline]
    fn successors(&self, &word: &S, mut emit: impl FnMut(Step, S)) {
        for (index, &(from, to)) in self.rules.iter().enumerate() {
            self.replace_each(word, from, to, |at, next| {
                emit(Step::new(index, (at / self.letter_width) as usize), next)
            });
        }
    }
}

impl<S: Stored> Reversible for Packed<S> {
    #[inline]
    fn predecessors(&self, &word: &S, mut emit: impl FnMut(S)) {
        for &(from, to) in &self.rules {
            self.replace_each(word, to, from, |_, earlier| emit(earlier));
        }
    }
}
