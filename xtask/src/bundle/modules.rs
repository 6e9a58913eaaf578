//! A crate's files as one text: each `mod name;` becomes `mod name { … }`.

use std::fs;
use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use syn::ext::IdentExt;
use syn::{Item, ItemMod};

use super::edit::{parse, range, Edits};

/// The crate whose first file is `root`.
pub fn read_crate(root: &Path) -> Result<String> {
    read_module(root, root.parent().unwrap_or(root))
}

/// The module in `file`, whose own modules are in `folder`.
fn read_module(file: &Path, folder: &Path) -> Result<String> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    // rustc does the same before it reads a file, so even string literals keep their meaning.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");

    let mut edits = Edits::new(&text);
    parse(&text)
        .and_then(|tree| fill_in(&tree.items, folder, &mut edits))
        .with_context(|| file.display().to_string())?;
    Ok(edits.apply())
}

fn fill_in(items: &[Item], folder: &Path, edits: &mut Edits) -> Result<()> {
    for item in items {
        let Item::Mod(module) = item else { continue };
        let folder = folder.join(module.ident.unraw().to_string());
        match &module.content {
            Some((_, items)) => fill_in(items, &folder, edits)?,
            None => {
                let body = body_of(module, &folder)?;
                edits.replace(range(&module.semi), format!(" {{\n{}\n}}", body.trim_end()));
            }
        }
    }
    Ok(())
}

fn body_of(module: &ItemMod, folder: &Path) -> Result<String> {
    let (name, line) = (&module.ident, module.ident.span().start().line);
    let has_path = module.attrs.iter().any(|attribute| attribute.path().is_ident("path"));
    ensure!(!has_path, "line {line}: #[path] cannot be bundled; move the module to {name}.rs");

    match [folder.with_extension("rs"), folder.join("mod.rs")] {
        [file, _] | [_, file] if file.is_file() => read_module(&file, folder),
        [flat, nested] => bail!(
            "line {line}: the module `{name}` is in neither {} nor {}",
            flat.display(),
            nested.display()
        ),
    }
}
