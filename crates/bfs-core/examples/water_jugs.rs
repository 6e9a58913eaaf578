//! Measure 4 litres with a 3-litre jug, a 5-litre jug and a tap.

use bfs_core::Search;

fn main() {
    let mut search = Search::from_fn(|&(small, large): &(u32, u32), emit| {
        emit("fill the small jug", (3, large));
        emit("fill the large jug", (small, 5));
        emit("empty the small jug", (0, large));
        emit("empty the large jug", (small, 0));
        let (up, down) = (small.min(5 - large), large.min(3 - small));
        emit("pour small into large", (small - up, large + up));
        emit("pour large into small", (small + down, large - down));
    });
    let path = search.bfs([(0, 0)], |&(_, large)| large == 4).found().expect("3 and 5 are coprime");
    for (step, litres) in path.moves().iter().zip(&path.states()[1..]) {
        println!("{step}: {litres:?}");
    }
    assert_eq!(path.cost(), 6);
}
