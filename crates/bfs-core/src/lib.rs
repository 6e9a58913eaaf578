#![doc = include_str!("../README.md")]

mod collections;
mod engines;
mod event;
mod frontier;
mod grid;
mod limits;
mod monitor;
mod observer;
mod options;
mod outcome;
mod path;
mod report;
mod search;
mod seen;
mod space;
mod stats;
pub mod store;

pub use collections::InlineVec;
pub use engines::{Distances, Visit, ZeroOne};
pub use event::{Action, Engine, Event, NoMove, Side};
pub use grid::{Adjacency, Cell, Direction, Grid, GridError, GridSpace, Pos};
pub use limits::{Limit, Limits};
pub use observer::Observer;
pub use options::Options;
pub use outcome::Outcome;
pub use path::{Cost, Path};
pub use report::Report;
pub use search::Search;
pub use space::{FnSpace, Reversible, Space};
pub use stats::Stats;
