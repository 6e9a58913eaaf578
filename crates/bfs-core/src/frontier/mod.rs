//! The containers that the engines use where std has none.

mod priority_queue;
mod trail;

pub(crate) use self::priority_queue::PriorityQueue;
pub(crate) use self::trail::{Node, Trail};
