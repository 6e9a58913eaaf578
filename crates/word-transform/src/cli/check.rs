//! Any shortest derivation is right, so one is followed and not compared.

use bfs_cli::{Check, Mistake, Reply, Symptom, Verdict};

use super::judge::NO_ANSWER;
use super::{Answer, Print, WordTransform};
use crate::Puzzle;

impl Check for WordTransform {
    const LESSON: &'static str = include_str!("../../README.md");
    const MISTAKES: &'static [Mistake] = &[
        Mistake::new("Not testing whether", |seen| seen.expected == "0"),
        Mistake::new("Replacing only the first", misses_a_step),
        Mistake::new("Skipping occurrences that overlap", misses_a_step),
        Mistake::new("Allowing one step too few", |seen| {
            seen.misses_solution() && seen.expected == "10"
        }),
        Mistake::new("Allowing one step too many", |seen| seen.output == "11"),
        Mistake::new("Searching from the start alone, which", |seen| seen.is_slow),
    ];

    fn check(&self, puzzle: &Puzzle, best: &Answer, reply: &mut Reply<'_>) -> Verdict {
        reply.none_if(best.is_none(), NO_ANSWER)?;
        let Some(best) = best else { return Ok(()) };
        if self.print == Print::Steps {
            return reply.expect("the number of steps", best.len());
        }

        reply.expect("the first string", &puzzle.start)?;
        let (mut word, mut steps) = (puzzle.start.clone(), 0);
        while let Some(result) = reply.next() {
            steps += 1;
            let mut word_after = |keyword: &str| {
                reply.expect(format_args!("a word of step {steps}"), keyword)?;
                reply.token(format_args!("the rest of step {steps}"))
            };
            let (from, to, position) = (word_after("by")?, word_after("->")?, word_after("at")?);
            let rule = puzzle.rules.iter().find(|rule| rule.from == from && rule.to == to);
            let rule = rule.ok_or_else(|| {
                format!(
                    "step {steps} uses {}, which is no rule",
                    Reply::quote(&format!("{from} -> {to}"))
                )
            })?;
            let at = position.parse().ok().and_then(|position| word.char_indices().nth(position));
            word = at.and_then(|(at, _)| rule.apply(&word, at)).ok_or_else(|| {
                format!(
                    "at step {steps}, there is no {} at position {}",
                    Reply::quote(from),
                    Reply::quote(position)
                )
            })?;
            Reply::new(result).expect(format_args!("the result of step {steps}"), &word)?;
        }
        if word != puzzle.goal {
            return Err(format!(
                "the derivation ends at {}, not at {}",
                Reply::quote(&word),
                Reply::quote(&puzzle.goal)
            ));
        }
        Reply::is_shortest(steps, best.len(), "step")
    }
}

fn misses_a_step(seen: &Symptom<'_>) -> bool {
    (seen.misses_solution() || seen.is_too_long()) && !["0", "10"].contains(&seen.expected)
}
