//! Mazes that break common mistakes.

use bfs_cli::{shrink, Dice, Generate, GridStyle, Kind};
use bfs_core::{Direction, Grid, Pos};

use super::judge::Setting;
use super::{Instance, Mazes};
use crate::Terrain::{self, Open, Wall};
use crate::{Maze, Neighbors};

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
        Kind::new("one-cell", "The start is the goal", |mazes, _, dice| {
            mazes.instance(mazes.terrain(1, dice, |_, _| false), dice)
        }),
        Kind::new(
            "blocked",
            "A wall across the maze, which mostly leaves no route",
            |mazes, size, dice| {
                let barrier = if dice.wants_limits() {
                    size.saturating_sub(2)
                } else {
                    dice.between(0, size - 1)
                };
                mazes.instance(
                    mazes.terrain(size, dice, |dice, pos| {
                        pos.row.max(pos.col) == barrier || dice.chance(10)
                    }),
                    dice,
                )
            },
        ),
    ];
    /// A judge that promises a square rules these out.
    const FULL_SIZE_KINDS: &'static [Kind<Self>] = &[
        Kind::new("one-row", "As wide as allowed", |mazes, size, dice| {
            mazes.instance(dice.grid((1, size), Wall, |_, _| Open), dice)
        }),
        Kind::new("one-column", "As tall as allowed", |mazes, size, dice| {
            mazes.instance(dice.grid((size, 1), Wall, |_, _| Open), dice)
        }),
    ];
    const USUAL_SIZE: usize = 21;
    const LARGEST_SIZE: usize = 1 << 14;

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
    fn terrain(
        &self,
        size: usize,
        dice: &mut Dice,
        mut is_wall: impl FnMut(&mut Dice, Pos) -> bool,
    ) -> Grid<Terrain> {
        let shape = match self.setting {
            Setting::Square | Setting::Array => (size, size),
            Setting::FiveByFive => (5, 5),
            Setting::Rectangle | Setting::Drawn => dice.shape(size),
        };
        dice.grid(shape, Wall, |dice, pos| if is_wall(dice, pos) { Wall } else { Open })
    }

    /// Where the ends are marked, they are as often anywhere as in the corners.
    /// A full-size test keeps them in the corners, so that the search is long.
    fn instance(&self, terrain: Grid<Terrain>, dice: &mut Dice) -> Instance {
        let mut maze = Maze::new(terrain);
        if self.setting == Setting::Drawn && !dice.wants_limits() && dice.chance(50) {
            let last = maze.goal;
            [maze.start, maze.goal] =
                [(); 2].map(|()| Pos::new(dice.between(0, last.row), dice.between(0, last.col)));
            // One cell cannot show both letters.
            if maze.goal == maze.start {
                maze.goal = last;
            }
        }
        Instance { maze, queries: None }
    }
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

/// Opens a walk from corner to corner that often strays up and to the left.
fn clear_a_way(terrain: &mut Grid<Terrain>, dice: &mut Dice) {
    let (mut pos, last) = (Pos::new(0, 0), Pos::new(terrain.rows() - 1, terrain.cols() - 1));
    terrain[pos] = Open;
    while pos != last {
        let (along, end) =
            if dice.chance(50) { (&mut pos.row, last.row) } else { (&mut pos.col, last.col) };
        *along = if dice.chance(25) { along.saturating_sub(1) } else { end.min(*along + 1) };
        terrain[pos] = Open;
    }
}

/// Digs from both corners in turn, each digger turning right before it would break into a corridor.
/// Then joins the two where they stopped.
fn dig_spiral(terrain: &mut Grid<Terrain>) {
    let (inside, last) =
        (terrain.filled(true).with_border(false), Pos::new(terrain.rows() - 1, terrain.cols() - 1));
    let mut diggers: Vec<_> = [(Pos::new(0, 0), 1), (last, 3)]
        .into_iter()
        .filter_map(|(pos, heading)| Some((terrain.cell(pos)?, heading)))
        .collect();
    diggers.iter().for_each(|&(cell, _)| terrain[cell] = Open);
    let mut digging = true;
    while std::mem::take(&mut digging) {
        for (cell, heading) in &mut diggers {
            let direction = Direction::FOUR[*heading % 4];
            let is_clear = |terrain: &Grid<Terrain>, next| {
                let open_sides = Direction::FOUR
                    .into_iter()
                    .filter(|&side| terrain[terrain.step(next, side)] == Open);
                inside[next] && terrain[next] == Wall && open_sides.count() == 1
            };
            while is_clear(terrain, terrain.step(*cell, direction)) {
                *cell = terrain.step(*cell, direction);
                (terrain[*cell], digging) = (Open, true);
            }
            *heading += 1;
        }
    }
    let [one, other] = [0, 1].map(|digger| terrain.pos(diggers[digger].0));
    (one.row.min(other.row)..=one.row.max(other.row))
        .for_each(|row| terrain[Pos::new(row, one.col)] = Open);
    (one.col.min(other.col)..=one.col.max(other.col))
        .for_each(|col| terrain[Pos::new(other.row, col)] = Open);
}

