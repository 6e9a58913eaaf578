//! Boards that break common mistakes. The size is the number of moves that scramble the goal.

use bfs_cli::{shrink, Dice, Generate, Kind};
use bfs_core::{Limits, Search};
use itertools::Itertools;

use super::detour::takes_a_detour;
use super::judge::Setting;
use super::{usual_limit, Boards, EightPuzzle};
use crate::fast::ROOM;
use crate::{Algo, Board, EightPuzzleSpace, Heuristic, Move, Options, Shape, SizedBoard, Solver};

const DETOUR: Kind<EightPuzzle> = Kind::new(
    "detour",
    "Misleads an A* that marks a board when it is pushed",
    |puzzle, _, dice| puzzle.boards(dice, misleading),
);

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
            "A board that takes the most moves; beyond 10 cells, any that can be solved; beyond 16, one within 40 moves",
            |puzzle, _, dice| {
                if puzzle.goal().shape.is_large() {
                    return puzzle.boards(dice, |goal, dice| scrambled(goal, 40, dice));
                } else if puzzle.goal().shape.cells() > 10 {
                    return puzzle.boards(dice, shuffled);
                }
                let goal = puzzle.goal().resized::<ROOM>();
                let mut search = Search::new(EightPuzzleSpace { start: goal, goal });
                let map = search.distances([goal]);
                let deepest = map.layers().last().into_iter().flatten().map(SizedBoard::resized).collect_vec();
                puzzle.boards(dice, |_, dice| dice.pick(&deepest))
            },
        ),
    ];
    /// One such board catches most programs with that mistake, and four catch nearly all.
    const FULL_SIZE_KINDS: &'static [Kind<Self>] = &[DETOUR; 4];
    const USUAL_SIZE: usize = 40;
    const LARGEST_SIZE: usize = 1_000_000;

    fn keeps_promises(&self, boards: &Boards) -> bool {
        self.rules.setting != Setting::Digits
            || boards.iter().all(|board| board.can_reach(self.goal()))
    }

    fn searched_kinds(&self) -> Vec<&'static str> {
        let mut kinds = vec!["scrambled"; 9];
        kinds.extend((self.rules.setting != Setting::Digits).then_some("unsolvable"));
        kinds
    }

    fn guess(&self, boards: &Boards) -> i64 {
        let solver = Solver::new(self.goal());
        let estimate = |&board: &Board| solver.estimate(board, crate::Heuristic::Manhattan);
        boards.iter().filter_map(estimate).sum::<usize>() as i64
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
            let limits = Limits::NONE.expansions(usual_limit(board.shape, Algo::Batches));
            let algo = if board.shape.is_small() { Algo::Astar } else { Algo::Batches };
            let solve = |solver: &Solver| {
                solver
                    .solve_among(
                        1,
                        board,
                        Heuristic::Auto,
                        Options::new().algo(algo).limits(limits),
                    )
                    .0
                    .found()
            };
            let moves = solvers.iter().find_map(solve).unwrap_or_default();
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

/// A very small puzzle may have no such board, and then any board will do.
fn misleading(goal: Board, dice: &mut Dice) -> Board {
    let solver = Solver::new(goal);
    let misleads = |&board: &Board| {
        solver.solve(board).is_some_and(|moves| takes_a_detour(board, goal, moves.len()))
    };
    (0..1000).map(|_| scrambled(goal, 20, dice)).find(misleads).unwrap_or(goal)
}

fn shuffled(goal: Board, dice: &mut Dice) -> Board {
    let mut tiles = goal.tiles();
    dice.shuffle(&mut tiles);
    let board = Board::new(goal.shape, &tiles).expect("they are the same tiles");
    if board.can_reach(goal) {
        board
    } else {
        swapped(board)
    }
}

/// `board` with tiles 1 and 2 in each other's place.
fn swapped(board: Board) -> Board {
    let swap = |tile| if matches!(tile, 1 | 2) { 3 - tile } else { tile };
    Board::new(board.shape, &board.tiles().into_iter().map(swap).collect_vec())
        .expect("they are the same tiles")
}
