//! Grids in symbols of the user's choosing.

use bfs_input::{Notes, Symbols};

/// The grid as rows of 0 and 1 between slashes, and the notes; or else the error.
fn read(symbols: &str, text: &str) -> Result<(String, String), String> {
    let mut notes = Notes::new();
    let grid = Symbols::new(symbols).read(text, &mut notes).map_err(|error| error.to_string())?;
    let digits = |row: &[bool]| String::from_iter(row.iter().map(|&is| if is { '1' } else { '0' }));
    let rows = Vec::from_iter(grid.iter_rows().map(digits));
    Ok((rows.join("/"), Vec::from_iter(notes.iter()).join("\n")))
}

#[test]
fn plain_forms_need_no_note() {
    for (symbols, text) in [
        ("X", "X..\n.oX"),
        ("X", "\u{feff}\r\n  X.. \r\n\r\n  ..X\r\n"),
        ("X", "X  \n  X"),
        ("X", "2 3\nX . .\n. . X"),
        ("X", "X,o,o,\no,o,X,\n,,,"),
        ("X", "X\to\to\no\to\tX"),
        ("X", "grid = [[\"X\",\"O\",\"O\"],\n[\"O\",\"O\",\"X\"]]"),
        ("X", "[\"X  \", \"  X\"]"),
        ("X", "maze = [\n    'XS ',\n    ' EX',\n]"),
        ("X", "['X . .', '. . X']"),
        ("X", "[['X', ' ', ' '], [' ', ' ', 'X']]"),
        ("0", "0.0 1.0 1.0\n1.0 1.0 0.0"),
        ("79", "2 3\n700\n009"),
        ("79", "700\n009"),
        ("┌┘", "┌\u{a0} \n  ┘"),
        ("⬛", "⬛\u{fe0f}⬜\u{fe0f}⬜\n⬜⬜⬛"),
        (" ", " ..\n.. "),
        (",", ",..\n..,"),
        ("=[", "=..\n..["),
    ] {
        assert_eq!(read(symbols, text), Ok(("100/001".into(), String::new())), "{text}");
    }
}

#[test]
fn what_only_looks_like_a_gap_a_mark_or_a_header_is_cells() {
    for (text, grid) in [
        ("2 5\nX X X\nX", "10101/10000"),
        ("['X X X', 'X   X']", "10101/10001"),
        ("['X O', 'O X']", "10/01"),
        ("0 0 0\nX X X\n0 0 0", "000/111/000"),
    ] {
        assert_eq!(read("X", text).unwrap().0, grid, "{text}");
    }
}

#[test]
fn spaces_are_cells_or_gaps_as_the_rows_show() {
    for (text, grid) in [
        ("X\n  X", "100/001"),
        ("3 3\nX\n\n X", "100/000/010"),
        ("XX X  \nX  XXX   \nXXXXXX", "110100/100111/111111"),
        ("\tXX X\n\tX  X", "1101/1001"),
        ("   \nXX \n   ", "000/110/000"),
        ("3 4\nX X X X\nX     X\nX X X X", "1111/1001/1111"),
        ("2 3\nX  X  X\nX     X", "111/101"),
        ("X  .  .\n.  .  X", "100/001"),
        ("Level one\nby Ann Smith\nX..\n..X", "100/001"),
        ("3 2\nX..\n..X", "100/001"),
        ("X,o,o,\n,,,\no,o,X,", "100/001"),
        ("x..", "000"),
    ] {
        assert_eq!(read("X", text).map(|read| read.0).as_deref(), Ok(grid), "{text}");
    }
}

#[test]
fn each_header_that_a_refusal_offers_gives_its_reading() {
    for (text, readings) in [
        ("X X X\nX   X", &[("2 5", "10101/10001"), ("2 3", "111/101")][..]),
        (" XX X\n X  X", &[("2 5", "01101/01001")]),
    ] {
        let error = read("X", text).unwrap_err();
        for (header, grid) in readings {
            assert!(error.contains(&format!("`{header}`")), "{error}");
            assert_eq!(read("X", &format!("{header}\n{text}")).unwrap().0, *grid);
        }
    }
}

#[test]
fn what_is_damaged_or_ambiguous_is_refused() {
    for (text, cause) in [
        ("X..\n.X", "3 cells"),
        ("X . .\n. X", "3 cells"),
        ("3 3\nX..\n..X", "header"),
        ("3 5\n70042\n30000", "header"),
        ("2x3\nX..\n..X", "a count"),
        ("2 3 1\nX...X\n..X..", "a count"),
        ("X\t\to\no\t\tX", "empty cell"),
        ("0\nXXX\nX X", "a count"),
        ("X..\n..X\n0 0", "a remark"),
        ("2 3\nX..\n..X\n0 0", "header"),
        ("['X X', 'X']", "3 characters"),
        ("XX X\n\nX  X", "blank line"),
        ("XX X X\nXX\tX", "tab"),
        ("X,,X\nX,X,X", "empty field (write a value"),
        ("X,o,first\no,X,second", "one character"),
        ("10 0\n0 12", "one character"),
        ("X.\u{1b}", "can be seen"),
    ] {
        let error = read("X", text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn no_short_text_causes_a_panic() {
    const PIECES: [&str; 9] = ["X", ".", " ", "\n", "2", ",", "\"", "█", "\u{fe0f}"];
    for number in 0..PIECES.len().pow(5) {
        let piece = |place| PIECES[number / PIECES.len().pow(place) % PIECES.len()];
        let text = String::from_iter((0..5).map(piece));
        if let Ok((grid, _)) = read("X", &text) {
            assert_eq!(grid.matches('1').count(), text.matches('X').count(), "{text:?}");
        }
    }
}

#[test]
fn labels_and_borders_are_refused_unless_a_header_counts_them() {
    for (text, cause) in [
        ("a,b,c\n1,0,1\n0,0,0\n", "column labels"),
        ("0,1,2\n1,0,1\n0,0,0\n", "column labels"),
        ("| 1 | 1 |\n|---|---|\n| 1 | 1 |", "Markdown"),
        ("| 1 | 0 |\n| 1 | 1 |", "Markdown"),
        ("+---+\n|.1.|\n+---+", "frame"),
        ("+---+---+\n| 1 |   |\n+---+---+\n|   | 1 |\n+---+---+", "frame"),
        ("┌───┐\n│.1.│\n└───┘", "frame"),
        ("Level 2\nS..1..E\n...1...\n", "title"),
        ("S1E\n.1.\nend\n", "remark"),
        ("2x3\n1 0 1\n0 0 0\n", "a count"),
        ("inf,0,0,1\n0,1,0,0\n0,0,0,1\n", "title"),
        ("   0  1  2\n0  0  1  0\n1  0  0  0\n", "row numbers"),
        ("   a  b\n0  0  1\n1  0  0\n", "row numbers"),
    ] {
        let error = read("1", text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert_eq!(read("1", "2 3\n0,1,2\n1,0,1").unwrap().0, "010/101");
    for (symbols, text) in [("1", "0 1\n1 0"), ("1", "a,b\nb,1"), ("|-", "|a|b|\n|---|")] {
        assert_eq!(read(symbols, text).unwrap().1, "", "{text}");
    }
}
