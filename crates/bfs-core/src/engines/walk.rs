//! The loop of `bfs.rs`, turned inside out: it runs only as far as is needed for the next state.

use std::collections::VecDeque;

use crate::seen::Seen;
use crate::store::Store;
use crate::{Cost, Engine, Limit, Observer, Path, Search, Space};

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Search<P, St, O> {
    /// Each state that can be reached from `sources`, with its depth, in the order of [`Search::bfs`].
    ///
    /// A state is expanded only when its successors are asked for, so the space may be infinite.
    /// The iterator also ends at a limit, which [`Walk::limit`] then names.
    ///
    /// # Complexity
    /// O(V + E) time and O(V) memory, for the states that are taken and their parents' moves.
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let mut search = Search::from_moves(|&n: &u64| [("+1", n + 1), ("*2", n * 2)]);
    /// assert!(search.walk([1]).take(4).eq([(1, 0), (2, 1), (3, 2), (4, 2)]));
    ///
    /// let mut walk = search.walk([1]);
    /// let (multiple, _) = walk.find(|&(n, _)| n % 7 == 0).unwrap();
    /// assert_eq!(walk.path_to(&multiple).unwrap().moves(), ["+1", "+1", "*2", "+1"]);
    /// ```
    pub fn walk(&mut self, sources: impl IntoIterator<Item = P::State>) -> Walk<'_, P, St, O> {
        self.begin(Engine::Bfs);
        let mut seen = Seen::new(&mut self.store, &mut self.monitor);
        let marked = sources.into_iter().map_while(|source| seen.mark_source(source).ok());
        let queue = marked.flatten().map(|id| (id, 0)).collect();
        Walk { space: &self.space, seen, queue, given: 0, limit: None }
    }
}

/// The iterator that [`Search::walk`] makes.
#[must_use]
pub struct Walk<'a, P: Space, St: Store<P::State, P::Move>, O> {
    space: &'a P,
    seen: Seen<'a, P::State, P::Move, St, O>,
    queue: VecDeque<(St::Id, u32)>,
    /// How many states at the front of the queue the caller has had.
    given: usize,
    limit: Option<Limit>,
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Walk<'_, P, St, O> {
    /// The limit that ended the iterator, if one did.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The path that [`Search::bfs`] would find to `state`, if the walk has reached it.
    pub fn path_to(&self, state: &P::State) -> Option<Path<P::State, P::Move>> {
        let path = Path::traced(&*self.seen.store, self.seen.store.find(state)?, 0);
        Some(Path { cost: path.moves.len() as Cost, ..path })
    }

    fn advance(&mut self) -> Result<Option<(P::State, usize)>, Limit> {
        let (seen, queue) = (&mut self.seen, &mut self.queue);
        while self.given == queue.len() {
            let Some(&(parent, depth)) = queue.front() else { return seen.no_path() };
            seen.note_pop(parent, depth, queue.len() - 1)?;
            let state = seen.state(parent);
            queue.pop_front();
            self.given -= 1;
            self.space.successors(&state, |step, next| {
                if let Some(child) = seen.mark_if_unseen(next, Some((parent, step)), depth + 1) {
                    queue.push_back((child, depth + 1));
                }
            });
        }
        let (id, depth) = queue[self.given];
        self.given += 1;
        Ok(Some((seen.store.state(&id).clone(), depth as usize)))
    }
}

impl<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>> Iterator
    for Walk<'_, P, St, O>
{
    type Item = (P::State, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.advance();
        self.limit = next.as_ref().err().copied();
        next.ok().flatten()
    }
}
