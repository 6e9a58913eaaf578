//! The `Cargo.toml` files of an exported project: ours, edited with their comments intact.

use anyhow::{Context, Result};
use cargo_metadata::{Dependency, Package};
use toml_edit::{table, value, Array, ArrayOfTables, DocumentMut, Item, Table};

/// The test that runs the cases needs these, in the versions that this crate asks for.
pub const TEST_DEPENDENCIES: [&str; 5] = ["anyhow", "insta", "shlex", "similar", "tempfile"];
const OWN_MANIFEST: &str = include_str!("../../Cargo.toml");

/// Whether one of `crates` has a dependency called `name` that `counts`.
pub fn is_used(crates: &[&Package], name: &str, counts: fn(&Dependency) -> bool) -> bool {
    let mut dependencies = crates.iter().flat_map(|package| &package.dependencies);
    dependencies.any(|it| counts(it) && it.rename.as_ref().unwrap_or(&it.name) == name)
}

/// The workspace's manifest `ours`, cut down to `members` and the dependencies that are needed.
/// Cargo's commands apply to the first member.
pub fn workspace(
    ours: &str,
    members: &[String],
    is_needed: impl Fn(&str) -> bool,
) -> Result<String> {
    let mut manifest: DocumentMut = ours.parse()?;
    let workspace = manifest["workspace"].as_table_mut().context("there is no [workspace]")?;
    workspace["members"] = value(Array::from_iter(members));
    workspace["default-members"] = value(Array::from_iter(members.first()));
    workspace.remove("exclude");

    if let Some(shared) = workspace.get_mut("dependencies").and_then(Item::as_table_mut) {
        shared.retain(|name, _| is_needed(name));
    }
    // These settings are for the command line's crates, and cargo warns if those are absent.
    for profile in ["dev", "release"].into_iter().filter(|_| !is_needed("bfs-cli")) {
        manifest["profile"][profile].as_table_mut().map(|settings| settings.remove("package"));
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

/// The problem's manifest `ours`, without its binary and all that only the binary needs.
pub fn library(ours: &str) -> Result<String> {
    let mut manifest: DocumentMut = ours.parse()?;
    manifest.remove("features");
    manifest.remove("bin");
    if let Some(dependencies) = manifest.get_mut("dependencies").and_then(Item::as_table_mut) {
        dependencies.retain(|_, dependency| dependency.get("optional").is_none());
    }
    if let Some(for_tests) = manifest.get_mut("dev-dependencies").and_then(Item::as_table_mut) {
        for_tests.remove("bfs-cli");
    }
    // The sources still name the feature, which is no slip.
    manifest.remove("lints");
    let lint = "{ level = 'warn', check-cfg = ['cfg(feature, values(\"cli\"))'] }";
    Ok(format!("{manifest}\n[lints.rust]\nunexpected_cfgs = {lint}\n"))
}
