//! Drawing and replaying a simple problem, from the text that it gives for a state.

use bfs_core::{Event, Limit, Pos, Report};
use bfs_view::{Paint, Picture, Recorder, Scene};
use itertools::Itertools;

use super::command::{search, Algo, Simple};
use super::own::SimpleProblem;
use crate::{Canvas, Problem, Replay, Run, Show};

type Rows = Vec<Vec<char>>;

impl<P: SimpleProblem> Show for Simple<P> {
    fn pose(&self, puzzle: &P, canvas: &mut Canvas) {
        let start = picture(rows(&puzzle.draw(&puzzle.start())));
        canvas.boards(vec![("start".into(), start)], "What is a shortest solution?");
    }

    fn draw(&self, puzzle: &P, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let (answer, start) = (self.solve(puzzle, run)?, [puzzle.start()]);
        let (states, moves) =
            answer.as_ref().map_or((&start[..], &[][..]), |path| (path.states(), path.moves()));
        let boards = states.iter().map(|state| picture(rows(&puzzle.draw(state))));
        canvas.solution(moves, boards, &self.summary(&answer));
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

/// The characters of `text`, with short lines filled up with spaces.
fn rows(text: &str) -> Rows {
    let width = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    text.lines().map(|line| line.chars().pad_using(width, |_| ' ').collect()).collect()
}

fn picture(rows: Rows) -> Picture<'static> {
    let (height, width, cells) = (rows.len(), rows.first().map_or(0, Vec::len), rows.clone());
    let paint = move |pos: Pos| match cells[pos.row][pos.col] {
        '#' => Paint::Wall,
        ' ' | '.' => Paint::Empty,
        _ => Paint::Explored,
    };
    let label =
        move |pos: Pos| Some(rows[pos.row][pos.col]).filter(|&cell| cell != '#').map(String::from);
    Picture::new(height, width, paint)
        .labeled("Each board is the state after its move.", label)
        .named(Paint::Explored, "pieces")
}
