//! Input that can be read in two ways: which is taken, and what the note says.

use word_transform::bfs_input::Notes;
use word_transform::Puzzle;

#[test]
fn each_doubtful_reading_has_a_note() {
    for (text, read, noted) in [
        ("Sample Input\nab c\nab c", "ab c\nab -> c", "Sample Input"),
        ("My puzzle\nab cb\na c", "My puzzle\nab -> cb\na -> c", "title"),
        ("a c\na-> b\nb ->c", "a c\na -> b\nb -> c", "read as the arrow"),
        ("p->q rq\np-> r", "p->q rq\np-> -> r", "`->` in `p->q`"),
        ("a b\na ->c\n->c b", "a b\na -> ->c\n->c -> b", "`->` in `->c`"),
        ("a b\na-> -> b", "a b\na-> -> b", "`->` in `a->`"),
        ("a b\na ->", "a b\na -> ->", "`->` in `->`"),
        ("a, b\na, b", "a, b\na, -> b", "`,` in `a,`"),
        ("a b\na=> b", "a b\na=> -> b", "`=>` in `a=>`"),
        ("a b\na-->b", "a b\na- -> b", "`-` in `a-`"),
        ("'a' 'b'\n'a' 'b'", "'a' 'b'\n'a' -> 'b'", "quote"),
    ] {
        let mut notes = Notes::new();
        assert_eq!(Puzzle::parse_noting(text, &mut notes).unwrap().to_string(), read);
        assert!(notes.iter().any(|note| note.contains(noted)), "{text}: {notes:?}");
    }
}

#[test]
fn plain_input_has_none() {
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

#[test]
fn wrapping_that_may_be_strings_is_noted() {
    for (text, noted) in [
        ("\"abcd xyz\nabc xu\nud y\ny yz\"", "quotes around the whole input"),
        ("Test 1:\nab c\nab c", "heading"),
        ("Case #1:\nab c\nab c\nCase #2:\na b", "heading"),
    ] {
        let mut notes = Notes::new();
        Puzzle::parse_noting(text, &mut notes).unwrap();
        assert!(notes.iter().any(|note| note.contains(noted)), "{text}: {notes:?}");
    }
}
