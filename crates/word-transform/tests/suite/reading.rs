//! Rules as people type them: one reading, or a refusal.

use word_transform::bfs_input::Notes;
use word_transform::Puzzle;

#[test]
fn what_can_only_be_punctuation_is_dropped_and_letters_stay() {
    for (text, read) in [
        ("a c\na-> b\nb ->c", "a c\na -> b\nb -> c"),
        ("'ab' 'c'\n\"a\" -> “b”", "ab c\na -> b"),
        ("a c\na → b\nb→c", "a c\na -> b\nb -> c"),
        ("a ε|\na ε|\n| ε", "a ε|\na -> ε|\n| -> ε"),
        ("p->q rq\np-> r", "p->q rq\np-> -> r"),
        ("a,b c\na, d", "a,b c\na, -> d"),
        ("A A'\nA A'", "A A'\nA -> A'"),
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), read);
    }
}

#[test]
fn what_may_be_punctuation_is_refused_at_its_line() {
    for (text, line, found) in [
        ("a, b\na, b", 1, "`,`"),
        ("a c\na -> b,\nb -> c", 2, "`,`"),
        ("(a, b)\n(a, b)", 1, "`,`"),
        ("a b\na=> b", 2, "`=>`"),
        ("S ab\nS -> aSb\nS -> ε", 3, "`ε`"),
        ("S ab\nS->aSb|ab", 2, "`|`"),
        ("a b\na-->b", 2, "`-`"),
        ("a c\na->b b->c", 2, "`->`"),
        ("a b\n'a' 'b'", 2, "quote"),
        ("\"abcd xyz\nabc xu\ny yz\"", 1, "quote"),
        ("My puzzle\nab cb\na c", 1, "title"),
        ("Test 1:\nab c\nab c", 1, "`:`"),
        ("ab c\n# rules\nab c", 2, "title"),
    ] {
        let error = text.parse::<Puzzle>().expect_err(text);
        assert!(error.line() == line && error.found().contains(found), "{text}: {error}");
    }
}

#[test]
fn plain_input_has_no_note() {
    for text in
        ["abcd xyz\nabc->xu\nud -> y\ny yz", "(a,b) [a;b]\n( [\n) ]\n, ;", "a b", "a b\nc d"]
    {
        let mut notes = Notes::new();
        Puzzle::parse_noting(text, &mut notes).unwrap();
        assert_eq!(notes, Notes::new(), "{text}");
    }
}

#[test]
fn a_heading_is_not_the_start_and_the_goal() {
    let clean: Puzzle = "ab c\nab c".parse().unwrap();
    for text in [
        "Case #1:\nab c\nab c",
        "输入数据 1\nab c\nab c\n输出数据 1\n1",
        "## 输入输出样例\nab c\nab c",
        "## 输入输出样例 #1\n\n### 输入 #1\n\n```\nab c\nab c\n```\n\n### 输出 #1\n\n```\n1\n```",
    ] {
        let mut notes = Notes::new();
        let puzzle = Puzzle::parse_noting(text, &mut notes).unwrap();
        assert_eq!(puzzle.to_string(), clean.to_string(), "{text}");
        assert!(notes.iter().any(|note| note.contains("skipped")), "{text}: {notes:?}");
    }
}
