//! The tests, and one student's work put through them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::class::Student;
use super::unpack::unpack;
use crate::examiner::Key;
use crate::host::terminal::Terminal;
use crate::keys::Keys;
use crate::pack::{self, Test};
use crate::program::{scratch, without_folder, Confinement, Language, Program, Sources};
use crate::stress::other_rules::Suspect;
use crate::trial::{Fault, Trial};
use crate::{Failure, Source};

/// A submission that had to be stopped so many times fails its remaining tests unrun, so that it
/// holds nobody up.
const MOST_STOPS: usize = 3;

pub(super) struct Exam<'a> {
    pub(super) keys: &'a Keys<'a>,
    pub(super) tests: Vec<(Test, Key<'a>)>,
    pub(super) timeout: Option<Duration>,
    pub(super) confinement: Option<Confinement>,
    /// Whether each language that was in doubt works on this machine.
    pub(super) proofs: RefCell<HashMap<Language, Result<(), Failure>>>,
}

/// One student's work, built and tested.
pub(super) struct Work {
    folder: TempDir,
    sources: Sources,
    /// The program, or else the compiler's complaint.
    pub(super) program: Result<Program, String>,
    /// The fault, if any, in each test that was run.
    pub(super) faults: Vec<Option<Fault>>,
}

/// The tests in `folder`, or else those that `pack` makes from `seed`, each with its key.
pub(super) fn tests<'a>(
    keys: &Keys<'a>,
    folder: Option<&Path>,
    seed: u64,
) -> Result<Vec<(Test, Key<'a>)>, Failure> {
    let with_key = |test: Test| keys.key(&Source::of(&*test.input)).map(|key| (test, key));
    let tests: Vec<_> = match folder {
        None => pack::tests(keys.examiner, seed).map(with_key).collect::<Result<_, _>>()?,
        Some(folder) => pack::read_tests(folder)?
            .iter()
            .map(|path| read(keys, path))
            .collect::<Result<_, _>>()?,
    };
    if tests.is_empty() {
        return Err(Failure::new(
            "no generated input suits these options and the judge's promises",
        ));
    }
    Ok(tests)
}

/// Reads the test at `path`. One whose stored answer is wrong under today's flags is refused, since
/// a right submission would then fail too.
fn read<'a>(keys: &Keys<'a>, path: &Path) -> Result<(Test, Key<'a>), Failure> {
    let source = Source::open(&Terminal, path)?;
    let key = keys.key(&source)?;
    let stored = ["out", "ans"].map(|extension| path.with_extension(extension));
    if let Some(stored) = stored.iter().find(|path| path.is_file()) {
        (key.verdict)(&Source::open(&Terminal, stored)?.decode().0).map_err(|reason| {
            let advice = "give `grade` the same --as, --reference and other flags that the tests were made with";
            Failure::of_file(stored, format!("this is no right answer ({reason}); {advice}"))
        })?;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok((Test { name, input: source.decode().0.into_owned() }, key))
}

impl Exam<'_> {
    /// It is an error if any mark would be a guess, or a punishment for this machine's fault.
    pub(super) fn mark(&self, student: &Student) -> Result<Work, Failure> {
        let (folder, calling) = (scratch()?, self.keys.examiner.calling());
        let sources = Sources::among(&unpack(&student.items, folder.path())?, calling)?;
        let program = Program::build(&sources, calling, self.confinement.as_ref())?;
        let (mut faults, mut stops) = (Vec::new(), 0);
        for (program, (test, key)) in itertools::iproduct!(&program, &self.tests) {
            let trial = Trial::hold(program, self.limit(program), &test.input, key)?;
            stops += usize::from(trial.was_stopped());
            faults.push(trial.fault);
            if stops == MOST_STOPS {
                break;
            }
        }
        let work = Work { folder, sources, program, faults };
        if work.passed() == 0 {
            let language = work.sources.language();
            let prove = || Program::prove(language, self.confinement.as_ref());
            self.proofs.borrow_mut().entry(language).or_insert_with(prove).clone()?;
        }
        Ok(work)
    }

    pub(super) fn limit(&self, program: &Program) -> Duration {
        self.timeout.unwrap_or(program.usual_limit())
    }

    /// The flags under which most of the class would pass, if they fail under the user's.
    pub(super) fn other_rules(&self, works: &[Work]) -> Option<String> {
        let failing = Vec::from_iter(works.iter().filter(|work| work.passed() < self.tests.len()));
        let (majority, mut votes) = (works.len() / 2 + 1, HashMap::<String, usize>::new());
        for (asked, work) in failing.iter().enumerate() {
            if votes.values().max().unwrap_or(&0) + failing.len() - asked < majority {
                break;
            }
            let suspect = Suspect {
                program: work.program.as_ref().ok(),
                sources: Some(&work.sources),
                confinement: self.confinement.as_ref(),
                timeout: self.timeout,
            };
            let Some(flags) = suspect.other_rules(self.keys) else { continue };
            if *votes.entry(flags.clone()).and_modify(|count| *count += 1).or_insert(1) == majority
            {
                return Some(flags);
            }
        }
        None
    }
}

impl Work {
    pub(super) fn passed(&self) -> usize {
        self.faults.iter().filter(|fault| fault.is_none()).count()
    }

    /// `text` with the student's files named as the student knows them.
    pub(super) fn with_own_names(&self, text: &str) -> String {
        without_folder(text, self.folder.path())
    }
}
