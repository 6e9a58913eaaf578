//! A problem as one who sets and marks tests sees it: inputs and outputs are only text.
//!
//! `gen`, `stress`, `pack` and `grade` know a problem through [`Examiner`] alone, so they are
//! compiled once and not again for each problem.

use std::iter;
use std::ops::ControlFlow;

use clap::ValueEnum;

use crate::check::verdict;
use crate::flags::{name_of, SharedFlags};
use crate::session::Session;
use crate::{Calling, Check, Dice, Failure, Generate, Mistake, Package, Source, Verdict};

/// A problem under one choice of flags.
pub(crate) trait Examiner {
    /// The command's name.
    fn name(&self) -> &'static str;
    fn flags(&self) -> &SharedFlags;
    fn calling(&self) -> Calling;
    fn mistakes(&self) -> Vec<Mistake>;
    fn sizes(&self) -> Sizes;
    /// The names of the kinds of input that come in any size.
    fn kinds(&self) -> Vec<&'static str>;
    /// Those of them that only a search can answer.
    fn searched_kinds(&self) -> Vec<&'static str>;
    /// The names of the kinds of input at the judge's limits.
    fn full_size_kinds(&self) -> Vec<&'static str>;
    /// An input of the named `kind`, which may or may not be fair.
    fn make(&self, kind: &str, size: usize, dice: &mut Dice) -> String;
    /// The same for the full-size kind at `index`.
    fn make_full_size(&self, index: usize, dice: &mut Dice) -> String;
    /// Whether `input` suits the flags and keeps the judge's promises.
    fn is_fair(&self, input: &str) -> bool;
    /// Shows `visit` inputs that are a little simpler than `input`, fair or not, until it breaks.
    fn each_smaller(&self, input: &str, visit: &mut dyn FnMut(String) -> ControlFlow<()>);
    /// Solves `input`.
    fn key(&self, input: &Source) -> Result<Key<'_>, Failure>;
    /// Solves `input`, for the size of its answer.
    fn measure(&self, input: &str) -> Result<Measure, Failure>;
    fn package(&self) -> Result<Package, Failure>;
    /// The same problem under each `--as` and each `--print`, with the words that choose it. The
    /// other flags stay as they are.
    fn others(&self) -> Vec<(String, Box<dyn Examiner + '_>)>;
}

/// The sizes that [`Generate`] gives.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub(crate) usual: usize,
    pub(crate) judge: usize,
    pub(crate) full: usize,
    pub(crate) largest: usize,
}

/// An answer as one number, such as the length of a path.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    /// The first whole number in its summary, or -1 if that has none.
    pub(crate) answer: i64,
    /// What [`Generate::guess`] makes of it.
    pub(crate) guess: i64,
}

/// The answer key to one input.
pub(crate) struct Key<'a> {
    /// One right output.
    pub(crate) output: String,
    /// The verdict on any output.
    pub(crate) verdict: Box<dyn Fn(&str) -> Verdict + 'a>,
}

impl dyn Examiner + '_ {
    /// Rolls until an input is fair, which a kind or a size may rule out.
    pub(crate) fn roll(&self, kind: &str, size: usize, mut dice: Dice) -> Option<String> {
        self.first_fair(size, || self.make(kind, size, &mut dice))
    }

    fn first_fair(&self, size: usize, make: impl FnMut() -> String) -> Option<String> {
        let attempts = (4000 / size).clamp(3, 100);
        iter::repeat_with(make).take(attempts).find(|input| self.is_fair(input))
    }

    /// One input at the judge's limits for each kind that the judge allows, after the name of its
    /// kind. They are large, so each is made only when it is asked for.
    pub(crate) fn full_size_inputs(
        &self,
        seed: u64,
    ) -> impl Iterator<Item = (&'static str, String)> + '_ {
        self.full_size_kinds().into_iter().enumerate().filter_map(move |(index, kind)| {
            let mut dice = Dice::new(seed.rotate_left(32).wrapping_add(index as u64));
            let make = || self.make_full_size(index, &mut dice);
            Some((kind, self.first_fair(self.sizes().full, make)?))
        })
    }

    /// The size that was `asked` for, which may be at most `largest`, or else the usual one.
    pub(crate) fn size(&self, asked: Option<usize>, largest: usize) -> Result<usize, Failure> {
        match asked {
            None => Ok(self.sizes().usual.min(self.sizes().judge)),
            Some(size) if (1..=largest).contains(&size) => Ok(size),
            Some(size) => {
                Err(Failure::new(format!("expected a --size from 1 to {largest}, found {size}")))
            }
        }
    }
}

