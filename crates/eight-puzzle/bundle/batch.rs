//! The input is many boards, each as its nine tiles row by row, with `x` for the blank.

/// With so many boards it pays to make the estimate exact, by one search outwards from the goal.
fn estimate(board: &Board) -> usize {
    use std::collections::VecDeque;
    use std::sync::OnceLock;

    static DEPTHS: OnceLock<HashMap<Board, u8>> = OnceLock::new();
    let depths = DEPTHS.get_or_init(|| {
        let mut depths = HashMap::from([(GOAL, 0)]);
        let mut queue = VecDeque::from([(GOAL, 0)]);
        while let Some((board, depth)) = queue.pop_front() {
            for (_, next) in slides(&board) {
                if !depths.contains_key(&next) {
                    depths.insert(next, depth + 1);
                    queue.push_back((next, depth + 1));
                }
            }
        }
        depths
    });
    usize::from(depths[board])
}

fn parse_boards(text: &str) -> Option<Vec<Board>> {
    let tiles: Vec<char> = text.split_whitespace().flat_map(str::chars).collect();
    tiles.chunks(GOAL.len()).map(|board| parse(&board.iter().collect::<String>())).collect()
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some(boards) = parse_boards(&text).filter(|boards| !boards.is_empty()) else {
        eprintln!("expected boards of the tiles 1 to 8 and the blank {BLANK}, once each");
        process::exit(2);
    };
    for start in boards {
        print_answer(if is_solvable(&start) { shortest_moves(start) } else { None });
    }
}