/// Joins the cells in even rows and columns by a random walk that backs up at dead ends.
fn dig_corridors(terrain: &mut Grid<Terrain>, dice: &mut Dice) {
    let mut unvisited = terrain.filled(true).with_border(false);
    let mut trail = Vec::from_iter(terrain.cell(Pos::new(0, 0)));
    while let Some(&cell) = trail.last() {
        (terrain[cell], unvisited[cell]) = (Open, false);
        let mut directions = Direction::FOUR;
        dice.shuffle(&mut directions);
        let mut doors =
            directions.into_iter().map(|direction| (terrain.step(cell, direction), direction));
        match doors
            .find(|&(door, direction)| unvisited[door] && unvisited[terrain.step(door, direction)])
        {
            Some((door, direction)) => {
                terrain[door] = Open;
                trail.push(terrain.step(door, direction));
            }
            None => drop(trail.pop()),
        }
    }
    // On an even side the corner lies one step off that lattice.
    let (row, col) = (terrain.rows() - 1, terrain.cols() - 1);
    (terrain[Pos::new(row, col)], terrain[Pos::new(row & !1, col)]) = (Open, Open);
}

/// These read the text itself, because the parser forgives what a judge would never write.
#[cfg(test)]
mod tests {
    use bfs_cli::testing::{full_size_inputs, small_inputs};

    use super::*;

    /// Counts the shortest routes from corner to corner, one layer of cells at a time.
    fn routes(rows: &[Vec<&str>]) -> f64 {
        let mut open = std::collections::HashSet::new();
        for (row, cells) in rows.iter().enumerate() {
            open.extend((0..cells.len()).filter(|&col| cells[col] == "0").map(|col| (row, col)));
        }
        let mut layer = std::collections::HashMap::new();
        layer.extend(open.take(&(0, 0)).map(|start| (start, 1.0)));
        while !layer.is_empty() {
            if let Some(&count) = layer.get(&(rows.len() - 1, rows[0].len() - 1)) {
                return count;
            }
            for ((row, col), count) in std::mem::take(&mut layer) {
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                for next in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                    if open.contains(&next) {
                        *layer.entry(next).or_default() += count;
                    }
                }
            }
            open.retain(|cell| !layer.contains_key(cell));
        }
        0.0
    }

    fn digits<'a>(text: &'a str, between_rows: &str, between_cells: char) -> Vec<Vec<&'a str>> {
        let rows = text.trim_end().split(between_rows);
        let rows: Vec<Vec<_>> = rows.map(|row| row.split(between_cells).collect()).collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{text}");
        assert!(rows.concat().iter().all(|cell| ["0", "1"].contains(cell)), "{text}");
        rows
    }

    #[test]
    fn mazes_of_digits_keep_the_promises() {
        for text in small_inputs::<Mazes>("--as acwing-1076") {
            let (header, rows) = text.split_once('\n').unwrap();
            let rows = digits(rows, "\n", ' ');
            assert_eq!([rows.len(), rows[0].len()], [header.parse::<usize>().unwrap(); 2]);
            assert!(routes(&rows) > 0.0, "{text}");
        }
        for text in small_inputs::<Mazes>("--as acwing-844") {
            let (header, rows) = text.split_once('\n').unwrap();
            let rows = digits(rows, "\n", ' ');
            assert_eq!(header, format!("{} {}", rows.len(), rows[0].len()));
            assert!(routes(&rows) > 0.0, "{text}");
        }
        for text in small_inputs::<Mazes>("--as poj-3984") {
            let rows = digits(&text, "\n", ' ');
            assert_eq!((rows.len(), rows[0].len(), routes(&rows)), (5, 5, 1.0), "{text}");
        }
        for text in small_inputs::<Mazes>("--as leetcode-1091") {
            let rows = text.strip_prefix("[[").unwrap().strip_suffix("]]\n").unwrap();
            let rows = digits(rows, "],[", ',');
            assert_eq!(rows.len(), rows[0].len(), "{text}");
        }
    }

    #[test]
    fn a_labyrinth_has_one_start_and_one_goal() {
        for text in small_inputs::<Mazes>("--as cses-1193") {
            let (header, rows) = text.split_once('\n').unwrap();
            let height = rows.lines().count();
            assert!(rows.lines().all(|row| header == format!("{height} {}", row.len())), "{text}");
            assert!(["AB", "BA"].contains(&&*rows.replace(['.', '#', '\n'], "")), "{text}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn full_size_is_at_the_limits() {
        for (kind, text) in full_size_inputs::<Mazes>("--as acwing-844") {
            let (header, rows) = text.split_once('\n').unwrap();
            let limits = match kind {
                "one-cell" => "1 1",
                "one-row" => "1 100",
                "one-column" => "100 1",
                _ => "100 100",
            };
            assert_eq!(header, limits, "{kind}");
            assert!(routes(&digits(rows, "\n", ' ')) > 0.0, "{kind}");
        }
    }
}
