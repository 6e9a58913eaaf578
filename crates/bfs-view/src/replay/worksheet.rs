//! A search as a Markdown table with a row for each pop, as one would trace it by hand.

use itertools::Itertools;

use crate::Line;

/// A blank table has a multiple of this many rows, so that its length does not tell the answer.
const BLANK_ROWS: usize = 10;

/// The columns are the pop, its neighbors, what was pushed, and the frontier afterwards.
pub(super) type TableRow = [String; 4];

/// The table of a search for an exam: see [`Recorder::worksheet`](crate::Recorder::worksheet).
#[derive(Clone, Debug)]
pub struct Worksheet {
    pub(super) title: String,
    pub(super) headings: TableRow,
    /// A row of sources has no pop.
    pub(super) rows: Vec<TableRow>,
    /// When to stop, where textbooks differ. A blank sheet says it too.
    pub(super) rule: Option<&'static str>,
    /// The sentences below the table.
    pub(super) remarks: Vec<String>,
}

impl Worksheet {
    /// The same sheet for a student to fill in, with only the sources given.
    #[must_use]
    pub fn blank(mut self) -> Self {
        let given = self.rows.iter().take_while(|row| row[0].is_empty()).count();
        let hidden = self.rows.split_off(given).len();
        self.rows.resize(given + hidden.max(1).next_multiple_of(BLANK_ROWS), TableRow::default());
        Self { remarks: vec!["Answer:".into()], ..self }
    }

    /// The sheet as Markdown, with the lines of `question` as they are, above the table.
    pub fn markdown(&self, question: &str) -> String {
        let row = |cells: &TableRow| format!("| {} |\n", cells.iter().map(escaped).join(" | "));
        let mut parts = vec![format!("# {}\n", escaped(&self.title))];
        if !question.is_empty() {
            // Unlike a fence, an indent cannot be closed by anything in the text.
            let indented = |line| format!("    {}\n", Line::from(line).text());
            parts.push(question.lines().map(indented).collect());
        }
        if !self.rows.is_empty() {
            let body = self.rows.iter().map(row).join("");
            parts.push(format!("{}|---|---|---|---|\n{body}", row(&self.headings)));
        }
        parts.extend(self.rule.map(|rule| format!("{rule}\n")));
        parts.extend(self.remarks.iter().map(|remark| escaped(remark) + "\n"));
        parts.join("\n")
    }
}

/// Markdown takes any punctuation literally after a backslash. That of plain prose is left bare.
fn escaped(text: impl AsRef<str>) -> String {
    let symbols = Line::from(text.as_ref().trim()).text().chars().collect_vec();
    let mut markdown = String::new();
    for (at, &symbol) in symbols.iter().enumerate() {
        let is_harmless = match symbol {
            '(' | ',' | ';' | '/' | '\'' | '"' | '?' | '=' => true,
            // These begin a list at the start of a line, and in a word some of them make a link.
            ')' | '+' | '-' => symbols[..at].iter().any(|before| !before.is_ascii_digit()),
            '.' | ':' => {
                symbols[..at].iter().any(|before| !before.is_ascii_digit())
                    && symbols.get(at + 1).is_none_or(|next| *next == ' ')
            }
            _ => !symbol.is_ascii_punctuation(),
        };
        markdown.extend((!is_harmless).then_some('\\').into_iter().chain([symbol]));
    }
    markdown
}
