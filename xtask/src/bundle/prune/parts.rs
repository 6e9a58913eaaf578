//! A crate as a list of parts that can be dropped one by one, each with what calls for it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::Result;
use syn::visit::Visit;
use syn::{Ident, ImplItem, Item, ItemImpl, ItemUse, TraitItem, Type, Visibility};

use super::imports::imports;
use super::mentions::{mentions, Mention};
use crate::bundle::edit::range;

/// The names of the modules from the crate's root down to one of them.
pub type ModulePath = Vec<String>;

/// An item, a method, a whole `impl` of a trait, or one name of a `use`.
pub struct Part {
    pub range: Range<usize>,
    pub home: ModulePath,
    /// The module outside which nothing can name it. `None` if even other crates can.
    pub scope: Option<ModulePath>,
    /// One of these must be mentioned within the scope. If there are none, that is waived.
    pub names: Vec<Mention>,
    /// All of these must be mentioned somewhere: the type and the trait of an `impl`.
    pub subjects: Vec<Mention>,
    pub mentions: HashSet<Mention>,
    /// What it imports, if it is a `use`. Even an empty module must stay if that is its name.
    pub imported: Option<String>,
}

/// The parts of `file`, which was parsed from `text`.
pub fn parts(text: &str, file: &syn::File) -> Result<Vec<Part>> {
    let mut lister = Lister { text, types: Types::default(), parts: Vec::new() };
    lister.types.visit_file(file);
    lister.module(&file.items, &Vec::new())?;
    Ok(lister.parts)
}

/// The crate's own structs, enums and traits, and the names of each trait's methods.
#[derive(Default)]
struct Types(HashMap<String, Vec<Mention>>);

impl Visit<'_> for Types {
    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        self.0.entry(item.ident.to_string()).or_default();
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        self.0.entry(item.ident.to_string()).or_default();
    }

    fn visit_item_trait(&mut self, item: &syn::ItemTrait) {
        let members = item.items.iter().filter_map(|member| match member {
            TraitItem::Fn(method) => Some(&method.sig.ident),
            TraitItem::Const(constant) => Some(&constant.ident),
            _ => None,
        });
        let members = members.map(|name| Mention::Member(name.to_string()));
        self.0.entry(item.ident.to_string()).or_default().extend(members);
    }
}

struct Lister<'a> {
    text: &'a str,
    types: Types,
    parts: Vec<Part>,
}

impl Lister<'_> {
    fn module(&mut self, items: &[Item], home: &ModulePath) -> Result<()> {
        for item in items {
            match item {
                Item::Mod(module) => {
                    let items = module.content.as_ref().map_or(&[][..], |(_, items)| items);
                    self.module(items, &[&home[..], &[module.ident.to_string()]].concat())?;
                }
                Item::Use(import) => self.imports(import, home),
                Item::Impl(block) => self.impl_block(block, home)?,
                _ => {
                    let mut part = self.part(range(item), home)?;
                    if let Some((visibility, name)) =
                        declared(item).filter(|(_, name)| *name != "_")
                    {
                        part.scope = scope(visibility, home);
                        part.names = vec![Mention::Item(name.to_string())];
                    }
                    self.parts.push(part);
                }
            }
        }
        Ok(())
    }

    fn imports(&mut self, item: &ItemUse, home: &ModulePath) {
        for import in imports(item) {
            let mut names = Vec::from_iter(import.name.map(Mention::Item));
            // A trait is imported for its methods, and its own name may never appear.
            match import.path.last().and_then(|name| self.types.0.get(name)) {
                Some(methods) if !names.is_empty() && import.path[0] != "std" => {
                    names.extend(methods.iter().cloned());
                }
                _ if may_be_a_foreign_trait(&import.path) => names.clear(),
                _ => {}
            }
            self.parts.push(Part {
                range: import.range,
                home: home.clone(),
                scope: scope(&item.vis, home),
                names,
                subjects: Vec::new(),
                imported: import.path.last().cloned(),
                mentions: import.path.into_iter().map(Mention::Item).collect(),
            });
        }
    }

    fn impl_block(&mut self, block: &ItemImpl, home: &ModulePath) -> Result<()> {
        let subjects = self.subjects(block)?;
        // Operators and formatting call a trait's methods without naming them.
        if block.trait_.is_some() {
            self.parts.push(Part { subjects, ..self.part(range(block), home)? });
            return Ok(());
        }
        let heading = range(&block.impl_token).start..range(&block.brace_token.span.open()).start;
        let heading = mentions(&self.text[heading])?;
        for member in &block.items {
            let mut part = Part { subjects: subjects.clone(), ..self.part(range(member), home)? };
            part.mentions.extend(heading.iter().cloned());
            if let ImplItem::Fn(syn::ImplItemFn {
                vis, sig: syn::Signature { ident, .. }, ..
            })
            | ImplItem::Const(syn::ImplItemConst { vis, ident, .. }) = member
            {
                part.scope = scope(vis, home);
                part.names = vec![Mention::Member(ident.to_string())];
            }
            self.parts.push(part);
        }
        Ok(())
    }

    /// The crate's own names among `Trait`, `A` and `Type` in `impl Trait<A> for Type<B>`.
    /// A caller can leave `B` to be inferred.
    fn subjects(&self, block: &ItemImpl) -> Result<Vec<Mention>> {
        let mut all = match &block.trait_ {
            Some((_, path, _)) => mentions(&self.text[range(path)])?,
            None => HashSet::new(),
        };
        if let Type::Path(self_type) = &*block.self_ty {
            let name = self_type.path.segments.last().map(|last| last.ident.to_string());
            all.extend(name.map(Mention::Item));
        }
        let is_parameter = |name: &str| block.generics.type_params().any(|it| it.ident == name);
        let is_own = |name: &str| self.types.0.contains_key(name) && !is_parameter(name);
        all.retain(|mention| matches!(mention, Mention::Item(name) if is_own(name)));
        Ok(Vec::from_iter(all))
    }

    /// A part that is always kept.
    fn part(&self, range: Range<usize>, home: &ModulePath) -> Result<Part> {
        let mentions = mentions(&self.text[range.clone()])?;
        let (names, subjects) = (Vec::new(), Vec::new());
        Ok(Part {
            range,
            home: home.clone(),
            scope: None,
            names,
            subjects,
            mentions,
            imported: None,
        })
    }
}

/// Nothing here says whether `std::io::Write` or `bfs_core::Space` is a trait.
fn may_be_a_foreign_trait(path: &[String]) -> bool {
    let is_own = path.first().is_some_and(|first| ["crate", "self", "super"].contains(&&**first));
    !is_own && path.last().is_some_and(|name| name.starts_with(char::is_uppercase))
}

fn declared(item: &Item) -> Option<(&Visibility, &Ident)> {
    match item {
        Item::Const(item) => Some((&item.vis, &item.ident)),
        Item::Enum(item) => Some((&item.vis, &item.ident)),
        Item::Fn(item) => Some((&item.vis, &item.sig.ident)),
        Item::Static(item) => Some((&item.vis, &item.ident)),
        Item::Struct(item) => Some((&item.vis, &item.ident)),
        Item::Trait(item) => Some((&item.vis, &item.ident)),
        Item::Type(item) => Some((&item.vis, &item.ident)),
        _ => None,
    }
}

fn scope(visibility: &Visibility, home: &ModulePath) -> Option<ModulePath> {
    match visibility {
        Visibility::Public(_) => None,
        Visibility::Restricted(_) => Some(Vec::new()),
        Visibility::Inherited => Some(home.clone()),
    }
}
