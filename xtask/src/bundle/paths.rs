//! A library was a crate, which any module can name. In a bundle it is a module of the root.

use anyhow::Result;
use syn::{Ident, Item, ItemExternCrate, ItemUse, UseName, UseTree};

use super::edit::{parse, range, Edits};
use super::tokens::{ends_with, starts_with, tokens, Token};

/// The program's `text`, changed only where a path would no longer reach one of the `libraries`.
pub fn in_program(text: &str, libraries: &[&str]) -> Result<String> {
    let mut edits = Edits::new(text);
    let is_library = |name: &Ident| libraries.iter().any(|library| name == library);
    // At the root the library's name still means the library. A macro may be called anywhere.
    let mut away_from_root = Vec::new();
    for item in parse(text)?.items {
        match &item {
            Item::Mod(_) | Item::Macro(_) => away_from_root.push(range(&item)),
            // These would declare the name a second time.
            Item::ExternCrate(ItemExternCrate { ident, rename: None, .. })
            | Item::Use(ItemUse { tree: UseTree::Name(UseName { ident }), .. })
                if is_library(ident) =>
            {
                edits.remove(range(&item));
            }
            Item::ExternCrate(renamed) if is_library(&renamed.ident) => {
                let keywords = range(&renamed.extern_token).start..range(&renamed.crate_token).end;
                edits.replace(keywords, "use");
            }
            _ => {}
        }
    }
    let is_away = |at: usize| away_from_root.iter().any(|item| item.contains(&at));
    redirect(&tokens(text)?, libraries, is_away, &mut edits);
    Ok(edits.apply())
}

/// The `text` of the library called `name`, ready to become a module beside the other `libraries`.
pub fn in_library(text: &str, name: &str, libraries: &[&str]) -> Result<String> {
    let (tokens, mut edits) = (tokens(text)?, Edits::new(text));
    for (at, token) in tokens.iter().enumerate() {
        if starts_with(&tokens[at..], &["crate", ":", ":"]) {
            edits.insert(token.range.end, format!("::{name}"));
        }
    }
    redirect(&tokens, libraries, |_| true, &mut edits);
    Ok(edits.apply())
}

/// Whether a path in `tokens` begins with `name`.
pub fn names_crate(tokens: &[Token], name: &str) -> bool {
    (0..tokens.len()).any(|at| tokens[at].text == name && is_path_start(tokens, at))
}

fn redirect(
    tokens: &[Token],
    libraries: &[&str],
    is_away: impl Fn(usize) -> bool,
    edits: &mut Edits,
) {
    for (at, token) in tokens.iter().enumerate() {
        if !libraries.contains(&token.text) || !is_path_start(tokens, at) {
            continue;
        }
        if follows_colons(&tokens[..at]) {
            edits.insert(tokens[at - 2].range.start, "crate");
        } else if is_away(token.range.start) {
            edits.insert(token.range.start, "crate::");
        }
    }
}

/// Whether the word `at` is the first of a path, as in `a::b`, `::a::b` and `use a as b`.
fn is_path_start(tokens: &[Token], at: usize) -> bool {
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let is_imported = ends_with(before, &["use"]) || ends_with(before, &["extern", "crate"]);
    // `use ::a` has a space before the colons, and `outer::a` has none.
    let has_parent = follows_colons(before)
        && matches!(before, [.., parent, colon, _]
            if parent.is_word() && parent.range.end == colon.range.start);
    !has_parent && (is_imported || starts_with(after, &[":", ":"]))
}

fn follows_colons(before: &[Token]) -> bool {
    ends_with(before, &[":", ":"])
}
