//! Every method against a table of true distances, made here with no help from the engines.

use std::collections::HashMap;

use bfs_core::Search;
use eight_puzzle::{Algo, Board, Heuristic, Move, Options, Shape, Solver};
use itertools::{iproduct, Itertools};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HEURISTICS: [Heuristic; 4] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::PatternDb];

fn slide(tiles: &[u8], cols: usize, step: Move) -> Option<Vec<u8>> {
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let other = match step {
        Move::Up => blank.checked_sub(cols)?,
        Move::Down => Some(blank + cols).filter(|&below| below < tiles.len())?,
        Move::Left => (blank % cols != 0).then(|| blank - 1)?,
        Move::Right => Some(blank + 1).filter(|right| right % cols != 0)?,
    };
    let mut next = tiles.to_vec();
    next.swap(blank, other);
    Some(next)
}

fn true_distances(goal: Board, deepest: usize) -> HashMap<Vec<u8>, usize> {
    let (mut known, mut layer) = (HashMap::new(), vec![goal.tiles()]);
    for depth in 0..=deepest {
        layer.retain(|tiles| {
            !known.contains_key(tiles) && known.insert(tiles.clone(), depth).is_none()
        });
        layer = iproduct!(&layer, Move::ALL)
            .filter_map(|(tiles, step)| slide(tiles, goal.shape().cols(), step))
            .collect();
    }
    known
}

fn assert_solves(board: Board, moves: &[Move], goal: Board) {
    let end = moves
        .iter()
        .try_fold(board.tiles(), |tiles, &step| slide(&tiles, board.shape().cols(), step));
    assert_eq!(end, Some(goal.tiles()));
}

