//! Boards that break common mistakes. The size is the number of moves that scramble the goal.

use bfs_cli::{shrink, Dice, Generate, Kind};
use bfs_core::Search;
use itertools::Itertools;

use super::{Boards, EightPuzzle};
use crate::judge::Setting;
use crate::tiles::Tiles;
use crate::{Board, Move, Shape, Solver};

impl Generate for EightPuzzle {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("scrambled", "The goal after that many random moves", |puzzle, size, dice| {
            puzzle.boards(dice, |goal, dice| scrambled(goal, size, dice))
        }),
        Kind::new("solved", "The goal itself", |puzzle, _, dice| {
            puzzle.boards(dice, |goal, _| goal)
        }),
        Kind::new("unsolvable", "Scrambled, and then two tiles swapped", |puzzle, size, dice| {
            puzzle.boards(dice, |goal, dice| swapped(scrambled(goal, size, dice)))
        }),
        Kind::new(
            "deepest",
            "A board that takes the most moves; beyond 10 cells, any that can be solved",
            |puzzle, _, dice| {
                if puzzle.goal().shape.cells() > 10 {
                    return puzzle.boards(dice, shuffled);
                }
                let goal = puzzle.goal();
                let mut search = Search::new(Solver::new(goal).space(goal));
                let map = search.distances([goal]);
                let deepest = map.layers().last().into_iter().flatten().copied().collect_vec();
                puzzle.boards(dice, |_, dice| dice.pick(&deepest))
            },
        ),
    ];
    const USUAL_SIZE: usize = 40;
    const LARGEST_SIZE: usize = 1_000_000;

    fn keeps_promises(&self, boards: &Boards) -> bool {
        self.rules.setting != Setting::Digits
            || boards.iter().all(|board| board.can_reach(self.goal()))
    }

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        super::pack::package(self)
    }

    fn encode(&self, boards: &Boards) -> String {
        let line = |board: &Board| match self.rules.setting {
            Setting::Digits if board.shape.cells() <= 10 => {
                format!("{}\n", board.tiles().iter().format(""))
            }
            Setting::Array => format!(
                "[[{}]]\n",
                board
                    .tiles()
                    .chunks(board.shape.cols())
                    .map(|row| row.iter().join(","))
                    .format("],[")
            ),
            _ => format!("{}\n", board.to_string().replace('\n', " ")),
        };
        boards.iter().map(line).collect()
    }

    /// Fewer boards, or one of them further along its solution. An unsolvable board moves towards
    /// the goal with two tiles swapped, which it can reach.
    fn shrink(&self, boards: &Boards) -> impl Iterator<Item = Boards> {
        let solvers = [self.goal(), swapped(self.goal())].map(Solver::new);
        let nearer = boards.iter().enumerate().flat_map(move |(index, &board)| {
            let moves = solvers.iter().find_map(|solver| solver.solve(board)).unwrap_or_default();
            board
                .along(&moves)
                .skip(1)
                .collect_vec()
                .into_iter()
                .rev()
                .map(move |nearer| (index, nearer))
        });
        shrink::list(boards)
            .chain(nearer.map(|(index, board)| shrink::replaced(boards, index, board)))
    }
}

impl EightPuzzle {
    fn goal(&self) -> Board {
        self.goal_for(self.rules.shape.unwrap_or(Shape { rows: 3, cols: 3 }))
    }

    fn boards(&self, dice: &mut Dice, make: impl Fn(Board, &mut Dice) -> Board) -> Boards {
        let mut boards = vec![make(self.goal(), dice)];
        // Easy neighbors show whether a program forgets one board before the next.
        if self.rules.setting == Setting::Batch {
            boards.extend((0..dice.between(1, 3)).map(|_| scrambled(self.goal(), 6, dice)));
            dice.shuffle(&mut boards);
        }
        boards
    }
}

/// No move takes back the one before it.
fn scrambled(mut board: Board, moves: usize, dice: &mut Dice) -> Board {
    let mut previous = board;
    for _ in 0..moves {
        let options = Move::ALL
            .into_iter()
            .filter_map(|step| board.after(step))
            .filter(|&next| next != previous)
            .collect_vec();
        (previous, board) = (board, dice.pick(&options));
    }
    board
}

fn shuffled(goal: Board, dice: &mut Dice) -> Board {
    let mut tiles = goal.tiles();
    dice.shuffle(&mut tiles);
    let board = Board { tiles: Tiles::pack(tiles.into_iter()), ..goal };
    if board.can_reach(goal) {
        board
    } else {
        swapped(board)
    }
}

/// `board` with tiles 1 and 2 in each other's place.
fn swapped(board: Board) -> Board {
    let swap = |tile| if matches!(tile, 1 | 2) { 3 - tile } else { tile };
    Board { tiles: Tiles::pack(board.tiles().into_iter().map(swap)), ..board }
}
