//! The board after each move, with the tile that slid marked.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::Line;

use super::{options_of, Boards, EightPuzzle};
use crate::model::letters;
use crate::{Algo, Board, Heuristic, Move, Solver};

impl Show for EightPuzzle {
    fn cases(&self, boards: &Boards) -> usize {
        boards.len()
    }

    fn draw(&self, boards: &Boards, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        for (&start, solution) in boards.iter().zip(self.solve(boards, run)?) {
            let moves = solution.as_deref().unwrap_or_default();
            let pairs = start.along(moves).zip(start.along(moves).skip(1));
            let later = (1..).zip(moves).zip(pairs).map(|((number, step), (before, after))| {
                block(format!("{number}: {step}"), after, Some(before.tiles.blank()))
            });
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
        Some(moves) => format!("{}: {}", counted(moves.len(), "move"), letters(moves)),
    }
}
