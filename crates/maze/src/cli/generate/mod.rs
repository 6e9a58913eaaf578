//! Mazes that break common mistakes.

mod walls;

use bfs_cli::{shrink, Dice, Generate, GridStyle, Kind};
use bfs_core::{Grid, Pos};

use super::judge::Setting;
use super::{Instance, Mazes};
use crate::Terrain::{self, Open, Wall};
use crate::{Maze, Neighbors};
use walls::{barred, clear_a_way, dig_corridors, dig_spiral, walled, zigzag};

impl Generate for Mazes {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "Scattered walls, and a way through", |mazes, size, dice| {
            let percent = dice.between(15, 45);
            let mut terrain = mazes.terrain(size, dice, |dice, _| dice.chance(percent));
            clear_a_way(&mut terrain, dice);
            mazes.instance(terrain, dice)
        }),
        Kind::new("open", "No walls, so that nearly every step is a tie", |mazes, size, dice| {
            mazes.instance(mazes.terrain(size, dice, |_, _| false), dice)
        }),
        Kind::new(
            "spiral",
            "A corridor that winds in to the middle and out again",
            |mazes, size, dice| {
                let mut terrain = mazes.terrain(size, dice, |_, _| true);
                dig_spiral(&mut terrain);
                mazes.instance(terrain, dice)
            },
        ),
        Kind::new("corridors", "Winding passages with a few loops", |mazes, size, dice| {
            let mut terrain = mazes.terrain(size, dice, |dice, _| dice.chance(92));
            dig_corridors(&mut terrain, dice);
            mazes.instance(terrain, dice)
        }),
        Kind::new(
            "one-cell",
            "The start is the goal, or is beside it where both are drawn",
            |mazes, _, dice| mazes.instance(mazes.terrain(1, dice, |_, _| false), dice),
        ),
        Kind::new("blocked", "A wall across the maze, which mostly leaves no route", blocked),
        Kind::new("detour", "Every route must turn away from the goal", |mazes, size, dice| {
            let (rows, cols) = mazes.shape(size, dice);
            mazes.detour((rows.max(5), cols.max(5)), dice)
        }),
    ];
    /// The ends stay in the corners, so that the search is long. A judge that promises a route or a
    /// square rules some of these out.
    const FULL_SIZE_KINDS: &'static [Kind<Self>] = &[
        Kind::new("open", "No walls", |_, size, dice| {
            corner_to_corner(dice.grid((size, size), Wall, |_, _| Open))
        }),
        Kind::new("spiral", "The longest route", |_, size, dice| {
            let mut terrain = dice.grid((size, size), Wall, |_, _| Wall);
            dig_spiral(&mut terrain);
            corner_to_corner(terrain)
        }),
        Kind::new("detour", "Scattered walls, and two long ones", |mazes, size, dice| {
            mazes.detour((size, size), dice)
        }),
        Kind::new("blocked", "No route, which shows only near the goal", |_, size, dice| {
            corner_to_corner(barred((size, size), size - 2, dice))
        }),
        Kind::new("one-row", "As wide as allowed", |_, size, dice| {
            corner_to_corner(dice.grid((1, size), Wall, |_, _| Open))
        }),
        Kind::new("one-column", "As tall as allowed", |_, size, dice| {
            corner_to_corner(dice.grid((size, 1), Wall, |_, _| Open))
        }),
    ];
    const USUAL_SIZE: usize = 21;

    fn judge_size(&self) -> usize {
        match self.setting {
            Setting::Square | Setting::Drawn => 1000,
            Setting::Rectangle | Setting::Array => 100,
            Setting::FiveByFive => 5,
        }
    }

    fn keeps_promises(&self, Instance { maze, .. }: &Instance) -> bool {
        let (rows, cols) = (maze.terrain.rows(), maze.terrain.cols());
        let route = || maze.solve(Neighbors::Four);
        match self.setting {
            Setting::Square => rows == cols && route().is_some(),
            Setting::Rectangle => route().is_some(),
            Setting::FiveByFive => {
                (rows, cols) == (5, 5)
                    && route().is_some_and(|route| is_the_only_shortest(maze, &route))
            }
            Setting::Drawn => maze.start != maze.goal,
            Setting::Array => rows == cols,
        }
    }

    fn searched_kinds(&self) -> Vec<&'static str> {
        match self.setting {
            Setting::Square | Setting::Rectangle => vec!["detour", "detour", "corridors"],
            Setting::FiveByFive => vec!["detour"],
            Setting::Drawn | Setting::Array => {
                vec!["detour", "corridors", "detour", "blocked", "detour"]
            }
        }
    }

    fn guess(&self, Instance { maze, .. }: &Instance) -> i64 {
        self.steps_without_walls(maze) as i64
    }

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        super::pack::package(self)
    }

    fn encode(&self, Instance { maze, .. }: &Instance) -> String {
        let (rows, cols) = (maze.terrain.rows(), maze.terrain.cols());
        let digits = |style: GridStyle| {
            style.encode(&maze.terrain, |&cell| if cell == Wall { '1' } else { '0' })
        };
        match self.setting {
            Setting::Square if rows == cols => format!("{rows}\n{}", digits(GridStyle::Spaced)),
            Setting::Square | Setting::Rectangle => {
                format!("{rows} {cols}\n{}", digits(GridStyle::Spaced))
            }
            Setting::FiveByFive => digits(GridStyle::Spaced),
            Setting::Array => digits(GridStyle::Array),
            Setting::Drawn => format!(
                "{rows} {cols}\n{}",
                GridStyle::Unspaced.encode(&drawing(maze), |&symbol| symbol)
            ),
        }
    }

    /// The ends are shrunk as part of the drawing, so that they move with their cells.
    fn shrink(&self, Instance { maze, .. }: &Instance) -> impl Iterator<Item = Instance> {
        let marked = self.setting == Setting::Drawn;
        let symbols = if marked { drawing(maze) } else { maze.terrain.map(symbol) };
        shrink::grid(&symbols, '#', '.')
            .map(|grid| GridStyle::Unspaced.encode(&grid, |&symbol| symbol))
            .filter(move |text| !marked || (text.contains('A') && text.contains('B')))
            .filter_map(|text| Some(Instance { maze: text.parse().ok()?, queries: None }))
    }
}

