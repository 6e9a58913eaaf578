const ALGO: word_transform::Algo = word_transform::Algo::Bidirectional;

fn fewest_steps(start: &[u8], goal: &[u8], rules: Vec<Rule>) -> Option<usize> {
    use word_transform::{Options, Puzzle};

    let text = |bytes| std::str::from_utf8(bytes).expect("the input is text");
    let rules = rules.iter().map(|&(from, to)| (text(from), text(to)));
    let puzzle = Puzzle::try_new(text(start), text(goal), rules).ok().expect("no word is empty");
    let report = puzzle.solve_with(MOST_STEPS, Options::new().algo(ALGO));
    report.answer().map(|steps| steps.len())
}
