//! The distances that a search has measured, and the graph of tight moves that is made of them.

use super::ShortestPaths;
use crate::store::{Places, Store};
use crate::{Cost, Graph, Limit, Outcome, Search, Space};

/// The states in order of distance, as far as the nearest goals.
pub(super) struct Survey<S, Id, Goal> {
    pub(super) sources: Vec<S>,
    /// Without it, every state is a goal, however far.
    is_goal: Option<Goal>,
    pub(super) ids: Vec<Id>,
    costs: Vec<Cost>,
    goals: Vec<usize>,
    /// The distance of the first goal.
    pub(super) nearest: Option<Cost>,
    pub(super) limit: Option<Limit>,
}

impl<S: Clone, Id: Copy, Goal: FnMut(&S) -> bool> Survey<S, Id, Goal> {
    pub(super) fn new(sources: impl IntoIterator<Item = S>, is_goal: Option<Goal>) -> Self {
        let (ids, costs, goals) = (Vec::new(), Vec::new(), Vec::new());
        let sources = sources.into_iter().collect();
        Self { sources, is_goal, ids, costs, goals, nearest: None, limit: None }
    }

    /// Takes down the next state, unless it lies beyond the nearest goal. That ends the survey.
    #[inline]
    pub(super) fn is_done_at(&mut self, state: &S, id: Id, cost: Cost) -> bool {
        if self.nearest.is_some_and(|nearest| cost > nearest) {
            return true;
        }
        if self.is_goal.as_mut().map_or(true, |is_goal| is_goal(state)) {
            self.goals.push(self.ids.len());
            self.nearest = self.is_goal.as_ref().map(|_| cost);
        }
        self.ids.push(id);
        self.costs.push(cost);
        false
    }

    pub(super) fn finish<P: Space<State = S>, St: Store<S, P::Move, Id = Id>, O, M>(
        self,
        search: &Search<P, St, O, M>,
        mut weight: impl FnMut(&S, &P::Move, &S) -> Cost,
    ) -> Outcome<ShortestPaths<S, P::Move>> {
        let Self { sources, ids, costs, goals, limit, .. } = self;
        if limit.is_some() || goals.is_empty() {
            return limit.map_or(Outcome::Unreachable, Outcome::LimitReached);
        }
        let (store, places) = (&search.store, Places::new(&search.store, ids));
        let state = |place: usize| store.state(&places.ids()[place]);
        let mut tight = Vec::new();
        places.moves_among(&search.space, store, |from, step, to| {
            let gain = costs[to].checked_sub(costs[from]);
            if gain.is_some_and(|gain| gain == weight(state(from), &step, state(to))) {
                tight.push((from as u32, step, to as u32));
            }
        });

        // A search from the goals, against the tight moves, finds the states that lead to one.
        let mut leads_to_goal = vec![false; costs.len()];
        let reversed = tight.iter().map(|&(from, _, to)| (to as usize, from as usize));
        let reversed = Graph::of_places(costs.len(), reversed);
        reversed.search().walk(goals.clone()).for_each(|(place, _)| leads_to_goal[place] = true);

        // Those states stay, and are numbered afresh.
        let kept: Vec<usize> = (0..costs.len()).filter(|&place| leads_to_goal[place]).collect();
        let mut numbers = vec![0; costs.len()];
        kept.iter().enumerate().for_each(|(number, &place)| numbers[place] = number);
        tight.retain(|&(_, _, to)| leads_to_goal[to as usize]);
        let edges =
            tight.iter().map(|&(from, _, to)| (numbers[from as usize], numbers[to as usize]));
        let mut is_goal = vec![false; kept.len()];
        goals.iter().for_each(|&place| is_goal[numbers[place]] = true);
        // Taking the flag away leaves out a source that was given twice.
        let sources = sources.iter().filter_map(|source| places.find(store, source));
        let sources = sources.filter(|&place| std::mem::take(&mut leads_to_goal[place]));

        Outcome::Found(ShortestPaths {
            states: kept.iter().map(|&place| state(place).clone()).collect(),
            costs: kept.iter().map(|&place| costs[place]).collect(),
            is_goal,
            sources: sources.map(|place| numbers[place]).collect(),
            graph: Graph::of_places(kept.len(), edges),
            moves: tight.into_iter().map(|(_, step, _)| step).collect(),
        })
    }
}
