//! A search with no goal measures everything it can reach.
//!
//! Several sources are no harder than one: picture a virtual source with a free move to each.
//! After its first step the queue holds them all at depth 0, so that is how the queue starts.

use std::borrow::Cow;

use crate::store::{PerState, Store};
use crate::{Cost, Limit, Observer, Path, Search, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// Maps every state that can be reached from `sources`, as far as the limits allow.
    ///
    /// # Complexity
    /// O(V + E) time and O(V) memory.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut street = Search::from_fn(|&house: &i32, emit| {
    ///     [house - 1, house + 1].into_iter().filter(|n| (0..7).contains(n)).for_each(|n| emit((), n));
    /// });
    /// let map = street.distances([0, 5]);
    /// assert_eq!(map.distance(&3), Some(2));
    /// assert_eq!(map.source(&3), Some(&5));
    /// assert_eq!(map.layers().map(|layer| layer.len()).collect::<Vec<_>>(), [2, 3, 2]);
    /// ```
    pub fn distances(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
    ) -> Distances<'_, P, St> {
        let (mut order, mut layer_starts) = (Vec::new(), Vec::new());
        let finished = self.traverse(sources, |visit| {
            layer_starts.resize(visit.depth() + 1, order.len());
            order.push(St::id_of(visit.state(), order.len()));
        });
        layer_starts.push(order.len());

        // A parent comes before its children, and hands its source on to them.
        let (store, mut marks) = (&self.store, PerState::new());
        marks.reserve(store.len());
        for (place, &id) in order.iter().enumerate() {
            let parent = store.link(id).map(|(parent, _)| marks.get(store.index(parent)));
            let mark = parent.map_or((0, place as u32), |(depth, source)| (depth + 1, source));
            marks.set(store.index(id), mark);
        }
        Distances { store: Cow::Borrowed(store), order, layer_starts, marks, limit: finished.err() }
    }
}

/// What [`Search::distances`] found. Each query gives `None` for a state that was not reached.
pub struct Distances<'a, P: Space, St: Store<P::State, P::Move>> {
    store: Cow<'a, St>,
    order: Vec<St::Id>,
    layer_starts: Vec<usize>,
    /// Each state's depth, and its source's place in `order`.
    marks: PerState<(u32, u32)>,
    limit: Option<Limit>,
}

impl<P: Space, St: Store<P::State, P::Move>> Distances<'_, P, St> {
    /// The same map with its own copy of the store, so that the search is free to run again.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut ring = Search::from_successors(|&n: &u32| [(n + 1) % 10, (n + 9) % 10]);
    /// let from_start = ring.distances([0]).into_owned();
    /// let from_goal = ring.distances([4]);
    /// assert_eq!((from_start.distance(&3), from_goal.distance(&3)), (Some(3), Some(1)));
    /// ```
    pub fn into_owned<'b>(self) -> Distances<'b, P, St> {
        let Self { store, order, layer_starts, marks, limit } = self;
        Distances { store: Cow::Owned(store.into_owned()), order, layer_starts, marks, limit }
    }

    /// The limit that cut the map short, if one did. What the map does hold is still exact.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The fewest moves from a source to `state`.
    pub fn distance(&self, state: &P::State) -> Option<usize> {
        self.look_up(state).map(|(_, depth, _)| depth)
    }

    /// The source nearest to `state`; of several, the one given first.
    pub fn source(&self, state: &P::State) -> Option<&P::State> {
        self.look_up(state).map(|(_, _, source)| self.store.state(&self.order[source]))
    }

    /// The path that [`Search::bfs`] would find to `state`.
    pub fn path_to(&self, state: &P::State) -> Option<Path<P::State, P::Move>> {
        self.look_up(state).map(|(id, depth, _)| Path::traced(&*self.store, id, depth as Cost))
    }

    /// The states at depth 0, then those at depth 1, and so on, each in the order found.
    pub fn layers(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &P::State>> {
        let layer = |ends: &[usize]| &self.order[ends[0]..ends[1]];
        self.layer_starts
            .windows(2)
            .map(move |ends| layer(ends).iter().map(|id| self.store.state(id)))
    }

    fn look_up(&self, state: &P::State) -> Option<(St::Id, usize, usize)> {
        let id = self.store.find(state)?;
        let (depth, source) = self.marks.get(self.store.index(id));
        Some((id, depth as usize, source as usize))
    }
}
