//! Figures, read back by an XML parser.

use bfs_core::Pos;
use bfs_view::{Figure, Line, Paint, Picture};
use proptest::prelude::*;
use roxmltree::Document;

/// The pieces of text that a figure shows, from the caption to the last note.
fn texts(figure: &Figure, caption: &str) -> Vec<String> {
    let svg = figure.svg(caption);
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or("").to_owned()).collect()
}

fn numbered(rows: usize, cols: usize) -> Picture<'static> {
    let number = move |pos: Pos| Some((pos.row * cols + pos.col).to_string());
    Picture::new(rows, cols, |_| Paint::Explored).labeled("Numbers count cells.", number)
}

#[test]
fn a_grid_has_numbered_lines_its_labels_and_a_legend_of_what_is_in_it() {
    let paints = [Paint::Wall, Paint::Path, Paint::Start, Paint::Empty];
    let picture = Picture::new(1, 4, |pos| paints[pos.col])
        .labeled("Steps.", |pos| (pos.col % 3 != 0).then(|| (2 - pos.col).to_string()))
        .named(Paint::Wall, "rock")
        .named(Paint::Goal, "unused");
    let expected =
        ["1 step", "0", "1", "2", "3", "0", "1", "0", "start", "path", "rock", "Steps.", "A note."];
    assert_eq!(texts(&Figure::grid(&picture).note("A note."), "1 step"), expected);
}

#[test]
fn a_huge_grid_is_small_and_says_what_it_lost() {
    let paint = |Pos { row, col }| Paint::Shade { value: (row * 7919 + col * col) % 999, max: 999 };
    let picture = Picture::new(1000, 1000, paint).labeled("Unseen.", |_| panic!("not needed"));
    let figure = Figure::grid(&picture);
    assert!(figure.svg("").len() < 1_000_000);
    let text = texts(&figure, "").concat();
    assert!(text.contains("numbers do not fit") && text.contains("5 × 5"), "{text}");
}

#[test]
fn a_figure_is_wider_than_it_is_tall() {
    for (rows, cols) in [(1, 1), (5, 5), (30, 30), (60, 3), (3, 60)] {
        let svg = Figure::grid(&numbered(rows, cols)).svg("A caption");
        let document = Document::parse(&svg).unwrap();
        let [width, height] = ["width", "height"]
            .map(|side| document.root_element().attribute(side).unwrap().parse::<f64>().unwrap());
        assert!(width >= 1.3 * height, "{rows} × {cols} makes {width} × {height}");
    }
}

#[test]
fn chinese_characters_take_a_square_each() {
    let svg = Figure::table([vec![Line::from("字串变换").marked("字")]], "").svg("");
    let document = Document::parse(&svg).unwrap();
    let mark = document
        .descendants()
        .find(|node| node.has_tag_name("text") && node.text() == Some("[字]"));
    let [left, size] = ["x", "font-size"]
        .map(|name| mark.unwrap().attribute(name).unwrap().parse::<u32>().unwrap());
    assert_eq!(left, 4 * size);
}

#[test]
fn a_long_strip_keeps_its_two_ends() {
    let texts_of = |cols| texts(&Figure::strip(&["lane"], &numbered(1, cols)), "");
    assert!(!texts_of(100).concat().contains("left out"));
    let long = texts_of(500_000);
    for text in ["74", "… 75 to 499974 left out …", "499975", "499999"] {
        assert!(long.contains(&text.to_owned()), "{text}");
    }
    assert!(long.len() < 250);
}

#[test]
fn boards_share_one_legend_and_one_note() {
    let boards = [("a", numbered(1, 2)), ("gap", numbered(0, 0)), ("b", numbered(1, 1))];
    let figure = Figure::boards(boards.map(|(title, board)| (title.to_owned(), board)));
    let expected =
        ["moves", "a", "0", "1", "gap", "…", "b", "0", "explored", "Numbers count cells."];
    assert_eq!(texts(&figure, "moves"), expected);
}

#[test]
fn a_long_table_counts_the_rows_that_it_leaves_out() {
    let texts_of = |rows: usize| {
        texts(&Figure::table((1..=rows).map(|row| vec![row.to_string().into()]), ""), "rows")
    };
    assert_eq!(texts_of(24).len(), 25);
    assert_eq!(texts_of(25)[10..13], ["10", "… 5 rows left out …", "16"]);
    assert_eq!(texts_of(1000)[10..13], ["10", "… 980 rows left out …", "991"]);
}

#[test]
fn a_mark_in_the_middle_of_a_long_word_stays() {
    let long = "a".repeat(10_000);
    let figure = Figure::table([vec![Line::from(long.as_str()).marked("b").plain(&long)]], "new");
    let texts = texts(&figure, &long);
    assert!(texts.contains(&"[b]".to_owned()) && texts.concat().len() < 250, "{texts:?}");
    assert!(texts.last().unwrap().contains("left out"));
}

#[test]
fn markup_stays_text() {
    let markup = "</text><a>&amp;]]>'\"";
    assert_eq!(texts(&Figure::table([vec![markup.into()]], ""), markup), [markup, markup]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_and_any_shape_make_valid_xml(
        text in "[\\x00-\\x7f字\u{301}\u{202e}\u{fffe}\u{ffff}😀]{0,120}",
        rows in 0..3_usize,
        cols in 0..30_usize,
    ) {
        let picture = || {
            let picture = Picture::new(rows, cols, |_| Paint::Path).named(Paint::Path, &text);
            picture.labeled(&text, |_| Some(text.clone()))
        };
        for figure in [
            Figure::grid(&picture()),
            Figure::strip(&[&text], &picture()),
            Figure::boards([(text.clone(), picture())]),
            Figure::table([vec![Line::from(text.as_str()).marked(&text); rows]], &text),
        ] {
            prop_assert!(Document::parse(&figure.note(&text).svg(&text)).is_ok());
        }
    }
}
