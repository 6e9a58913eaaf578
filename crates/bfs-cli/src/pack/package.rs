//! What a problem gives to `pack` besides its tests: a statement, and perhaps a little C++.

use std::fmt::Debug;

const PRELUDE: &str = include_str!("prelude.hpp");
/// A program by hand has its search between these two lines.
const SEARCH: [&str; 2] = ["using namespace std;", "// The rest of the program reads the input"];

/// A problem's statement and programs, under one choice of flags.
///
/// The validator and the checker are each one file of C++11: a shared `Reader`, the settings, the
/// code that reads an input, and then the program's own part.
#[derive(Clone, Debug, Default)]
pub struct Package {
    pub(super) title: &'static str,
    /// The task, the input and the output.
    pub(super) statement: [String; 3],
    settings: String,
    input: Option<&'static str>,
    checker: Option<&'static str>,
    by_hand: Option<&'static str>,
    adapter: Option<&'static str>,
}

impl Package {
    /// A package whose `statement` has three parts: the task, the input and the output. They are
    /// plain text, with literal text between backticks.
    pub fn new(title: &'static str, statement: [String; 3]) -> Self {
        Self { title, statement, ..Self::default() }
    }

    /// Adds a constant for the C++ to use: a whole number, a `bool`, or a string of ASCII.
    #[must_use]
    pub fn setting(mut self, name: &str, value: impl Debug) -> Self {
        let value = format!("{value:?}");
        let cpp_type = if value.starts_with('"') { "string" } else { "auto" };
        self.settings += &format!("const {cpp_type} {name} = {value};\n");
        self
    }

    /// Adds a validator, which a checker and an adapter also need. `input` defines
    /// `Input read_input(Reader&)`, which refuses what the statement rules out.
    #[must_use]
    pub fn validator(self, input: &'static str) -> Self {
        Self { input: Some(input), ..self }
    }

    /// Adds a checker, if the problem has several right answers.
    ///
    /// `checker` defines `vector<int> measure(const Input&, Reader&)`, which reads an answer and
    /// refuses an illegal one. A legal answer is right if it measures the same as the judge's.
    #[must_use]
    pub fn checker(self, checker: Option<&'static str>) -> Self {
        Self { checker, ..self }
    }

    /// Adds the lesson's C++ program `by_hand` as the accepted solution.
    ///
    /// Where the flags ask for other rules or formats, an `adapter` defines
    /// `void solve(const Input&)`, which prints an answer. It finds the program's search in the
    /// namespace `lesson`, where it may assign to the constants.
    #[must_use]
    pub fn solution(self, by_hand: &'static str, adapter: Option<&'static str>) -> Self {
        Self { by_hand: Some(by_hand), adapter, ..self }
    }

    /// The package for another task on the same inputs, which only the instructor can describe.
    pub(super) fn into_variant(self) -> Self {
        let [_, input, _] = self.statement;
        let statement = ["(Describe the task here.)".into(), input, "(Describe it here.)".into()];
        Self { statement, checker: None, by_hand: None, ..self }
    }

    pub(super) fn solution_source(&self) -> Option<String> {
        let by_hand = self.by_hand?.replace('\r', "");
        let Some(adapter) = self.adapter else { return Some(by_hand) };
        let (includes, rest) = by_hand[by_hand.find("#include")?..].split_once(SEARCH[0])?;
        let search = rest.split_once(SEARCH[1])?.0.replace("\nconst ", "\n");
        let program = self.program(&[adapter, include_str!("solution.cpp")])?;
        Some(format!("{includes}{}\n\nnamespace lesson {{{search}}}\n\n{program}", SEARCH[0]))
    }

    pub(super) fn validator_source(&self) -> Option<String> {
        self.program(&[include_str!("validator.cpp")])
    }

    pub(super) fn checker_source(&self) -> Option<String> {
        self.program(&[self.checker?, include_str!("checker.cpp")])
    }

    fn program(&self, own_parts: &[&str]) -> Option<String> {
        let parts = [&[PRELUDE, &self.settings, self.input?], own_parts].concat();
        // Git may check these files out with CRLF, which must not change a package's bytes.
        Some(parts.join("\n").replace('\r', ""))
    }
}
