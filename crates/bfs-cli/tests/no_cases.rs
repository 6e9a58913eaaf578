//! The shared tests fail for a problem that generates no case, where they would test nothing.

use std::io::{self, Write};

use bfs_cli::{testing, Check, Failure, Generate, Kind, Problem, Run, Source};
use bfs_core::Limit;

/// A problem whose one input breaks the judge's promises.
#[derive(Clone, clap::Args)]
struct Barren {}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Choice {
    Only,
}

impl Problem for Barren {
    const NAME: &'static str = "barren";
    const ABOUT: &'static str = "";

    type Flags = Self;
    type Rules = ();
    type Algo = Choice;
    type Print = Choice;
    type Instance = ();
    type Answer = ();

    fn new((): (), _: Option<Choice>, flags: Self) -> Result<Self, Failure> {
        Ok(flags)
    }

    fn read(&self, _: &Source) -> Result<(), Failure> {
        Ok(())
    }

    fn solve(&self, (): &(), _: &Run<Choice>) -> Result<(), Limit> {
        Ok(())
    }

    fn write(&self, (): &(), (): &(), _: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn summary(&self, (): &()) -> String {
        String::new()
    }
}

impl Check for Barren {}

impl Generate for Barren {
    const KINDS: &'static [Kind<Self>] = &[Kind::new("unfair", "", |_, _, _| ())];
    const USUAL_SIZE: usize = 1;
    const LARGEST_SIZE: usize = 1;

    fn keeps_promises(&self, (): &()) -> bool {
        false
    }

    fn encode(&self, (): &()) -> String {
        String::new()
    }
}

#[test]
#[should_panic(expected = "no case was generated")]
fn consistency_needs_a_case() {
    testing::assert_consistent::<Barren>("");
}

#[test]
#[should_panic(expected = "no case was generated")]
fn spellings_need_a_case() {
    testing::assert_reads_every_spelling::<Barren>("", |_| Vec::new());
}

#[test]
#[should_panic(expected = "no case was generated")]
fn damage_needs_a_case_beside_its_samples() {
    testing::assert_survives_damage::<Barren>(&["sample"]);
}
