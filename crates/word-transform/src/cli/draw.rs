//! The derivation, with each replaced part marked.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Observer, Stats};
use bfs_view::{Line, Recorder, Scene};

use super::{Answer, WordTransform};
use crate::{Algo, Options, Puzzle, Word};

impl Show for WordTransform {
    fn draw(&self, puzzle: &Puzzle, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let answer = self.solve(puzzle, run)?;
        let steps = answer.as_deref().unwrap_or_default();
        let lines = (1..).zip(steps).zip(puzzle.derivation(steps)).map(|((number, step), word)| {
            let rule = &puzzle.rules[step.rule()];
            let (before, after) = (&word[..step.at()], &word[step.at() + rule.from.len()..]);
            let around = |line: Line, part| line.plain(before).marked(part).plain(after);
            let old = around(Line::from(format!("{number:>2}  ")), &rule.from);
            canvas.style().wrap(around(old.plain("  ->  "), &rule.to))
        });
        canvas.text(&lines.collect::<String>(), &caption(puzzle, self.max_steps, &answer));
        Ok(())
    }

    fn replay(&self, puzzle: &Puzzle, run: &Run<Algo>) -> Replay {
        let options = Options::new().algo(run.algo()).limits(run.limits());
        run.count(record(puzzle, self.max_steps, options))
    }
}

impl Puzzle {
    /// The search of [`Puzzle::solve_with`] as a page to step through: the one that
    /// `word-transform show -o OUT.html` writes.
    pub fn replay(&self, max_steps: usize, options: Options<'_>) -> Replay {
        record(self, max_steps, options).0
    }
}

fn record(puzzle: &Puzzle, max_steps: usize, mut options: Options<'_>) -> (Replay, Stats) {
    let mut recorder = Recorder::new(Scene::text(Word::to_string));
    let recording = Options::new().algo(options.chosen_algo().unwrap_or(Algo::Bidirectional));
    let recording = recording.limits(options.chosen_limits()).watch(|event| {
        event.brief().into_iter().for_each(|brief| recorder.record(brief));
        options.observe(event);
    });
    let (outcome, words, stats) = puzzle.solve_with(max_steps, recording).into_parts();
    let ending = outcome.decided().map(|answer| (words, caption(puzzle, max_steps, &answer)));
    let title = format!("Rewriting {} as {}", puzzle.start, puzzle.goal);
    (Replay::new(&recorder, &title, ending), stats)
}

fn caption(Puzzle { start, goal, .. }: &Puzzle, max_steps: usize, answer: &Answer) -> String {
    match answer {
        Some(steps) => format!("{} from {start} to {goal}", counted(steps.len(), "step")),
        None => format!("no way from {start} to {goal} in {}", counted(max_steps, "step")),
    }
}
