//! The `Cargo.toml` files of an exported project: ours, edited with their comments intact.

use anyhow::{Context, Result};
use cargo_metadata::Package;
use toml_edit::{table, value, Array, ArrayOfTables, DocumentMut, Item, Table};

/// The test that runs the cases needs these, in the versions that this crate asks for.
const TEST_DEPENDENCIES: [&str; 5] = ["anyhow", "insta", "shlex", "similar", "tempfile"];
const OWN_MANIFEST: &str = include_str!("../../Cargo.toml");

/// The workspace's manifest `ours`, cut down to `crates`, whose folders are `members`.
/// Cargo's commands apply to the first of them.
pub fn workspace(ours: &str, crates: &[&Package], members: &[String]) -> Result<String> {
    let mut manifest: DocumentMut = ours.parse()?;
    let workspace = manifest["workspace"].as_table_mut().context("there is no [workspace]")?;
    workspace["members"] = value(Array::from_iter(members));
    workspace["default-members"] = value(Array::from_iter(members.first()));
    workspace.remove("exclude");

    let is_needed = |name: &str| {
        let mut dependencies = crates.iter().flat_map(|package| &package.dependencies);
        TEST_DEPENDENCIES.contains(&name)
            || dependencies.any(|it| it.rename.as_ref().unwrap_or(&it.name) == name)
    };
    if let Some(shared) = workspace.get_mut("dependencies").and_then(Item::as_table_mut) {
        shared.retain(|name, _| is_needed(name));
    }
    Ok(manifest.to_string())
}

/// The problem's manifest `ours`, with the test called `test_name` that runs its cases.
pub fn problem(ours: &str, test_name: &str) -> Result<String> {
    let (mut manifest, own): (DocumentMut, DocumentMut) = (ours.parse()?, OWN_MANIFEST.parse()?);
    let dependencies = manifest.entry("dev-dependencies").or_insert_with(table);
    for name in TEST_DEPENDENCIES {
        dependencies[name].or_insert(own["dependencies"][name].clone());
    }

    let mut test = Table::new();
    test["name"] = value(test_name);
    // Without the feature there is no binary to run.
    test["required-features"] = value(Array::from_iter(["cli"]));
    let tests = manifest.entry("test").or_insert(ArrayOfTables::new().into());
    tests.as_array_of_tables_mut().context("`test` is not a list of tables")?.push(test);
    Ok(manifest.to_string())
}
