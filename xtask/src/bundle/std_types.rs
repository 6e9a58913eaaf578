//! Judges have no crates but std, so the aliases for other crates' types get new meanings.

use anyhow::Result;
use syn::visit::Visit;
use syn::{GenericArgument, ItemType, PathArguments, Type};

use super::edit::{parse, range, Edits};

/// The crates that [`swap`] does away with.
pub const REPLACED_CRATES: [&str; 2] = ["ahash", "smallvec"];

/// `text` with each alias of a `SmallVec` or of ahash's `RandomState` pointing at std instead.
pub fn swap(text: &str) -> Result<String> {
    let mut swapper = Swapper(Edits::new(text));
    swapper.visit_file(&parse(text)?);
    Ok(swapper.0.apply())
}

struct Swapper<'a>(Edits<'a>);

impl Visit<'_> for Swapper<'_> {
    fn visit_item_type(&mut self, alias: &ItemType) {
        if let Some(stand_in) = self.stand_in(&alias.ty) {
            self.0.replace(range(&alias.ty), stand_in);
        }
    }
}

impl Swapper<'_> {
    fn stand_in(&self, foreign: &Type) -> Option<String> {
        let Type::Path(foreign) = foreign else { return None };
        let (home, name) = (foreign.path.segments.first()?, foreign.path.segments.last()?);
        match (&*home.ident.to_string(), &*name.ident.to_string(), &name.arguments) {
            ("ahash", "RandomState", _) => Some("std::collections::hash_map::RandomState".into()),
            ("smallvec", "SmallVec", PathArguments::AngleBracketed(generics)) => {
                let GenericArgument::Type(Type::Array(array)) = generics.args.first()? else {
                    return None;
                };
                Some(format!("Vec<{}>", self.0.original(range(&array.elem))))
            }
            _ => None,
        }
    }
}
