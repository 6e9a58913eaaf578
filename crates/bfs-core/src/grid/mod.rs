//! Grids: their cells, the steps between them, and their state space.

mod cells;
mod direction;
mod error;
mod pos;
mod space;

pub use self::cells::{Cell, Grid};
pub use self::direction::{Adjacency, Direction};
pub use self::error::GridError;
pub use self::pos::Pos;
pub use self::space::{GridSpace, GridStore};
