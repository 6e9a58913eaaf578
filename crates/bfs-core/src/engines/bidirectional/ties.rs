//! Once the sides have met, the length is known. This picks the path that `bfs` would find.
//!
//! The forward queue is in the order of the paths to its states. So that path runs through the
//! first of them that has a move into the backward side, and from there it always takes the first
//! move that comes one closer to a goal.

use super::half::Half;
use crate::monitor::Monitor;
use crate::store::Store;
use crate::{Action, Cost, Limit, Observer, Path, Side, Space};

/// The path of no moves, if a source is a goal.
pub(super) fn empty_path<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>>(
    forward: &Half<'_, P, St>,
    backward: &Half<'_, P, St>,
    monitor: &mut Monitor<O>,
) -> Option<Path<P::State, P::Move>> {
    let is_goal = |id: &&St::Id| backward.depth_of(forward.store.state(id)).is_some();
    let source = forward.queue.iter().find(is_goal)?;
    monitor.side = Side::Forward;
    monitor.report(Action::Meet, forward.store.state(source), (None, None), 0, 0);
    Some(Path::traced(&*forward.store, *source, 0))
}

/// The first shortest path, when one move joins the two sides.
pub(super) fn first_path<P: Space, St: Store<P::State, P::Move>, O: Observer<P::State, P::Move>>(
    forward: &Half<'_, P, St>,
    backward: &Half<'_, P, St>,
    monitor: &mut Monitor<O>,
) -> Result<Path<P::State, P::Move>, Limit> {
    let crossing = forward
        .queue
        .iter()
        .find_map(|id| Some((id, first_move(backward, forward.store.state(id), backward.depth)?)));
    let (last, (step, next)) = crossing.ok_or(Limit::Mismatch)?;
    let length = Cost::from(forward.depth + 1 + backward.depth);
    monitor.side = Side::Forward;
    monitor.report(Action::Meet, &next, (Some(forward.store.state(last)), Some(&step)), length, 0);

    let mut path = Path::traced(&*forward.store, *last, length);
    path.push(step, next);
    for moves_left in (0..backward.depth).rev() {
        let (step, next) = first_move(backward, path.end(), moves_left).ok_or(Limit::Mismatch)?;
        path.push(step, next);
    }
    Ok(path)
}

/// The first move from `state` to one that is `moves_left` from a goal.
fn first_move<P: Space, St: Store<P::State, P::Move>>(
    backward: &Half<'_, P, St>,
    state: &P::State,
    moves_left: u32,
) -> Option<(P::Move, P::State)> {
    let mut first = None;
    backward.space.successors(state, |step, next| {
        if first.is_none() && backward.depth_of(&next) == Some(moves_left) {
            first = Some((step, next));
        }
    });
    first
}
