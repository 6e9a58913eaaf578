//! The three lanes, and the frog's way along them.
//! The replay is the search as a page that can be stepped through.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Figure, Paint, Picture, Recorder, Scene, Style};

use super::{route, SideJump};
use crate::{Algo, Frog, Jump, Lane, Options, Road, Route};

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

const LABELS: [&str; 3] = ["lane 1", "lane 2", "lane 3"];

impl Road {
    /// The search of [`Road::solve_with`] as a page to step through: the one that
    /// `side-jump show -o OUT.html` writes. [`Algo::Dp`] has no frontier to show, so
    /// [`Algo::Deque`] takes its place.
    pub fn replay(&self, options: Options<'_>) -> Replay {
        let points = self.obstacles.len();
        let ground = Picture::new(LABELS.len(), points, |pos| self.paint(pos));
        let scene = Scene::lanes(&LABELS, ground, |frog: &Frog| frog.pos());
        let mut recorder = Recorder::new(scene.blocked(|&frog| self.in_the_way_of(frog)));
        let algo = options.chosen_algo().filter(|&algo| algo != Algo::Dp).unwrap_or(Algo::Deque);
        let report = self.solve_with(recorder.watching(options.algo(algo)));
        let title = format!("Side jumps along {}", counted(points, "point"));
        let caption = |route: Option<Route>| counted(route.map_or(0, |route| route.len()), "jump");
        Replay::new(&recorder, &title, report, caption)
    }

    /// What lies at a lane and a point, before any search.
    fn paint(&self, pos: Pos) -> Paint {
        match Lane::ALL[pos.row] {
            lane if self.obstacles[pos.col] == Some(lane) => Paint::Wall,
            _ if pos == Frog::START.pos() => Paint::Start,
            _ if pos.col + 1 == self.obstacles.len() => Paint::Goal,
            _ => Paint::Empty,
        }
    }

    fn in_the_way_of(&self, frog: Frog) -> Vec<(Pos, &'static str)> {
        let Pos { row, col } = frog.pos();
        let ahead = self.obstacles.get(col + 1).filter(|&&lane| lane == Some(frog.lane));
        let beside = self.obstacles[col].map(|lane| Pos::new(lane as usize, col));
        let cells = beside.into_iter().chain(ahead.map(|_| Pos::new(row, col + 1)));
        cells.map(|pos| (pos, "obstacle")).collect()
    }
}

impl Frog {
    fn pos(self) -> Pos {
        Pos::new(self.lane as usize, self.point())
    }
}
