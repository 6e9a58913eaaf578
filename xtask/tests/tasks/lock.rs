//! `Cargo.lock` keeps to the oldest Rust that the workspace names.

use cargo_metadata::MetadataCommand;

#[test]
#[ignore = "downloads the dependencies of every platform"]
fn no_locked_dependency_needs_a_newer_rust_than_the_workspace() {
    let metadata = MetadataCommand::new().exec().unwrap();
    let members = metadata.workspace_packages();
    let promised = members.iter().filter_map(|member| member.rust_version.as_ref()).max().unwrap();
    let too_new: Vec<_> = metadata
        .packages
        .iter()
        .filter(|package| package.rust_version.as_ref() > Some(promised))
        .map(|package| format!("{} {}", package.name, package.version))
        .collect();
    assert!(too_new.is_empty(), "Rust {promised} cannot build {too_new:?}");
}
