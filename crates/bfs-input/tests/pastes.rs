//! Input as programs print it and as pages surround it.

use bfs_input::{Alphabet, Error, GridFormat, Notes, Span, Table};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const BITS: Alphabet<u8> = Alphabet::new(&[(b'0', 0), (b'1', 1)]);
const MARKS: Alphabet<u8> =
    Alphabet::new(&[(b'.', 0), (b'#', 1)]).with_rare(&[(b'S', 2), (b'E', 3), (b'T', 3)]);
const FORMAT: GridFormat<u8> = GridFormat::new(&[BITS, MARKS], 9);

/// The grid as `01/10`, and the notes.
fn read(text: &str) -> Result<(String, String), Error> {
    let (mut rows, mut notes) = (Vec::new(), Notes::new());
    FORMAT.read_rows(text, &mut notes, |row| rows.push(row.iter().join("")))?;
    let notes = notes.iter().join("\n");
    Ok((rows.join("/"), notes))
}

/// The fields of a table, as `1 2/3 4`.
fn fields(text: &str) -> String {
    let table = Table::noting(text, &mut Notes::new()).unwrap();
    let row = |row: Span<'_>| row.fields().map(|field| field.unwrap().text()).join(" ");
    let rows = table.rows().map(row).join("/");
    rows
}

#[test]
fn printed_arrays_need_no_note() {
    for text in [
        "array([[0, 1],\n       [1, 0]], dtype=int32)",
        "a = np.array([[0, 1], [1, 0]], np.uint8)",
        "array([['.', '#'],\n       ['#', '.']], dtype='<U1')",
        "[array([0, 1]), array([1, 0])]",
        "tensor([[0., 1.],\n        [1., 0.]])",
        "[[-0.  1.]\n [ 1.  0.]]",
        "[[False  True]\n [ True False]]",
        "[[0\n  1]\n [1\n  0]]",
        "[[np.int64(0), np.int64(1)], [np.uint8(1), np.float64(0.0)]]",
        "[[np.False_, np.True_], [np.True_, np.False_]]",
        "FALSE,TRUE\nTRUE,FALSE",
        "2.0,2.0\n0.0,1.0\n1,0.00",
        "((0, 1), (1, 0))",
        "[(0, 1), (1, 0)]",
        "(0, 1)\n(1, 0)",
        "{0, 1},\n{1, 0},",
        "`[[0,1],[1,0]]`",
        "int[][] g = new int[][] {new int[] {0, 1}, {1, 0}};",
        "let g = vec![vec![0, 1], vec![1, 0]];",
        "[[0，1]，[1、0]]",
    ] {
        assert_eq!(read(text), Ok(("01/10".into(), String::new())), "{text:?}");
    }
}

#[test]
fn what_is_skipped_is_noted() {
    for (text, skipped) in [
        ("```text\n0 1\n1 0\n```", "```text"),
        ("sep=;\r\n0;1\r\n1;0", "sep=;"),
        ("Example 1:\nInput: grid = [[0,1],[1,0]] Output: 2 Explanation: [0]", "Output: 2"),
        ("示例 1：\n输入：grid = [[0,1],[1,0]]\n输出：2\n解释：略", "输出：2"),
        ("grid = [[0,1],[1,0]]\nOutput: 2", "Output: 2"),
        ("**Input:** [[0,1],[1,0]]\n**Output:** 2", "Input"),
        ("### 样例输入 #1\n```\n01\n10\n```\n### 样例输出 #1\n```\n2\n```", "样例输出"),
        ("Sample Input\n2 2\n01\n10\nSample Output\n2", "Sample Output"),
        ("输入 #1\n复制\n01\n10\n输出 #1\n复制\n2", "输入 #1"),
        ("inputCopy\n01\n10\noutputCopy\n2", "inputCopy"),
        ("Input:\n01\n10\nOutput:\n2\nInput:\n0", "several inputs"),
        ("Out[3]:\narray([[0, 1],\n [1, 0]])", "Out[3]"),
        ("My field\n2 2\n01\n10", "My field"),
        ("Maze 1\n2 2\n01\n10", "Maze 1"),
        ("Test 1\n.#\n#.", "Test 1"),
        ("Homework 3,,\nby Ann (v2),,\n,,\n0,1\n1,0", "by Ann"),
        ("迷宫\n01\n10", "迷宫"),
        ("My maze\n```\n01\n10\n```", "My maze"),
        ("My maze\ngrid = [[0,1],[1,0]]", "My maze"),
        ("# 2 2\n# \n# x\n0.0e+00 1.0e+00\n1.0e+00 0.0e+00", "# 2 2"),
        ("# my grid\n0 1\n1 0", "my grid"),
        ("# 2 2\n0 1\n1 0", "# 2 2"),
    ] {
        let (grid, notes) = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(grid, "01/10", "{text:?}");
        assert!(notes.contains(skipped), "{text:?}: {notes}");
    }
}

