//! Any route with the fewest jumps is right, so a route is run and not compared.

use bfs_cli::{follow, Check, Mistake, Reply, Verdict};
use bfs_core::{Search, Space, ZeroOne};

use super::{Answer, SideJump};
use crate::{Frog, Lane, Move, Road};

impl Check for SideJump {
    const LESSON: &'static str = include_str!("../../README.md");
    const MISTAKES: &'static [Mistake] = &[
        Mistake::new("Jumping onto an obstacle", |seen| {
            seen.reason.contains("lands on the obstacle")
                || seen.excess().is_some_and(i64::is_negative)
        }),
        Mistake::new("Jumping only to the next", |seen| seen.is_too_long() && seen.expected != "0"),
        Mistake::new("Making the frog", |seen| seen.excess() == Some(1) && seen.expected != "0"),
        Mistake::new("Starting in lane", |seen| seen.excess().is_some_and(|more| more.abs() == 1)),
    ];

    fn check(&self, road: &Road, best: &Answer, reply: &mut Reply<'_>) -> Verdict {
        if let Answer::Jumps(jumps) = best {
            return reply.expect("the number of jumps", jumps);
        }
        let space = road.space();
        let mut runs = Search::from_fn(|frog: &Frog, emit: &mut dyn FnMut((), Frog)| {
            space.successors(frog, |step, next| {
                if space.cost(step) == ZeroOne::Zero {
                    emit((), next);
                }
            });
        });
        let mut run_to = |mut frog: Frog, point: usize| {
            let arrival = runs.distance([frog], |&reached| {
                frog = reached;
                frog.point() == point
            });
            let Frog { lane, point } = frog;
            let crash =
                || format!("the frog runs into the obstacle in lane {lane} at point {}", point + 1);
            arrival.found().map(|_| frog).ok_or_else(crash)
        };
        let (mut frog, mut jumps) = (space.start(), 0);
        while reply.peek().is_some() {
            jumps += 1;
            let point = reply.number(format_args!("the point of jump {jumps}"))?;
            if !(frog.point()..road.obstacles.len()).contains(&point) {
                return Err(format!(
                    "jump {jumps} is at point {point}, which is behind the frog or past the end"
                ));
            }
            frog = run_to(frog, point)?;
            reply.expect(format_args!("the lane that jump {jumps} leaves"), frog.lane)?;
            let number = reply.number(format_args!("the lane that jump {jumps} lands in"))?;
            let lane = Lane::ALL.into_iter().find(|lane| usize::from(lane.number()) == number);
            let lane = lane.ok_or_else(|| {
                format!("jump {jumps} lands in lane {number}, but the lanes are 1 to 3")
            })?;
            let is_jump = |step: &Move, next: &Frog| *step != Move::Run && next.lane == lane;
            frog = match follow(&space, &[frog], is_jump).first() {
                Some(&next) => next,
                None if space.is_free(Frog { lane, ..frog }) => {
                    return Err(format!("jump {jumps} is not possible"))
                }
                None => return Err(format!("jump {jumps} lands on the obstacle at point {point}")),
            };
        }
        run_to(frog, road.obstacles.len() - 1)?;
        Reply::is_shortest(jumps, best.jumps(), "jump")
    }
}
