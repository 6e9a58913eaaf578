//! What comes along when input is copied from a page: labels, fences and the expected output.

use crate::chars::{is_blank, shortened};
use crate::{Notes, Span};

const FENCE: &str = "```";
const COLONS: [char; 2] = [':', '：'];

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
        let mut start = self.written().chars().take(5).skip_while(|&c| "#*【 ".contains(c));
        start.next().filter(|c| c.is_alphabetic())?;
        let chars = self.written().chars().take(LONGEST_LABEL);
        let name = String::from_iter(chars.take_while(|&c| !is_break(c) && !COLONS.contains(&c)));
        let is_ornament = |c: char| c.is_ascii_digit() || "#*_]【】".contains(c) || is_blank(c);
        let words = name.to_lowercase().replace("case #1", "sample").replace(is_ornament, "");
        let label = Label::of(&words)?;
        let rest = self.split_at(name.len()).1;
        if let Some(after) = rest.eat(&COLONS) {
            let plain = after.eat(&['*']).and_then(|half| half.eat(&['*']));
            return Some((label, plain.filter(|_| name.starts_with("**")).unwrap_or(after)));
        }
        let before = self.source[..self.start].trim_end_matches(|c| is_blank(c) && !is_break(c));
        let starts_line = before.is_empty() || before.ends_with(is_break);
        let ends_line = rest.is_empty() || rest.written().starts_with(is_break);
        // In `Input 0110` the number is the input itself.
        let digits = name.matches(|c: char| c.is_ascii_digit()).count();
        (starts_line && ends_line && digits <= 2).then(|| (label, rest.skip(is_blank)))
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

impl Label {
    /// The label of `words` in lower case, with nothing between them. `Out[1]` is IPython's.
    fn of(words: &str) -> Option<Self> {
        let words = words.trim_end_matches("copy").trim_end_matches("复制");
        let example = ["sample", "example", "样例", "示例"].into_iter();
        let mut bare =
            example.filter_map(|word| words.strip_prefix(word).or(words.strip_suffix(word)));
        match bare.next().unwrap_or(words) {
            "" | "输入输出" | "out[" => Some(Self::Example).filter(|_| !words.is_empty()),
            "input" | "输入" | "输入数据" => Some(Self::Input),
            "output" | "输出" | "输出数据" | "explanation" | "解释" => Some(Self::Output),
            _ => None,
        }
    }
}

fn is_break(c: char) -> bool {
    c == '\n' || c == '\r'
}
