//! What comes along when input is copied from a page: labels, fences and the expected output.

use crate::chars::{is_blank, shortened};
use crate::{Notes, Span};

const FENCE: &str = "```";

/// The button beside a sample, whose caption is copied with it.
const BUTTONS: [&str; 2] = ["Copy", "复制"];

/// More lines than this above the input are not a paste's wrapping.
pub(crate) const MOST_SKIPPED: usize = 16;

/// A label is short, so a long row need not be read to its end to rule one out.
const LONGEST_LABEL: usize = 64;

impl<'a> Span<'a> {
    /// This whole text, without what surrounds a paste: Markdown fences, a spreadsheet's `sep=;`,
    /// labels such as `Sample Input` and `输入：`, and after any of these the `Output` and all that
    /// follows it. Each is added to `notes`. Something is always left.
    #[must_use]
    pub fn unwrapped(self, notes: &mut Notes) -> Self {
        let (mut rest, mut fenced) = (self, false);
        for _ in 0..MOST_SKIPPED {
            let Some(after) = rest.after_wrapping().filter(|after| !after.is_empty()) else {
                break;
            };
            fenced |= rest.written().starts_with(FENCE);
            Self { end: after.start, ..rest }.trim().note_skipped(notes, "before the input");
            rest = after;
        }
        if rest.start == self.start {
            return self;
        }
        let mut starts = rest.words().skip(1).map(|word| Self { start: word.start, ..rest });
        if let Some(output) = starts.find(|tail| tail.skip_output(notes)) {
            rest = Self { end: output.start, ..rest }.trim();
        }
        match rest.written().strip_suffix(FENCE).map(|inside| inside.trim_end_matches('`')) {
            Some(inside) if fenced && !inside.is_empty() => rest.slice(0, inside.len()).trim(),
            _ => rest,
        }
    }

    /// Whether this rest of a text starts with a label such as `Output:`. If so, it is noted.
    pub(crate) fn skip_output(self, notes: &mut Notes) -> bool {
        let is_output = matches!(self.label(), Some((Label::Output, _)));
        if is_output {
            self.first_line().note_skipped(notes, "and all that follows it");
            if self.lines().any(|line| matches!(line.label(), Some((Label::Input, _)))) {
                notes.add("the text holds several inputs, and only the first was read");
            }
        }
        is_output
    }

    pub(crate) fn note_skipped(self, notes: &mut Notes, what: &str) {
        let text = shortened(self.written().chars(), 40);
        let quote = if text.contains('`') { '"' } else { '`' };
        notes.add(format!("skipped {quote}{text}{quote} {what}"));
    }

    pub(crate) fn first_line(self) -> Self {
        self.lines().next().unwrap_or(self)
    }

    /// What follows the fence, `sep=` line or label that this text starts with.
    fn after_wrapping(self) -> Option<Self> {
        let text = self.written();
        if text.starts_with(FENCE) || text.trim_start_matches('"').starts_with("sep=") {
            let line = self.first_line();
            let is_wrapping = match line.written().strip_prefix(FENCE) {
                Some(_) => line.words().count() == 1 || text.ends_with(FENCE),
                None => line.tidy().written().trim_end_matches([',', ';']) == "sep=",
            };
            return is_wrapping.then(|| Self { start: line.end, ..self }.skip(is_blank));
        }
        let (label, after) = self.label()?;
        // `Input: abc` may be the two words of a puzzle about strings.
        let line = self.first_line();
        let is_two_words = line.words().count() == 2
            && line.words().last().is_some_and(|word| {
                word.start == after.start && word.written().chars().all(char::is_alphabetic)
            });
        let next = after.first_line();
        let is_button = next.start > line.end && BUTTONS.contains(&next.written());
        let after =
            if is_button { Self { start: next.end, ..after }.skip(is_blank) } else { after };
        (label != Label::Output && !is_two_words).then_some(after)
    }

    /// The label that starts this text, and what follows it. A label ends at a colon, or else has
    /// its line to itself.
    fn label(self) -> Option<(Label, Self)> {
        let is_ornament =
            |c: char| c.is_ascii_digit() || "#*_]【】".contains(c) || (is_blank(c) && !is_break(c));
        let mut rest = self.skip_at_most(4, |c| "#*【 ".contains(c));
        let (mut label, mut is_example) = (None, false);
        while let Some(&(word, kind)) = WORDS.iter().find(|(word, _)| rest.starts_with_word(word)) {
            match kind {
                Label::Example if !is_example => is_example = true,
                Label::Input | Label::Output if label.is_none() => label = Some(kind),
                _ => return None,
            }
            rest = rest.split_at(word.len()).1.skip_at_most(LONGEST_LABEL, is_ornament);
        }
        if label.is_none() && !is_example {
            return None;
        }
        if let Some(button) = BUTTONS.iter().find(|&word| rest.written().starts_with(word)) {
            rest = rest.split_at(button.len()).1.skip_at_most(LONGEST_LABEL, is_ornament);
        }
        let name = Self { end: rest.start, ..self };
        let after = match rest.eat(&[':', '：']) {
            Some(after) if name.written().starts_with('*') => after.skip_at_most(2, |c| c == '*'),
            Some(after) => after,
            None => {
                let before =
                    self.source[..self.start].trim_end_matches(|c| is_blank(c) && !is_break(c));
                let starts_line = before.is_empty() || before.ends_with(is_break);
                let ends_line = rest.is_empty() || rest.written().starts_with(is_break);
                // In `Input 0110` the number is the input itself.
                let digits = name.written().matches(|c: char| c.is_ascii_digit()).count();
                (starts_line && ends_line && digits <= 2).then_some(rest)?
            }
        };
        Some((label.unwrap_or(Label::Example), after.skip(is_blank)))
    }

    fn starts_with_word(self, word: &str) -> bool {
        self.written().get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    }

    fn skip_at_most(self, most: usize, skipped: impl Fn(char) -> bool) -> Self {
        let chars = self.written().chars().take(most).take_while(|&c| skipped(c));
        self.split_at(chars.map(char::len_utf8).sum()).1
    }
}

/// What a label says of the text after it.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Example,
    Input,
    /// The answer or its explanation, which is no part of the input.
    Output,
}

/// The words that labels are made of. `Out` is IPython's `Out[1]:`, above a printed value.
/// A word stands before any shorter one that it starts with.
const WORDS: [(&str, Label); 15] = [
    ("输入输出样例", Label::Example),
    ("输入数据", Label::Input),
    ("输出数据", Label::Output),
    ("case #1", Label::Example),
    ("input", Label::Input),
    ("输入", Label::Input),
    ("output", Label::Output),
    ("输出", Label::Output),
    ("explanation", Label::Output),
    ("解释", Label::Output),
    ("sample", Label::Example),
    ("example", Label::Example),
    ("样例", Label::Example),
    ("示例", Label::Example),
    ("out[", Label::Example),
];

fn is_break(c: char) -> bool {
    c == '\n' || c == '\r'
}
