//! Runs the binary on each case in `testdata/` and compares what it prints with the snapshot.

mod cases;

use std::path::Path;

#[test]
fn every_case_matches_its_snapshot() -> anyhow::Result<()> {
    let binary = Path::new(env!("CARGO_BIN_EXE_{{binary}}"));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("{{cases}}");
    let cases::Folder { cases, orphans } = cases::Folder::read(&folder)?;
    assert!(!cases.is_empty(), "{} has no cases", folder.display());
    assert!(orphans.is_empty(), "these have no NAME.in: {orphans:?}");

    let mut failures = Vec::new();
    for case in &cases {
        let mismatch = case.mismatch(&case.run(binary)?);
        failures.extend(mismatch.map(|mismatch| format!("{}: {mismatch}", case.name)));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    Ok(())
}