impl<P: Check + Generate> Session<'_, P> {
    /// This session as an examiner, if its flags allow that.
    pub(crate) fn examiner(&self) -> Result<&dyn Examiner, Failure> {
        self.require_shortest()?;
        match self.problem.attachment() {
            Some(path) => {
                Err(Failure::of_file(path, "tests come with no second file; leave it out"))
            }
            None => Ok(self),
        }
    }
}

impl<P: Check + Generate> Examiner for Session<'_, P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn flags(&self) -> &SharedFlags {
        &self.flags
    }

    fn calling(&self) -> Calling {
        let judge = P::JUDGES.iter().find(|judge| self.flags.judge.as_deref() == Some(judge.name));
        judge.map_or(Calling::Streams, |judge| judge.calling)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        P::MISTAKES.iter().map(|mistake| mistake.as_in(P::LESSON)).collect()
    }

    fn sizes(&self) -> Sizes {
        let (judge, full) = (self.problem.judge_size(), self.problem.full_size());
        Sizes { usual: P::USUAL_SIZE, judge, full, largest: P::LARGEST_SIZE }
    }

    fn kinds(&self) -> Vec<&'static str> {
        P::KINDS.iter().map(|kind| kind.name).collect()
    }

    fn searched_kinds(&self) -> Vec<&'static str> {
        self.problem.searched_kinds()
    }

    fn full_size_kinds(&self) -> Vec<&'static str> {
        P::FULL_SIZE_KINDS.iter().map(|kind| kind.name).collect()
    }

    fn make(&self, name: &str, size: usize, dice: &mut Dice) -> String {
        let kind = P::KINDS.iter().find(|kind| kind.name == name);
        let make = kind.expect("the name is that of a kind").make;
        self.problem.encode(&make(&self.problem, size, dice))
    }

    fn make_full_size(&self, index: usize, dice: &mut Dice) -> String {
        let make = P::FULL_SIZE_KINDS[index].make;
        self.problem.encode(&make(&self.problem, self.problem.full_size(), dice))
    }

    fn is_fair(&self, input: &str) -> bool {
        self.problem.read(&Source::of(input)).is_ok_and(|read| self.problem.keeps_promises(&read))
    }

    fn each_smaller(&self, input: &str, visit: &mut dyn FnMut(String) -> ControlFlow<()>) {
        let Ok(instance) = self.problem.read(&Source::of(input)) else { return };
        let mut smaller = self.problem.shrink(&instance);
        let _ = smaller.try_for_each(|smaller| visit(self.problem.encode(&smaller)));
    }

    fn key(&self, input: &Source) -> Result<Key<'_>, Failure> {
        let instance = self.problem.read(input)?;
        let best = self.solve_quietly(&instance)?;
        let output = self.problem.printed(&instance, &best);
        let verdict = move |output: &str| verdict(&self.problem, &instance, &best, output);
        Ok(Key { output, verdict: Box::new(verdict) })
    }

    fn measure(&self, input: &str) -> Result<Measure, Failure> {
        let instance = self.problem.read(&Source::of(input))?;
        let summary = self.problem.summary(&self.solve_quietly(&instance)?);
        let answer = summary.split([' ', ',']).find_map(|word| word.parse().ok());
        Ok(Measure { answer: answer.unwrap_or(-1), guess: self.problem.guess(&instance) })
    }

    fn package(&self) -> Result<Package, Failure> {
        self.problem.package()
    }

    fn others(&self) -> Vec<(String, Box<dyn Examiner + '_>)> {
        let judges = P::JUDGES.iter().map(|judge| {
            let flags = SharedFlags { judge: Some(judge.name.into()), ..self.flags.clone() };
            (format!("--as {}", judge.name), flags)
        });
        let prints = P::Print::value_variants().iter().map(name_of).map(|print| {
            (format!("--print {print}"), SharedFlags { print: Some(print), ..self.flags.clone() })
        });
        let other = |(words, flags)| {
            let session = Session::<P>::new(self.host, flags, &self.matches).ok()?;
            Some((words, Box::new(session) as Box<dyn Examiner>))
        };
        judges.chain(prints).filter_map(other).collect()
    }
}
