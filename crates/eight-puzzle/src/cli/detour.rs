//! The commonest mistake in A* is to mark a board for good when it is first pushed, as BFS does.
//! It gives a longer solution on only one board in fifteen, and which boards those are depends on
//! how ties are broken. So the tests look for boards on which it fails with several kinds of ties.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::heuristic::Estimates;
use crate::{Board, Move};

/// Which comes first, of two boards with equal g + h.
#[derive(Clone, Copy)]
enum Ties {
    Oldest,
    Newest,
    Deepest,
}

/// Whether the mistaken A* needs more than the `fewest` moves from `start`, however it breaks ties.
pub(super) fn takes_a_detour(start: Board, goal: Board, fewest: usize) -> bool {
    [Ties::Oldest, Ties::Newest, Ties::Deepest]
        .into_iter()
        .all(|ties| moves_when_marking_early(start, goal, ties) > Some(fewest))
}

fn moves_when_marking_early(start: Board, goal: Board, ties: Ties) -> Option<usize> {
    let (mut pushed, mut marked) = (vec![(start, 0)], HashSet::from([start]));
    let estimates = Estimates::new(goal);
    let mut queue = BinaryHeap::from([(Reverse(0), 0, 0)]);
    while let Some((_, _, entry)) = queue.pop() {
        let (board, depth) = pushed[entry];
        if board == goal {
            return Some(depth);
        }
        for next in Move::ALL.into_iter().filter_map(|step| board.after(step)) {
            if marked.insert(next) {
                let urgency = match ties {
                    Ties::Oldest => usize::MAX - pushed.len(),
                    Ties::Newest => pushed.len(),
                    Ties::Deepest => depth,
                };
                queue.push((
                    Reverse(depth + 1 + estimates.manhattan(next.in_order())),
                    urgency,
                    pushed.len(),
                ));
                pushed.push((next, depth + 1));
            }
        }
    }
    None
}
