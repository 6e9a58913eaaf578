//! The three lanes, and the frog's way along them.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Paint, Picture, Recorder, Scene};

use super::SideJump;
use crate::{Algo, Frog, Jump, Lane, Road};

const LABELS: [&str; 3] = ["lane 1", "lane 2", "lane 3"];

impl Show for SideJump {
    fn can_replay(algo: Algo) -> bool {
        algo != Algo::Dp
    }

    fn draw(&self, road: &Road, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let jumps = run.count(road.search(run.algo(), run.limits(), |_| ())).decided()?;
        let jumps = jumps.unwrap_or_default();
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
        let style = canvas.style();
        let lines = style.strip(&LABELS, road.obstacles.len(), cell)
            + &style.wrap("> run   ^ v jump   # obstacle");
        canvas.text(&lines, &counted(jumps.len(), "jump"));
        Ok(())
    }

    fn replay(&self, road: &Road, run: &Run<Algo>) -> Replay {
        let (points, locate) = (road.obstacles.len(), |frog: &Frog| frog.pos());
        let ground = Picture::new(LABELS.len(), points, |pos| match Lane::ALL[pos.row] {
            lane if road.obstacles[pos.col] == Some(lane) => Paint::Wall,
            _ if pos == Frog::START.pos() => Paint::Start,
            _ => Paint::Empty,
        });
        let mut recorder = Recorder::new(Scene::lanes(&LABELS, ground, locate));
        let found = road.search(run.algo(), run.limits(), |event| recorder.record(event));
        let ending = run.count(found).decided().map(Option::unwrap_or_default).map(|jumps| {
            let frogs = (0..points).flat_map(|point| {
                let (arrives, leaves) = lanes_at(&jumps, point);
                let lanes = [arrives].into_iter().chain((leaves != arrives).then_some(leaves));
                lanes.map(move |lane| Frog { point: point as u32, lane })
            });
            (frogs.collect(), counted(jumps.len(), "jump"))
        });
        Replay::new(&recorder, &format!("Side jumps along {}", counted(points, "point")), ending)
    }
}

impl Frog {
    fn pos(self) -> Pos {
        Pos::new(self.lane as usize, self.point())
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
