//! Lines, blocks and strips.

use bfs_view::{Line, Paint, Picture, Style};
use proptest::prelude::*;
use unicode_width::UnicodeWidthChar;

fn plain(width: usize) -> Style {
    Style::new(false, width)
}

#[test]
fn a_mark_reads_with_and_without_color() {
    let line = Line::from("a").marked("bc").plain("d");
    assert_eq!(plain(80).wrap(line.clone()), "a[bc]d\n");
    assert_eq!(Style::new(true, 80).wrap(line), "a\x1b[1;7m[bc]\x1b[0md\n");
}

#[test]
fn control_characters_are_replaced() {
    assert_eq!(plain(80).wrap("a\x1b[2J\r\n\u{9b}\u{202e}b"), "a�[2J����b\n");
}

#[test]
fn a_line_breaks_between_words_or_else_at_the_edge() {
    assert_eq!(
        plain(20).wrap("the queue holds two runs of depths"),
        "the queue holds two\nruns of depths\n"
    );
    assert_eq!(plain(20).wrap("字".repeat(12)), format!("{}\n字字\n", "字".repeat(10)));
    assert_eq!(
        plain(20).wrap(format!("  {}", "a".repeat(19))),
        format!("  {}\na\n", "a".repeat(18))
    );
}

#[test]
fn a_mark_that_is_broken_is_closed_on_each_line() {
    let text = Style::new(true, 20).wrap(Line::new().marked(&"a".repeat(30)));
    assert_eq!(text.lines().filter(|line| line.ends_with("\x1b[0m")).count(), 2);
}

#[test]
fn blocks_go_on_below_when_the_window_is_full() {
    let block = |caption| [caption, "1 2 3", "4 5 6"].map(Line::from);
    let expected = "\
start   字      down
1 2 3   1 2 3   1 2 3
4 5 6   4 5 6   4 5 6

left
1 2 3
4 5 6
";
    assert_eq!(plain(21).blocks(["start", "字", "down", "left"].map(block)), expected);
}

#[test]
fn a_strip_wraps_under_rulers() {
    let cell = |pos: bfs_core::Pos| (if pos.col % 2 == pos.row { '#' } else { '.' }, Paint::Empty);
    let expected = "  0         10
a #.#.#.#.#.#.#.#.#.#.
b .#.#.#.#.#.#.#.#.#.#

  20
a #.#
b .#.
";
    assert_eq!(plain(25).strip(&["a", "b"], 23, cell), expected);
}

#[test]
fn a_long_strip_keeps_its_ends_and_says_what_it_left_out() {
    let text = plain(80).strip(&["lane"], 500_000, |pos| {
        (if pos.col == 499_999 { 'G' } else { '.' }, Paint::Empty)
    });
    assert!(text.contains("... 770 to 499939 left out ..."), "{text}");
    assert!(text.ends_with(".G\n") && text.lines().count() < 40);
}

proptest! {
    #[test]
    fn nothing_passes_the_edge_or_controls_the_terminal(
        texts in prop::collection::vec("(?s).{0,60}", 0..6),
        width in 0..90_usize,
        rows in 0..300_usize,
        cols in prop_oneof![0..300_usize, Just(usize::MAX)],
    ) {
        let style = plain(width);
        let lines = || texts.iter().map(|text| Line::from(&text[..]).marked(text));
        let labels: Vec<&str> = texts.iter().map(String::as_str).collect();
        let shades = Picture::new(rows, cols % 300, |pos| Paint::Shade { value: pos.col, max: rows });
        let drawings = [
            lines().map(|line| style.wrap(line)).collect(),
            style.blocks([lines(), lines()]),
            style.strip(&labels, cols, |_| ('\x07', Paint::Path)),
            shades.text(style),
        ];
        for line in drawings.iter().flat_map(|drawing| drawing.split('\n')) {
            prop_assert!(!line.contains(char::is_control) && !line.ends_with(' '));
            prop_assert!(line.chars().filter_map(char::width).sum::<usize>() <= width.max(20));
        }
    }
}
