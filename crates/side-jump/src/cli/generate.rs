//! Roads that break common mistakes. The size is the number of segments.

use bfs_cli::{shrink, Dice, Generate, Kind};
use itertools::Itertools;

use super::SideJump;
use crate::{Lane, Road};

impl Generate for SideJump {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "Any lane or none, at each point", |_, size, dice| {
            road(size, dice, |dice, _| dice.chance(75).then(|| dice.pick(&Lane::ALL)))
        }),
        Kind::new("clear", "No obstacles", |_, size, dice| road(size, dice, |_, _| None)),
        Kind::new(
            "slalom",
            "The lanes blocked in turn, so that jumps are many",
            |_, size, dice| road(size, dice, |_, point| Some(Lane::ALL[point % 3])),
        ),
        Kind::new(
            "crowded",
            "An obstacle at every point, often on the lane to jump to",
            |_, size, dice| road(size, dice, |dice, _| Some(dice.pick(&Lane::ALL))),
        ),
        Kind::new(
            "sparse",
            "Long clear stretches, where the choice of lane matters later",
            |_, size, dice| {
                road(size, dice, |dice, _| dice.chance(20).then(|| dice.pick(&Lane::ALL)))
            },
        ),
    ];
    const USUAL_SIZE: usize = 40;
    const LARGEST_SIZE: usize = bfs_input::MAX_CELLS - 1;

    fn judge_size(&self) -> usize {
        500_000
    }

    fn keeps_promises(&self, road: &Road) -> bool {
        road.obstacles.len() >= 2
    }

    /// One jump for each obstacle in the first lane of the frog.
    fn guess(&self, road: &Road) -> i64 {
        road.obstacles.iter().filter(|&&blocked| blocked == Some(Lane::Two)).count() as i64
    }

    fn searched_kinds(&self) -> Vec<&'static str> {
        vec!["random", "crowded", "sparse"]
    }

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        Ok(super::pack::package(self))
    }

    fn encode(&self, road: &Road) -> String {
        let values = road.obstacles.iter().map(|blocked| blocked.map_or(0, Lane::number));
        if self.rules.as_array {
            format!("[{}]\n", values.format(","))
        } else {
            format!("{}\n{}\n", road.obstacles.len(), values.format(" "))
        }
    }

    fn shrink(&self, road: &Road) -> impl Iterator<Item = Road> {
        let cleared = road
            .obstacles
            .iter()
            .positions(Option::is_some)
            .map(|point| shrink::replaced(&road.obstacles, point, None));
        shrink::list(&road.obstacles).chain(cleared).filter_map(Road::new)
    }
}

fn road(
    segments: usize,
    dice: &mut Dice,
    mut blocked: impl FnMut(&mut Dice, usize) -> Option<Lane>,
) -> Road {
    let is_inner = |point| point != 0 && point != segments;
    Road {
        obstacles: (0..=segments)
            .map(|point| blocked(dice, point).filter(|_| is_inner(point)))
            .collect(),
    }
}
