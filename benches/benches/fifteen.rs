//! A hundred fifteen puzzles from a cold start, so that every run builds its tables.
//!
//! The goal has the blank first, as in Korf's set. The boards are seeded random ones, or those in
//! the file that the variable `BOARDS` names, one a line.

use std::{env, fs};

use bfs_cli::Dice;
use criterion::{criterion_group, criterion_main, Criterion, SamplingMode};
use eight_puzzle::{Board, Shape, Solver};
use rayon::prelude::*;

fn board(tiles: &[u8]) -> Board {
    Shape::new(4, 4).and_then(|shape| Board::new(shape, tiles)).expect("0 to 15, once each")
}

fn boards(goal: Board) -> Vec<Board> {
    if let Some(path) = env::var_os("BOARDS") {
        let text = fs::read_to_string(path).expect("BOARDS names a text file");
        return text.lines().map(|line| line.parse().expect("a board on each line")).collect();
    }
    let (mut dice, mut tiles) = (Dice::new(1), goal.tiles());
    let shuffled = std::iter::repeat_with(|| {
        dice.shuffle(&mut tiles);
        board(&tiles)
    });
    shuffled.filter(|board| board.can_reach(goal)).take(100).collect()
}

fn hundred_boards(criterion: &mut Criterion) {
    let goal = board(&Vec::from_iter(0..16));
    let boards = boards(goal);
    let length = |solver: &Solver, board| solver.solve(board).expect("it is solvable").len();
    let one_by_one = || {
        let solver = Solver::new(goal);
        boards.iter().map(|&board| length(&solver, board)).collect::<Vec<_>>()
    };
    let expected = std::cell::LazyCell::new(one_by_one);

    let mut group = criterion.benchmark_group("fifteen");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    let mut time = |name: &str, lengths: &dyn Fn() -> Vec<usize>| {
        group.bench_function(name, |run| {
            let expected = &*expected;
            run.iter(|| assert_eq!(&lengths(), expected));
        });
    };
    time("one-by-one", &one_by_one);
    time("all-cores", &|| {
        let solver = Solver::new(goal);
        boards.par_iter().with_max_len(1).map(|&board| length(&solver, board)).collect()
    });

    #[cfg(feature = "peers")]
    time("slidy", &|| {
        use slidy::puzzle::{puzzle::Puzzle, size::Size};
        let solver = slidy::solver::Solver4x4Stm::new();
        let length = |board: &Board| {
            // Turned half round and numbered backwards, it has slidy's goal: the blank last.
            let tiles = board.tiles().into_iter().rev().map(|tile| u64::from(16 - tile) % 16);
            let puzzle = Puzzle::with_pieces(tiles.collect(), Size::new(4, 4).unwrap()).unwrap();
            solver.solve(&puzzle).expect("it is solvable").len_stm::<u64>() as usize
        };
        boards.iter().map(length).collect()
    });
}

criterion_group!(fifteen, hundred_boards);
criterion_main!(fifteen);
