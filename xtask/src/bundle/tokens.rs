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
