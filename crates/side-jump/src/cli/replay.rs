//! The search as a page that can be stepped through.

use bfs_cli::{counted, Replay};
use bfs_core::Pos;
use bfs_view::{Paint, Picture, Recorder, Scene};

use crate::{Algo, Frog, Lane, Options, Road, Route};

pub(super) const LABELS: [&str; 3] = ["lane 1", "lane 2", "lane 3"];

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
    pub(super) fn paint(&self, pos: Pos) -> Paint {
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
