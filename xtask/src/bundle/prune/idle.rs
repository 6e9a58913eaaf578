//! Trait impls, and derived `Debug`s, of which no method can ever run.

use anyhow::Result;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, ImplItem, ImplItemFn, Item, ItemImpl, Token};

use crate::bundle::edit::{last_name, parse, range, type_name, Edits};

/// These are mostly there to satisfy a bound, and trying each would only take time.
const KEPT: [&str; 5] = ["Clone", "Hash", "Ord", "PartialEq", "PartialOrd"];

/// An impl, known by words that outlast the cuts around it.
#[derive(PartialEq)]
pub struct Impl {
    module: String,
    of_trait: String,
    for_type: String,
    header: String,
}

/// The impls after the first `fixed` bytes that have none of the `reached` functions.
pub fn find(text: &str, fixed: usize, reached: &[(String, usize)]) -> Result<Vec<Impl>> {
    let mut idle = Vec::new();
    for_each(text, fixed, |name, item| {
        let lines = item.span().start().line..=item.span().end().line;
        let mut own = reached.iter().filter(|(_, line)| lines.contains(line));
        let is_idle = match item {
            Item::Impl(it) if methods(it).next().is_none() => name.of_trait == "Error",
            Item::Impl(_) => own.next().is_none() && !KEPT.contains(&&*name.of_trait),
            _ => own.all(|(function, _)| function != "fmt"),
        };
        idle.extend(is_idle.then_some(name));
    })?;
    Ok(idle)
}

/// `text` with nothing in the methods of the `idle` impls.
pub fn hollow(text: &str, fixed: usize, idle: &[Impl]) -> Result<String> {
    let mut edits = Edits::new(text);
    for_each(text, fixed, |name, item| {
        if let (Item::Impl(it), true) = (item, idle.contains(&name)) {
            methods(it).for_each(|method| edits.replace(range(&method.block), "{ loop {} }"));
        }
    })?;
    Ok(edits.apply())
}

/// `text` without the `idle` impls.
pub fn remove(text: &str, fixed: usize, idle: &[Impl]) -> Result<String> {
    let mut edits = Edits::new(text);
    for_each(text, fixed, |name, item| match derives_debug(item) {
        _ if !idle.contains(&name) => {}
        None => edits.remove_node(range(item)),
        Some((attribute, others)) if others.is_empty() => edits.remove(range(attribute)),
        Some((attribute, others)) => {
            edits.replace(range(attribute), format!("#[derive({others})]"))
        }
    })?;
    Ok(edits.apply())
}

/// Takes the impls that rustc's `complaints` ask for out of `idle`. Returns whether there were any.
pub fn spare(idle: &mut Vec<Impl>, complaints: &str) -> bool {
    let before = idle.len();
    let mentions =
        |name: &str| complaints.split(|c: char| !c.is_alphanumeric()).any(|it| it == name);
    idle.retain(|it| !(mentions(&it.for_type) && mentions(&it.of_trait)));
    // Some errors do not name the trait, such as that for a missing `Deref`.
    if idle.len() == before {
        idle.retain(|it| !mentions(&it.for_type));
    }
    idle.len() < before
}

fn for_each(text: &str, fixed: usize, mut visit: impl FnMut(Impl, &Item)) -> Result<()> {
    let file = parse(text)?;
    let items = file.items.iter().filter(|item| range(item).start >= fixed);
    let mut waiting: Vec<_> = items.map(|item| (String::new(), item)).collect();
    while let Some((module, item)) = waiting.pop() {
        let (of_trait, for_type, header) = match item {
            Item::Mod(it) => {
                let inner = it.content.iter().flat_map(|(_, items)| items);
                waiting.extend(inner.map(|item| (format!("{module}::{}", it.ident), item)));
                continue;
            }
            Item::Impl(it @ ItemImpl { trait_: Some((_, name, _)), .. }) => {
                let for_type = type_name(&it.self_ty);
                // An impl for `()` or for every `T` is what makes a generic bound hold.
                if for_type.len() < 2 {
                    continue;
                }
                (last_name(name), for_type, &text[range(name).start..range(&it.self_ty).end])
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
                if derives_debug(item).is_some() =>
            {
                ("Debug".into(), ident.to_string(), "")
            }
            _ => continue,
        };
        visit(Impl { module, of_trait, for_type, header: header.into() }, item);
    }
    Ok(())
}

fn methods(block: &ItemImpl) -> impl Iterator<Item = &ImplItemFn> {
    block.items.iter().filter_map(|it| if let ImplItem::Fn(it) = it { Some(it) } else { None })
}

/// The attribute that derives `Debug` for `item`, and the other traits in it.
fn derives_debug(item: &Item) -> Option<(&Attribute, String)> {
    let attributes = match item {
        Item::Struct(it) => &it.attrs,
        Item::Enum(it) => &it.attrs,
        _ => return None,
    };
    let derive = attributes.iter().find(|it| it.path().is_ident("derive"))?;
    let all = derive.parse_args_with(Punctuated::<Ident, Token![,]>::parse_terminated).ok()?;
    let others: Vec<_> = all.iter().filter(|it| *it != "Debug").map(Ident::to_string).collect();
    (others.len() < all.len()).then(|| (derive, others.join(", ")))
}
