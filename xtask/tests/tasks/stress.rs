//! `stress` on sources in other languages, with each kind of fault.

use assert_cmd::assert::Assert;

use crate::fixture::Fixture;
use crate::run::{binary, command, Printed};

/// Counts ponds by a recursion that is a million calls deep on a flooded field.
const PONDS: &str = r#"#include <cstdio>
int n, m;
char g[1002][1002];
void fill(int r, int c) {
    volatile char frame[64] = {};
    g[r][c] = '.';
    for (int a = -1; a <= 1; a++)
        for (int b = -1; b <= 1; b++)
            if (g[r + a][c + b] == 'W') fill(r + a, c + b);
    frame[0] = 1;
}
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
    int count = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (g[r][c] == 'W') { fill(r, c); count++; }
    printf("%d\n", count);
}
"#;

/// `ponds ARGS`, in a folder that holds `files` and must gain nothing.
fn ponds(args: &str, files: &[(&str, &str)]) -> Assert {
    let folder = Fixture::empty();
    files.iter().for_each(|(name, text)| folder.write(name, text));
    let done = command(binary("ponds")).args(args.split(' ')).current_dir(folder.path("")).assert();
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), files.len());
    done
}

fn stress_with(old: &str, new: &str) -> Assert {
    assert!(PONDS.contains(old));
    ponds("stress --shrink 1 a.cpp", &[("a.cpp", &PONDS.replace(old, new))])
}

#[test]
#[ignore = "needs g++"]
fn each_kind_of_fault_gets_its_own_report() {
    ponds("stress a.cpp", &[("a.cpp", PONDS)])
        .success()
        .says("of sizes up to 1000; the longest took");
    stress_with("[1002][1002]", "[1002][990]").code(1);
    stress_with("count++;", "count++; for (volatile int i = 0; i < n * m; i++) {}")
        .code(1)
        .says("right but too slow");
    let overruns = "{ volatile int a[9]; a[n == 1000 ? 9 : 0] = 1; while (n == 1000) a[0]; }";
    stress_with("int count = 0;", &format!("int count = 0; {overruns}"))
        .code(1)
        .says("time-out: the program")
        .says("a.cpp:15");
    stress_with("count++;", "*(volatile int *)0 = 1;").code(1).says("crash").says("a.cpp:18");
    stress_with("int count = 0;", "int count = 0; freopen(\"a.out\", \"w\", stdout);")
        .code(1)
        .says("`freopen`");
    let past_a_vector = PONDS.replace("count++;", "count += std::vector<int>(1, 2)[n == 1];");
    ponds("stress --shrink 1 A.CPP", &[("A.CPP", &format!("#include <vector>\n{past_a_vector}"))])
        .code(1)
        .says("A.CPP:19");
    stress_with("count++;", "count += 2;").code(1).says("it shows no memory fault");
    ponds("stress -- a.cpp", &[("a.cpp", PONDS)]).code(2).says("leave out the `--`");
    stress_with("int count = 0;", "oops").code(2).says("a.cpp: does not compile").says("oops");
    ponds("stress -- mine", &[("mine", "")]).code(2).says("write ./mine");
}

#[test]
fn a_program_for_another_judge_is_told_so() {
    let maze = binary("maze");
    let mut stress = command(&maze);
    stress.args(["stress", "--"]).arg(&maze).args(["--print", "steps"]);
    stress.assert().code(1).says("passes the first cases under --as acwing-844");

    // No judge would help while the user's own --print stands.
    let ponds = binary("ponds");
    let mut stress = command(&ponds);
    stress.args(["stress", "--print", "sizes", "--as", "poj-2386", "--"]).arg(&ponds);
    stress.assert().code(1).says("passes the first cases under --print count");
}

#[test]
fn waiting_is_not_cpu_time_and_one_case_reaches_the_size() {
    let script =
        "input=$(cat); [ ${#input} -gt 40 ] || exit 1; sleep 1.2; echo \"$input\" | \"$0\"";
    let (ponds, mut stress) = (binary("ponds"), command(binary("ponds")));
    stress.args([
        "stress",
        "--cases",
        "1",
        "--size",
        "40",
        "--timeout",
        "1",
        "--",
        "sh",
        "-c",
        script,
    ]);
    stress.arg(ponds).assert().success().says("1 case passed, of sizes up to 40");
}

