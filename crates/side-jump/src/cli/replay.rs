//! The search as a page that can be stepped through.

use bfs_cli::{counted, Replay, Show};
use bfs_core::{Observer, Pos, Stats};
use bfs_view::{Paint, Picture, Recorder, Scene};

use super::draw::LABELS;
use super::SideJump;
use crate::{Algo, Frog, Lane, Options, Road, Route};

impl Road {
    /// The search of [`Road::solve_with`] as a page to step through: the one that
    /// `side-jump show -o OUT.html` writes. [`Algo::Dp`] has no frontier to show, so
    /// [`Algo::Deque`] takes its place.
    pub fn replay(&self, options: Options<'_>) -> Replay {
        record(self, options).0
    }
}

pub(super) fn record(road: &Road, mut options: Options<'_>) -> (Replay, Stats) {
    let points = road.obstacles.len();
    let ground = Picture::new(LABELS.len(), points, |pos| match Lane::ALL[pos.row] {
        lane if road.obstacles[pos.col] == Some(lane) => Paint::Wall,
        _ if pos == Frog::START.pos() => Paint::Start,
        _ if pos.col + 1 == points => Paint::Goal,
        _ => Paint::Empty,
    });
    let obstacles = |frog: &Frog| {
        let Pos { row, col } = frog.pos();
        let ahead =
            road.obstacles.get(col + 1).copied().flatten().filter(|&lane| lane == frog.lane);
        let beside = road.obstacles[col].map(|lane| Pos::new(lane as usize, col));
        let cells = beside.into_iter().chain(ahead.map(|_| Pos::new(row, col + 1)));
        cells.map(|pos| (pos, "obstacle")).collect()
    };
    let scene = Scene::lanes(&LABELS, ground, |frog: &Frog| frog.pos());
    let mut recorder = Recorder::new(scene.blocked(obstacles));
    let algo = options.chosen_algo().filter(|&algo| SideJump::can_replay(algo));
    let recording = Options::new().algo(algo.unwrap_or(Algo::Deque));
    let recording = recording.limits(options.chosen_limits()).watch(|event| {
        recorder.record(event);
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
