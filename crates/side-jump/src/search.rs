//! Running is free and a jump costs 1, so a deque can keep the cheapest state in front.
//!
//! ```text
//!                    front                 back
//! after a run  ->  [ d  d  d  d+1  d+1  d+1 ]  <-  after a jump
//! ```
//!
//! A run from a state of cost d leads to cost d, which belongs at the front. A jump leads to
//! d + 1, which belongs at the back. The deque stays sorted with no heap: this is 0-1 BFS.
//!
//! All the moves are in `successors`. If you change them, run the command with `--algo deque`: its
//! default, `dp`, has the usual moves built in.

use bfs_core::{Event, Limits, Report, Search, Space, Store, ZeroOne};

use crate::{Frog, Lane, Move, Road, Route};

/// The state space of a [`Road`]. A state is a [`Frog`]: a point and a lane.
#[derive(Clone, Copy, Debug)]
pub struct SideJumpSpace<'a>(pub(crate) &'a Road);

impl Space for SideJumpSpace<'_> {
    type State = Frog;
    type Move = Move;

    fn successors(&self, &frog: &Frog, mut emit: impl FnMut(Move, Frog)) {
        for lane in Lane::ALL {
            let (step, next) = if lane == frog.lane {
                (Move::Run, Frog { point: frog.point + 1, lane })
            } else {
                (Move::JumpFrom(frog.lane), Frog { point: frog.point, lane })
            };
            if self.is_free(next) {
                emit(step, next);
            }
        }
    }
}

impl<'a> SideJumpSpace<'a> {
    /// The frog at the first point, in lane 2.
    pub fn start(&self) -> Frog {
        Frog::START
    }

    /// Whether `frog` is at the last point, in any lane.
    pub fn is_goal(&self, frog: &Frog) -> bool {
        frog.point() + 1 == self.0.obstacles.len()
    }

    /// What a move costs: only jumps are counted.
    pub fn cost(&self, step: Move) -> ZeroOne {
        match step {
            Move::Run => ZeroOne::Zero,
            Move::JumpFrom(_) => ZeroOne::One,
        }
    }

    /// Whether `frog` is on the road, and not on an obstacle.
    pub(crate) fn is_free(&self, frog: Frog) -> bool {
        self.0.obstacles.get(frog.point()).is_some_and(|&blocked| blocked != Some(frog.lane))
    }

    /// A search that keeps its marks in an array, with three places for each point.
    pub(crate) fn search(self) -> Search<Self, impl Store<Frog, Move> + 'a> {
        let index = |frog: &Frog| 3 * frog.point() + frog.lane as usize;
        Search::new(self).dense_with_undo(3 * self.0.obstacles.len(), index, Frog::before)
    }
}

pub(crate) fn by_deque(
    space: SideJumpSpace<'_>,
    limits: Limits,
    observer: impl FnMut(Event<'_, Frog, Move>),
) -> Report<Route, Frog> {
    let mut search = space.search().limits(limits).watch(observer);
    let is_goal = |frog: &Frog| space.is_goal(frog);
    let path = search.zero_one([space.start()], is_goal, |_, &step| space.cost(step));
    Report::of_path(path, search.stats(), |frogs, _| Route::along(frogs))
}
