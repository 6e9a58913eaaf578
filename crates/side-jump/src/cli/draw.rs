//! The three lanes, and the frog's way along them.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Figure, Paint, Picture, Style};

use super::replay::LABELS;
use super::{route, SideJump};
use crate::{Algo, Frog, Jump, Lane, Road};

impl Show for SideJump {
    fn can_replay(algo: Algo) -> bool {
        algo != Algo::Dp
    }

    fn pose(&self, road: &Road, canvas: &mut Canvas) {
        let cell = |pos| match road.paint(pos) {
            paint @ Paint::Wall => ('#', paint),
            paint @ Paint::Start => ('S', paint),
            paint => ('.', paint),
        };
        let points = road.obstacles.len();
        let lines =
            |style: Style| style.strip(&LABELS, points, cell) + &style.wrap("S start   # obstacle");
        let picture = Picture::new(LABELS.len(), points, |pos| road.paint(pos));
        let figure = || Figure::strip(&LABELS, &picture.named(Paint::Wall, "obstacle"));
        canvas.either(lines, figure, "What is the least number of side jumps to the last point?");
    }

    fn draw(&self, road: &Road, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let jumps = route(road, run)?;
        let cell = |pos: Pos| {
            let (arrives, leaves) = lanes_at(&jumps, pos.col);
            match Lane::ALL[pos.row] {
                lane if road.obstacles[pos.col] == Some(lane) => ('#', Paint::Wall),
                lane if lane == leaves => ('>', Paint::Path),
                lane if lane != arrives => ('.', Paint::Empty),
                lane if lane.number() < leaves.number() => ('v', Paint::Start),
                _ => ('^', Paint::Start),
            }
        };
        let points = road.obstacles.len();
        let lines = |style: Style| {
            style.strip(&LABELS, points, cell) + &style.wrap("> run   ^ v jump   # obstacle")
        };
        let arrow = |pos| match cell(pos).0 {
            '>' => Some("→".into()),
            'v' => Some("↓".into()),
            '^' => Some("↑".into()),
            _ => None,
        };
        let picture = Picture::new(LABELS.len(), points, |pos| cell(pos).1)
            .labeled("Arrows are the frog's moves, and numbers are points.", arrow)
            .named(Paint::Start, "side jump")
            .named(Paint::Path, "run")
            .named(Paint::Wall, "obstacle");
        canvas.either(lines, || Figure::strip(&LABELS, &picture), &counted(jumps.len(), "jump"));
        Ok(())
    }

    fn replay(&self, road: &Road, run: &Run<'_, Algo>) -> Replay {
        road.replay(run.options())
    }
}

/// The lane in which the frog arrives at `point`, and the one in which it leaves.
fn lanes_at(jumps: &[Jump], point: usize) -> (Lane, Lane) {
    let lane_before = |point: usize| {
        let made = &jumps[..jumps.partition_point(|jump| jump.point() < point)];
        made.last().map_or(Frog::START.lane, |jump| jump.to)
    };
    (lane_before(point), lane_before(point + 1))
}
