//! A solution in a line, and which of its moves a long one leaves out.

use std::ops::Range;

use bfs_cli::counted;

use crate::model::letters;
use crate::Move;

/// A solution with more moves is shown by its two ends. No shortest one of 4 × 4 has more.
const MOST_MOVES: usize = 80;
/// How many moves are shown at each of those ends.
const END_MOVES: usize = 10;

/// The indices of the moves that a drawing and its caption leave out.
pub(super) fn hidden_moves(moves: &[Move]) -> Range<usize> {
    if moves.len() > MOST_MOVES {
        END_MOVES..moves.len() - END_MOVES
    } else {
        0..0
    }
}

pub(super) fn caption(solution: Option<&[Move]>) -> String {
    match solution {
        None => "unsolvable: its parity is not the goal's, so there is nothing to search".into(),
        Some([]) => "0 moves".into(),
        Some(moves) => {
            let hidden = hidden_moves(moves);
            let gap = if hidden.is_empty() { "" } else { "..." };
            let (first, last) = (letters(&moves[..hidden.start]), letters(&moves[hidden.end..]));
            format!("{}: {first}{gap}{last}", counted(moves.len(), "move"))
        }
    }
}
