//! The README's grammar, rule by rule. The problem crates test whole spellings of random inputs.

use bfs_input::{Alphabet, Error, GridFormat};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const BITS: Alphabet<u8> = Alphabet::new(&[(b'0', 0), (b'1', 1)]);
const MARKS: Alphabet<u8> = Alphabet::new(&[(b'.', 0), (b'#', 1)]).with_rare(&[(b'S', 2)]);
const FORMAT: GridFormat<u8> = GridFormat::new(&[BITS, MARKS], 9).with_square_header();

/// The grid as `01/10`.
fn read(text: &str) -> Result<String, Error> {
    Ok(FORMAT.read(text)?.iter_rows().map(|row| row.iter().join("")).join("/"))
}

#[test]
fn accepted_forms() {
    for (text, grid) in [
        ("1 1\n0", "0"),
        ("1\n0", "0"),
        ("1\n0\n0", "1/0/0"),
        ("1 1\n0 1", "11/01"),
        ("10\n01", "10/01"),
        ("1 1", "11"),
        ("2\n.#\nS.", "01/20"),
        ("2,3,\n,,\n0,1,0\n1,1,0", "010/110"),
        ("\"2\",\"3\",\"\"\n\"0\",\"1\",\"0\"\n'1';'1';'0'", "010/110"),
        ("\"0 1\"\n\"1 0\"", "01/10"),
        ("0 1\r1 0\n", "01/10"),
        ("[[1]]", "1"),
        ("[1,0,1]", "101"),
        ("[[1,1],\n [0,1]]", "11/01"),
        ("[[0 1]\n [1 0]]", "01/10"),
        ("Input: grid =\n[[0,1],[1,0]]", "01/10"),
        ("'[[0,1],[1,0]]'", "01/10"),
        ("[\n [\n  0,\n  1\n ],\n [\n  1,\n  0\n ]\n]", "01/10"),
        ("[\".#\", \"#.\"]", "01/10"),
        ("int m[2][3] = {0,1,0,1,1,0};", "010/110"),
        ("int m[2][3] = {{0,1,0},{1,1,0},};", "010/110"),
        ("int m[N][N] = {\n0,1,\n1,0,\n};", "01/10"),
        ("int m[][2] = {0,1,1,0};", "01/10"),
        ("int m[N][3] = {0,1,\n0,1,\n1,0};", "010/110"),
        ("[1 0;\n 0 1]", "10/01"),
        ("'0', '1','1'", "011"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(grid), "{text:?}");
    }
}

#[test]
fn refused_forms_name_the_place_and_the_cause() {
    let truncated = format!("10\n{}", "0000000000\n".repeat(5));
    let nested = "[".repeat(100_000);
    for (text, line, column, cause) in [
        (" \n\u{feff}", 1, 1, "empty"),
        (",,\n,,", 1, 1, "empty"),
        ("3 2\n01\n10", 3, 3, "3 rows"),
        (&truncated, 6, 11, "10 rows"),
        ("1 2\n01\n10", 3, 1, "nothing after"),
        ("01\n1", 2, 2, "2 cells"),
        ("01\r\n\r\n101", 3, 3, "2 cells"),
        ("2 3\n01\n10", 2, 3, "header"),
        ("0 10 1", 1, 3, "one character"),
        ("0120\n0000", 1, 3, "`2`"),
        ("1,,0\n1,,0", 1, 3, "empty field"),
        ("01\n#.", 2, 1, "`0` or `1`"),
        ("0１", 1, 2, "full-width"),
        ("0\u{200b}1", 1, 2, "U+200B"),
        ("01\u{2028}10", 1, 3, "U+2028"),
        ("0\x001\0", 1, 2, "UTF-16"),
        ("\"0,1", 1, 1, "quote"),
        ("0 5", 1, 1, "1 to 268435456"),
        ("99999999999999999999999 2\n0", 1, 1, "1 to 268435456"),
        ("16000 16000\n0", 2, 2, "16000 cells"),
        ("[[0,1],[1,0]", 1, 13, "`]`"),
        ("[[0,1},[1,0]]", 1, 6, "`]`"),
        ("[[0,1],[]]", 1, 9, "empty list"),
        ("[]", 1, 2, "empty"),
        ("[[0]], k = [[1]]", 1, 6, "nothing after"),
        (&nested, 1, 3, "nothing deeper"),
        ("int m[2][2] = {0,1,1};", 1, 20, "2 values"),
        ("int m[3][2] = {0,1,1,0};", 1, 23, "3 entries"),
        ("int m[N][N] = {0,1,1,0};", 1, 10, "number of columns"),
        ("int m[][3] = {{0,1},{1,0}};", 1, 16, "3 values"),
        ("[1 0 0; 0 0 1]", 1, 7, "separator"),
        ("1,0,1;0,1,0", 1, 6, "separator"),
        ("100\n0 0 0", 2, 6, "header"),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_batch_has_exactly_its_count() {
    assert_eq!(FORMAT.read_batch("2\n1 1\n1\n\n1 2\n01").unwrap().len(), 2);
    assert!(FORMAT.read_batch("2\n1 1\n1").unwrap_err().expected().contains("case 2 of 2"));
    assert_eq!(FORMAT.read_batch("1\n1 1\n1\n1 1").unwrap_err().line(), 4);
}

#[test]
fn an_excerpt_is_short_and_harmless() {
    let line = format!("{0}\x1b[2J\u{202e}{0}", "0".repeat(500_000));
    let report = read(&format!("0 0\n{line}")).unwrap_err().report("a\x07b");
    assert!(report.len() < 300 && report.contains(":2:500001"), "{report}");
    assert!(!report.contains(['\x1b', '\x07', '\u{202e}']));
    let [.., excerpt, caret] = report.lines().collect_vec()[..] else { panic!("{report}") };
    assert_eq!(excerpt.chars().position(|c| c == '\u{fffd}'), caret.find('^'));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn one_slip_in_a_long_row_is_found(row in "[01]{2,700}", gap in "[ ,]?", at: prop::sample::Index) {
        assert_eq!(read(&format!("1 {}\n{}", row.len(), row.chars().join(&gap))), Ok(row.clone()));
        let at = at.index(row.len());
        let slipped = row.char_indices().map(|(i, c)| if i == at { '7' } else { c }).join(&gap);
        let error = read(&format!("1 {}\n{slipped}", row.len())).unwrap_err();
        assert_eq!(error.column(), 1 + at * (1 + gap.len()));
    }
}

#[test]
fn rows_of_bytes_are_numbers_or_characters() {
    let clean = FORMAT.read("01\n10");
    assert_eq!(FORMAT.read_byte_rows(vec![vec![0, 1], vec![1, 0]]), clean);
    assert_eq!(FORMAT.read_byte_rows(["01", "10"]), clean);
    assert_eq!(FORMAT.read_byte_rows([".#", "S."]), FORMAT.read(".#\nS."));
}

#[test]
fn bad_rows_of_bytes_are_refused_with_their_place() {
    for (rows, place, found) in [
        (&[][..], (1, 1), "0 × 0"),
        (&["", "0"], (1, 1), "2 × 0"),
        (&["x"], (1, 1), "`x`"),
        (&["01", "0#"], (2, 2), "`#`"),
        (&["0 1"], (1, 2), "the byte 32"),
        (&["0\x02"], (1, 2), "the byte 2"),
        (&["01", "0"], (2, 2), "1"),
        (&["01", "010"], (2, 3), "3"),
    ] {
        let error = FORMAT.read_byte_rows(rows).unwrap_err();
        assert_eq!(((error.line(), error.column()), error.found()), (place, found), "{rows:?}");
    }
}
