//! The board after each move, with the tile that slid marked.

use std::ops::Range;

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::Line;

use super::{options_of, Boards, EightPuzzle};
use crate::model::letters;
use crate::{Algo, Board, Heuristic, Move, Solver};

/// A solution with more moves is shown by its two ends. No shortest one of 4 × 4 has more.
const MOST_MOVES: usize = 80;
/// How many moves are shown at each of those ends.
const END_MOVES: usize = 10;

impl Show for EightPuzzle {
    fn cases(&self, boards: &Boards) -> usize {
        boards.len()
    }

    fn draw(&self, boards: &Boards, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        for (&start, solution) in boards.iter().zip(self.solve(boards, run)?) {
            let moves = solution.as_deref().unwrap_or_default();
            let pairs = start.along(moves).zip(start.along(moves).skip(1));
            let hidden = hidden_moves(moves);
            let later = moves.iter().zip(pairs).enumerate().filter_map(
                |(index, (step, (before, after)))| {
                    if hidden.contains(&index) {
                        return (index == hidden.start)
                            .then(|| vec![Line::from(" ...".to_owned())]);
                    }
                    Some(block(format!("{}: {step}", index + 1), after, Some(before.tiles.blank())))
                },
            );
            let blocks = [block("start".into(), start, None)].into_iter().chain(later);
            canvas.text(&canvas.style().blocks(blocks), &caption(solution.as_deref()));
        }
        Ok(())
    }

    fn replay(&self, boards: &Boards, run: &Run<Algo>) -> Replay {
        let solver = Solver::new(self.goal_for(boards[0].shape));
        let heuristic = self.heuristic.unwrap_or(Heuristic::Auto);
        run.count(solver.record(boards[0], heuristic, options_of(run)))
    }
}

/// The indices of the moves that a drawing and its caption leave out.
fn hidden_moves(moves: &[Move]) -> Range<usize> {
    if moves.len() > MOST_MOVES {
        END_MOVES..moves.len() - END_MOVES
    } else {
        0..0
    }
}

/// `board` under `title`, with a mark on the cell that a tile just `entered`.
fn block(title: String, board: Board, entered: Option<u8>) -> Vec<Line> {
    let (cols, width) = (board.shape.cols, if board.shape.cells() > 10 { 2 } else { 1 });
    let add_cell = |line: Line, cell: u8| match board.tiles.at(cell) {
        0 => line.plain(&format!(" {:>width$} ", "_")),
        tile if Some(cell) == entered => line.marked(&format!("{tile:>width$}")),
        tile => line.plain(&format!(" {tile:>width$} ")),
    };
    let row = |row: u8| (row * cols..(row + 1) * cols).fold(Line::new(), add_cell);
    [Line::from(format!(" {title}"))].into_iter().chain((0..board.shape.rows).map(row)).collect()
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
