//! The search against published counts, and against a try of every sequence in order.

use bfs_core::Limits;
use itertools::Itertools;
use magic_board::{Algo, Board, Move};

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
    for (index, (&board, outcome)) in
        boards.iter().zip(Board::START.search_all(&boards, Limits::NONE).0).enumerate()
    {
        let moves = outcome.found().unwrap();
        assert_eq!(play(Board::START, &moves), board.rows());
        counts[moves.len()] += 1;
        if index % 199 == 0 {
            assert_eq!(Board::START.moves_to(board), moves);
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
        for algo in [Algo::Bfs, Algo::Bidirectional] {
            assert_eq!(from.search(target, algo, Limits::NONE, |_| ()).0.found().unwrap(), first);
        }
    }
}
