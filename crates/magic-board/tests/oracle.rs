//! The search against published counts, and against a try of every sequence in order.

use bfs_core::{Action, Limit, Limits, Outcome, Search};
use itertools::Itertools;
use magic_board::{Algo, Board, Move, Options};

/// The moves on the board as it is drawn, which the library never does.
fn play(board: Board, moves: &[Move]) -> [[u8; 4]; 2] {
    moves.iter().fold(board.rows(), |[[a, b, c, d], [e, f, g, h]], step| match step {
        Move::A => [[e, f, g, h], [a, b, c, d]],
        Move::B => [[d, a, b, c], [h, e, f, g]],
        Move::C => [[a, f, b, d], [e, g, c, h]],
    })
}

#[test]
fn every_board_is_reached_at_the_known_depths() {
    let boards = (1..=8)
        .permutations(8)
        .map(|tiles| Board::new(tiles.try_into().unwrap()).unwrap())
        .collect_vec();
    let mut counts = [0; 23];
    let mut search = Search::new(Board::START.space(Board::START));
    let map = search.distances([Board::START]);
    for (index, &board) in boards.iter().enumerate() {
        let moves = map.path_to(&board).unwrap().into_parts().1;
        assert_eq!(play(Board::START, &moves), board.rows());
        counts[moves.len()] += 1;
        if index % 199 == 0 {
            let report = Board::START.solve_with(board, Options::new().algo(Algo::Bidirectional));
            assert_eq!(**report.answer().unwrap(), moves);
        }
    }
    let known = [
        1, 3, 7, 14, 26, 51, 92, 159, 274, 453, 720, 1115, 1727, 2603, 3701, 4729, 5620, 6240,
        5840, 4492, 2120, 328, 5,
    ];
    assert_eq!(counts, known);
}

#[test]
fn the_answer_is_the_first_sequence_that_works() {
    let from: Board = "31528746".parse().unwrap();
    let sequences =
        (0..=8).flat_map(|length| itertools::repeat_n(Move::ALL, length).multi_cartesian_product());
    for first in sequences.unique_by(|moves| play(from, moves)) {
        let target = first.iter().copied().fold(from, Board::after);
        let boards = (0..=first.len()).map(|made| play(from, &first[..made])).collect_vec();
        for algo in [Algo::Bfs, Algo::Bidirectional] {
            let report = from.solve_with(target, Options::new().algo(algo));
            assert_eq!(**report.answer().unwrap(), first);
            assert_eq!(report.states().iter().map(|board| board.rows()).collect_vec(), boards);
        }
        assert_eq!(*from.solve(target), first);
    }
}

#[test]
fn options_carry_the_limits_and_the_observer() {
    let target = "26845731".parse().unwrap();
    let mut pushed = Vec::new();
    let options = Options::new().limits(Limits::NONE.states(6)).watch(|event| {
        pushed.extend(event.step().filter(|_| event.action() == Action::Push).copied());
    });
    let outcome = Board::START.solve_with(target, options).into_outcome();
    assert_eq!(outcome, Outcome::LimitReached(Limit::States));
    // A second A leads back to the start, which has been seen.
    assert_eq!(pushed, [Move::A, Move::B, Move::C, Move::B, Move::C]);
}

#[test]
fn text_and_numbers_give_the_same_board_or_the_place_of_their_fault() {
    let board = Board::new([3, 1, 5, 2, 8, 7, 4, 6]).unwrap();
    assert_eq!(board.to_string().parse(), Ok(board));
    assert_eq!(Board::try_from(vec![3, 1, 5, 2, 8, 7, 4, 6]), Ok(board));
    for (tiles, column) in
        [(vec![1, 2, 3], 4), (vec![1, 0, 2], 2), (vec![1, 2, 3, 4, 5, 6, 7, 7], 8)]
    {
        assert_eq!(Board::try_from(tiles).unwrap_err().column(), column);
    }
}

#[test]
fn a_column_of_eight_tiles_is_one_board() {
    let board: Board = "2 6 8 4 5 7 3 1".parse().unwrap();
    for ending in ["\n", ".000000000000000000e+00\n"] {
        let lines = [2, 6, 8, 4, 5, 7, 3, 1].map(|tile| format!("{tile}{ending}"));
        assert_eq!(lines.concat().parse(), Ok(board));
        assert!(lines[1..].concat().parse::<Board>().is_err());
    }
}