fn board(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

/// OEIS A089473 and A090034.
#[test]
fn counts_by_depth_are_the_published_ones() {
    let eight = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    let five = [1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1];
    for (goal, known) in [("123/456/78x", &eight[..]), ("123/45x", &five)] {
        let mut search = Search::new(Solver::new(board(goal)).space(board(goal)));
        assert_eq!(
            search.distances([board(goal)]).layers().map(|layer| layer.len()).collect_vec(),
            known
        );
    }
}

#[test]
fn small_boards_are_solved_exactly_or_are_unsolvable() {
    for goal in ["12/3x", "x3/12", "123/45x", "3x1/542", "12/x3/45"].map(board) {
        let (truth, solver, cells) =
            (true_distances(goal, 30), Solver::new(goal), goal.tiles().len());
        for tiles in (0..cells as u8).permutations(cells).step_by(if cells == 4 { 1 } else { 5 }) {
            let board = Board::new(goal.shape(), &tiles).unwrap();
            let assert_right = |moves: Option<&[Move]>, method: &str| {
                assert_eq!(moves.map(<[_]>::len), truth.get(&tiles).copied(), "{method} {board:?}");
                moves.iter().for_each(|moves| assert_solves(board, moves, goal));
            };
            assert_right(solver.solve(board).as_deref(), "solve");

            let space = solver.space(board);
            let path = Search::new(space).bfs([space.start()], |board| space.is_goal(board));
            assert_right(path.decided().unwrap().as_ref().map(|path| path.moves()), "the space");

            for (algo, heuristic) in iproduct!([Algo::Astar, Algo::Idastar], HEURISTICS).chain(
                [Algo::Bfs, Algo::Bidirectional, Algo::Batches].map(|algo| (algo, Heuristic::Auto)),
            ) {
                let report = solver.solve_with(board, heuristic, Options::new().algo(algo));
                let moves = report.outcome().decided().unwrap().map(|found| found.moves());
                assert_right(moves, &format!("{algo:?} {heuristic:?}"));
                let boards = report.states().iter().map(|board| board.tiles()).collect_vec();
                let mut played = Vec::from_iter(moves.map(|_| tiles.clone()));
                for &step in moves.unwrap_or_default() {
                    played.extend(slide(played.last().unwrap(), goal.shape().cols(), step));
                }
                assert_eq!(boards, played);
            }
        }
    }
}

/// The goals put the blank on each diagonal and off both, for the reflected look-ups.
#[test]
#[ignore = "slow"]
fn no_heuristic_overestimates() {
    let fifteen = "1 2 3 4/5 6 7 8/9 10 x 11/12 13 14 15";
    for (goal, deepest) in [
        ("123/456/78x", 31),
        ("12x/345/678", 19),
        ("1x2/345/678", 19),
        ("1234/5x67", 36),
        (fifteen, 12),
    ] {
        let (goal, solver) = (board(goal), Solver::new(board(goal)));
        for (tiles, distance) in true_distances(goal, deepest) {
            let board = Board::new(goal.shape(), &tiles).unwrap();
            let [misplaced, manhattan, conflict, patterns] =
                HEURISTICS.map(|each| solver.estimate(board, each).unwrap());
            assert!(
                misplaced <= manhattan
                    && manhattan <= conflict.min(patterns)
                    && conflict.max(patterns) <= distance,
                "{board}"
            );
        }
    }
}

/// The blank starts in the last cell or the first, which on the largest boards are 255 and 0.
#[test]
fn large_boards_are_solved_exactly_by_every_engine() {
    for ((rows, cols), turn) in iproduct!([(2, 9), (5, 5), (16, 16), (2, 128), (128, 2)], 0..2) {
        let mut tiles = Shape::new(rows, cols).unwrap().solved().tiles();
        tiles.rotate_right(turn);
        let goal = Board::new(Shape::new(rows, cols).unwrap(), &tiles).unwrap();
        let solver = Solver::new(goal);
        for (mut tiles, distance) in true_distances(goal, 6).into_iter().sorted().step_by(15) {
            let board = Board::new(goal.shape(), &tiles).unwrap();
            let guided = iproduct!([Algo::Astar, Algo::Idastar], HEURISTICS);
            let others = [Algo::Bfs, Algo::Bidirectional, Algo::Batches];
            for (algo, heuristic) in guided.chain(others.map(|algo| (algo, Heuristic::Auto))) {
                let report = solver.solve_with(board, heuristic, Options::new().algo(algo));
                let moves = report.answer().unwrap().moves();
                assert_eq!(moves.len(), distance, "{algo:?} {heuristic:?} {board:?}");
                assert_solves(board, moves, goal);
            }
            let [one, two] = [1, 2].map(|tile| tiles.iter().position(|&at| at == tile).unwrap());
            tiles.swap(one, two);
            assert_eq!(solver.solve(Board::new(goal.shape(), &tiles).unwrap()), None);
        }
    }
}

/// The tiles that stay in the line are a longest increasing subsequence, found by trying every subset.
#[test]
fn linear_conflict_counts_the_fewest_tiles_that_must_leave_a_line() {
    for (rows, cols, stride) in [(2, 6, 1), (6, 2, 2)] {
        let goal = Shape::new(rows, cols).unwrap().solved();
        let (solver, mut tiles) = (Solver::new(goal), goal.tiles());
        for order in goal.tiles().into_iter().step_by(stride).take(6).permutations(6) {
            tiles.iter_mut().step_by(stride).zip(&order).for_each(|(cell, &tile)| *cell = tile);
            let board = Board::new(goal.shape(), &tiles).unwrap();
            let in_order =
                order.iter().powerset().filter(|stay| stay.windows(2).all(|two| two[0] < two[1]));
            let leavers = 6 - in_order.map(|stay| stay.len()).max().unwrap();
            let expected =
                solver.estimate(board, Heuristic::Manhattan).map(|moves| moves + 2 * leavers);
            assert_eq!(solver.estimate(board, Heuristic::LinearConflict), expected, "{board:?}");
        }
    }
}

#[test]
fn the_manhattan_distance_leaves_out_the_blank() {
    let solver = Solver::new(board("12345678x"));
    let estimates = ["1234567x8", "15243x786", "15243678x"]
        .map(|text| solver.estimate(board(text), Heuristic::Manhattan));
    assert_eq!(estimates, [1, 5, 4].map(Some));
}

#[test]
fn the_farthest_known_boards_take_their_published_moves() {
    for (text, steps) in
        [("867/254/3x1", 31), ("647/85x/321", 31), ("x721/4365", 36), ("x9371/54826", 55)]
    {
        let goal = board(text).shape().solved();
        let solution = board(text).solve().unwrap();
        assert_eq!(solution.moves().len(), steps);
        assert_solves(board(text), solution.moves(), goal);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    #[ignore = "slow"]
    fn the_tables_lead_to_the_solution_that_linear_conflict_does(
        (rows, cols) in prop::sample::select(vec![(2, 6), (3, 4), (5, 3), (4, 4), (8, 2)]),
        walk in prop::collection::vec(prop::sample::select(Move::ALL.to_vec()), 140),
    ) {
        let mut boards = walk.iter().scan(Shape::new(rows, cols).unwrap().solved(), |board, &step| {
            *board = board.after(step).unwrap_or(*board);
            Some(*board)
        });
        let (solver, board) = (Solver::new(boards.nth(50).unwrap()), boards.last().unwrap());
        let solve = |heuristic| solver.solve_with(board, heuristic, Options::new().algo(Algo::Idastar)).into_outcome().found().unwrap();
        assert_eq!(solve(Heuristic::PatternDb), solve(Heuristic::LinearConflict));
    }
}
