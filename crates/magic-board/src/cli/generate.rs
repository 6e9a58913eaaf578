//! Targets that break common mistakes. The size is the number of moves that scramble the board.

use std::sync::LazyLock;

use bfs_cli::{shrink, Generate, Kind};
use bfs_core::Search;

use super::MagicBoard;
use crate::{Board, Move};

/// The boards that lie farthest from [`Board::START`].
static DEEPEST: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let mut search = Search::new(Board::START.space(Board::START));
    let map = search.distances([Board::START]);
    map.layers().last().into_iter().flatten().copied().collect()
});

impl Generate for MagicBoard {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("scrambled", "The start after that many random moves", |problem, size, dice| {
            vec![(0..size).fold(problem.from, |board, _| board.after(dice.pick(&Move::ALL)))]
        }),
        Kind::new("solved", "The start itself", |problem, _, _| vec![problem.from]),
        Kind::new("random", "Any of the 40,320 boards", |_, _, dice| {
            let mut board = Board::START;
            dice.shuffle(&mut board.0);
            vec![board]
        }),
        Kind::new("deepest", "One of the five boards that take 22 moves", |problem, _, dice| {
            // A move looks only at places, so another start only renames the tiles.
            vec![Board(dice.pick(&DEEPEST).0.map(|tile| problem.from.0[usize::from(tile) - 1]))]
        }),
    ];
    const USUAL_SIZE: usize = 40;
    const LARGEST_SIZE: usize = 1_000_000;

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        Ok(super::pack::package(self))
    }

    fn encode(&self, targets: &Vec<Board>) -> String {
        targets.iter().map(|target| format!("{target}\n")).collect()
    }

    /// The boards that parts of the solution lead to.
    fn shrink(&self, targets: &Vec<Board>) -> impl Iterator<Item = Vec<Board>> {
        let play = |moves: Vec<Move>| vec![moves.into_iter().fold(self.from, Board::after)];
        let solution = self.from.solve(targets[0]);
        // The iterator must own the solution, so it asks for each cut by its number.
        (0..).map_while(move |index| shrink::list(&solution).nth(index)).map(play)
    }
}
