//! The rising bound of IDA* and iterative deepening.

use crate::frontier::Node;
use crate::{Cost, Limit, Limits};

/// The bound of this round, and what is known about the next.
pub(super) struct Bounds {
    current: Cost,
    /// The least g + h that this round has turned back.
    next: Option<Cost>,
    met_depth_limit: bool,
}

impl Bounds {
    pub(super) fn starting_at(first: Option<Cost>) -> Self {
        Self { current: 0, next: first, met_depth_limit: false }
    }

    /// The bound for another round, unless the last one turned nothing back.
    pub(super) fn raise(&mut self, limits: Limits) -> Result<Option<Cost>, Limit> {
        // A best path may lie in the part cut off, so a higher bound could find a worse one.
        if self.met_depth_limit {
            return Err(Limit::Depth);
        }
        let Some(bound) = self.next.take() else { return Ok(None) };
        self.current = bound;
        limits.passed(0, bound).map_or(Ok(Some(bound)), Err)
    }

    pub(super) fn admit<S, M>(&mut self, node: &Node<S, M>) -> bool {
        let total = node.total();
        if total > self.current {
            self.next = Some(self.next.map_or(total, |least| total.min(least)));
        }
        total <= self.current
    }

    pub(super) fn is_too_deep<S, M>(&mut self, node: &Node<S, M>, limits: Limits) -> bool {
        self.met_depth_limit |= node.depth > limits.depth;
        node.depth > limits.depth
    }
}
