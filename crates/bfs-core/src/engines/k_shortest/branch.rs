//! The search for one branch: Dijkstra's algorithm, from the end of a stem and around it.

use crate::engines::best_first::best_first;
use crate::engines::relax::BestCosts;
use crate::outcome::Decided;
use crate::store::Store;
use crate::{Cost, Limit, Limits, Observer, Path, Search, Space};

pub(super) type PathIn<P> = Path<<P as Space>::State, <P as Space>::Move>;

/// The first `len` states of a listed path, and the ways on from there that are taken already.
///
/// A way is the number of a move, counted as they are emitted, since two moves may lead to the same
/// state. From a stem of no states it is the number of a source.
#[derive(Default)]
pub(super) struct Stem {
    len: usize,
    taken: Vec<usize>,
}

/// A space without the `taken` moves of one state.
struct Detour<'a, P: Space> {
    space: &'a P,
    fork: Option<&'a P::State>,
    taken: &'a [usize],
}

impl<P: Space> Space for Detour<'_, P>
where
    P::State: PartialEq,
{
    type State = P::State;
    type Move = P::Move;

    fn successors(&self, state: &P::State, mut emit: impl FnMut(P::Move, P::State)) {
        let taken = if self.fork == Some(state) { self.taken } else { &[] };
        let mut number = 0;
        self.space.successors(state, |step, next| {
            if !taken.contains(&number) {
                emit(step, next);
            }
            number += 1;
        });
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O>
where
    P::State: PartialEq,
{
    /// The cheapest path that begins with the `stem` of `listed`, and goes on by a way not taken.
    pub(super) fn best_branch(
        &mut self,
        listed: Option<&PathIn<P>>,
        stem: &Stem,
        sources: &[P::State],
        mut is_goal: impl FnMut(&P::State) -> bool,
        mut weight: impl FnMut(&P::State, &P::Move, &P::State) -> Cost,
    ) -> Decided<PathIn<P>> {
        let start =
            listed.filter(|_| stem.len > 0).map(|path| path.prefix(stem.len).weighed(&mut weight));
        let (fork, behind) = start.as_ref().and_then(|start| start.states.split_last()).unzip();
        let is_free = |source: &&P::State| stem.taken.iter().all(|&way| sources[way] != **source);
        let sources: Vec<_> =
            fork.map_or_else(|| sources.iter().filter(is_free).collect(), |fork| vec![fork]);

        // The stem has used up some of the limits, and its states count as seen.
        let (limits, most_stored) = (self.monitor.limits, self.monitor.stats.stored);
        let (depth, cost) = start.as_ref().map_or((0, 0), |start| (start.moves.len(), start.cost));
        self.monitor.limits =
            Limits { depth: limits.depth - depth, cost: limits.cost - cost, ..limits };
        self.store.clear();
        self.monitor.stats.stored = 0;
        let mut best = BestCosts::new(&mut self.store, &mut self.costs, &mut self.monitor);
        let blocked = behind
            .into_iter()
            .flatten()
            .try_for_each(|state| best.start_at(state.clone()).map(drop));

        let detour = Detour { space: &self.space, fork, taken: &stem.taken };
        let goal = blocked.and_then(|()| {
            let (sources, is_goal) =
                (sources.into_iter().cloned(), |state: &P::State, _| is_goal(state));
            best_first(&detour, best, sources, is_goal, weight, |_| 0, |cost, _| cost)
        });
        self.monitor.limits = limits;
        self.monitor.stats.stored = self.monitor.stats.stored.max(most_stored);

        let Some(goal) = goal? else { return Ok(None) };
        let total = cost.checked_add(goal.cost).ok_or(Limit::Overflow)?;
        let rest = Path::traced(&self.store, goal.id, total);
        Ok(Some(match start {
            Some(start) => Path { cost: total, ..start.joined(rest) },
            None => rest,
        }))
    }

    /// Every place where a path may branch off `path`, which is itself the best branch of `own`.
    pub(super) fn stems(
        &self,
        path: &PathIn<P>,
        own: Stem,
        sources: &[P::State],
        mut weight: impl FnMut(&P::State, &P::Move, &P::State) -> Cost,
    ) -> Vec<Stem> {
        let mut taken = own.taken;
        let stem_at = |len: usize| {
            let mut taken = std::mem::take(&mut taken);
            let next = &path.states[len];
            let way = match len.checked_sub(1).map(|last| &path.states[last]) {
                None => sources.iter().position(|source| source == next),
                // Of several free moves to the next state, the search took the first of the cheapest.
                Some(fork) => {
                    let (mut number, mut ways) = (0, Vec::new());
                    self.space.successors(fork, |step, to| {
                        if to == *next && !taken.contains(&number) {
                            ways.push((weight(fork, &step, &to), number));
                        }
                        number += 1;
                    });
                    ways.into_iter().min().map(|(_, number)| number)
                }
            };
            taken.push(way.expect("a state has the same moves each time that it is asked"));
            Stem { len, taken }
        };
        (own.len..path.states.len()).map(stem_at).collect()
    }
}
