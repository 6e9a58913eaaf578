//! Source as a flat list of tokens. Unlike a syntax tree, it shows what is inside macros.

use std::ops::Range;

use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};

/// A word, a literal, one punctuation mark or one bracket.
pub struct Token<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '#') && self.text != "#"
    }
}

/// The tokens of `text`. Only blank space and comments lie between them.
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let mut list = Vec::new();
    flatten(text.parse().map_err(|error| anyhow!("{error}"))?, text, &mut list);
    Ok(list)
}

/// Whether the last of `tokens` are spelled `ending`.
pub fn ends_with(tokens: &[Token], ending: &[&str]) -> bool {
    let last = &tokens[tokens.len().saturating_sub(ending.len())..];
    last.iter().map(|token| token.text).eq(ending.iter().copied())
}

/// Whether the first of `tokens` are spelled `beginning`.
pub fn starts_with(tokens: &[Token], beginning: &[&str]) -> bool {
    tokens.iter().take(beginning.len()).map(|token| token.text).eq(beginning.iter().copied())
}

/// `text` in long lines, with no comments and no space that can be spared. Only the gaps between
/// tokens change, so a string is safe even if it spans lines or looks like a comment.
pub fn compact(text: &str) -> Result<String> {
    let tokens = tokens(text)?;
    let mut result = String::from_iter(tokens.first().map(|token| token.text));
    let mut line_start = 0;
    for (left, right) in tokens.iter().zip(tokens.iter().skip(1)) {
        let gap = &text[left.range.end..right.range.start];
        if gap.contains('\n') && result.len() - line_start > 100 {
            result.push('\n');
            line_start = result.len();
        } else if !gap.is_empty() && would_merge(left.text, right.text) {
            result.push(' ');
        }
        result += right.text;
    }
    Ok(result)
}

/// Whether two tokens could be read as other tokens if nothing parted them.
fn would_merge(left: &str, right: &str) -> bool {
    let is_wordlike = |c: char| c.is_alphanumeric() || "_'\"#.".contains(c);
    let is_operator = |c: char| "+-*/%^&|<>=!:.".contains(c);
    (left.ends_with(is_wordlike) && right.starts_with(is_wordlike))
        || (left.ends_with(is_operator) && right.starts_with(is_operator))
}

fn flatten<'a>(stream: TokenStream, text: &'a str, list: &mut Vec<Token<'a>>) {
    let token = |range: Range<usize>| Token { text: &text[range.clone()], range };
    for tree in stream {
        let whole = token(tree.span().byte_range());
        match tree {
            // The lexer turns a doc comment into an attribute whose tokens all point at the comment.
            TokenTree::Punct(mark) if mark.as_char() != '/' && whole.text.starts_with('/') => {}
            TokenTree::Group(_) if whole.text.starts_with('/') => {}
            TokenTree::Group(group) => {
                list.push(token(group.span_open().byte_range()));
                flatten(group.stream(), text, list);
                list.push(token(group.span_close().byte_range()));
            }
            _ => list.push(whole),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn compacting_reaches_no_string_and_joins_no_tokens() {
        let text =
            "/// Doc.\nfn f(a: &'a u8) {\n    // Why.\n    g(\"x\n /// y\", a < -1, b & &c);\n}\n";
        let compact = "fn f(a: &'a u8){g(\"x\n /// y\",a< -1,b& &c);}";
        assert_eq!(super::compact(text).unwrap(), compact);
    }
}
