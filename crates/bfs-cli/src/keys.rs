//! Where the right answers come from: the problem's own solver, or the user's program for a variant.

use std::path::{Path, PathBuf};

use crate::examiner::{Examiner, Key};
use crate::excerpt;
use crate::program::{Program, Sources};
use crate::{Dice, Failure, Reply, Source};

/// A reference has this many times a submission's usual time, since only its answers matter.
const LENIENCE: u32 = 5;
const MOST_OUTPUT: usize = 64 << 20;

#[derive(clap::Args)]
pub(crate) struct Reference {
    /// For a variant of the problem: a program whose output is the right one, word for word
    #[arg(id = "reference", long, value_name = "SOURCE")]
    pub(crate) source: Option<PathBuf>,
}

pub(crate) struct Keys<'a> {
    pub(crate) examiner: &'a dyn Examiner,
    reference: Option<(&'a Path, Program)>,
}

impl Reference {
    /// Builds the reference, if there is one. It is the user's own, so it is not confined.
    pub(crate) fn keys<'a>(&'a self, examiner: &'a dyn Examiner) -> Result<Keys<'a>, Failure> {
        let Some(path) = &self.source else { return Ok(Keys::of(examiner)) };
        let program = Program::build(&Sources::file(path)?, examiner.calling(), None)?;
        let program = program.map_err(|complaint| {
            let complaint = excerpt::of_messages(&complaint);
            Failure::of_file(
                path,
                format!("the reference does not compile\n{}", complaint.trim_end()),
            )
        })?;
        let keys = Keys { examiner, reference: Some((path, program)) };

        // One answer may be empty. If they all are, every right program would fail.
        let size = examiner.size(None, 0)?;
        let inputs =
            examiner.kinds().into_iter().filter_map(|kind| examiner.roll(kind, size, Dice::new(1)));
        for input in inputs {
            if !keys.key(&Source::of(input))?.output.trim().is_empty() {
                return Ok(keys);
            }
        }
        Err(Failure::of_file(path, "the reference prints nothing"))
    }
}

impl<'a> Keys<'a> {
    /// The problem's own.
    pub(crate) fn of(examiner: &'a dyn Examiner) -> Self {
        Self { examiner, reference: None }
    }

    pub(crate) fn is_variant(&self) -> bool {
        self.reference.is_some()
    }

    pub(crate) fn key(&self, input: &Source) -> Result<Key<'a>, Failure> {
        let Some((path, program)) = &self.reference else { return self.examiner.key(input) };
        let (input, limit) = (input.decode().0, program.usual_limit() * LENIENCE);
        let attempt = program.run(&input, limit, MOST_OUTPUT)?;
        if let Some((_, mishap)) = attempt.mishap(limit) {
            let shown = excerpt::of_data(&input) + &excerpt::of_messages(&attempt.stderr);
            let message = format!("the reference {mishap}, on this input:\n{}", shown.trim_end());
            return Err(Failure::of_file(path, message));
        }
        let right = attempt.stdout.clone();
        let verdict = move |output: &str| Reply::whole(output, |reply| reply.words(&right));
        Ok(Key { output: attempt.stdout, verdict: Box::new(verdict) })
    }
}
