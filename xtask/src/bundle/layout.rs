//! How much of its comments and blank space a text keeps. Only the gaps between tokens change,
//! so a string literal is safe even if it spans lines or looks like a comment.

use anyhow::Result;

use super::tokens::{tokens, Token};

const INDENT: &str = "    ";

/// From the easiest to read to the smallest.
#[derive(Clone, Copy)]
pub enum Style {
    /// With all of its comments.
    Full,
    /// Without the doc comments of items. Those of modules, which explain the ideas, stay.
    Brief,
    /// Without any doc comments.
    Bare,
    /// With the same lines, but no comments and no space that can be spared. `rustfmt` lays it out again.
    Flat,
}

impl Style {
    /// `text` in this style, indented by tabs, and without the empty lines that removals leave.
    pub fn apply(self, text: &str) -> Result<String> {
        let dropped: &[&str] = match self {
            Self::Full => &[],
            Self::Brief => &["///"],
            Self::Bare => &["///", "//!"],
            Self::Flat => return rewrite_gaps(text, flat),
        };
        let text = rewrite_gaps(text, |gap| without(dropped, gap))?;
        rewrite_gaps(&text, |gap| tabbed(tidy(gap), gap.after.is_none()))
    }
}

/// `text` without its `///` comments, and otherwise as it is.
pub fn without_item_docs(text: &str) -> Result<String> {
    rewrite_gaps(text, |gap| without(&["///"], gap))
}

/// `text` one level deeper, with a final newline.
pub fn indented(text: &str) -> Result<String> {
    let deeper = rewrite_gaps(&format!("\n{}", text.trim()), |gap| {
        let mut lines: Vec<_> = gap.text.split('\n').map(str::to_owned).collect();
        let last = lines.len() - 1;
        for (at, line) in lines.iter_mut().enumerate().skip(1) {
            if !line.is_empty() || at == last {
                line.insert_str(0, INDENT);
            }
        }
        lines.join("\n")
    })?;
    Ok(format!("{}\n", &deeper[1..]))
}

/// The blank space and comments after one token and before the next.
#[derive(Clone, Copy)]
struct Gap<'a> {
    after: Option<&'a Token<'a>>,
    text: &'a str,
    before: Option<&'a Token<'a>>,
}

fn rewrite_gaps(text: &str, rewrite: impl Fn(Gap) -> String) -> Result<String> {
    let tokens = tokens(text)?;
    let (mut result, mut after) = (String::new(), None::<&Token>);
    for before in tokens.iter().map(Some).chain([None]) {
        let start = after.map_or(0, |token| token.range.end);
        let end = before.map_or(text.len(), |token| token.range.start);
        result += &rewrite(Gap { after, text: &text[start..end], before });
        result += before.map_or("", |token| token.text);
        after = before;
    }
    Ok(result)
}

/// No two empty lines in a row, and none at either end of a block.
fn tidy(gap: Gap) -> String {
    let mut text = gap.text.to_owned();
    while text.contains("\n\n\n") {
        text = text.replace("\n\n\n", "\n\n");
    }
    if gap.after.is_some_and(|token| token.text == "{") && text.starts_with("\n\n") {
        text.remove(0);
    }
    if gap.before.is_none_or(|token| token.text == "}") && text.trim().is_empty() {
        text = text.replace("\n\n", "\n");
    }
    text
}

fn tabbed(gap: String, starts_the_text: bool) -> String {
    let with_tabs = |(at, line): (usize, &str)| {
        let spaces = line.len() - line.trim_start_matches(' ').len();
        let levels = if at > 0 || starts_the_text { spaces / INDENT.len() } else { 0 };
        "\t".repeat(levels) + &line[levels * INDENT.len()..]
    };
    gap.split_inclusive('\n').enumerate().map(with_tabs).collect()
}

fn flat(gap: Gap) -> String {
    let space = match (gap.after, gap.before) {
        _ if gap.text.contains('\n') => "\n",
        (Some(left), Some(right)) if !gap.text.is_empty() && would_merge(left, right) => " ",
        _ => "",
    };
    space.to_owned()
}

/// Whether two tokens could be read as other tokens if nothing parted them.
fn would_merge(left: &Token, right: &Token) -> bool {
    const OPERATORS: &str = ":: -> <- => == != <= >= && || << >> .. += -= *= /= %= ^= &= |= // /*";
    let (Some(last), Some(first)) = (left.text.chars().last(), right.text.chars().next()) else {
        return false;
    };
    let is_wordlike = |c: char| c.is_alphanumeric() || "_'\"#".contains(c);
    (is_wordlike(last) && is_wordlike(first))
        || (last.is_ascii_digit() && first == '.')
        || (last == '.' && (first.is_ascii_digit() || first == '='))
        || OPERATORS.contains(&String::from_iter([last, first]))
}

/// `gap` without the lines that begin with one of the `marks`.
fn without(marks: &[&str], gap: Gap) -> String {
    let is_marked = |line: &&str| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    gap.text.split_inclusive('\n').filter(|line| !is_marked(line)).collect()
}

#[cfg(test)]
mod tests {
    use super::{indented, Style};

    const SAMPLE: &str = "/// Doc.\nfn f(a: &'static u8) {\n    // Why.\n    g(\"x\n    /// y\", a < -1, b & &c);\n}\n\n\nfn g() {}\n";

    #[test]
    fn no_style_reaches_inside_a_string() {
        let undocumented = "fn f(a: &'static u8) {\n\t// Why.\n\tg(\"x\n    /// y\", a < -1, b & &c);\n}\n\nfn g() {}\n";
        assert_eq!(Style::Bare.apply(SAMPLE).unwrap(), undocumented);
        let flat = "\nfn f(a:&'static u8){\ng(\"x\n    /// y\",a< -1,b& &c);\n}\nfn g(){}\n";
        assert_eq!(Style::Flat.apply(SAMPLE).unwrap(), flat);
    }

    #[test]
    fn indenting_skips_strings_and_empty_lines() {
        assert_eq!(
            indented("// a\nf(\"\n\");\n\ng();").unwrap(),
            "    // a\n    f(\"\n\");\n\n    g();\n"
        );
    }
}
