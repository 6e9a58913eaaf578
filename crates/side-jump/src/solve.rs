//! The ways in: the plain answer, the answer under options, and the space for a search of one's own.

use bfs_core::{Observer, Outcome, Report, Stats};

use crate::search::by_deque;
use crate::{fast, Frog, Move, Road, Route, SideJumpSpace};

/// How to find the jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// 0-1 BFS: runs go to the front of a deque, jumps to the back.
    Deque,
    /// The same search with a priority queue.
    Dijkstra,
    /// One pass along the road, with no search.
    Dp,
}

/// The algorithm, the limits and the observer for [`Road::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Frog, Move>;

impl Road {
    /// A route with the fewest jumps, by 0-1 BFS. Every road has one.
    pub fn solve(&self) -> Route {
        self.solve_with(Options::new()).into_outcome().found().expect("every road has a route")
    }

    /// A route with the fewest jumps, the frog's places along it, and the work that it took.
    /// Only a limit keeps it from finding one.
    ///
    /// The algorithm is [`Algo::Deque`] unless `options` choose another. [`Algo::Dp`] searches
    /// nothing, so it has no events, reaches no limit and counts no work.
    pub fn solve_with(&self, mut options: Options<'_>) -> Report<Route, Frog> {
        let limits = options.chosen_limits();
        match options.chosen_algo().unwrap_or(Algo::Deque) {
            // The loop is a third quicker when it is compiled for nobody to watch.
            Algo::Deque if !options.is_watching() => by_deque(self.space(), limits, |_| ()),
            Algo::Deque => by_deque(self.space(), limits, |event| options.observe(event)),
            Algo::Dijkstra => by_dijkstra(self.space(), options),
            Algo::Dp => {
                let route = fast::route(self);
                let frogs = route.frogs(self);
                Report::new(Outcome::Found(route), frogs, Stats::default())
            }
        }
    }

    /// The state space, on which any of `bfs_core`'s engines that go forwards can run.
    pub fn space(&self) -> SideJumpSpace<'_> {
        SideJumpSpace(self)
    }
}

fn by_dijkstra(space: SideJumpSpace<'_>, options: Options<'_>) -> Report<Route, Frog> {
    let mut search = space.search().options(options);
    let is_goal = |frog: &Frog| space.is_goal(frog);
    let path = search.dijkstra([space.start()], is_goal, |_, &step| space.cost(step).into());
    Report::of_path(path, search.stats(), |frogs, _| Route::along(frogs))
}
