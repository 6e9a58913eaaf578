//! The examples that read standard input, run as programs. `cargo test` builds them.

use std::io::Write;
use std::process::{Command, Stdio};

/// What the example prints, or else its error.
fn run(example: &str, input: &str) -> Result<String, String> {
    let path = std::env::current_exe().unwrap().with_file_name("../examples").join(example);
    let mut command = Command::new(path);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("`cargo build --examples` has been run");
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    output.status.success().then(|| text(output.stdout)).ok_or(text(output.stderr))
}

#[test]
fn count_paths_counts_repeated_edges_and_ignores_loops() {
    let input = "\u{feff}6 7\r\n1 2\r\n1 3\r\n2 4\r\n4 3\r\n4 5\r\n5 4\r\n2 2";
    assert_eq!(run("count_paths", input).unwrap(), "1\n1\n1\n2\n4\n0\n");
    // Twenty double edges in a row make 2²⁰ = 1,048,576 paths.
    let chain: String = (1..=20).map(|from| format!("{from} {}\n", from + 1).repeat(2)).collect();
    assert!(run("count_paths", &format!("21 40\n{chain}")).unwrap().ends_with("\n48546\n"));
    assert!(run("count_paths", "2 1\n0 1").unwrap_err().contains("from 1 to 2, found 0"));
    assert!(run("count_paths", "2 2\n1 2").unwrap_err().contains("M pairs"));
}

#[test]
fn turning_maze_finds_the_cells_of_every_cheapest_route() {
    // Either way round the pillar takes 4 steps and 3 turns, and together they cover the ring.
    assert_eq!(run("turning_maze", "#####\n#...#\n#S#E#\n#...#\n#####\n").unwrap(), "3004\n8\n");
    assert_eq!(run("turning_maze", "#####\n#..E#\n#S..#\n#####\n").unwrap(), "1003\n4\n");
    assert!(run("turning_maze", "S#E").unwrap_err().contains("no route"));
    assert!(run("turning_maze", "SoE").unwrap_err().contains("found o"));
}

#[test]
fn all_ladders_are_sorted_and_listed_once() {
    let ladders = run("all_ladders", "cat dog\ndot cot cog dog cot cag\n").unwrap();
    assert_eq!(ladders, "cat cag cog dog\ncat cot cog dog\ncat cot dot dog\n");
    assert_eq!(run("all_ladders", "cat dog\ncot dot\n").unwrap(), "");
}
