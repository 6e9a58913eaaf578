//! Is an estimate h safe for A*? List the states and their moves, and hold h against each.
//!
//! It is *consistent* if it is 0 at a goal and no move lowers it by more than the move costs. It is
//! *admissible* if it never exceeds the true cost to a goal, which one search backwards from the
//! goals measures. A consistent estimate is always admissible.

use std::fmt;

use crate::store::{Places, Store};
use crate::weighted::Weigh;
use crate::{Cost, Graph, Limit, Observer, Path, Search, Space, Weighted};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>, F: Weigh<P>>
    Weighted<'_, Search<P, St, O>, F>
{
    /// Tries `estimate` on every state that can be reached from `sources`, as far as the limits allow.
    ///
    /// # Ties
    /// Of several faults, it gives the one that a breadth-first search from the sources meets first.
    ///
    /// # Complexity
    /// O(E log E) time and O(V + E) memory.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut coins = Search::from_successors(|&owed: &u64| [4, 1].into_iter().filter_map(move |coin| owed.checked_sub(coin)));
    /// let mut coins = coins.weighted(|_, _, _| 1);
    /// assert_eq!(coins.audit([9], |&owed| owed == 0, |&owed| owed / 4).is_consistent(), Some(true));
    ///
    /// let audit = coins.audit([9], |&owed| owed == 0, |&owed| owed / 3);
    /// assert_eq!((audit.is_admissible(), audit.is_consistent()), (Some(true), Some(false)));
    /// assert_eq!(audit.inconsistency().unwrap().states(), [9, 5]); // From 3 to 1, at a cost of 1.
    /// ```
    pub fn audit(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut is_goal: impl FnMut(&P::State) -> bool,
        estimate: impl FnMut(&P::State) -> Cost,
    ) -> Audit<P::State, P::Move> {
        let (search, mut weight) = self.parts();
        let mut ids = Vec::new();
        let explored =
            search.traverse(sources, |visit| ids.push(St::id_of(visit.state(), ids.len())));
        let (store, places) = (&search.store, Places::new(&search.store, ids));
        let states: Vec<_> = places.ids().iter().map(|id| store.state(id)).collect();
        let estimates: Vec<_> = states.iter().copied().map(estimate).collect();
        let goals: Vec<_> = (0..states.len()).filter(|&place| is_goal(states[place])).collect();
        let (mut reversed, mut moves) = (Vec::new(), Vec::new());
        for (from, state) in states.iter().enumerate() {
            search.space.successors(state, |step, next| {
                if let Some(to) = places.find(store, &next) {
                    reversed.push((to, from, weight(state, &step, &next)));
                    moves.push(step);
                }
            });
        }
        let path = |places: &[usize], edges: &[usize], cost: Cost| Path {
            states: places.iter().map(|&place| states[place].clone()).collect(),
            moves: edges.iter().map(|&edge| moves[edge].clone()).collect(),
            cost,
        };

        let steep_move = reversed.iter().enumerate().find_map(|(edge, &(to, from, cost))| {
            (estimates[from].saturating_sub(estimates[to]) > cost)
                .then(|| path(&[from, to], &[edge], cost))
        });
        let raised_goal =
            goals.iter().find(|&&goal| estimates[goal] > 0).map(|&goal| path(&[goal], &[], 0));

        // Under a limit the true cost may be lower than this one, which only makes a fault worse.
        let graph = Graph::of_places(states.len(), reversed.iter().copied());
        let truth = graph.search().weighted(|_, edge, _| edge.weight()).distances(goals);
        let is_too_high =
            |place: &usize| truth.distance(place).is_some_and(|cost| estimates[*place] > cost);
        let overestimate = (0..states.len())
            .find(is_too_high)
            .and_then(|place| truth.path_to(&place))
            .map(|back| {
                let places: Vec<_> = back.states.into_iter().rev().collect();
                let edges: Vec<_> = back.moves.iter().rev().map(|edge| edge.number()).collect();
                path(&places, &edges, back.cost)
            });
        Audit { overestimate, inconsistency: steep_move.or(raised_goal), limit: explored.err() }
    }
}

/// What [`Weighted::audit`] found. A fault is real even if a limit cut the audit short.
#[derive(Clone, Debug)]
pub struct Audit<S, M> {
    overestimate: Option<Path<S, M>>,
    inconsistency: Option<Path<S, M>>,
    limit: Option<Limit>,
}

impl<S, M> Audit<S, M> {
    /// Whether the estimate is never too high. `None` if no fault was found before a limit.
    pub fn is_admissible(&self) -> Option<bool> {
        self.verdict(&self.overestimate)
    }

    /// Whether the estimate is consistent. `None` if no fault was found before a limit.
    pub fn is_consistent(&self) -> Option<bool> {
        self.verdict(&self.inconsistency)
    }

    /// A path to a goal that costs less than the estimate of its first state.
    pub fn overestimate(&self) -> Option<&Path<S, M>> {
        self.overestimate.as_ref()
    }

    /// One move that lowers the estimate by more than it costs. Or, as a path of no moves, a goal
    /// whose estimate is not 0.
    pub fn inconsistency(&self) -> Option<&Path<S, M>> {
        self.inconsistency.as_ref()
    }

    /// The limit that cut the audit short, if one did.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    fn verdict(&self, fault: &Option<Path<S, M>>) -> Option<bool> {
        (fault.is_some() || self.limit.is_none()).then_some(fault.is_none())
    }
}

/// The verdict in a sentence, with the gravest fault.
impl<S: fmt::Debug, M> fmt::Display for Audit<S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.overestimate, &self.inconsistency) {
            (Some(path), _) => {
                let (state, cost) = (&path.states[0], path.cost);
                write!(f, "not admissible: {state:?} is estimated above its cost of {cost}")
            }
            (None, Some(path)) => {
                let (from, to, cost) = (&path.states[0], path.end(), path.cost);
                write!(f, "not consistent: from {from:?} to {to:?} it falls by more than {cost}")
            }
            (None, None) => match self.limit {
                Some(limit) => write!(f, "no fault was found before {limit}"),
                None => write!(f, "admissible and consistent"),
            },
        }
    }
}
