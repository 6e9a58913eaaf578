//! Only one sequence is right, but playing a wrong one tells how it is wrong.

use bfs_cli::{follow, Check, Mistake, Reply, Symptom, Verdict};

use super::{MagicBoard, Print};
use crate::{Board, Move, Moves};

impl Check for MagicBoard {
    const LESSON: &'static str = include_str!("../../README.md");
    const MISTAKES: &'static [Mistake] = &[
        Mistake::new("Reading the second", goes_astray),
        Mistake::new("Making B take the first", |seen| {
            goes_astray(seen) && seen.output.contains('B')
        }),
        Mistake::new("Turning C counterclockwise", |seen| {
            goes_astray(seen) && seen.output.contains('C')
        }),
        Mistake::new("Printing the moves", is_reversed),
        Mistake::new("Trying the moves", |seen| {
            seen.reason.contains("comes first in the alphabet")
        }),
        Mistake::new("Testing for the target", |seen| seen.expected == "0" && !goes_astray(seen)),
        Mistake::new("Pushing boards that have", |seen| seen.is_slow),
    ];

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

fn goes_astray(seen: &Symptom<'_>) -> bool {
    seen.reason.contains("the moves lead to") && !is_reversed(seen)
}

fn is_reversed(seen: &Symptom<'_>) -> bool {
    let [given, right] = [seen.output, seen.expected].map(|text| text.matches(['A', 'B', 'C']));
    !given.clone().eq(right.clone()) && given.rev().eq(right)
}
