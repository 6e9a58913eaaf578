//! A whole command from one small trait, for a puzzle whose answer is the fewest moves.

mod command;
mod draw;
mod own;

pub use own::SimpleProblem;

use crate::App;

impl App {
    /// The command for a puzzle of your own.
    pub fn simple<P: SimpleProblem>() -> Self {
        Self::of::<command::Simple<P>>()
    }
}
