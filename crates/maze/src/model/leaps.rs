//! A maze's memory of the moves that are no step to a neighbor, such as a teleporter's.

use std::sync::OnceLock;

use bfs_core::Cell;

/// One such move. The order of the fields sorts them by where they end.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Leap {
    pub(crate) to: Cell,
    pub(crate) from: Cell,
}

/// The sorted leaps under each of the three `Neighbors`, from when they are first needed. They
/// follow from the terrain, so they take no part in copying or comparing a maze.
#[derive(Default)]
pub(crate) struct Leaps(pub(crate) [OnceLock<Vec<Leap>>; 3]);

impl Clone for Leaps {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Leaps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Leaps {}
