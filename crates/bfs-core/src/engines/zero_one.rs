//! 0-1 BFS. A free move keeps its state in the current run of the deque, so it goes to the front:
//!
//! ```text
//! weight 0 → [ d  d  d | d+1  d+1 ] ← weight 1
//! ```
//!
//! The deque stays sorted, which makes this Dijkstra's algorithm with no heap to pay for.
//! A state that was pushed at the back may later be pushed at the front, so it is final only when
//! it is popped.

use std::collections::VecDeque;

use super::relax::{BestCosts, Entry};
use crate::store::Store;
use crate::{Action, Cost, Engine, Limit, Observer, Outcome, Path, Search, Space};

/// The weight of a move in [`Search::zero_one`]. With any third weight the deque would not stay sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZeroOne {
    /// A free move.
    Zero,
    /// A move that counts.
    One,
}

impl From<ZeroOne> for Cost {
    fn from(weight: ZeroOne) -> Cost {
        weight as Cost
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// A cheapest path from any of `sources` to a goal, where `weight(state, move)` is 0 or 1.
    ///
    /// # Ties
    /// A state keeps the first way that reached it at its final cost. Of one state's free moves,
    /// the last emitted is followed first.
    ///
    /// # Complexity
    /// O(V + E) time and O(V) memory.
    ///
    /// ```
    /// use bfs_core::{Search, ZeroOne};
    ///
    /// let mut search = Search::from_fn(|&n: &u32, emit| {
    ///     emit("walk", n + 1);
    ///     if n < 20 {
    ///         emit("teleport", n * 2);
    ///     }
    /// });
    /// let fare = |_: &u32, &step: &&str| if step == "walk" { ZeroOne::One } else { ZeroOne::Zero };
    /// let path = search.zero_one([1], |&n| n == 18, fare).found().unwrap();
    /// assert_eq!((path.cost(), path.states()), (1, &[1, 2, 4, 8, 9, 18][..]));
    /// ```
    pub fn zero_one(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move) -> ZeroOne,
    ) -> Outcome<Path<P::State, P::Move>> {
        self.begin(Engine::ZeroOne);
        let weight = |from: &_, step: &_, _: &_| weight(from, step);
        let goal = self.deque_first(sources, |state, _| is_goal(state), weight);
        Outcome::of(goal).map(|goal| Path::traced(&self.store, goal.id, goal.cost))
    }

    /// The loop itself, which returns the goal's entry.
    pub(crate) fn deque_first(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State, Entry<St::Id>) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move, &P::State) -> ZeroOne,
    ) -> Result<Option<Entry<St::Id>>, Limit> {
        let mut best = BestCosts::new(&mut self.store, &mut self.costs, &mut self.monitor);
        let mut deque = VecDeque::new();

        for source in sources {
            if let Some(entry) = best.start_at(source)? {
                deque.push_back(entry);
                best.report(Action::Push, entry, 0);
            }
        }

        while let Some(parent) = deque.pop_front() {
            // A state can enter twice, at the back and later at the front; the second pop is stale.
            if best.is_stale(parent, 0) {
                continue;
            }
            let state = best.expand(parent, 0, deque.len())?;
            if is_goal(&state, parent) {
                return Ok(Some(parent));
            }
            self.space.successors(&state, |step, next| {
                let weight = weight(&state, &step, &next);
                if let Some(child) = best.relax(parent, step, next, weight.into()) {
                    if weight == ZeroOne::Zero {
                        deque.push_front(child);
                        best.report(Action::PushFront, child, 0);
                    } else {
                        deque.push_back(child);
                        best.report(Action::Push, child, 0);
                    }
                }
            });
        }
        best.no_path()
    }
}
