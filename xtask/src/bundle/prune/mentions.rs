//! The names that a piece of code mentions.

use std::collections::HashSet;

use anyhow::Result;

use crate::bundle::tokens::{ends_with, starts_with, tokens};

/// A name, and what it could stand for where it was met.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Mention {
    /// A type, trait, function, constant or module.
    Item(String),
    /// A method, or another item of an `impl` or a trait.
    Member(String),
}

/// All that `text` may refer to. Too much costs only bytes, so variables count as well.
pub fn mentions(text: &str) -> Result<HashSet<Mention>> {
    let (tokens, mut found) = (tokens(text)?, HashSet::new());
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let name = || token.text.to_owned();
        if !token.is_word() {
            found.extend(format_arguments(token.text).map(|name| Mention::Item(name.to_owned())));
        } else if ends_with(before, &["."]) && !ends_with(before, &[".", "."]) {
            let is_call = starts_with(after, &["("]) || starts_with(after, &[":", ":"]);
            found.extend(is_call.then(|| Mention::Member(name())));
        } else if ends_with(before, &[":", ":"]) {
            found.extend([Mention::Item(name()), Mention::Member(name())]);
        } else if !ends_with(before, &["fn"]) {
            found.insert(Mention::Item(name()));
        }
    }
    Ok(found)
}

/// The words between braces in a literal, such as both of those in `"{LIMIT:WIDTH$}"`.
fn format_arguments(literal: &str) -> impl Iterator<Item = &str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'))
}
