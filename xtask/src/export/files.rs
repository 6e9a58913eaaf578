//! Copying and writing, without ever replacing a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// What builds leave behind, and the tests that need a browser.
const LEFT_OUT: [&str; 3] = ["target", "node_modules", "browser"];

/// Copies `from`, which is a file or a whole folder, to `to`. Links become copies.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    // Only a crate's own top folders are left out: `src/target/` could be a module.
    let is_left_out = |entry: &DirEntry| {
        let is_named = LEFT_OUT.iter().any(|name| entry.file_name() == *name);
        is_named && entry.depth() == 1 && entry.file_type().is_dir()
    };
    for entry in
        WalkDir::new(from).follow_links(true).into_iter().filter_entry(|it| !is_left_out(it))
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            let inside = entry.path().strip_prefix(from)?;
            let copy = if entry.depth() == 0 { to.to_owned() } else { to.join(inside) };
            copy_file(entry.path(), &copy)
                .with_context(|| format!("cannot write {}", copy.display()))?;
        }
    }
    Ok(())
}

/// Writes a new file.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let written = create(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let (mut original, mut copy) = (File::open(from)?, create(to)?);
    io::copy(&mut original, &mut copy)?;
    copy.set_permissions(original.metadata()?.permissions())
}

fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)
}
