//! A search whose moves have costs. Each engine adds its method in a file of its own.

use crate::{Cost, Search, Space, ZeroOne};

/// A [`Search`] with a cost for each move. [`Search::weighted`] makes one.
#[must_use]
pub struct Weighted<'a, S, F> {
    search: &'a mut S,
    weight: F,
}

impl<P: Space, St, O> Search<P, St, O> {
    /// Gives each move the cost `weight(from, move, to)`, for the engine that is called next.
    ///
    /// A weight is a [`Cost`]. Where it is a [`ZeroOne`], `distances` uses a deque in place of
    /// a priority queue. For fractions, see [`scaled`].
    ///
    /// ```
    /// use bfs_core::Search;
    ///
    /// let toll = [0, 9, 1, 1, 1];
    /// let mut road = Search::from_successors(|&n: &usize| (n + 1..=n + 2).filter(|&next| next < 5));
    /// let path = road.weighted(|_, _, &entered| toll[entered]).dijkstra([0], |&n| n == 4);
    /// assert_eq!(path.found().unwrap().states(), [0, 2, 4]);
    /// ```
    pub fn weighted<W: Weight, F>(&mut self, weight: F) -> Weighted<'_, Self, F>
    where
        F: FnMut(&P::State, &P::Move, &P::State) -> W,
    {
        Weighted { search: self, weight }
    }
}

impl<P: Space, St, O, F: Weigh<P>> Weighted<'_, Search<P, St, O>, F> {
    /// The search, and its weights as costs.
    #[allow(clippy::type_complexity)]
    pub(crate) fn parts(
        &mut self,
    ) -> (&mut Search<P, St, O>, impl FnMut(&P::State, &P::Move, &P::State) -> Cost + '_) {
        let weight = &mut self.weight;
        (&mut *self.search, move |from: &_, step: &_, to: &_| weight.cost(from, step, to))
    }
}

/// A fractional cost as a whole number of parts, `per_unit` of which make 1.
///
/// Costs are whole so that sums are exact, and equally long paths tie. Each move is rounded by at
/// most half a part, so a path of n moves is at most n halves off. Divide a result by `per_unit`.
///
/// # Panics
/// If `cost` is negative or not a number, or the result is too large for a [`Cost`].
///
/// ```
/// use bfs_core::{scaled, Search};
///
/// let mut search = Search::from_moves(|&n: &u32| [(0.1, n + 1), (0.35, n + 3)]);
/// let path = search.dijkstra([0], |&n| n == 3, |_, &km| scaled(km, 1e6)).found().unwrap();
/// assert_eq!(path.cost() as f64 / 1e6, 0.3);
/// ```
pub fn scaled(cost: f64, per_unit: f64) -> Cost {
    let parts = (cost * per_unit).round();
    assert!(cost >= 0.0 && (0.0..Cost::MAX as f64).contains(&parts), "{} cannot be a cost", cost);
    parts as Cost
}

/// What a move may weigh: a [`Cost`] or a [`ZeroOne`].
pub trait Weight: Into<Cost> {
    const IS_ZERO_ONE: bool;
}

impl Weight for Cost {
    const IS_ZERO_ONE: bool = false;
}

impl Weight for ZeroOne {
    const IS_ZERO_ONE: bool = true;
}

/// A closure that weighs the moves of the space `P`.
pub trait Weigh<P: Space> {
    const IS_ZERO_ONE: bool;
    fn cost(&mut self, from: &P::State, step: &P::Move, to: &P::State) -> Cost;
}

impl<P: Space, W: Weight, F: FnMut(&P::State, &P::Move, &P::State) -> W> Weigh<P> for F {
    const IS_ZERO_ONE: bool = W::IS_ZERO_ONE;

    fn cost(&mut self, from: &P::State, step: &P::Move, to: &P::State) -> Cost {
        self(from, step, to).into()
    }
}
