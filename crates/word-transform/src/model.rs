//! The puzzle, its rules and the steps of a solution.

pub(crate) mod derivation;
mod matching;
pub(crate) mod word;

use std::fmt;

/// Two strings, and the rules for turning one into the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) start: String,
    pub(crate) goal: String,
    pub(crate) rules: Vec<Rule>,
}

/// `from` may be replaced by `to`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(crate) from: String,
    pub(crate) to: String,
}

/// One replacement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    rule: u32,
    at: u32,
}

/// Why some strings are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The string to start from is empty.
    EmptyStart,
    /// The string to reach is empty.
    EmptyGoal,
    /// A side of the rule with this index, counted from 0, is empty.
    EmptyRule(usize),
}

impl Puzzle {
    /// A puzzle with rules given as `(from, to)`, in `&str`s or in `String`s.
    ///
    /// # Errors
    /// If any of the strings is empty.
    pub fn try_new(
        start: &str,
        goal: &str,
        rules: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Result<Self, PuzzleError> {
        let rules = rules.into_iter().map(|(from, to)| Rule { from: from.into(), to: to.into() });
        let rules: Vec<Rule> = rules.collect();
        match rules.iter().position(|rule| rule.from.is_empty() || rule.to.is_empty()) {
            _ if start.is_empty() => Err(PuzzleError::EmptyStart),
            _ if goal.is_empty() => Err(PuzzleError::EmptyGoal),
            Some(index) => Err(PuzzleError::EmptyRule(index)),
            None => Ok(Self { start: start.into(), goal: goal.into(), rules }),
        }
    }

    /// The string to start from.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The string to reach.
    pub fn goal(&self) -> &str {
        &self.goal
    }

    /// The rules, in the order given.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The start, and the string after each of `steps`. It ends early at a step that does not apply.
    pub fn derivation<'a>(&'a self, steps: &'a [Step]) -> impl Iterator<Item = String> + 'a {
        let mut steps = steps.iter();
        std::iter::successors(Some(self.start.clone()), move |word| {
            let step = steps.next()?;
            self.rules.get(step.rule())?.apply(word, step.at())
        })
    }

    /// The start, the goal, and both sides of each rule.
    pub(crate) fn strings(&self) -> impl Iterator<Item = &String> + Clone {
        [&self.start, &self.goal]
            .into_iter()
            .chain(self.rules.iter().flat_map(|rule| [&rule.from, &rule.to]))
    }
}

impl Rule {
    /// The part that is replaced.
    pub fn from(&self) -> &str {
        &self.from
    }

    /// What replaces it.
    pub fn to(&self) -> &str {
        &self.to
    }

    /// `word` with this rule used at byte `at`, if it matches there.
    pub(crate) fn apply(&self, word: &str, at: usize) -> Option<String> {
        let after = word.get(at..)?.strip_prefix(&self.from)?;
        Some([&word[..at], &self.to, after].concat())
    }
}

impl Step {
    #[inline]
    pub(crate) fn new(rule: usize, at: usize) -> Self {
        Self { rule: rule as u32, at: at as u32 }
    }

    /// The index of the rule in [`Puzzle::rules`].
    pub fn rule(self) -> usize {
        self.rule as usize
    }

    /// The byte at which the replaced part starts.
    pub fn at(self) -> usize {
        self.at as usize
    }
}

/// `START GOAL`, and then a line for each rule. This parses back to the same puzzle, unless a
/// string has a character that the parser does not allow in one: a blank, or one that is invisible.
/// A puzzle that looks like what surrounds a paste, as `Sample Input` does, is not read back either.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.start, self.goal)?;
        self.rules.iter().try_for_each(|rule| write!(f, "\n{rule}"))
    }
}

/// Such as `abc -> xu`.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.from, self.to)
    }
}

/// Such as `rule 0 at byte 2`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rule {} at byte {}", self.rule, self.at)
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyStart => write!(f, "the string to start from is empty"),
            Self::EmptyGoal => write!(f, "the string to reach is empty"),
            Self::EmptyRule(index) => write!(f, "a side of rule {index} is empty"),
        }
    }
}

impl std::error::Error for PuzzleError {}