#[test]
fn check_notes_lines_that_are_not_the_judges() {
    let files = [("in", "2 2\nW.\n.W\n"), ("flat", "1 0 0 1\n"), ("rows", "1 0\n0 1 \n")];
    ponds("check --print labels in flat", &files).success().says("note: the words are right");
    ponds("check --print labels in rows", &files).success().stderr("");
}

#[test]
#[ignore = "needs g++"]
fn luck_does_not_pass_and_a_sanitized_binary_is_not_accused() {
    let stale =
        "std::deque<int> q(200); while (q.size()) { int &x = q[0]; q.pop_front(); g[0][0] = x; }";
    let lucky =
        format!("#include <deque>\n{}", PONDS.replace("count++;", &format!("count++; {stale}")));
    ponds("stress --size 9 --shrink 0.2 a.cpp", &[("a.cpp", &lucky)])
        .code(1)
        .says("heap-use-after-free")
        .says("a.cpp:19");

    let folder = Fixture::empty();
    folder.write("a.cpp", &PONDS.replace("count++;", "count += *new int(1);"));
    let mut compiler = command("g++");
    compiler.args(["-fsanitize=address", "a.cpp"]).current_dir(folder.path("")).assert().success();
    let mut stress = command(binary("ponds"));
    stress.args(["stress", "--cases", "9", "--"]).arg(folder.path("a.out")).assert().success();
}

#[test]
#[ignore = "needs Python"]
fn a_variant_is_held_against_its_reference() {
    let files = [
        ("wet.py", "import sys; print(sys.stdin.read().count('W'))"),
        ("same.py", "print(sum(row.count('W') for row in open(0)))"),
        ("capped.py", "import sys; print(min(2, sys.stdin.read().count('W')))"),
        ("fragile.py", "import sys; print(1 // (sys.stdin.read().count('W') != 1))"),
        ("silent.py", ""),
    ];
    let stress = |words| ponds(&format!("stress --cases 20 --reference {words}"), &files);
    stress("wet.py same.py").success();
    let report = stress("wet.py capped.py").code(1).says("the answer is 2, should be 3").out();
    assert_eq!(report.matches('W').count(), 3, "{report}");
    stress("fragile.py fragile.py").code(2).says("the reference ended").says("ZeroDivisionError");
    stress("silent.py same.py").code(2).says("the reference prints nothing");
}

#[test]
#[ignore = "needs Python"]
fn a_forgotten_judge_is_named_for_a_crash_and_for_a_bare_class() {
    let students = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/students");
    for (problem, judge, file) in [
        ("magic-board", "usaco-msquare", "right_open.py"),
        ("ponds", "leetcode-200", "right_recursion.py"),
    ] {
        let mut stress = command(binary(problem));
        stress.args(["stress", "--shrink", "0.1", &format!("{students}/{problem}/{judge}/{file}")]);
        stress.assert().code(1).says(&format!("passes the first cases under --as {judge}"));
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_usual_mistake_is_named_in_the_lessons_words() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    for (problem, file, words) in [
        ("eight-puzzle", "wrong_wraps_round_rows.cpp", "the blank wraps from one row to the next"),
        ("magic-board", "wrong_last_tie_wins.py", "Trying the moves in another order"),
        ("maze", "wrong_stack_for_queue.py", "Popping the newest cell and not the oldest"),
        ("word-transform", "wrong_first_occurrence.py", "Replacing only the first occurrence"),
    ] {
        let mut stress = command(binary(problem));
        stress.args([
            "stress",
            "--shrink",
            "0.1",
            &format!("{root}/xtask/tests/students/{problem}/{file}"),
        ]);
        stress.assert().code(1).says("usual mistakes").says(words);
        let lesson = std::fs::read_to_string(format!("{root}/crates/{problem}/README.md"));
        assert!(lesson.unwrap().contains(words));
    }
}

#[test]
#[ignore = "needs g++"]
fn arrays_that_suit_another_judge_are_noticed() {
    stress_with("[1002][1002]", "[102][102]")
        .code(1)
        .says("sanitizers, it says")
        .says("under --as poj-2386");
}
