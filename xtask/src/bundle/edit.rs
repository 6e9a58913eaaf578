//! Changing Rust source in place. Printing a syntax tree would lose the comments and the layout,
//! so the tree only says where to cut.

use std::ops::Range;

use anyhow::{anyhow, Result};
use syn::spanned::Spanned;

/// The syntax tree of `text`, or an error that begins with a line and a column.
pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse_str(text).map_err(|error| {
        let place = error.span().start();
        let reason = match text.parse::<proc_macro2::TokenStream>() {
            Ok(_) => error.to_string(),
            Err(_) => "a bracket, quote or comment has no partner, or a character is stray".into(),
        };
        anyhow!("line {}, column {}: {reason}", place.line, place.column + 1)
    })
}

/// The bytes that `node` was parsed from, its attributes and doc comments included.
pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The last word of `path`, such as `Display` for `fmt::Display`.
pub fn last_name(path: &syn::Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// Changes to one text, all given by their places in the original.
pub struct Edits<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    pub fn original(&self, range: Range<usize>) -> &'a str {
        &self.text[range]
    }

    pub fn replace(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.changes.push((range, new.into()));
    }

    pub fn insert(&mut self, at: usize, new: impl Into<String>) {
        self.replace(at..at, new);
    }

    /// Removes `range` and the blank space after it, but for an empty line that ends a paragraph.
    pub fn remove(&mut self, range: Range<usize>) {
        let (before, after) = (&self.text[..range.start], &self.text[range.end..]);
        let ends_paragraph = after.starts_with("\n\n") && !before.ends_with("\n\n");
        let end = self.text.len() - after.trim_start().len();
        self.replace(range.start..end, if ends_paragraph { "\n" } else { "" });
    }

    /// The new text. A change inside another is void.
    pub fn apply(mut self) -> String {
        self.changes
            .sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut result, mut done) = (String::new(), 0);
        for (range, new) in self.changes {
            if range.start >= done {
                result += &self.text[done..range.start];
                result += &new;
                done = range.end;
            }
        }
        result + &self.text[done..]
    }
}
