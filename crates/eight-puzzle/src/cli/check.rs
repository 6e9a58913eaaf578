//! A board has many shortest solutions, so one is played and not compared.

use bfs_cli::{follow, Check, Mistake, Reply, Verdict};

use super::print::Print;
use super::{Boards, EightPuzzle, Solutions};
use crate::parse::is_blank;
use crate::{Board, EightPuzzleSpace, Move};

impl Check for EightPuzzle {
    const LESSON: &'static str = include_str!("../../README.md");
    const MISTAKES: &'static [Mistake] = &[
        Mistake::new("Swapping before the bounds", |seen| {
            seen.is_crash && !seen.expected.is_empty()
        }),
        Mistake::new("Checking only the cell's", |seen| {
            seen.reason.contains("leaves the board") || seen.excess().is_some_and(i64::is_negative)
        }),
        Mistake::new("Ordering the queue", |seen| seen.is_too_long()),
        Mistake::new("Doubling h for speed", |seen| seen.is_too_long()),
        Mistake::new("Marking a board", |seen| seen.is_too_long()),
        Mistake::new("Counting the blank", |seen| {
            seen.misses_solution() && !seen.expected.is_empty()
        }),
    ];

    fn check(&self, boards: &Boards, best: &Solutions, reply: &mut Reply<'_>) -> Verdict {
        let (goal, only) = (self.goal_for(boards[0].shape), boards.len() == 1);
        reply.each_case("board", boards.iter().zip(best), |reply, (&board, best)| {
            let (print, space) = (self.rules.print, EightPuzzleSpace { start: board, goal });
            // Among several answers, that of a solved board is an empty line, which is no token.
            // Where any solution will do, it may also be a round trip.
            if print == Print::Moves && board == goal && !only {
                let is_round_trip = |token| play_moves(space, &mut Reply::new(token)).is_ok();
                if !reply.peek().is_some_and(is_round_trip) {
                    return Ok(());
                }
            }
            reply.none_if(best.is_none(), print.unsolvable())?;
            let Some(best) = best else { return Ok(()) };
            let length = match print {
                Print::Steps => return reply.expect("the number of moves", best.len()),
                Print::Moves => play_moves(space, &mut reply.take_answer(only, true))?,
                Print::Boards => play_boards(space, reply)?,
            };
            if self.rules.must_be_shortest {
                Reply::is_shortest(length, best.len(), "move")
            } else {
                Ok(())
            }
        })
    }
}

/// The number of moves in `reply`, if they solve the puzzle.
fn play_moves(space: EightPuzzleSpace, reply: &mut Reply<'_>) -> Verdict<usize> {
    let (moves, mut boards) =
        (reply.letters(Move::ALL.map(|step| (step.letter(), step)))?, vec![space.start]);
    for (number, step) in (1..).zip(&moves) {
        boards = follow(&space, &boards, |made, _| made == step);
        boards.first().ok_or_else(|| format!("move {number} leaves the board"))?;
    }
    if !boards.contains(&space.goal) {
        return Err(format!("the moves lead to {}, not to the goal", boards[0].on_one_line()));
    }
    Ok(moves.len())
}

/// The number of moves between the boards in `reply`, which go from the start until the goal.
fn play_boards(space: EightPuzzleSpace, reply: &mut Reply<'_>) -> Verdict<usize> {
    let mut read_tiles = |number: usize| {
        let tile = |_| reply.token(format_args!("a tile of board {number}"));
        (0..space.start.shape.cells()).map(tile).collect::<Verdict<Vec<_>>>()
    };
    let shows = |board: Board, tiles: &[&str]| {
        let named = tiles.iter().map(|&tile| if is_blank(tile) { "x" } else { tile });
        board.to_string().split_whitespace().eq(named)
    };
    if !shows(space.start, &read_tiles(1)?) {
        return Err("the first board is not the one given".into());
    }
    let (mut board, mut number) = (space.start, 1);
    while board != space.goal {
        number += 1;
        let tiles = read_tiles(number)?;
        let next = follow(&space, &[board], |_, &next| shows(next, &tiles)).pop();
        board =
            next.ok_or_else(|| format!("board {number} is not one move from the board before it"))?;
    }
    Ok(number - 1)
}
