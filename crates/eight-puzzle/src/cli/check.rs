//! A board has many shortest solutions, so one is played and not compared.

use bfs_cli::{Check, Mistake, Reply, Verdict};

use super::mistakes::MISTAKES;
use super::print::Print;
use super::{Boards, EightPuzzle, Solutions};
use crate::parse::is_blank;
use crate::{Board, Move};

impl Check for EightPuzzle {
    const MISTAKES: &'static [Mistake] = MISTAKES;

    fn check(&self, boards: &Boards, best: &Solutions, reply: &mut Reply<'_>) -> Verdict {
        let (goal, only) = (self.goal_for(boards[0].shape), boards.len() == 1);
        reply.each_case("board", boards.iter().zip(best), |reply, (&board, best)| {
            let print = self.rules.print;
            // Among several answers, that of a solved board is an empty line, which is no token.
            // Where any solution will do, it may also be a round trip.
            if print == Print::Moves && board == goal && !only {
                let is_round_trip = |token| {
                    read_moves(&mut Reply::new(token))
                        .is_ok_and(|moves| board.along(&moves).nth(moves.len()) == Some(goal))
                };
                if !reply.peek().is_some_and(is_round_trip) {
                    return Ok(());
                }
            }
            reply.none_if(best.is_none(), print.unsolvable())?;
            let Some(best) = best else { return Ok(()) };
            let moves = match print {
                Print::Steps => return reply.expect("the number of moves", best.len()),
                Print::Moves => read_moves(&mut reply.take_answer(only, true))?,
                Print::Boards => read_boards(board, goal, reply)?,
            };
            let mut reached = board;
            for (number, &step) in (1..).zip(&moves) {
                reached =
                    reached.after(step).ok_or_else(|| format!("move {number} leaves the board"))?;
            }
            if reached != goal {
                return Err(format!(
                    "the moves lead to {}, not to the goal",
                    reached.on_one_line()
                ));
            }
            if self.rules.must_be_shortest {
                Reply::is_shortest(moves.len(), best.len(), "move")
            } else {
                Ok(())
            }
        })
    }
}

fn read_moves(reply: &mut Reply<'_>) -> Verdict<Vec<Move>> {
    reply.letters(Move::ALL.map(|step| (step.letter(), step)))
}

/// The moves between the boards in `reply`, which go from `start` until they reach `goal`.
fn read_boards(start: Board, goal: Board, reply: &mut Reply<'_>) -> Verdict<Vec<Move>> {
    let mut read_tiles = |number: usize| {
        let tile = |_| reply.token(format_args!("a tile of board {number}"));
        (0..start.shape.cells()).map(tile).collect::<Verdict<Vec<_>>>()
    };
    let shows = |board: Board, tiles: &[&str]| {
        let named = tiles.iter().map(|&tile| if is_blank(tile) { "x" } else { tile });
        board.to_string().split_whitespace().eq(named)
    };
    if !shows(start, &read_tiles(1)?) {
        return Err("the first board is not the one given".into());
    }
    let (mut board, mut moves) = (start, Vec::new());
    while board != goal {
        let number = moves.len() + 2;
        let tiles = read_tiles(number)?;
        let next = Move::ALL
            .into_iter()
            .find_map(|step| Some((step, board.after(step).filter(|&next| shows(next, &tiles))?)));
        let (step, next) =
            next.ok_or_else(|| format!("board {number} is not one move from the board before it"))?;
        moves.push(step);
        board = next;
    }
    Ok(moves)
}
