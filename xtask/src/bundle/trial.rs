//! Trying a bundle as a judge would, so that a student need not spend a submission on it.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

/// The size of the longest source that judges commonly take.
pub const MOST_BYTES: usize = 64 << 10;

/// Why a judge would refuse `bundle`, if it would.
pub fn objection(bundle: &str) -> Result<Option<String>> {
    if bundle.len() >= MOST_BYTES {
        let size = bundle.len();
        return Ok(Some(format!(
            "the bundle has {size} bytes, and many judges refuse 64 KiB or more"
        )));
    }
    // In a folder of its own, the bundle cannot lean on a file that the judge will not have.
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("bundle.rs"), bundle)?;
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["--edition=2021", "--emit=metadata", "--cap-lints=allow", "bundle.rs"])
        .current_dir(&folder)
        .output()
        .context("cannot start rustc")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    Ok((!output.status.success())
        .then(|| format!("the bundle does not compile by itself:\n\n{}", errors.trim_end())))
}
