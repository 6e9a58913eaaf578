//! The seven commands as a WebAssembly module.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The most bytes that the module may use. A phone's browser may close a page that takes more.
pub const MOST_MEMORY: usize = 512 << 20;

pub struct Module {
    pub wasm: Vec<u8>,
    /// The script that loads it, and passes strings and lists in and out.
    pub glue: String,
}

/// Builds the library of this crate in the workspace at `root`, by `WASM_RUSTC` if that is set.
pub fn build(root: &Path) -> Result<Module> {
    let rustc = env::var_os("WASM_RUSTC").or(env::var_os("RUSTC")).unwrap_or("rustc".into());
    require_target(&rustc)?;
    let builds = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    // A folder of its own keeps another compiler's work apart from that of the usual one.
    let builds = std::path::absolute(builds.join("playground"))?;
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["rustc", "--package", "bfs-playground", "--lib", "--crate-type", "cdylib"])
        .args(["--release", "--target", TARGET, "--target-dir"])
        .arg(&builds)
        .args(["--", "-C", &format!("link-arg=--max-memory={MOST_MEMORY}")])
        .env("RUSTC", rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", without_local_paths())
        .current_dir(root)
        .status()
        .context("cannot start cargo")?;
    ensure!(status.success(), "the commands do not build for {TARGET}");

    let mut bindgen = Bindgen::new();
    bindgen.input_path(builds.join(TARGET).join("release/bfs_playground.wasm"));
    bindgen.no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    Ok(Module { glue: output.js().to_owned(), wasm: output.wasm_mut().emit_wasm() })
}

/// The page is handed out, so the places of panics in it must not name its author's home folder.
fn without_local_paths() -> OsString {
    let mut flag = OsString::from("--remap-path-prefix=");
    flag.push(env::var_os("CARGO_HOME").unwrap_or(".cargo".into()));
    flag.push("=cargo");
    flag
}

fn require_target(rustc: &OsString) -> Result<()> {
    let output =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(output.context("cannot start rustc")?.stdout)?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "this Rust cannot build for a browser yet: run `rustup target add {TARGET}`, or set \
         WASM_RUSTC to a rustc that has that target"
    );
    Ok(())
}
