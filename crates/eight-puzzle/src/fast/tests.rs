//! The pattern database written plainly, and the packed one held equal to it.

use std::collections::{HashMap, HashSet, VecDeque};

use bfs_core::Search;

use super::first_solution;
use super::patterns::{arrange, Patterns, GROUP};
use crate::{Algo, Board, Heuristic, Move, Options, Shape, Solver};

/// By the cells that a group's tiles are in, the fewest moves of theirs that bring them home.
type GroupCosts = HashMap<Vec<u8>, usize>;

/// Searches the easier puzzle from its goal, up to a cost of `most`. A state is where the group's
/// tiles and the blank are. Sliding one of those tiles costs 1 and sliding any other is free, so
/// this is a 0-1 BFS.
fn plain_table(shape: Shape, homes: &[u8], blank_home: u8, most: usize) -> GroupCosts {
    let mut seen = HashSet::new();
    let mut table = GroupCosts::new();
    let mut deque = VecDeque::from([(homes.to_vec(), blank_home, 0)]);
    while let Some((cells, blank, cost)) = deque.pop_front() {
        if cost > most || !seen.insert((cells.clone(), blank)) {
            continue;
        }
        // States leave the deque cheapest first, so the first place of the blank is the best one.
        table.entry(cells.clone()).or_insert(cost);
        for neighbor in Move::ALL.into_iter().filter_map(|step| shape.step(blank, step)) {
            let mut next = cells.clone();
            match cells.iter().position(|&cell| cell == neighbor) {
                Some(tile) => {
                    next[tile] = blank;
                    deque.push_back((next, neighbor, cost + 1));
                }
                None => deque.push_front((next, neighbor, cost)),
            }
        }
    }
    table
}

/// The sum of the groups' costs. `cell_of(home)` is where the tile that belongs in `home` is.
fn plain_sum(groups: &[(&[u8], GroupCosts)], cell_of: impl Fn(u8) -> u8) -> usize {
    let cells = |homes: &[u8]| homes.iter().map(|&home| cell_of(home)).collect::<Vec<_>>();
    groups.iter().map(|(homes, table)| table[&cells(homes)]).sum()
}

/// The goals put the blank on each diagonal and off both, since the reflection depends on that.
/// Boards are tried up to `most` moves from the goal, which for the first three is all of them.
#[test]
#[ignore = "slow"]
fn the_packed_tables_give_the_plain_estimate() {
    for (goal, most) in [
        ("123/45x", 21),
        ("12/5x/34/67", 40),
        ("123/456/78x", 31),
        ("12x/345/678", 16),
        ("1x2/345/678", 16),
        ("1 2 3 4/5 6 7 8/9 10 11 x", 10),
        ("x 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15", 9),
    ] {
        let goal: Board = goal.replace('/', "\n").parse().unwrap();
        let (order, reflection) = arrange(goal.shape, goal.blank);
        let table = |homes| (homes, plain_table(goal.shape, homes, goal.blank, most));
        let groups: Vec<_> = order.chunks(GROUP).map(table).collect();
        let reflect = |cell: u8| reflection[usize::from(cell)];
        let patterns = Patterns::build(goal);

        let limits = bfs_core::Limits::NONE.depth(most);
        let mut search = Search::new(Solver::new(goal).space(goal)).limits(limits);
        let mut tried = 0;
        let _ = search.traverse([goal], |visit| {
            let (board, cells) = (visit.state(), visit.state().cells_by_tile());
            let cell_of = |home: u8| cells[usize::from(goal.in_order()[usize::from(home)])];
            let as_it_is = plain_sum(&groups, cell_of);
            let reflected = plain_sum(&groups, |home| reflect(cell_of(reflect(home))));
            assert_eq!(patterns.estimate(board.in_order()), as_it_is.max(reflected), "{board:?}");
            tried += 1;
        });
        assert!(tried >= 360, "only {tried} boards near {goal:?}");
    }
}

/// The last board is far enough from the goal for layers of more than one batch.
#[test]
fn batches_find_the_solution_that_idastar_finds() {
    for (goal, boards) in [
        ("123/45x", &["123/45x", "45x/123"][..]),
        ("1x2/345/678", &["1x2/345/678", "876/543/2x1", "12x/345/678"]),
        (
            "1 2 3 4/5 6 7 8/9 10 11 x",
            &[
                "1 2 3 4/5 6 7 8/9 10 x 11",
                "x 11 10 9/8 7 6 5/4 3 1 2",
                "x 11 10 9/8 7 6 5/4 3 2 1",
            ],
        ),
    ] {
        let parse = |text: &str| text.replace('/', "\n").parse::<Board>().unwrap();
        let (goal, mut tried) = (parse(goal), 0);
        let (patterns, solver) = (Patterns::build(goal), Solver::new(goal));
        for board in boards.iter().map(|text| parse(text)).filter(|board| board.can_reach(goal)) {
            let options = Options::new().algo(Algo::Idastar);
            let plain =
                solver.solve_with(board, Heuristic::PatternDb, options).into_outcome().found();
            let moves = plain.unwrap().moves;
            assert_eq!(first_solution(&patterns, board, usize::MAX), Ok(moves.clone()));
            assert!(moves.is_empty() || first_solution(&patterns, board, moves.len() - 1).is_err());
            tried += 1;
        }
        assert!(tried > 0);
    }
}
