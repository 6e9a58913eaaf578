//! Writing a snapshot.

use std::{env, panic};

use anyhow::{ensure, Result};

use crate::cases::Case;

/// Has insta write `actual` as the snapshot of `case`.
pub(super) fn bless(case: &Case, actual: &str) -> Result<()> {
    // insta writes only from an assertion, and takes its orders only from the environment.
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"INSTA_") {
            env::remove_var(name);
        }
    }
    env::set_var("INSTA_UPDATE", "force");
    env::set_var("INSTA_OUTPUT", "none");
    env::set_var("INSTA_WORKSPACE_ROOT", &case.folder);

    // insta panics if it cannot write, and the check below says so more plainly.
    panic::set_hook(Box::new(|_| ()));
    let _ = panic::catch_unwind(|| {
        let mut settings = insta::Settings::new();
        settings.set_snapshot_path(&case.folder);
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(case.name.as_str(), actual));
    });
    drop(panic::take_hook());

    ensure!(case.mismatch(actual).is_none(), "cannot write {}.snap", case.name);
    Ok(())
}
