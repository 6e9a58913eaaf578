//! The three lanes, and the frog's way along them.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Limit, Observer, Pos, Stats};
use bfs_view::{Paint, Picture, Recorder, Scene};

use super::{route, SideJump};
use crate::{Algo, Frog, Jump, Lane, Options, Road, Route};

const LABELS: [&str; 3] = ["lane 1", "lane 2", "lane 3"];

impl Show for SideJump {
    fn can_replay(algo: Algo) -> bool {
        algo != Algo::Dp
    }

    fn draw(&self, road: &Road, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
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
        let style = canvas.style();
        let lines = style.strip(&LABELS, road.obstacles.len(), cell)
            + &style.wrap("> run   ^ v jump   # obstacle");
        canvas.text(&lines, &counted(jumps.len(), "jump"));
        Ok(())
    }

    fn replay(&self, road: &Road, run: &Run<Algo>) -> Replay {
        run.count(record(road, Options::new().algo(run.algo()).limits(run.limits())))
    }
}

impl Road {
    /// The search of [`Road::solve_with`] as a page to step through: the one that
    /// `side-jump show -o OUT.html` writes. [`Algo::Dp`] has no frontier to show, so
    /// [`Algo::Deque`] takes its place.
    pub fn replay(&self, options: Options<'_>) -> Replay {
        record(self, options).0
    }
}

fn record(road: &Road, mut options: Options<'_>) -> (Replay, Stats) {
    let points = road.obstacles.len();
    let ground = Picture::new(LABELS.len(), points, |pos| match Lane::ALL[pos.row] {
        lane if road.obstacles[pos.col] == Some(lane) => Paint::Wall,
        _ if pos == Frog::START.pos() => Paint::Start,
        _ => Paint::Empty,
    });
    let mut recorder = Recorder::new(Scene::lanes(&LABELS, ground, |frog: &Frog| frog.pos()));
    let algo = options.chosen_algo().filter(|&algo| SideJump::can_replay(algo));
    let recording = Options::new().algo(algo.unwrap_or(Algo::Deque));
    let recording = recording.limits(options.chosen_limits()).watch(|event| {
        event.brief().into_iter().for_each(|brief| recorder.record(brief));
        options.observe(event);
    });
    let (outcome, frogs, stats) = road.solve_with(recording).into_parts();
    let caption = |route: Option<Route>| counted(route.map_or(0, |route| route.len()), "jump");
    let ending = outcome.decided().map(|route| (frogs, caption(route)));
    let title = format!("Side jumps along {}", counted(points, "point"));
    (Replay::new(&recorder, &title, ending), stats)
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
