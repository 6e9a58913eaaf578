//! A maze in which a door, `A` or `B`, opens only for a walker who has picked up its key, `a` or `b`.
//! The way doubles back, so a state is a cell together with the keys, and each is seen once.
//!
//! `cargo run -p bfs-view --example keys_and_doors > keys.html`

use bfs_core::{Cell, Direction, Grid, GridError, Pos, Search};
use bfs_view::{Paint, Picture, Recorder, Scene};

const MAZE: [&str; 5] = ["a.S.A..", "##.###.", "...#b..", ".######", "...B..G"];
const KEYS: [char; 2] = ['a', 'b'];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Walker {
    cell: Cell,
    /// For each of `KEYS`, whether the walker has it.
    keys: [bool; KEYS.len()],
}

fn moves(maze: &Grid<char>, walker: &Walker, emit: &mut dyn FnMut(Direction, Walker)) {
    for direction in Direction::FOUR {
        // A step off the edge lands on the grid's border, which is made of walls.
        let mut next = Walker { cell: maze.step(walker.cell, direction), ..*walker };
        let symbol = maze[next.cell];
        let key = KEYS.iter().position(|key| key.eq_ignore_ascii_case(&symbol));
        if let Some(key) = key {
            next.keys[key] |= symbol.is_lowercase();
        }
        if symbol != '#' && key.is_none_or(|key| next.keys[key]) {
            emit(direction, next);
        }
    }
}

fn pocket(walker: &Walker) -> String {
    let held = KEYS.iter().zip(walker.keys).filter_map(|(key, has_it)| has_it.then_some(key));
    match String::from_iter(held) {
        keys if keys.is_empty() => "no keys".to_owned(),
        keys => format!("with {keys}"),
    }
}

fn main() -> Result<(), GridError> {
    let maze = Grid::from_rows(MAZE.map(str::chars), '#')?;
    let paint = |pos: Pos| match maze[pos] {
        '#' => Paint::Wall,
        'S' => Paint::Start,
        'G' => Paint::Goal,
        _ => Paint::Empty,
    };
    let letter =
        |pos: Pos| KEYS.contains(&maze[pos].to_ascii_lowercase()).then(|| maze[pos].into());
    let ground = Picture::new(maze.rows(), maze.cols(), paint)
        .labeled("The key a opens the door A, and b opens B.", letter);
    // The second of the pair is the rest of the state. Each of its values gets a floor.
    let scene = Scene::grid(ground, |walker: &Walker| (maze.pos(walker.cell), pocket(walker)));

    let mut recorder = Recorder::new(scene);
    let starts = maze.cells_where(|&symbol| symbol == 'S');
    let outcome = Search::from_fn(|walker, emit| moves(&maze, walker, emit))
        .watch(|event| recorder.record(event))
        .bfs(starts.map(|cell| Walker { cell, keys: [false; 2] }), |at| maze[at.cell] == 'G');
    print!("{}", recorder.page("Keys and doors", &outcome));
    Ok(())
}
