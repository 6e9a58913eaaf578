//! What the author of a simple problem writes.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;

use bfs_core::{Cost, Space};

use crate::Dice;

/// A puzzle whose answer is the fewest moves to a goal, or -1. A value of the type is one input,
/// and as a [`Space`] it gives the states and the moves.
///
/// [`App::simple`](crate::App::simple) makes a command of it, with every subcommand.
/// `cargo xtask new DIR` writes a project to start from.
pub trait SimpleProblem: Space<State: Hash + Eq, Move: Display> + Sized + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The task, in a few sentences. It goes into `--help` and the statement of a test set.
    const TASK: &'static str;
    /// How an input is written, for the same two places.
    const INPUT: &'static str;
    /// The size of the largest inputs in `stress`, `pack` and `grade`.
    const FULL_SIZE: usize = 10;

    /// Reads an input.
    ///
    /// # Errors
    /// What is wrong with the `text`. The command adds the file's name.
    fn read(text: &str) -> Result<Self, Box<dyn Error>>;

    /// This input as text that [`SimpleProblem::read`] reads back. By default it is the drawing
    /// of the start.
    fn write(&self) -> String {
        self.draw(&self.start())
    }

    /// A random input of about this `size`, which is 1 or more.
    fn generate(size: usize, dice: &mut Dice) -> Self;

    /// The state to search from.
    fn start(&self) -> Self::State;

    /// Whether the puzzle is solved in `state`.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// What `state` looks like: one line of text, or a board with a character for each cell.
    fn draw(&self, state: &Self::State) -> String;

    /// For `--algo astar`: a guess at the moves that are left. It must never be too high.
    fn estimate(&self, _state: &Self::State) -> Cost {
        0
    }

    /// Inputs that are a little simpler than this one, with which `stress` shrinks a failure.
    fn smaller(&self) -> Vec<Self> {
        Vec::new()
    }
}
