//! The board after each move.
//! The replay is the search as a page that can be stepped through.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Pos, Search};
use bfs_view::{MoveName, Paint, Picture, Recorder, Scene};

use super::MagicBoard;
use crate::{Algo, Board, Move, Moves, Options};

impl Show for MagicBoard {
    fn cases(&self, targets: &Vec<Board>) -> usize {
        targets.len()
    }

    fn pose(&self, targets: &Vec<Board>, canvas: &mut Canvas) {
        for &target in targets {
            let ends = vec![
                ("start".into(), picture(self.from, None)),
                ("target".into(), picture(target, None)),
            ];
            canvas.boards(ends, "What is a shortest sequence of A, B and C to the target?");
        }
    }

    fn draw(
        &self,
        targets: &Vec<Board>,
        run: &Run<'_, Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit> {
        for moves in self.solve(targets, run)? {
            let later = moves.iter().scan(self.from, |board, &step| {
                *board = board.after(step);
                Some(picture(*board, Some(step)))
            });
            canvas.solution(
                &moves,
                [picture(self.from, None)].into_iter().chain(later),
                &caption(&moves),
            );
        }
        Ok(())
    }

    fn replay(&self, targets: &Vec<Board>, run: &Run<'_, Algo>) -> Replay {
        self.from.replay(targets[0], run.options())
    }
}

/// `board`, with a mark on the tiles that show what `step` just did.
fn picture(board: Board, step: Option<Move>) -> Picture<'static> {
    let paint = move |pos: Pos| match (step, pos.row, pos.col) {
        (Some(Move::A), 0, _) | (Some(Move::B), _, 0) | (Some(Move::C), _, 1 | 2) => Paint::Path,
        _ => Paint::Explored,
    };
    Picture::new(2, 4, paint)
        .labeled(MOVES, move |pos| Some(board.rows()[pos.row][pos.col].to_string()))
        .named(Paint::Path, "brought up, brought to the front or turned")
        .named(Paint::Explored, "tiles")
}

const MOVES: &str = "A swaps the rows, B brings the last column to the front, and C turns the \
    middle four tiles clockwise.";

impl Board {
    /// The search of [`Board::solve_with`] as a page to step through: the one that
    /// `magic-board show -o OUT.html` writes for the same algorithm.
    pub fn replay(self, target: Self, options: Options<'_>) -> Replay {
        let labels = |board: &Self| board.rows().concat().iter().map(u8::to_string).collect();
        let name = |from: &Self, to: &Self, _| {
            Move::ALL.into_iter().find(|&step| from.after(step) == *to).map(MoveName::new)
        };
        let scene = Scene::boards(4, labels).ends(&self, &target).moves(name).note(MOVES);
        let mut recorder = Recorder::new(scene);
        let report = self.solve_with(target, recorder.watching(options));
        if let Some(ties) = report.answer().and_then(|_| self.ties_to(target)) {
            recorder.explain(&format!(
                "{ties} sequences are as short. Trying A before B before C finds the first of \
                 them in the alphabet."
            ));
        }
        let title = format!("The magic board, from {self} to {target}");
        Replay::new(&recorder, &title, report, |moves| moves.iter().map(caption).collect())
    }

    /// How many shortest sequences lead to `target`, if there are several.
    fn ties_to(self, target: Self) -> Option<u128> {
        let all = Search::new(self.space(target)).shortest_paths([self], |&board| board == target);
        all.found()?.count().ok().filter(|&count| count > 1)
    }
}

fn caption(moves: &Moves) -> String {
    let colon = if moves.is_empty() { "" } else { ": " };
    format!("{}{colon}{moves}", counted(moves.len(), "move"))
}
