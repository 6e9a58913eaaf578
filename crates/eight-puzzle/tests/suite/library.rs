//! What a library user meets: constructors, text, options and counts.

use bfs_core::{Action, Limit, Limits, Outcome, Pos};
use eight_puzzle::{Algo, Board, Heuristic, Options, Shape, Solver};
use itertools::{iproduct, Itertools};

const ALGOS: [Algo; 4] = [Algo::Bfs, Algo::Bidirectional, Algo::Astar, Algo::Idastar];
/// Boards of 10 cells that take 55 moves and 2.
const HARD: &str = "x9371/54826";
const EASY: &str = "12345/67x89";

fn board(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

#[test]
fn a_board_is_built_from_rows_bytes_or_text() {
    let expected = Board::new(Shape::new(2, 2).unwrap(), &[3, 1, 0, 2]).unwrap();
    for bytes in [&[3, 1, 0, 2], b"3102", b"31x2", b"31X2", b"31_2"] {
        assert_eq!(Board::try_from(&bytes[..]), Ok(expected));
        assert_eq!(Board::try_from(bytes.chunks(2).map(Vec::from).collect_vec()), Ok(expected));
    }
    assert_eq!(Board::try_from("3 1 x 2"), Ok(expected));
    assert_eq!(Board::try_from(vec![vec![1, 2, 3], vec![4, 0, 5]]), Ok(board("123/4x5")));
    assert_eq!(expected.blank(), Pos::new(1, 0));
    assert_eq!(expected.positions().collect_vec(), [(0, 1), (1, 1), (0, 0)].map(Pos::from));
}

#[test]
fn what_is_no_board_is_refused_at_its_fault() {
    for (rows, fault) in [
        (vec![], (1, 1, "a 0x0 board")),
        (vec![vec![1, 2, 3, 0]], (1, 1, "a 1x4 board")),
        (vec![vec![1, 2], vec![0]], (2, 1, "1")),
        (vec![vec![1, 2], vec![3, 4]], (2, 2, "4")),
        (vec![vec![1, 2], vec![2, 0]], (2, 1, "2")),
    ] {
        let error = Board::try_from(rows).unwrap_err();
        assert_eq!((error.line(), error.column(), error.found()), fault);
    }
    assert_eq!(Board::try_from(&b"12345x"[..]).unwrap_err().found(), "6");
}

#[test]
fn a_board_of_any_shape_parses_back_from_its_text() {
    for shape in iproduct!(2..=8, 2..=8)
        .chain([(2, 9), (9, 2), (2, 16), (16, 16), (2, 128), (128, 2)])
        .filter_map(|(rows, cols)| Shape::new(rows, cols))
    {
        let mut tiles = shape.solved().tiles();
        for _ in 0..tiles.len().min(16) {
            tiles.rotate_left(1);
            let board = Board::new(shape, &tiles).unwrap();
            assert_eq!(board.to_string().parse(), Ok(board));
            assert_eq!(
                Board::try_from(tiles.chunks(shape.cols()).map(Vec::from).collect_vec()),
                Ok(board)
            );
        }
    }
    let solver = Solver::new(board("12/3x"));
    assert_eq!(format!("{solver:?}"), "Solver { goal: Board(1 2 / 3 x), .. }");
}

#[test]
fn with_no_algorithm_chosen_it_is_astar_with_manhattan_distance() {
    let (solver, start) = (Solver::new(board("12345678x")), board("8672543x1"));
    assert_eq!(
        solver.solve_with(start, Heuristic::Auto, Options::new()).into_parts(),
        solver
            .solve_with(start, Heuristic::Manhattan, Options::new().algo(Algo::Astar))
            .into_parts()
    );
}

#[test]
fn every_method_shows_its_moves_and_keeps_to_its_limits() {
    let (solver, start) = (Solver::new(board("12345678x")), board("12385x476"));
    for (algo, heuristic) in iproduct!(ALGOS, [Heuristic::Manhattan, Heuristic::PatternDb]) {
        let mut moves_seen = 0;
        let options = Options::new().algo(algo).watch(|event| {
            if let Some((parent, &step)) = event.parent().zip(event.step()) {
                assert_eq!(parent.after(step), Some(*event.state()), "{algo:?}");
                moves_seen += 1;
            }
        });
        assert!(solver.solve_with(start, heuristic, options).answer().is_some());
        assert!(moves_seen >= 7, "{algo:?}");

        let limited = Options::new().algo(algo).limits(Limits::NONE.states(3));
        let outcome = solver.solve_with(start, heuristic, limited).into_outcome();
        assert_eq!(outcome, Outcome::LimitReached(Limit::States));
    }
}

#[test]
fn auto_counts_the_attempt_that_it_abandons_whatever_was_solved_before() {
    let solver = Solver::new(board(HARD).shape().solved());
    let easy = || solver.solve_with(board(EASY), Heuristic::Auto, Options::new()).into_parts();
    let before_the_tables = easy();
    for (algo, limits, limit) in [
        (Algo::Astar, Limits::NONE.states(20_000), Limit::States),
        (Algo::Idastar, Limits::NONE.expansions(20_000), Limit::Expansions),
    ] {
        let options = || Options::new().algo(algo).limits(limits);
        let [abandoned, second] = [Heuristic::LinearConflict, Heuristic::PatternDb]
            .map(|heuristic| solver.solve_with(board(HARD), heuristic, options()));
        assert_eq!(abandoned.outcome(), Outcome::LimitReached(limit));

        let mut pops = 0;
        let watched = options().watch(|event| pops += usize::from(event.action() == Action::Pop));
        let auto = solver.solve_with(board(HARD), Heuristic::Auto, watched);
        assert_eq!(auto.outcome(), second.outcome());
        assert_eq!(
            auto.stats().expanded(),
            abandoned.stats().expanded() + second.stats().expanded()
        );
        assert_eq!(auto.stats().expanded(), pops);
    }
    assert_eq!(easy(), before_the_tables);
}
