//! Each cell's parent and distance, in two bytes.
//!
//! A search makes only a few kinds of step, such as "one row down, at a cost of 1". A cell keeps
//! the number of the kind that reached it. The page follows those back to draw arrows and paths,
//! and adds them up to find distances.

use std::collections::HashMap;

use bfs_core::{Cost, Pos};
use serde_json::{json, Value};

/// The number of a kind of step, counted from 1. A cell whose parent is not known has 0.
pub(super) type OffsetNumber = u16;

/// Rows and columns from a cell to its parent, and the cost of the step. A source has all zeros.
type Offset = (i64, i64, i128);

#[derive(Debug, Default)]
pub(super) struct Links {
    numbers: HashMap<Offset, OffsetNumber>,
}

impl Links {
    /// The link from a cell to its parent. Each comes with its distance.
    pub(super) fn between(
        &mut self,
        (cell, cost): (Pos, Cost),
        parent: (Pos, Cost),
    ) -> OffsetNumber {
        let step = (
            parent.0.row as i64 - cell.row as i64,
            parent.0.col as i64 - cell.col as i64,
            i128::from(cost) - i128::from(parent.1),
        );
        match OffsetNumber::try_from(self.numbers.len() + 1) {
            Ok(next) => *self.numbers.entry(step).or_insert(next),
            Err(_) => self.numbers.get(&step).copied().unwrap_or(0),
        }
    }

    /// The kinds of step, in the order of their numbers.
    pub(super) fn to_json(&self) -> Value {
        let mut steps = Vec::from_iter(&self.numbers);
        steps.sort_by_key(|&(_, number)| number);
        Value::from_iter(steps.iter().map(|(step, _)| json!([step.0, step.1, step.2 as f64])))
    }
}
