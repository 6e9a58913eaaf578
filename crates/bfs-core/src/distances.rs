//! A search with no goal measures everything it can reach.
//!
//! Several sources are no harder than one: picture a virtual source with a free move to each.
//! After its first step the queue holds them all at depth 0, so that is how the queue starts.

use crate::bfs::Queue;
use crate::store::{Store, Table};
use crate::{Cost, Engine, Limit, Observer, Path, Search, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State>> Search<P, St, O> {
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
        self.begin(Engine::Bfs);
        let (mut order, mut layer_starts, mut marks) = (Vec::new(), Vec::new(), Table::new());
        marks.reserve(self.store.capacity());
        let record = |store: &St, layer: &[St::Id], depth: usize| {
            layer_starts.push(order.len());
            for &id in layer {
                let (_, source) = match store.link(id) {
                    Some((parent, _)) => marks.get(store.index(parent)),
                    None => (0, order.len() as u32),
                };
                marks.set(store.index(id), (depth as u32 + 1, source));
                order.push(id);
            }
        };
        let outcome = self.flood(&mut Queue::new(), sources, |_| false, record);
        layer_starts.push(order.len());
        layer_starts.dedup();
        Distances { store: &self.store, order, layer_starts, marks, limit: outcome.decided().err() }
    }

    /// Shows `visit` every state that can be reached from `sources`, nearest first.
    ///
    /// It is [`Search::distances`] for callers with a table of their own to fill.
    ///
    /// # Errors
    /// The limit that ended the search early.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut depths = [0; 5];
    /// Search::from_fn(|&n: &usize, emit| emit((), (n + 2) % 5))
    ///     .traverse([0], |visit| depths[*visit.state()] = visit.depth())?;
    /// assert_eq!(depths, [0, 3, 1, 4, 2]);
    /// # Ok::<(), bfs_core::Limit>(())
    /// ```
    pub fn traverse(
        &mut self,
        sources: impl IntoIterator<Item = P::State>,
        mut visit: impl FnMut(Visit<'_, P::State>),
    ) -> Result<(), Limit> {
        self.begin(Engine::Bfs);
        let visit_each = |store: &St, layer: &[St::Id], depth| {
            for id in layer {
                let link = store.link(*id);
                let parent = link.as_ref().map(|(parent, _)| store.state(parent));
                visit(Visit { state: store.state(id), parent, depth });
            }
        };
        self.flood(&mut Queue::new(), sources, |_| false, visit_each).decided().map(drop)
    }
}

/// A state as [`Search::traverse`] reaches it.
#[derive(Debug)]
pub struct Visit<'a, S> {
    state: &'a S,
    parent: Option<&'a S>,
    depth: usize,
}

impl<'a, S> Visit<'a, S> {
    /// The state.
    pub fn state(&self) -> &'a S {
        self.state
    }

    /// The state before it on a shortest path, which was visited earlier. A source has none.
    pub fn parent(&self) -> Option<&'a S> {
        self.parent
    }

    /// The fewest moves from a source.
    pub fn depth(&self) -> usize {
        self.depth
    }
}

/// What [`Search::distances`] found. Each query gives `None` for a state that was not reached.
pub struct Distances<'a, P: Space, St: Store<P::State, P::Move>> {
    store: &'a St,
    order: Vec<St::Id>,
    layer_starts: Vec<usize>,
    /// Depth plus one, and the source's place in `order`. A state that a limit refused has zeros.
    marks: Table<(u32, u32)>,
    limit: Option<Limit>,
}

impl<P: Space, St: Store<P::State, P::Move>> Distances<'_, P, St> {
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
        self.look_up(state).map(|(id, depth, _)| Path::traced(self.store, id, depth as Cost))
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
        Some((id, depth.checked_sub(1)? as usize, source as usize))
    }
}
