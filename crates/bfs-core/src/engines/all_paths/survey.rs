//! The distances that a search has measured, and the graph of tight moves that is made of them.

use super::paths::ShortestPaths;
use crate::store::{Places, Store};
use crate::{Cost, Graph, Search};

/// The settled states in order of distance, and the moves that were tight when they were tried.
pub(super) struct Survey<Id, M> {
    sources: Vec<Id>,
    ids: Vec<Id>,
    costs: Vec<Cost>,
    goals: Vec<usize>,
    /// The place that each move leaves, the state that it enters, and the cost on arrival.
    moves: Vec<(u32, M, Id, Cost)>,
}

impl<Id: Copy, M> Survey<Id, M> {
    pub(super) fn new() -> Self {
        Self { sources: vec![], ids: vec![], costs: vec![], goals: vec![], moves: vec![] }
    }

    pub(super) fn add_source(&mut self, id: Id) {
        self.sources.push(id);
    }

    #[inline]
    pub(super) fn settle(&mut self, id: Id, cost: Cost) {
        self.ids.push(id);
        self.costs.push(cost);
    }

    /// The state that was settled last is a goal.
    pub(super) fn mark_as_goal(&mut self) {
        self.goals.push(self.ids.len() - 1);
    }

    /// A move from the state that was settled last.
    #[inline]
    pub(super) fn add_move(&mut self, step: M, to: Id, cost: Cost) {
        self.moves.push((self.ids.len() as u32 - 1, step, to, cost));
    }

    /// The paths, if any state was a goal.
    pub(super) fn finish<S: Clone>(
        self,
        store: &impl Store<S, M, Id = Id>,
    ) -> Option<ShortestPaths<S, M>> {
        let Self { sources, ids, costs, goals, moves } = self;
        goals.first()?;
        let places = Places::new(store, ids);
        // A move is no longer tight if a cheaper way to its end turned up later.
        let still_tight = moves.into_iter().filter_map(|(from, step, to, cost)| {
            let to = places.place_of(store, to).filter(|&to| costs[to] == cost)?;
            Some((from, step, to as u32))
        });
        let mut tight: Vec<_> = still_tight.collect();
        tight.shrink_to_fit();

        let leads_to_goal = leading_to(&goals, costs.len(), &tight);

        // Those states stay, and are numbered afresh.
        let kept: Vec<usize> = (0..costs.len()).filter(|&place| leads_to_goal[place]).collect();
        let mut numbers = vec![0; costs.len()];
        kept.iter().enumerate().for_each(|(number, &place)| numbers[place] = number);
        tight.retain(|&(_, _, to)| leads_to_goal[to as usize]);
        let edges =
            tight.iter().map(|&(from, _, to)| (numbers[from as usize], numbers[to as usize]));
        let mut is_goal = vec![false; kept.len()];
        goals.iter().for_each(|&place| is_goal[numbers[place]] = true);
        let sources = sources.into_iter().filter_map(|source| places.place_of(store, source));

        Some(ShortestPaths {
            states: kept.iter().map(|&place| store.state(&places.ids()[place]).clone()).collect(),
            costs: kept.iter().map(|&place| costs[place]).collect(),
            is_goal,
            sources: sources
                .filter(|&place| leads_to_goal[place])
                .map(|place| numbers[place])
                .collect(),
            graph: Graph::of_places(kept.len(), edges),
            moves: tight.into_iter().map(|(_, step, _)| step).collect(),
        })
    }
}

/// Which of `len` places lead to one of the `goals`: a search from those, against the `tight` moves.
fn leading_to<M>(goals: &[usize], len: usize, tight: &[(u32, M, u32)]) -> Vec<bool> {
    // The moves into each place form a list, which starts at the latest and ends at `u32::MAX`.
    let (mut latest, mut earlier) = (vec![u32::MAX; len], Vec::with_capacity(tight.len()));
    for (number, &(_, _, to)) in (0..).zip(tight) {
        earlier.push(std::mem::replace(&mut latest[to as usize], number));
    }
    let search = Search::from_fn(|&place: &u32, emit| {
        let mut number = latest[place as usize] as usize;
        while let Some(&(from, _, _)) = tight.get(number) {
            emit((), from);
            number = earlier[number] as usize;
        }
    });
    let mut leads = vec![false; len];
    let mut search = search.dense(len, |&place| place as usize);
    search
        .walk(goals.iter().map(|&goal| goal as u32))
        .for_each(|(place, _)| leads[place as usize] = true);
    leads
}
