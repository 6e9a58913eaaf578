//! Any shortest route is right, so a route is walked and not compared.

use bfs_cli::{follow, Check, Mistake, Reply, Symptom, Verdict};
use bfs_core::{Cell, Direction, Pos};
use itertools::chain;

use super::print::{Length, Print, LETTERS};
use super::{Answer, Instance, Mazes};
use crate::{Maze, Route, Terrain};

/// Enough for a length that was rounded to 6 decimals.
const TOLERANCE: f64 = 1.5e-6;

impl Check for Mazes {
    const LESSON: &'static str = include_str!("../../README.md");
    const MISTAKES: &'static [Mistake] = &[
        Mistake::new("Popping the newest", |seen| seen.is_too_long()),
        Mistake::new("Marking a cell", |seen| seen.is_slow),
        Mistake::new("Moving only right", |seen| seen.misses_solution() && !is_one_cell(seen)),
        Mistake::new("Printing the path", |seen| seen.reason.contains("the path begins at")),
        Mistake::new("Testing for the goal", |seen| seen.misses_solution() && is_one_cell(seen)),
        Mistake::new("Assuming that a path", |seen| {
            ["-1", "NO"].contains(&seen.expected) && !seen.is_slow
        }),
    ];

    fn check(
        &self,
        Instance { maze, .. }: &Instance,
        best: &Answer,
        reply: &mut Reply<'_>,
    ) -> Verdict {
        reply.each_case("query", self.lengths(best).into_iter(), |reply, best| {
            self.check_one(maze, best, reply)
        })
    }
}

impl Mazes {
    fn check_one(&self, maze: &Maze, best: Option<Length>, reply: &mut Reply<'_>) -> Verdict {
        reply.none_if(best.is_none(), self.print.no_route())?;
        let Some(best) = best else { return Ok(()) };
        let strides = match (self.print, best) {
            (Print::Steps, Length::Steps(steps)) => {
                return reply.expect("the number of steps", steps)
            }
            (Print::Cells, Length::Steps(steps)) => {
                return reply.expect("the number of cells", steps + 1)
            }
            (Print::Steps | Print::Cells, Length::Octile(length)) => {
                let token = reply.token("the length")?;
                let is_close =
                    token.parse::<f64>().is_ok_and(|given| (given - length).abs() < TOLERANCE);
                return if is_close {
                    Ok(())
                } else {
                    Err(format!("the length is {}, should be {best}", Reply::quote(token)))
                };
            }
            (Print::Path, _) => read_path(maze.start, reply, ["", "", ""])?,
            (Print::Tuples, _) => read_path(maze.start, reply, ["(", ",", ")"])?,
            (Print::Moves, _) => read_letters(reply)?,
            (Print::Verdict, _) => {
                reply.expect("the first word", "YES")?;
                let length = reply.number("the length")?;
                let strides = read_letters(reply)?;
                Reply::has_length(strides.len(), length)?;
                strides
            }
        };
        let route = self.walk(maze, &strides)?;
        match (Length::of(&route, self.neighbors), best) {
            (Length::Steps(steps), Length::Steps(fewest)) => {
                Reply::is_shortest(steps, fewest, "step")
            }
            (length, _) if length != best => {
                Err(format!("a legal path, but of length {length} where the shortest is {best}"))
            }
            _ => Ok(()),
        }
    }

    /// The route that `strides` make, if they are moves of the space that lead to a goal.
    fn walk(&self, maze: &Maze, strides: &[Stride]) -> Verdict<Route> {
        let (space, terrain) = (maze.space(self.neighbors), &maze.terrain);
        let (mut cells, mut moves) = (Vec::from_iter(space.start()), Vec::new());
        for (number, &stride) in (1..).zip(strides) {
            let (here, mut made) = (cells[0], None);
            cells = follow(&space, &cells, |&direction, &next| {
                let fits =
                    [Stride::Toward(direction), Stride::To(terrain.pos(next))].contains(&stride);
                made = made.or(fits.then_some(direction));
                fits
            });
            moves.push(made.ok_or_else(|| self.fault(maze, number, here, stride))?);
        }
        let end = terrain.pos(cells[0]);
        if cells.iter().any(|cell| space.is_goal(cell)) {
            Ok(Route::of_steps(maze.start, moves))
        } else if maze.other_goals.is_empty() {
            Err(format!("the path ends at {end}, not at the goal {}", maze.goal))
        } else {
            Err(format!("the path ends at {end}, which is none of the goals"))
        }
    }

    /// Why the `stride` with this `number` is no move from the cell `here`.
    fn fault(
        &self,
        Maze { terrain, .. }: &Maze,
        number: usize,
        here: Cell,
        stride: Stride,
    ) -> String {
        let from = terrain.pos(here);
        let ahead = |direction: Direction| from.offset(direction.delta().0, direction.delta().1);
        let direction = match stride {
            Stride::Toward(direction) => direction,
            Stride::To(to) => match chain(Direction::FOUR, Direction::DIAGONAL)
                .find(|&way| ahead(way) == Some(to))
            {
                Some(direction) => direction,
                None => {
                    return format!("move {number} goes from {from} to {to}, which is no neighbor")
                }
            },
        };
        let fault =
            match ahead(direction).and_then(|pos| terrain.cell(pos)).map(|next| terrain[next]) {
                None => "leaves the maze",
                _ if !self.neighbors.adjacency().directions().contains(&direction) => "is diagonal",
                Some(Terrain::Wall) => "walks into a wall",
                _ if self.neighbors.allow(terrain, here, direction) => "is not possible",
                Some(next) if next == terrain[here] => "cuts a corner",
                Some(Terrain::Water) => "walks into water",
                Some(Terrain::Open) => "walks out of water",
            };
        format!("move {number}, from {from}, {fault}")
    }
}

/// A move as an answer gives it.
#[derive(Clone, Copy, PartialEq)]
enum Stride {
    Toward(Direction),
    To(Pos),
}

fn read_letters(reply: &mut Reply<'_>) -> Verdict<Vec<Stride>> {
    reply.letters(LETTERS.map(|(letter, direction)| (letter, Stride::Toward(direction))))
}

/// Reads cells from `start` on, each written as row and column among three `marks`.
fn read_path(start: Pos, reply: &mut Reply<'_>, marks: [&str; 3]) -> Verdict<Vec<Stride>> {
    reply.punctuate("(,)");
    let read_cell = |reply: &mut Reply<'_>| {
        reply.marks(marks[0])?;
        let row = reply.number("a row")?;
        reply.marks(marks[1])?;
        let col = reply.number("a column")?;
        reply.marks(marks[2]).map(|()| Pos::new(row, col))
    };
    let first = read_cell(reply)?;
    if first != start {
        return Err(format!("the path begins at {first}, not at the start {start}"));
    }
    std::iter::from_fn(|| reply.peek().map(|_| read_cell(reply).map(Stride::To))).collect()
}

fn is_one_cell(seen: &Symptom<'_>) -> bool {
    ["0", "0 0"].contains(&seen.expected) || seen.input == "[[0]]"
}
