//! For the usual slips with bfs-core, the compiler's message names the fix.

use xtask::Workspace;

use crate::fixture::Fixture;
use crate::run::{command, Printed};

#[test]
#[ignore = "builds bfs-core in a project of its own"]
fn the_compiler_names_the_fix() {
    let core = Workspace::current().unwrap().root().join("crates/bfs-core");
    let project = Fixture::empty();
    let manifest = "[package]\nname = 'slips'\nedition = '2021'\n[workspace]\n[dependencies]";
    project.write("Cargo.toml", &format!("{manifest}\nbfs-core.path = {core:?}\n"));
    for (slip, fix) in [
        ("Search::from_successors(next).bidirectional([0], [3])", "Give `.predecessors(..)` first"),
        ("Search::from_fn(next)", "call `Search::from_successors`"),
        ("Search::new(next)", "call `Search::from_successors`"),
    ] {
        let next = "use bfs_core::Search; fn next(n: &u32) -> [u32; 1] { [n + 1] }";
        project.write("src/main.rs", &format!("{next} fn main() {{ let _ = {slip}; }}"));
        let mut cargo = command(env!("CARGO"));
        cargo.args(["check", "--offline"]).current_dir(project.path(""));
        cargo.env("CARGO_TARGET_DIR", project.path("target")).assert().failure().says(fix);
    }
}
