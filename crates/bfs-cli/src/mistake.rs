//! A lesson's usual mistakes, and how each one shows.

/// One of a lesson's usual mistakes. It is named as a possible cause of a failure that looks like it.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub(crate) words: &'static str,
    pub(crate) shows_as: fn(&Symptom<'_>) -> bool,
}

impl Mistake {
    /// The mistake whose description begins with these `words`, and the symptoms that it `shows_as`.
    pub const fn new(words: &'static str, shows_as: fn(&Symptom<'_>) -> bool) -> Self {
        Self { words, shows_as }
    }

    /// The same mistake in all the words of its row in `lesson`, if it has one.
    pub(crate) fn as_in(self, lesson: &'static str) -> Self {
        let mut rows =
            lesson.lines().filter_map(|line| Some(line.strip_prefix("| ")?.rsplit_once(" | ")?.0));
        Self {
            words: rows.find(|words| words.starts_with(self.words)).unwrap_or(self.words),
            ..self
        }
    }
}

/// How a program failed on one input. The texts have no blank space at their ends.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Symptom<'a> {
    /// The input.
    pub input: &'a str,
    /// A right output.
    pub expected: &'a str,
    /// The program's output.
    pub output: &'a str,
    /// What `check` says of that output. This is empty if the program did not finish.
    pub reason: &'a str,
    /// Whether it ran out of time or memory.
    pub is_slow: bool,
    /// Whether it crashed.
    pub is_crash: bool,
}

impl Symptom<'_> {
    /// By how much the output is greater than the right one, if each is one count.
    pub fn excess(&self) -> Option<i64> {
        let count = |text: &str| text.parse::<u32>().ok().map(i64::from);
        Some(count(self.output)? - count(self.expected)?)
    }

    /// Whether the output is a path, or the length of one, that is longer than the shortest.
    pub fn is_too_long(&self) -> bool {
        self.reason.contains("longer than the shortest") || self.excess() > Some(0)
    }

    /// Whether the output says that there is no solution, though there is one.
    pub fn misses_solution(&self) -> bool {
        self.reason.contains("but there is a solution")
    }
}
