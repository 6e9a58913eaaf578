//! Dropping what a program cannot reach. This is a graph search too: a part of the crate is kept
//! once code that is kept, and that can see it, mentions its name.
//!
//! Names are not resolved, so `.len()` keeps every `len` of every type in use. That errs on the
//! safe side and needs no compiler.

mod arms;
mod imports;
mod mentions;
mod parts;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::Result;
use syn::{Item, Visibility};

use super::edit::{parse, range, Edits};
use mentions::{mentions, Mention};
use parts::{parts, ModulePath, Part};

/// [`prune`] for a solver, which also loses the methods that `main` never picks.
pub fn prune_solver(text: &str, main: &str) -> Result<String> {
    prune(&arms::empty_dead_arms(&prune(text, main)?, main)?, main)
}

/// The crate in `text`, without what the code in `users` can do without.
pub fn prune(text: &str, users: &str) -> Result<String> {
    let file = parse(text)?;
    let kept = reachable(parts(text, &file)?, mentions(users)?);
    let mut sweeper = Sweeper { edits: Edits::new(text), kept: &kept };
    sweeper.module(&file.items);
    Ok(sweeper.edits.apply())
}

fn reachable(mut waiting: Vec<Part>, from_outside: HashSet<Mention>) -> Vec<Part> {
    let mut heard = Heard { from_outside, from_modules: HashMap::new() };
    let mut kept = Vec::new();
    loop {
        let layer: Vec<_> = waiting.extract_if(.., |part| heard.calls_for(part)).collect();
        if layer.is_empty() {
            return kept;
        }
        for part in &layer {
            for mention in &part.mentions {
                heard.from_modules.entry(mention.clone()).or_default().insert(part.home.clone());
            }
        }
        kept.extend(layer);
    }
}

/// The mentions so far, and where they were made.
struct Heard {
    from_outside: HashSet<Mention>,
    from_modules: HashMap<Mention, HashSet<ModulePath>>,
}

impl Heard {
    fn calls_for(&self, part: &Part) -> bool {
        let is_named = part.names.iter().any(|name| self.within(name, part.scope.as_ref()));
        (is_named || part.names.is_empty())
            && part.subjects.iter().all(|name| self.within(name, None))
    }

    fn within(&self, mention: &Mention, scope: Option<&ModulePath>) -> bool {
        let mut places = self.from_modules.get(mention).into_iter().flatten();
        match scope {
            Some(scope) => places.any(|place| place.starts_with(scope)),
            None => places.next().is_some() || self.from_outside.contains(mention),
        }
    }
}

struct Sweeper<'a> {
    edits: Edits<'a>,
    kept: &'a [Part],
}

impl Sweeper<'_> {
    /// Removes the items that are not kept. Returns whether any is left that others could use.
    fn module(&mut self, items: &[Item]) -> bool {
        let mut is_useful = false;
        for item in items {
            if self.item(item) {
                is_useful |=
                    !matches!(item, Item::Use(it) if matches!(it.vis, Visibility::Inherited));
            } else {
                self.edits.remove_node(range(item));
            }
        }
        is_useful
    }

    /// Removes the pieces of `item` that are not kept. Returns whether any is left.
    fn item(&mut self, item: &Item) -> bool {
        let kept = self.kept;
        let is_kept = |range: Range<usize>| kept.iter().any(|part| part.range == range);
        match item {
            Item::Mod(module) => {
                let is_useful =
                    module.content.as_ref().is_some_and(|(_, items)| self.module(items));
                is_useful
                    || kept.iter().flat_map(|part| &part.imported).any(|name| module.ident == name)
            }
            Item::Use(import) => imports::narrow(import, &is_kept, &mut self.edits),
            Item::Impl(block) if block.trait_.is_none() => {
                let (used, unused): (Vec<_>, Vec<_>) =
                    block.items.iter().map(range).partition(|member| is_kept(member.clone()));
                unused.into_iter().for_each(|member| self.edits.remove_node(member));
                !used.is_empty()
            }
            _ => is_kept(range(item)),
        }
    }
}

#[cfg(test)]
mod tests;