impl Mazes {
    fn shape(&self, size: usize, dice: &mut Dice) -> (usize, usize) {
        match self.setting {
            Setting::Square | Setting::Array => (size, size),
            Setting::FiveByFive => (5, 5),
            // One cell cannot show both letters.
            Setting::Drawn if size == 1 => (1, 2),
            Setting::Rectangle | Setting::Drawn => dice.shape(size),
        }
    }

    fn terrain(
        &self,
        size: usize,
        dice: &mut Dice,
        is_wall: impl FnMut(&mut Dice, Pos) -> bool,
    ) -> Grid<Terrain> {
        walled(self.shape(size, dice), dice, is_wall)
    }

    /// Where the ends are marked, they are as often anywhere as in the corners.
    fn instance(&self, terrain: Grid<Terrain>, dice: &mut Dice) -> Instance {
        let mut instance = corner_to_corner(terrain);
        let Maze { start, goal, .. } = &mut instance.maze;
        if self.setting == Setting::Drawn && dice.chance(50) {
            let ends =
                [(); 2].map(|()| Pos::new(dice.between(0, goal.row), dice.between(0, goal.col)));
            if ends[0] != ends[1] {
                [*start, *goal] = ends;
            }
        }
        instance
    }

    /// A maze of at least 5 × 5 that has a route, but none as short as if there were no walls.
    fn detour(&self, shape: (usize, usize), dice: &mut Dice) -> Instance {
        loop {
            let mut instance = corner_to_corner(zigzag(shape, dice));
            let maze = &mut instance.maze;
            let least = self.steps_without_walls(maze);
            if maze.solve(self.neighbors).is_some_and(|route| route.moves().len() > least) {
                if self.setting == Setting::Drawn && dice.chance(50) {
                    (maze.start, maze.goal) = (maze.goal, maze.start);
                }
                return instance;
            }
        }
    }

    fn steps_without_walls(&self, Maze { start, goal, .. }: &Maze) -> usize {
        let (rows, cols) = (start.row.abs_diff(goal.row), start.col.abs_diff(goal.col));
        if self.neighbors == Neighbors::Four {
            rows + cols
        } else {
            rows.max(cols)
        }
    }
}

fn corner_to_corner(terrain: Grid<Terrain>) -> Instance {
    Instance { maze: Maze::new(terrain), queries: None }
}

/// A letter opens the cell that it is drawn on, so there the wall must lie between the two.
fn blocked(mazes: &Mazes, size: usize, dice: &mut Dice) -> Instance {
    let (size, margin) = if mazes.setting == Setting::Drawn { (size.max(3), 1) } else { (size, 0) };
    let barrier = dice.between(margin, size - 1 - margin);
    corner_to_corner(barred(mazes.shape(size, dice), barrier, dice))
}

fn symbol(&terrain: &Terrain) -> char {
    if terrain == Wall {
        '#'
    } else {
        '.'
    }
}

fn drawing(maze: &Maze) -> Grid<char> {
    let mut symbols = maze.terrain.map(symbol);
    (symbols[maze.goal], symbols[maze.start]) = ('B', 'A');
    symbols
}

/// Another shortest route would avoid one of this one's cells.
fn is_the_only_shortest(maze: &Maze, route: &crate::Route) -> bool {
    route.positions().all(|pos| {
        let mut blocked = maze.clone();
        blocked.terrain[pos] = Wall;
        blocked.solve(Neighbors::Four).is_none_or(|other| other.moves.len() > route.moves.len())
    })
}
