//! The tests that `pack` writes, and the way back from a folder to its inputs.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use itertools::iproduct;

use crate::examiner::Examiner;
use crate::{Dice, Failure};

/// The name of the tests that are small enough to show with the statement.
pub(super) const SAMPLE: &str = "sample";

/// One input of a test set. Its name tells its kind and size, as in `spiral-21`.
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) input: String,
}

/// Two samples, then every kind that the judge allows, from small to full size. No input repeats.
pub(crate) fn tests(examiner: &dyn Examiner, seed: u64) -> impl Iterator<Item = Test> + '_ {
    let (full, kinds) = (examiner.sizes().full, examiner.kinds());
    let mut sizes = [1, 5, examiner.sizes().usual, full / 8].map(|size| size.clamp(1, full));
    sizes.sort_unstable();
    let samples = [4, 6].map(|size| (SAMPLE.to_owned(), kinds[0], full.min(size)));
    let small = iproduct!(sizes, kinds).map(|(size, kind)| (format!("{kind}-{size}"), kind, size));
    let rolled = samples.into_iter().chain(small).zip(0..).filter_map(move |(plan, index)| {
        let (name, kind, size) = plan;
        // Seeds that are next to each other must not share their tests.
        let seed = seed.wrapping_mul(1_000_003).wrapping_add(index);
        Some(Test { name, input: examiner.roll(kind, size, Dice::new(seed))? })
    });
    let (hasher, mut seen) = (RandomState::new(), HashSet::new());
    let large = examiner.full_size_inputs(seed).enumerate();
    let large =
        large.map(|(index, (kind, input))| Test { name: format!("{kind}-full-{index}"), input });
    rolled.chain(large).filter(move |test| seen.insert(hasher.hash_one(&test.input)))
}

/// The `.in` files of a folder in either format, with `2.in` before `10.in`.
pub(crate) fn read_tests(dir: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut inputs = inputs_in(dir)?;
    for group in ["data/sample", "data/secret"].map(|group| dir.join(group)) {
        if group.is_dir() {
            inputs.extend(inputs_in(&group)?);
        }
    }
    if inputs.is_empty() {
        return Err(Failure::of_file(dir, "expected tests such as 1.in, found none"));
    }
    Ok(inputs)
}

fn inputs_in(dir: &Path) -> Result<Vec<PathBuf>, Failure> {
    let paths = fs::read_dir(dir).and_then(|entries| entries.map(|e| Ok(e?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| Failure::of_file(dir, error))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let digits = name.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        (digits.and_then(|digits| digits.parse::<u64>().ok()), path.clone())
    });
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_come_in_the_order_of_their_numbers() {
        let folder = tempfile::tempdir().unwrap();
        assert!(read_tests(folder.path()).is_err());
        for name in ["10.in", "2.in", "2.out", "1.in"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let in_order = ["1.in", "2.in", "10.in"].map(|name| folder.path().join(name));
        assert_eq!(read_tests(folder.path()).unwrap(), in_order);
    }
}
