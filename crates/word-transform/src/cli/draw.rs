//! The derivation, with each replaced part marked.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::{Line, Recorder, Scene};

use super::{Answer, WordTransform};
use crate::{Algo, Puzzle};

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
        canvas.text(&lines.collect::<String>(), &self.caption(puzzle, &answer));
        Ok(())
    }

    fn replay(&self, puzzle: &Puzzle, run: &Run<Algo>) -> Replay {
        let scene = Scene::text(|word: &Vec<u8>| String::from_utf8_lossy(word).into_owned());
        let mut recorder = Recorder::new(scene);
        let found = puzzle.search(self.max_steps, run.algo(), run.limits(), |event| {
            recorder.record(event.with_state(&event.state().to_vec()));
        });
        let ending = run.count(found).decided().map(|answer| {
            let words = answer.iter().flat_map(|steps| puzzle.derivation(steps));
            (words.map(String::into_bytes).collect(), self.caption(puzzle, &answer))
        });
        Replay::new(&recorder, &format!("Rewriting {} as {}", puzzle.start, puzzle.goal), ending)
    }
}

impl WordTransform {
    fn caption(&self, Puzzle { start, goal, .. }: &Puzzle, answer: &Answer) -> String {
        match answer {
            Some(steps) => format!("{} from {start} to {goal}", counted(steps.len(), "step")),
            None => format!("no way from {start} to {goal} in {}", counted(self.max_steps, "step")),
        }
    }
}
