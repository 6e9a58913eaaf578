//! Any shortest route is right, so a route is walked and not compared.

use bfs_cli::{Check, Mistake, Reply, Verdict};
use bfs_core::{Direction, Pos};
use itertools::chain;

use super::mistakes::MISTAKES;
use super::print::{Length, Print, LETTERS};
use super::{Answer, Instance, Mazes};
use crate::{Maze, Route, Terrain};

/// Enough for a length that was rounded to 6 decimals.
const TOLERANCE: f64 = 1.5e-6;

impl Check for Mazes {
    const MISTAKES: &'static [Mistake] = MISTAKES;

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
        let moves = match (self.print, best) {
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
            (Print::Moves, _) => reply.letters(LETTERS)?,
            (Print::Verdict, _) => {
                reply.expect("the first word", "YES")?;
                let length = reply.number("the length")?;
                let moves = reply.letters(LETTERS)?;
                Reply::has_length(moves.len(), length)?;
                moves
            }
        };
        let route = Route::of_steps(maze.start, moves);
        self.walk(maze, &route)?;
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

    fn walk(&self, maze: &Maze, route: &Route) -> Verdict {
        let (space, allowed) =
            (maze.space(self.neighbors), self.neighbors.adjacency().directions());
        let mut here = route.start;
        for (number, (&direction, next)) in
            (1..).zip(route.moves.iter().zip(route.positions().skip(1)))
        {
            let fault = match maze.terrain.cell(here).zip(maze.terrain.cell(next)) {
                None => "leaves the maze",
                Some(_) if !allowed.contains(&direction) => "is diagonal",
                Some((from, to)) if space.move_between(from, to).is_some() => {
                    here = next;
                    continue;
                }
                Some((from, to)) => match maze.terrain[to] {
                    Terrain::Wall => "walks into a wall",
                    ahead if ahead == maze.terrain[from] => "cuts a corner",
                    Terrain::Water => "walks into water",
                    Terrain::Open => "walks out of water",
                },
            };
            return Err(format!("move {number}, from {here}, {fault}"));
        }
        if here == maze.goal || maze.is_other_goal(here) {
            Ok(())
        } else if maze.other_goals.is_empty() {
            Err(format!("the path ends at {here}, not at the goal {}", maze.goal))
        } else {
            Err(format!("the path ends at {here}, which is none of the goals"))
        }
    }
}

/// The moves between the cells in `reply`, each written as row and column among three `marks`.
fn read_path(start: Pos, reply: &mut Reply<'_>, marks: [&str; 3]) -> Verdict<Vec<Direction>> {
    reply.punctuate("(,)");
    let read_cell = |reply: &mut Reply<'_>| {
        reply.marks(marks[0])?;
        let row = reply.number("a row")?;
        reply.marks(marks[1])?;
        let col = reply.number("a column")?;
        reply.marks(marks[2]).map(|()| Pos::new(row, col))
    };
    let (mut here, mut moves) = (read_cell(reply)?, Vec::new());
    if here != start {
        return Err(format!("the path begins at {here}, not at the start {start}"));
    }
    while reply.peek().is_some() {
        let next = read_cell(reply)?;
        let leads_there = |direction: &Direction| {
            let (down, right) = direction.delta();
            here.offset(down, right) == Some(next)
        };
        let direction = chain(Direction::FOUR, Direction::DIAGONAL).find(leads_there);
        moves.push(direction.ok_or_else(|| {
            format!("move {} goes from {here} to {next}, which is no neighbor", moves.len() + 1)
        })?);
        here = next;
    }
    Ok(moves)
}
