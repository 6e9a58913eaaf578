#![doc = include_str!("../README.md")]

mod astar;
mod bfs;
mod bidirectional;
mod collections;
mod components;
mod dijkstra;
mod direction;
mod distances;
mod grid;
mod idastar;
mod layer;
mod limits;
mod monitor;
mod observer;
mod outcome;
mod path;
mod search;
mod space;
pub mod store;
mod zero_one;

pub use collections::InlineVec;
pub use direction::{Adjacency, Direction};
pub use distances::{Distances, Visit};
pub use grid::{Cell, Grid, GridError, Pos};
pub use limits::{Limit, Limits};
pub use monitor::Stats;
pub use observer::{Action, Engine, Event, Observer, Side};
pub use outcome::Outcome;
pub use path::{Cost, Path};
pub use search::Search;
pub use space::{FnSpace, Reversible, Space};
pub use zero_one::ZeroOne;
