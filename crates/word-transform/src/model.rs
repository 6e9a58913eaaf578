//! The puzzle, its rules and the steps of a solution.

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

impl Puzzle {
    /// A puzzle with rules given as `(from, to)`. `None` if any of the strings is empty.
    pub fn new<'a>(
        start: &str,
        goal: &str,
        rules: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Option<Self> {
        let rules = rules.into_iter().map(|(from, to)| Rule { from: from.into(), to: to.into() });
        let puzzle = Self { start: start.into(), goal: goal.into(), rules: rules.collect() };
        let whole = puzzle.strings().all(|text| !text.is_empty());
        whole.then_some(puzzle)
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
    #[inline(always)]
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

/// How to search. Both find the same steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// From both ends, a layer at a time.
    Bidirectional,
    /// From the start only.
    Bfs,
}
