//! Any route with the fewest jumps is right, so a route is run and not compared.

use bfs_cli::{Check, Mistake, Reply, Verdict};

use super::mistakes::MISTAKES;
use super::{Answer, SideJump};
use crate::{Frog, Lane, Road};

impl Check for SideJump {
    const MISTAKES: &'static [Mistake] = MISTAKES;

    fn check(&self, road: &Road, best: &Answer, reply: &mut Reply<'_>) -> Verdict {
        if let Answer::Jumps(jumps) = best {
            return reply.expect("the number of jumps", jumps);
        }
        let (mut frog, mut jumps) = (Frog::START, 0);
        while reply.peek().is_some() {
            jumps += 1;
            let point = reply.number(format_args!("the point of jump {jumps}"))?;
            if !(frog.point()..road.obstacles.len()).contains(&point) {
                return Err(format!(
                    "jump {jumps} is at point {point}, which is behind the frog or past the end"
                ));
            }
            frog = run_to(road, frog, point)?;
            reply.expect(format_args!("the lane that jump {jumps} leaves"), frog.lane)?;
            let number = reply.number(format_args!("the lane that jump {jumps} lands in"))?;
            let lane = Lane::ALL.into_iter().find(|lane| usize::from(lane.number()) == number);
            frog.lane = lane.ok_or_else(|| {
                format!("jump {jumps} lands in lane {number}, but the lanes are 1 to 3")
            })?;
            if !road.space().is_free(frog) {
                return Err(format!("jump {jumps} lands on the obstacle at point {point}"));
            }
        }
        run_to(road, frog, road.obstacles.len() - 1)?;
        Reply::is_shortest(jumps, best.jumps(), "jump")
    }
}

fn run_to(road: &Road, mut frog: Frog, point: usize) -> Verdict<Frog> {
    while frog.point() < point {
        frog.point += 1;
        if !road.space().is_free(frog) {
            return Err(format!(
                "the frog runs into the obstacle in lane {} at point {}",
                frog.lane, frog.point
            ));
        }
    }
    Ok(frog)
}
