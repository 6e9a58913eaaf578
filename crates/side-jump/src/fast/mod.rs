//! `--algo dp`. The road is only ever travelled forwards, so one pass can stand in for the search.
//!
//! At any point, a free lane costs either the least of the three or one jump more. So it is enough
//! to know the *set* of cheapest lanes. An obstacle removes its lane from the set. When that
//! empties it, a jump just before the obstacle is forced, to any lane that is free at both points.
//!
//! ```text
//! obstacles   0    1    2    3    0
//! cheapest   {2}  {2}  {3}  {1}  {1}
//! jumps       0    0    1    2    2
//! ```

use crate::{Frog, Jump, Lane, Road, Route};

/// A set of lanes, one bit each.
type LaneSet = u8;

const ALL_LANES: LaneSet = 0b111;

/// The fewest jumps.
#[cfg(feature = "cli")]
pub(crate) fn jumps(road: &Road) -> usize {
    let mut jumps = 0;
    sweep(road, |_, forced| jumps += usize::from(forced));
    jumps
}

/// A route with the fewest jumps, each made as late as it can be.
pub(crate) fn route(road: &Road) -> Route {
    let mut jumps = Vec::new();
    let last_lanes = sweep(road, |point, forced| {
        if let Some(from) = road.obstacles[point + 1].filter(|_| forced) {
            jumps.push(Jump { point: point as u32, from, to: from });
        }
    });
    // Each jump lands in the lane that lasted longest, which is the lane that the next one leaves.
    let mut lane = Lane::ALL[last_lanes.trailing_zeros() as usize];
    for jump in jumps.iter_mut().rev() {
        (jump.to, lane) = (lane, jump.from);
    }
    Route(jumps)
}

/// Tells `visit` whether a jump is forced at each point but the last. Returns the final set.
#[inline]
fn sweep(road: &Road, mut visit: impl FnMut(usize, bool)) -> LaneSet {
    let free = |blocked: Option<Lane>| ALL_LANES & !(1 << blocked.map_or(3, |lane| lane as u8));
    let mut cheapest: LaneSet = 1 << Frog::START.lane as u8;
    for (point, pair) in road.obstacles.windows(2).enumerate() {
        let (running, jumping) = (cheapest & free(pair[1]), free(pair[0]) & free(pair[1]));
        visit(point, running == 0);
        cheapest = if running == 0 { jumping } else { running };
    }
    cheapest
}
