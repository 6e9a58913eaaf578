//! Only one sequence is right, but playing a wrong one tells how it is wrong.

use bfs_cli::{follow, Check, Mistake, Reply, Verdict};

use super::mistakes::MISTAKES;
use super::{MagicBoard, Print};
use crate::{Board, Move, Moves};

impl Check for MagicBoard {
    const MISTAKES: &'static [Mistake] = MISTAKES;

    fn check(&self, targets: &Vec<Board>, best: &Vec<Moves>, reply: &mut Reply<'_>) -> Verdict {
        reply.each_case("target", targets.iter().zip(best), |reply, (&target, best)| {
            if self.print == Print::Steps {
                return reply.expect("the length", best.len());
            }
            let length =
                (self.print != Print::Moves).then(|| reply.number("the length")).transpose()?;
            // Of several answers, an empty one has no token; the only answer has all that are left.
            let mut own = reply.take_answer(targets.len() == 1, length.unwrap_or(best.len()) > 0);
            let moves = own.letters(Move::ALL.map(|step| (step.letter(), step)))?;
            length.map_or(Ok(()), |length| Reply::has_length(moves.len(), length))?;

            let (space, mut boards) = (self.from.space(target), vec![self.from]);
            for (number, step) in (1..).zip(&moves) {
                boards = follow(&space, &boards, |made, _| made == step);
                boards.first().ok_or_else(|| format!("move {number} is not possible"))?;
            }
            if !boards.contains(&target) {
                return Err(format!("the moves lead to {}, not to {target}", boards[0]));
            }
            Reply::is_shortest(moves.len(), best.len(), "move")?;
            if moves != **best {
                return Err(format!("a shortest sequence, but {best} comes first in the alphabet"));
            }
            Ok(())
        })
    }
}