#[test]
fn doubtful_pastes_are_refused_at_their_place() {
    for (text, line, column, cause) in [
        ("[[0 0 ... 0 0]\n [0 0 ... 0 0]]", 1, 7, "left out"),
        ("array([[0, 0],\n ...,\n [0, 0]], shape=(900, 2))", 2, 2, "left out"),
        ("[[0.5, 1.0]]", 1, 3, "`0.5`"),
        ("1.0 0.99999999999999999999", 1, 5, "`0.999"),
        ("[[np.float64(0.5), np.int64(1)]]", 1, 3, "a row of"),
        ("1.0 -1.0", 1, 5, "`-1.0`"),
        ("1.0\n1.0e+01", 2, 1, "`1.0e+01`"),
        ("```\n[[True, False],\n [True, 2.0]]\n```", 3, 9, "`2.0`"),
        ("np.zeros((1, 1))", 1, 1, "a row of"),
        ("np.array([[0, 1]]).T", 1, 19, "nothing after"),
        ("[0, 1]\n[1]", 2, 3, "2 cells"),
        ("0,0;0,0", 1, 2, "decimal"),
        ("0,0;0,0\n0,0;0,0", 1, 2, "decimal"),
        ("1,00\t0,00\n0,00\t0,00", 1, 2, "decimal"),
        ("\"1,0\";\"0,0\"\n\"1,0\";\"0,0\"", 1, 3, "decimal"),
        ("0;0;0\n0;0,1", 2, 4, "decimal"),
        ("sep=;\n1,0\n0,0", 2, 2, "decimal"),
        ("```\n01\n```\n10", 3, 1, "`"),
        ("0O10\n0110", 1, 2, "`O`"),
        ("oops 1\n0 1", 1, 1, "a row of"),
        ("0 1 0 first row\n0 1 0", 1, 7, "`f`"),
        ("first row: 010\n010", 1, 1, "a row of"),
        ("Ture False\nTrue False", 1, 2, "`u`"),
        ("nan inf\n1.0 0.0", 1, 1, "a row of"),
        ("# 0 1\n0 1 1", 1, 3, "`0`"),
        ("Sabc-\n.#E", 1, 2, "`a`"),
        ("0abc1\n011", 1, 2, "`a`"),
        ("SxyzE\n.....", 1, 2, "`x`"),
    ] {
        let error = read(text).expect_err(text);
        assert_eq!((error.line(), error.column()), (line, column), "{text:?}: {error}");
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn cells_that_look_like_a_paste_stay_cells() {
    assert_eq!(read("# # #\n# . #").unwrap().0, "111/101");
    assert_eq!(read("SET\n...").unwrap().0, "233/000");
    assert_eq!(read("[[...],[.#.]]").unwrap().0, "000/010");
    const ODD: Alphabet<u8> =
        Alphabet::new(&[(b'.', 0), (b'(', 3), (b')', 4)]).with_rare(&[(b'0', 2), (b'1', 1)]);
    for rows in [["1.0", "10."], ["(.)", "(1)"]] {
        let format = GridFormat::new(&[ODD], 9);
        assert_eq!(format.read(&rows.join("\n")).unwrap(), format.read_byte_rows(rows).unwrap());
    }
    assert_eq!(Table::new("name age\n1 2").unwrap().rows().count(), 2);
    for text in ["input output\na b", "Input: abc\na b", "ab cd\noutput 1", "``` x\na b", "Input"] {
        assert_eq!(Span::new(text).unwrap().unwrapped(&mut Notes::new()).text(), text);
    }
}

#[test]
fn a_list_loses_a_title_but_never_a_row() {
    assert_eq!(fields("My board\n1 2\n3 x"), "1 2/3 x");
    assert_eq!(fields("Puzzle 1\n1 2 3 x"), "1 2 3 x");
    for first in ["x 1", "1 2 blank", "start: 1 2 3 x", "blank 1", "abcd"] {
        assert!(
            fields(&format!("{first}\n1 2\n3 x").replace("abcd\n1 2", "abcd\n1234"))
                .starts_with(first),
            "{first}"
        );
    }
}

/// `rows` of bits, as one of several programs would print them.
fn printed(rows: &[Vec<bool>], value: usize, layout: usize) -> String {
    let value = [
        ["0", "1"],
        ["0.", "1."],
        ["0.00", "1.00"],
        ["0.000000000000000000e+00", "1.000000000000000000e+00"],
        ["False", "True"],
        ["false", "true"],
    ][value];
    let (open, gap, between, close) = [
        ("", " ", "\n", ""),
        ("", "，", "\n", ""),
        ("[[", " ", "]\n [", "]]"),
        ("array([[", ", ", "],\n       [", "]], dtype=float32)"),
        ("((", ", ", ",), (", ",))"),
        ("[", ", ", "]\n[", "]"),
        ("int[][] g = new int[][]{{", ",", "},{", "}};"),
    ][layout];
    let row = |row: &Vec<bool>| row.iter().map(|&bit| value[usize::from(bit)]).join(gap);
    format!("{open}{}{close}", rows.iter().map(row).join(between))
}

fn bits() -> impl Strategy<Value = Vec<Vec<bool>>> {
    let row = |cols| prop::collection::vec(any::<bool>(), cols);
    (3..7_usize).prop_flat_map(move |cols| prop::collection::vec(row(cols), 1..5))
}

const WRAPPINGS: [(&str, &str); 5] = [
    ("", ""),
    ("```python\n", "\n```"),
    ("Input: ", "\nOutput: 1\nExplanation: 0 1"),
    ("输入样例：\n", "\n输出样例：\n1"),
    ("Our own small grid, as drawn today (v2)\n", ""),
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_print_in_every_wrapping_reads_the_same(
        rows in bits(), value in 0..6_usize, layout in 0..7_usize, wrapping in 0..5_usize,
    ) {
        let (above, below) = WRAPPINGS[wrapping];
        let text = format!("{above}{}{below}", printed(&rows, value, layout));
        let (grid, notes) = read(&text).expect(&text);
        assert_eq!(grid, rows.iter().map(|row| row.iter().map(|&bit| u8::from(bit)).join("")).join("/"));
        assert_eq!(notes.is_empty(), above.is_empty());
    }

    #[test]
    fn a_damaged_first_row_is_never_a_title(
        rows in bits(), gap in "[ ,]?", slip in "[a-zA-Z]{1,2}", at: prop::sample::Index, lost in 0..3_usize,
    ) {
        let line = |row: &Vec<bool>| row.iter().map(|&bit| u8::from(bit)).join(&gap);
        let mut first = line(&rows[0]);
        let at = at.index(first.len());
        first.replace_range(at..(at + lost).min(first.len()), &slip);
        let text = format!("{first}\n{}", rows.iter().map(line).join("\n"));
        assert!(read(&text).is_err(), "{text}");
    }

    #[test]
    fn floats_agree_with_std(hundredths in 0..25_600_u32, whole: bool, places in 1..19_usize) {
        let number = f64::from(if whole { hundredths / 100 * 100 } else { hundredths }) / 100.0;
        for text in [format!("{number:.places$}"), format!("{number:.places$e}").replace('e', "e+").replace("+-", "-")] {
            let value: f64 = text.parse().unwrap();
            let plain = if value.fract() == 0.0 && value < 256.0 { value.to_string() } else { text.clone() };
            assert_eq!(fields(&text), plain);
        }
    }
}

#[test]
fn an_empty_cell_between_tabs_is_refused_and_padding_is_not() {
    for (text, line) in [("1\t\t1\n1\t\t1\n", 1), ("1\t\t\n\t\t1\n", 2), ("\t1\r\n1\t\r\n", 2)] {
        let error = read(text).unwrap_err();
        assert!(error.line() == line && error.found().contains("empty cell"), "{text:?}: {error}");
    }
    for text in
        ["0\t1\t\n\n1\t0\t\n\t\t\n", "\t0\t1\n\t1\t0", "0\t1\n\t1\t0", ",\n0,1\n,\n1,0\n,\n"]
    {
        assert_eq!(read(text).unwrap(), ("01/10".into(), String::new()), "{text:?}");
    }
}
