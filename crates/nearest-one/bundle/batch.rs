//! The input is a count of cases. Each is `N M`, and then N unspaced rows of 0 and 1.

/// What `parse` makes of each case.
fn parse_cases(text: &str) -> Option<Vec<(usize, usize, Vec<Cell>)>> {
    let mut words = text.split_whitespace();
    let mut cases = Vec::new();
    for _ in 0..words.next()?.parse::<usize>().ok()? {
        let rows: usize = words.clone().next()?.parse().ok()?;
        let case: Vec<&str> = words.by_ref().take(rows.checked_add(2)?).collect();
        cases.push(parse(&case.join(" "))?);
    }
    words.next().is_none().then_some(cases)
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some(cases) = parse_cases(&text) else {
        eprintln!("expected a count, and for each case `N M` and N rows of M digits, each 0 or 1");
        process::exit(2);
    };
    for (rows, cols, ones) in cases {
        print_answer(distances(rows, cols, &ones));
    }
}
