//! The distances that a search has measured, and the graph of tight moves that is made of them.

use super::paths::{all_lead_on, ShortestPaths, Tight};
use crate::store::{PerState, Places, Store};
use crate::{Cost, Graph};

/// The settled states in order of distance, and the moves that were tight when they were tried.
pub(super) struct Survey<Id, M> {
    pub(super) sources: Vec<Id>,
    ids: Vec<Id>,
    costs: Vec<Cost>,
    is_goal: Vec<bool>,
    /// The place that each move leaves, and the state that it enters.
    moves: Vec<(u32, M, Id)>,
    /// For each state, the first of those moves that reached it at its least cost. Earlier ones
    /// are no longer tight.
    first_tight: PerState<u32>,
}

impl<Id: Copy, M> Survey<Id, M> {
    pub(super) fn new() -> Self {
        let first_tight = PerState::new();
        Self {
            sources: vec![],
            ids: vec![],
            costs: vec![],
            is_goal: vec![],
            moves: vec![],
            first_tight,
        }
    }

    #[inline]
    pub(super) fn settle(&mut self, id: Id, cost: Cost, is_goal: bool) {
        self.ids.push(id);
        self.costs.push(cost);
        self.is_goal.push(is_goal);
    }

    /// The next move is the cheapest so far into the state that has this `index` in the store.
    #[inline]
    pub(super) fn forget_moves_into(&mut self, index: usize) {
        self.first_tight.set(index, self.moves.len() as u32);
    }

    /// A move from the state that was settled last.
    #[inline]
    pub(super) fn add_move(&mut self, step: M, to: Id) {
        assert!(self.moves.len() < i32::MAX as usize, "a search met 2³¹ moves");
        self.moves.push((self.ids.len() as u32 - 1, step, to));
    }

    /// The paths, if any state was a goal.
    pub(super) fn finish<S: Clone>(
        self,
        store: &impl Store<S, M, Id = Id>,
    ) -> Option<ShortestPaths<S, M>> {
        let Self { sources, ids, costs, is_goal, moves, first_tight } = self;
        is_goal.contains(&true).then_some(())?;
        let places = Places::new(store, ids);
        let still_tight = moves.into_iter().enumerate().filter_map(|(number, (from, step, id))| {
            let to = places.place_of(store, id)? as u32;
            (number as u32 >= first_tight.get(store.index(id))).then_some(Tight { from, step, to })
        });
        let mut moves = Vec::from_iter(still_tight);

        // The states that lead to a goal stay, and are numbered afresh.
        let stays = leading_to(&is_goal, &moves);
        let count_before = |count: &mut u32, &stays: &bool| {
            Some(std::mem::replace(count, *count + u32::from(stays)))
        };
        let numbers = Vec::from_iter(stays.iter().scan(0, count_before));
        moves.retain(|tight| stays[tight.to as usize]);
        let (ids, costs) = (places.ids().iter().zip(&stays), kept(costs, &stays));
        let mut starts = vec![0; costs.len() + 1];
        for tight in &mut moves {
            (tight.from, tight.to) = (numbers[tight.from as usize], numbers[tight.to as usize]);
            starts[tight.from as usize + 1] += 1;
        }
        (0..costs.len()).for_each(|place| starts[place + 1] += starts[place]);
        let sources = sources.into_iter().filter_map(|source| places.place_of(store, source));

        Some(ShortestPaths {
            states: ids
                .filter(|(_, stays)| **stays)
                .map(|(id, _)| store.state(id).clone())
                .collect(),
            costs,
            is_goal: kept(is_goal, &stays),
            sources: sources
                .filter(|&place| stays[place])
                .map(|place| numbers[place] as usize)
                .collect(),
            starts,
            moves,
        })
    }
}

fn kept<T>(mut values: Vec<T>, stays: &[bool]) -> Vec<T> {
    let mut stays = stays.iter();
    values.retain(|_| stays.next() == Some(&true));
    values
}

/// Which places lead to a goal. Where every move leads on, one pass from the last move tells.
/// Otherwise it takes a search from the goals, against the moves.
fn leading_to<M>(is_goal: &[bool], moves: &[Tight<M>]) -> Vec<bool> {
    let mut leads = is_goal.to_vec();
    if all_lead_on(moves) {
        moves.iter().rev().for_each(|tight| leads[tight.from as usize] |= leads[tight.to as usize]);
    } else {
        let against = moves.iter().map(|tight| (tight.to as usize, tight.from as usize));
        let goals = (0..is_goal.len()).filter(|&place| is_goal[place]);
        Graph::of_places(is_goal.len(), against)
            .search()
            .walk(goals)
            .for_each(|(place, _)| leads[place] = true);
    }
    leads
}
