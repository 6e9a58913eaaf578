//! The words of `bfs_core` as the page spells them. `page/recording.js` has the other half.

use bfs_core::{Action, Engine, Pos, Side};
use serde_json::{json, Value};

pub(super) fn cell_look(pos: Pos) -> Value {
    json!([pos.row, pos.col])
}

pub(super) fn side_number(side: Side) -> usize {
    usize::from(side == Side::Backward)
}

pub(super) fn action_name(action: Action) -> &'static str {
    match action {
        Action::Push => "push",
        Action::PushFront => "pushFront",
        Action::Pop => "pop",
        Action::Stale => "stale",
        Action::Meet => "meet",
        Action::Restart => "restart",
        Action::Skip => "skip",
        Action::Prune => "prune",
        Action::Refuse => "refuse",
        _ => "other",
    }
}

pub(super) fn engine_name(engine: Engine) -> &'static str {
    match engine {
        Engine::ZeroOne => "zeroOne",
        Engine::Bidirectional => "bidirectional",
        Engine::Dijkstra => "dijkstra",
        Engine::AStar => "astar",
        Engine::IdaStar => "idastar",
        Engine::Dfs => "dfs",
        Engine::IterativeDeepening => "iterativeDeepening",
        Engine::Greedy => "greedy",
        Engine::WeightedAStar => "weightedAstar",
        _ => "bfs",
    }
}
