//! A worker pushes a box through a warehouse. Change this file into your own puzzle.
//!
//! ```text
//! @...      the worker `@` steps up, down, left or right, but not into a wall `#`
//! .B#.      a step into the box `B` pushes it one cell on
//! ....      the box must end in the last column
//! ```

use bfs_cli::{App, Dice, SimpleProblem};
use bfs_core::Space;

/// A row and a column, counted from 0 at the top left.
type Cell = (i32, i32);

/// All that changes from move to move. Keep it small: the search stores every state that it sees.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    worker: Cell,
    load: Cell,
}

/// One input: all that stays the same, and the state to start from.
struct Warehouse {
    side: i32,
    walls: Vec<Cell>,
    start: State,
}

impl Space for Warehouse {
    type State = State;
    /// A move can be of any type that prints: a word, a `String`, or your own with `Display`.
    type Move = &'static str;

    /// Calls `emit` with each move that is possible in `state`, and the state that it leads to.
    fn successors(&self, state: &State, mut emit: impl FnMut(&'static str, State)) {
        let is_inside = |(row, col): Cell| row.min(col) >= 0 && row.max(col) < self.side;
        let steps = [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];
        for (name, down, right) in steps {
            let step = |(row, col): Cell| (row + down, col + right);
            let worker = step(state.worker);
            let load = if worker == state.load { step(state.load) } else { state.load };
            if [worker, load].iter().all(|&cell| is_inside(cell) && !self.walls.contains(&cell)) {
                emit(name, State { worker, load });
            }
        }
    }
}

impl SimpleProblem for Warehouse {
    const NAME: &str = env!("CARGO_BIN_NAME");
    const TASK: &str = "Push the box into the last column, in the fewest steps of the worker.";
    const INPUT: &str = "A square of `.` (floor) and `#` (wall), with one `@` and one `B`.";

    fn start(&self) -> State {
        self.start
    }

    fn is_goal(&self, state: &State) -> bool {
        state.load.1 == self.side - 1
    }

    fn read(text: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let side = text.lines().count();
        let is_row = |row: &str| row.len() == side && row.chars().all(|c| ".#@B".contains(c));
        if let Some(index) = text.lines().position(|row| !is_row(row)) {
            return Err(format!("expected {side} of `.#@B` on line {}", index + 1).into());
        }
        let (side, symbols) = (side as i32, text.replace('\n', ""));
        let cell = |(index, _)| (index as i32 / side, index as i32 % side);
        let find = |symbol: char| Vec::from_iter(symbols.match_indices(symbol).map(cell));
        let (&[worker], &[load]) = (&find('@')[..], &find('B')[..]) else {
            return Err("expected one `@` and one `B`".into());
        };
        Ok(Self { side, walls: find('#'), start: State { worker, load } })
    }

    /// Several lines are shown as a board, where `.` is an empty cell. One line is shown as text.
    /// `gen` prints the drawing of the start. If your input looks different, add `fn write`.
    fn draw(&self, state: &State) -> String {
        let symbol = |cell: Cell| match cell {
            _ if cell == state.worker => '@',
            _ if cell == state.load => 'B',
            _ if self.walls.contains(&cell) => '#',
            _ => '.',
        };
        let line = |row| (0..self.side).map(move |col| symbol((row, col))).chain(['\n']);
        (0..self.side).flat_map(line).collect()
    }

    /// Here the `size` is the side of the square. Tests go up to a size of 10, unless you add
    /// `const FULL_SIZE: usize`. The dice also have `between(least, most)`, `chance(percent)` and `pick(&list)`.
    fn generate(size: usize, dice: &mut Dice) -> Self {
        let side = size.max(2) as i32;
        let mut cells = Vec::from_iter((0..side * side).map(|index| (index / side, index % side)));
        dice.shuffle(&mut cells);
        let walls = cells[2..2 + cells.len() / 6].to_vec();
        Self { side, walls, start: State { worker: cells[0], load: cells[1] } }
    }
}

fn main() -> std::process::ExitCode {
    App::simple::<Warehouse>().main()
}

#[test]
fn the_box_goes_round_the_wall() {
    let puzzle = Warehouse::read("@...\n.B#.\n....\n....").unwrap();
    let path = bfs_core::Search::new(&puzzle).bfs([puzzle.start()], |state| puzzle.is_goal(state));
    assert_eq!(path.found().unwrap().moves().join(" "), "right down left down right right");
}
