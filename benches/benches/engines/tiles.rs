//! The eight puzzle's 31 moves, with the hashed store. Both sides share one successor function.

use bfs_core::{Cost, Reversible, Search, Space};
use criterion::Criterion;
use smallvec::SmallVec;

/// Nine tiles of four bits each, and then the blank's cell.
pub type Board = u64;

pub const START: Board = 0x0071_0345_2768;
pub const GOAL: Board = 0x0080_8765_4321;

#[inline(always)]
pub fn slides(&board: &Board) -> SmallVec<[Board; 4]> {
    let blank = board >> 36;
    let mut boards = SmallVec::new();
    let (row, col) = (blank / 3, blank % 3);
    for (fits, shift) in [(row > 0, -3), (row < 2, 3), (col > 0, -1), (col < 2, 1)] {
        if fits {
            let cell = blank.wrapping_add_signed(shift);
            let tile = board >> (4 * cell) & 15;
            boards.push(board ^ tile << (4 * cell) ^ tile << (4 * blank) ^ (blank ^ cell) << 36);
        }
    }
    boards
}

#[inline(always)]
fn manhattan(&board: &Board) -> Cost {
    let distance = |cell: u64| match (board >> (4 * cell) & 15).checked_sub(1) {
        Some(home) => (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3),
        None => 0,
    };
    (0..9).map(distance).sum()
}

pub struct Sliding;

impl Space for Sliding {
    type State = Board;
    type Move = ();

    fn successors(&self, board: &Board, mut emit: impl FnMut((), Board)) {
        for next in slides(board) {
            emit((), next);
        }
    }
}

impl Reversible for Sliding {
    fn predecessors(&self, board: &Board, emit: impl FnMut(Board)) {
        slides(board).into_iter().for_each(emit);
    }
}

pub fn deepest_board(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("eight-puzzle");
    let mut time = |name: &str, solve: &dyn Fn() -> Option<Vec<Board>>| {
        group.bench_function(name, |run| run.iter(|| assert_eq!(solve().unwrap().len(), 1 + 31)));
    };
    let is_goal = |&board: &Board| board == GOAL;

    time("bfs/bfs-core", &|| {
        Some(Search::new(Sliding).bfs([START], is_goal).found()?.into_parts().0)
    });
    time("bidirectional/bfs-core", &|| {
        Some(Search::new(Sliding).bidirectional([START], [GOAL]).found()?.into_parts().0)
    });
    time("astar/bfs-core", &|| {
        let path = Search::new(Sliding).astar([START], is_goal, |_, _| 1, manhattan);
        Some(path.found()?.into_parts().0)
    });

    #[cfg(feature = "search-peers")]
    {
        use pathfinding::directed::{astar::astar, bfs};
        time("bfs/pathfinding", &|| bfs::bfs(&START, slides, is_goal));
        time("bidirectional/pathfinding", &|| {
            bfs::bfs_bidirectional(&START, &GOAL, slides, slides)
        });
        time("astar/pathfinding", &|| {
            let weighted = |board: &Board| slides(board).into_iter().map(|next| (next, 1));
            Some(astar(&START, weighted, manhattan, is_goal)?.0)
        });
    }
}
