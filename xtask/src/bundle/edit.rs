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

/// The name of a type without its parameters. A tuple or a reference has none.
pub fn type_name(of: &syn::Type) -> String {
    let syn::Type::Path(named) = of else { return String::new() };
    last_name(&named.path)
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

    pub fn rest(&self, from: usize) -> &'a str {
        &self.text[from..]
    }

    pub fn replace(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.changes.push((range, new.into()));
    }

    pub fn insert(&mut self, at: usize, new: impl Into<String>) {
        self.replace(at..at, new);
    }

    /// Removes `range`, and its lines if nothing else is on them.
    pub fn remove(&mut self, range: Range<usize>) {
        let lines = self.whole_lines(&range);
        self.replace(lines.unwrap_or(range), "");
    }

    /// Removes an item, field or statement with its comma and the comments above it.
    pub fn remove_node(&mut self, mut range: Range<usize>) {
        range.end += usize::from(self.text[range.end..].starts_with(','));
        let Some(mut lines) = self.whole_lines(&range) else { return self.replace(range, "") };
        let above = self.text[..lines.start].split_inclusive('\n').rev();
        let comments = above.take_while(|line| line.trim_start().starts_with("// "));
        lines.start -= comments.map(str::len).sum::<usize>();
        self.replace(lines, "");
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

    /// The lines of `range`, if they hold nothing else but a comment at the end.
    fn whole_lines(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let before = self.text[..range.start].rsplit('\n').next()?;
        let after = self.text[range.end..].split_inclusive('\n').next().unwrap_or("");
        let is_alone = before.trim().is_empty()
            && (after.trim().is_empty() || after.trim_start().starts_with("// "));
        is_alone.then(|| range.start - before.len()..range.end + after.len())
    }
}
