//! Replays in which a state is a board or a string.

use bfs_core::{Engine, Limits, Pos, Search};
use bfs_view::{MoveName, Recorder, Scene};

type Board = [u8; 9];

const SOLVED: Board = *b"12345678 ";

fn apart(first: usize, second: usize) -> usize {
    Pos::new(first / 3, first % 3).manhattan(Pos::new(second / 3, second % 3))
}

fn slides(board: &Board) -> impl Iterator<Item = Board> + '_ {
    let blank = board.iter().position(|&tile| tile == b' ').expect("a board has a blank");
    (0..9).filter(move |&place| apart(place, blank) == 1).map(move |place| {
        let mut next = *board;
        next.swap(place, blank);
        next
    })
}

pub fn tiles(start: Board, engine: Engine) -> String {
    let label = |&tile: &u8| char::from(tile).to_string().trim().to_owned();
    let slide = |from: &Board, to: &Board, _| {
        let place = to.iter().position(|&tile| tile == b' ')?;
        Some(MoveName::new(format_args!("slide {}", char::from(from[place]))))
    };
    let scene = Scene::boards(3, |board: &Board| board.iter().map(label).collect());
    let scene = scene.ends(&start, &SOLVED).moves(slide).heuristic("the misplaced tiles");
    let mut recorder = Recorder::new(scene);
    let mut search = Search::from_fn(|board, emit| slides(board).for_each(|next| emit((), next)))
        .predecessors(|board, emit| slides(board).for_each(emit))
        .watch(|event| recorder.record(event));
    let is_goal = |board: &Board| *board == SOLVED;
    // A weak estimate, which makes IDA* run to millions of events.
    let misplaced = |board: &Board| {
        (0..9).filter(|&place| board[place] != b' ' && board[place] != SOLVED[place]).count() as u64
    };
    let outcome = match engine {
        Engine::Bidirectional => search.bidirectional([start], [SOLVED]),
        Engine::AStar => search.astar([start], is_goal, |_, _| 1, misplaced),
        Engine::IdaStar => search.idastar([start], is_goal, |_, _| 1, misplaced),
        _ => search.bfs([start], is_goal),
    };
    recorder.page("Sliding tiles", &outcome)
}

pub fn rewriting(title: &str, from: &str, to: &str) -> String {
    let mut recorder = Recorder::new(Scene::text(String::clone));
    let outcome = Search::from_fn(|word: &String, emit| {
        for (old, new) in [("ab", "ba"), ("b", "bb"), ("a", "aba")] {
            for (at, _) in word.match_indices(old) {
                emit(format!("{old}>{new}"), [&word[..at], new, &word[at + old.len()..]].concat());
            }
        }
    })
    .limits(Limits::NONE.states(5000))
    .watch(|event| recorder.record(event))
    .bfs([from.to_owned()], |word| word == to);
    recorder.page(title, &outcome)
}
