//! 0-1 BFS. A free move keeps its state in the current run of the deque, so it goes to the front:
//!
//! ```text
//! weight 0 → [ d  d  d | d+1  d+1 ] ← weight 1
//! ```
//!
//! The deque stays sorted, which makes this Dijkstra's algorithm with no heap to pay for.

use std::collections::VecDeque;

use crate::store::{Store, Table};
use crate::{Action, Cost, Engine, Observer, Outcome, Path, Search, Space};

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

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State>> Search<P, St, O> {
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
        let Self { space, store, monitor, .. } = self;
        // No cost or depth exceeds the number of states, so 32 bits hold them.
        let mut costs = Table::<u32>::new();
        costs.reserve(store.capacity());
        let mut deque = VecDeque::new();

        for source in sources {
            let Ok(id) = store.insert(source, None) else { continue };
            if let Err(limit) = monitor.admit() {
                return Outcome::LimitReached(limit);
            }
            deque.push_back((id, 0, 0));
            monitor.report(Action::Push, store.state(&id), 0, 0);
        }

        while let Some((parent, cost, depth)) = deque.pop_front() {
            let state = store.state(&parent).clone();
            // A state can enter twice, at the back and later at the front; the second pop is stale.
            if cost > costs.get(store.index(parent)) {
                monitor.report(Action::Stale, &state, cost.into(), 0);
                continue;
            }
            if let Some(limit) = monitor.limits.passed(depth as usize, cost.into()) {
                return Outcome::LimitReached(limit);
            }
            monitor.pop(&state, cost.into(), 0, deque.len());
            if is_goal(&state) {
                return Outcome::Found(Path::traced(store, parent, cost.into()));
            }

            let mut room = Ok(());
            space.successors(
                &state,
                #[inline(always)]
                |step, next| {
                    if room.is_err() {
                        return;
                    }
                    let weight = weight(&state, &step);
                    let next_cost = cost + weight as u32;
                    let id = match store.insert(next, Some((parent, step))) {
                        Ok(id) => {
                            room = monitor.admit();
                            id
                        }
                        Err((id, link)) if next_cost < costs.get(store.index(id)) => {
                            store.relink(id, link);
                            id
                        }
                        Err(_) => return,
                    };
                    costs.set(store.index(id), next_cost);
                    let entry = (id, next_cost, depth + 1_u32);
                    let action = match weight {
                        ZeroOne::Zero => {
                            deque.push_front(entry);
                            Action::PushFront
                        }
                        ZeroOne::One => {
                            deque.push_back(entry);
                            Action::Push
                        }
                    };
                    monitor.report(action, store.state(&id), next_cost.into(), 0);
                },
            );
            if let Err(limit) = room {
                return Outcome::LimitReached(limit);
            }
        }
        Outcome::Unreachable
    }
}
