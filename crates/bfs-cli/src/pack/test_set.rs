//! The tests that `pack` writes, and the way back from a folder to its inputs.
//!
//! A mark should be earned. Inputs such as a dry field catch slips, but any formula passes them too,
//! so each kind gets only one test. All the rest are chosen so that no guess passes many.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::examiner::{Examiner, Measure};
use crate::{Dice, Failure};

/// Enough that the easy tests are at most a quarter, and few enough for Hydro's usual 100 files.
const TESTS: usize = 44;
/// The name of the tests that are small enough to show with the statement.
const SAMPLE: &str = "sample";

/// One input of a test set. Its name tells its kind and size, as in `spiral-21`.
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) input: String,
}

/// A test with a right answer.
pub(super) struct Solved {
    pub(super) name: String,
    pub(super) input: String,
    pub(super) answer: String,
}

impl Solved {
    pub(super) fn is_sample(&self) -> bool {
        self.name == SAMPLE
    }
}

/// Two samples, and then the other tests from small to full size, so that a slow program passes
/// some before it is stopped. No input repeats.
pub(crate) fn tests(examiner: &dyn Examiner, seed: u64) -> impl Iterator<Item = Test> {
    let (sizes, searched) = (examiner.sizes(), examiner.searched_kinds());
    let mut set =
        Set { examiner, dice: Dice::new(seed), tests: Vec::new(), passed: HashMap::new() };
    for (kind, size) in searched.first().into_iter().cartesian_product([5, 6]) {
        set.choose(kind, size);
    }
    for (size, test) in &mut set.tests {
        (*size, test.name) = (0, SAMPLE.into());
    }

    let (kinds, full_size_kinds) = (examiner.kinds(), examiner.full_size_kinds());
    kinds.first().into_iter().for_each(|kind| set.choose(kind, 1));
    for kind in kinds.iter().filter(|kind| !full_size_kinds.contains(kind)) {
        set.choose(kind, sizes.usual);
    }
    for (kind, input) in examiner.full_size_inputs(seed) {
        set.add(format!("{kind}-full"), usize::MAX, input);
    }

    // The sizes climb evenly to 40, and beyond that ever faster, to a quarter of the full size.
    let (count, even) = (TESTS.saturating_sub(set.tests.len()) as u64, sizes.full.min(40) as u64);
    let steep = (sizes.full as u64 / 4).saturating_sub(even);
    for (step, kind) in (1..=count).zip(searched.iter().cycle()) {
        let size = 8 + even.saturating_sub(8) * step / count + steep * step.pow(3) / count.pow(3);
        set.choose(kind, size as usize);
    }
    let order = |(size, test): &(usize, Test)| (*size, test.input.len());
    set.tests.into_iter().sorted_by_key(order).map(|(_, test)| test)
}

/// A program that does no search.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shortcut {
    Constant(i64),
    GuessPlus(i64),
}

/// The shortcuts that happen to be right on an input.
fn shortcuts(Measure { answer, guess }: Measure) -> [Shortcut; 2] {
    [Shortcut::Constant(answer), Shortcut::GuessPlus(answer - guess)]
}

struct Set<'a> {
    examiner: &'a dyn Examiner,
    dice: Dice,
    /// Each test after its size.
    tests: Vec<(usize, Test)>,
    /// How many of the tests each shortcut passes.
    passed: HashMap<Shortcut, usize>,
}

impl Set<'_> {
    /// Rolls some inputs, and adds the one that helps the best shortcut least.
    fn choose(&mut self, kind: &str, size: usize) {
        let size = size.min(self.examiner.sizes().full);
        let mut best: Option<(usize, String)> = None;
        for _ in 0..(3000 / size).clamp(2, 60) {
            let dice = Dice::new(self.dice.between(0, u32::MAX as usize) as u64);
            let Some(input) = self.examiner.roll(kind, size, dice) else { break };
            let Ok(measure) = self.examiner.measure(&input) else { continue };
            // The guess as it stands is the first shortcut that anyone would try.
            let help = match measure.answer == measure.guess {
                true => TESTS,
                false => shortcuts(measure)
                    .map(|it| *self.passed.get(&it).unwrap_or(&0))
                    .into_iter()
                    .fold(0, usize::max),
            };
            if !self.has(&input) && best.as_ref().is_none_or(|(least, _)| help < *least) {
                best = Some((help, input));
                if help <= self.tests.len() / 10 {
                    break;
                }
            }
        }
        best.into_iter().for_each(|(_, input)| self.add(format!("{kind}-{size}"), size, input));
    }

    fn add(&mut self, name: String, size: usize, input: String) {
        if !self.has(&input) {
            for shortcut in self.examiner.measure(&input).into_iter().flat_map(shortcuts) {
                *self.passed.entry(shortcut).or_default() += 1;
            }
            self.tests.push((size, Test { name, input }));
        }
    }

    fn has(&self, input: &str) -> bool {
        self.tests.iter().any(|(_, test)| test.input == input)
    }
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
