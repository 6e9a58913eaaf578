//! IDA* on a few hundred boards at a time.
//!
//! One board at a time, the processor must wait for each look-up in the tables, and guess whether
//! the child is within the bound. Here the moves of a whole batch are listed, then all the children
//! are made, and then those within the bound are listed. No step has an `if`, and the look-ups overlap.
//!
//! The children stay in the order of their moves, and each batch is searched to the bottom before
//! the next. So the first solution is the one that plain IDA* finds.

use bfs_core::Limit;

use super::keys::{Keyed, Slides};
use super::patterns::Patterns;
use crate::{Board, Move};

const BATCH: usize = 256;

/// The children of one batch.
#[derive(Default)]
struct Layer {
    boards: Vec<Keyed>,
    /// For each, its parent's place in the layer before, and the move from there.
    origins: Vec<(u16, Move)>,
    /// The places of those that are within the bound.
    kept: Vec<u16>,
}

struct Descent<'a> {
    slides: Slides<'a>,
    expansions_left: usize,
    /// The moves of the solution, from the last to the first.
    moves: Vec<Move>,
}

/// The moves that IDA* finds, for a `start` that can be solved.
pub(crate) fn first_solution(
    patterns: &Patterns,
    start: Board,
    most_expansions: usize,
) -> Result<Vec<Move>, Limit> {
    let slides = Slides::new(patterns);
    let source = slides.keyed(start);
    let mut descent = Descent { slides, expansions_left: most_expansions, moves: Vec::new() };
    // There is a layer for each move that the bound allows. Every estimate has the parity of
    // the true distance, so the bound rises by two.
    let mut layers = Vec::new();
    layers.resize_with(source.estimate().into(), Layer::default);
    while descent.search(&[source], &[0], &mut layers)?.is_none() {
        layers.resize_with(layers.len() + 2, Layer::default);
    }
    descent.moves.reverse();
    Ok(descent.moves)
}

impl Descent<'_> {
    /// The first of the `kept` places whose board is solved in as many moves as there are `layers`.
    fn search(
        &mut self,
        boards: &[Keyed],
        kept: &[u16],
        layers: &mut [Layer],
    ) -> Result<Option<u16>, Limit> {
        // With no move left, only an estimate of 0 is within the bound, and only the goal has that.
        let Some((layer, deeper)) = layers.split_first_mut() else {
            return Ok(kept.first().copied());
        };
        for batch in kept.chunks(BATCH) {
            let left = self.expansions_left.checked_sub(batch.len());
            self.expansions_left = left.ok_or(Limit::Expansions)?;
            let count = layer.fill(&self.slides, boards, batch, deeper.len());
            if let Some(child) = self.search(&layer.boards, &layer.kept[..count], deeper)? {
                let (parent, step) = layer.origins[usize::from(child)];
                self.moves.push(step);
                return Ok(Some(parent));
            }
        }
        Ok(None)
    }
}

impl Layer {
    /// Makes the children of a `batch` of `parents`, and counts those whose estimate is at most
    /// `moves_left`. In both lists, an entry that is not wanted is written over by the next.
    #[inline(never)]
    fn fill(
        &mut self,
        slides: &Slides<'_>,
        parents: &[Keyed],
        batch: &[u16],
        moves_left: usize,
    ) -> usize {
        if self.boards.len() < 4 * batch.len() {
            self.boards.resize(4 * batch.len(), parents[0]);
            self.origins.resize(4 * batch.len(), (0, Move::Up));
            self.kept.resize(4 * batch.len(), 0);
        }
        let (origins, kept) = (&mut self.origins[..], &mut self.kept[..]);
        let mut legal = 0;
        for &parent in batch {
            let board = &parents[usize::from(parent)];
            for step in Move::ALL {
                origins[legal] = (parent, step);
                legal += usize::from(board.allows(step));
            }
        }
        let children = &mut self.boards[..legal];
        for (child, &(parent, step)) in children.iter_mut().zip(&*origins) {
            slides.make(&parents[usize::from(parent)], step, child);
        }
        let mut count = 0;
        for (place, child) in (0..).zip(&*children) {
            kept[count] = place;
            count += usize::from(usize::from(child.estimate()) <= moves_left);
        }
        count
    }
}
