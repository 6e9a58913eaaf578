//! Drawing and replaying a simple problem, from the text that it gives for a state.

use bfs_core::{Event, Limit, Pos, Report};
use bfs_view::{Figure, Line, Paint, Picture, Recorder, Scene};
use itertools::Itertools;

use super::command::{search, Algo, Simple};
use super::own::SimpleProblem;
use crate::{Canvas, Problem, Replay, Run, Show};

/// A longer solution is drawn by its first and last moves, half of this number each.
const MOST_MOVES: usize = 80;

type Rows = Vec<Vec<char>>;

impl<P: SimpleProblem> Show for Simple<P> {
    fn pose(&self, puzzle: &P, canvas: &mut Canvas) {
        draw_frames(
            &[("start".to_owned(), rows(&puzzle.draw(&puzzle.start())))],
            "What is a shortest solution?",
            canvas,
        );
    }

    fn draw(&self, puzzle: &P, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let answer = self.solve(puzzle, run)?;
        let mut frames = vec![("start".to_owned(), rows(&puzzle.draw(&puzzle.start())))];
        if let Some(path) = &answer {
            let steps = (1..).zip(path.moves()).zip(&path.states()[1..]);
            let hidden = MOST_MOVES / 2 + 1..=path.moves().len().saturating_sub(MOST_MOVES / 2);
            for ((number, step), state) in steps {
                if !hidden.contains(&number) {
                    frames.push((format!("{number}: {step}"), rows(&puzzle.draw(state))));
                } else if number == *hidden.start() {
                    frames.push((format!("{} more", hidden.clone().count()), Rows::new()));
                }
            }
        }
        draw_frames(&frames, &self.summary(&answer), canvas);
        Ok(())
    }

    fn replay(&self, puzzle: &P, run: &Run<'_, Algo>) -> Replay {
        let start = rows(&puzzle.draw(&puzzle.start()));
        let scene = if start.len() > 1 {
            // A cell with no label would be drawn as the gap of a sliding puzzle.
            let label = |&cell: &char| String::from(if cell == ' ' { '.' } else { cell });
            let labels =
                move |state: &_| rows(&puzzle.draw(state)).concat().iter().map(label).collect();
            Scene::boards(start[0].len(), labels)
        } else {
            Scene::text(|state| puzzle.draw(state))
        };
        let mut recorder = Recorder::new(scene);
        let mut record = |event: Event<'_, P::State, P::Move>| {
            let name = event.step().map(ToString::to_string);
            recorder.record(event.with_parts(event.state(), event.parent(), name.as_ref()));
        };
        let (outcome, stats) = search(puzzle, run, &mut record);
        let states = outcome.clone().found().map(|path| path.into_parts().0).unwrap_or_default();
        let report = Report::new(outcome, states, stats);
        Replay::new(&recorder, P::NAME, report, |answer| self.summary(&answer))
    }
}

fn draw_frames(frames: &[(String, Rows)], caption: &str, canvas: &mut Canvas) {
    let blocks = frames.iter().map(|(title, rows)| {
        [title.clone()].into_iter().chain(rows.iter().map(String::from_iter)).map(Line::from)
    });
    let pictures = frames.iter().map(|(title, rows)| (title.clone(), picture(rows)));
    canvas.either(|style| style.blocks(blocks), || Figure::boards(pictures), caption);
}

/// The characters of `text`, with short lines filled up with spaces.
fn rows(text: &str) -> Rows {
    let width = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    text.lines().map(|line| line.chars().pad_using(width, |_| ' ').collect()).collect()
}

fn is_empty(cell: char) -> bool {
    cell == ' ' || cell == '.'
}

fn picture(rows: &Rows) -> Picture<'_> {
    let paint = |pos: Pos| match rows[pos.row][pos.col] {
        '#' => Paint::Wall,
        cell if is_empty(cell) => Paint::Empty,
        _ => Paint::Explored,
    };
    let label =
        move |pos: Pos| (paint(pos) == Paint::Explored).then(|| rows[pos.row][pos.col].into());
    Picture::new(rows.len(), rows.first().map_or(0, Vec::len), paint)
        .labeled("Each board is the state after its move.", label)
        .named(Paint::Explored, "pieces")
}
