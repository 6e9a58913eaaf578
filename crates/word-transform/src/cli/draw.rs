//! The derivation, with each replaced part marked.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::{Figure, Line, Style};

use super::replay::caption;
use super::WordTransform;
use crate::{Algo, Puzzle};

impl Show for WordTransform {
    fn can_replay(algo: Algo) -> bool {
        algo != Algo::Packed
    }

    fn pose(&self, puzzle: &Puzzle, canvas: &mut Canvas) {
        let rules = puzzle.rules.iter().map(|rule| format!("{} -> {}\n", rule.from, rule.to));
        let (Puzzle { start, goal, .. }, most) = (puzzle, counted(self.max_steps, "step"));
        let question = format!("What is a shortest way from {start} to {goal}, within {most}?");
        canvas.text(&String::from_iter(rules), &question);
    }

    fn draw(&self, puzzle: &Puzzle, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let answer = self.solve(puzzle, run)?;
        let steps = answer.as_deref().unwrap_or_default();
        let changes = || {
            (1..).zip(steps).zip(puzzle.derivation(steps)).map(|((number, step), word)| {
                let rule = &puzzle.rules[step.rule()];
                let (before, after) = (&word[..step.at()], &word[step.at() + rule.from.len()..]);
                (number, rule, before.to_owned(), after.to_owned())
            })
        };
        let lines = |style: Style| {
            let lines = changes().map(|(number, rule, before, after)| {
                let around = |line: Line, part| line.plain(&before).marked(part).plain(&after);
                let old = around(Line::from(format!("{number:>2}  ")), &rule.from);
                style.wrap(around(old.plain("  ->  "), &rule.to))
            });
            lines.collect()
        };
        let figure = || {
            let rows = changes().map(|(number, rule, before, after)| {
                let around = |part| Line::from(before.as_str()).marked(part).plain(&after);
                vec![format!("{number}:").into(), around(&rule.from), "→".into(), around(&rule.to)]
            });
            let ends = [("start", &puzzle.start), ("goal", &puzzle.goal)]
                .map(|(name, word)| vec![name.into(), word.as_str().into()]);
            let ends = ends.into_iter().filter(|_| steps.is_empty());
            Figure::table(rows.chain(ends), "what a rule replaces, and what it puts there")
        };
        canvas.either(lines, figure, &caption(puzzle, self.max_steps, &answer));
        Ok(())
    }

    fn replay(&self, puzzle: &Puzzle, run: &Run<'_, Algo>) -> Replay {
        puzzle.replay(self.max_steps, run.options())
    }
}
