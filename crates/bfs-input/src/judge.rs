//! A preset for one online judge.

/// The name of a problem on an online judge, and the `Rules` that it is set by there.
#[derive(Clone, Copy, Debug)]
pub struct Judge<Rules> {
    name: &'static str,
    summary: &'static str,
    rules: Rules,
    takes_rust: bool,
    source_limit: Option<usize>,
}

impl<Rules: Copy> Judge<Rules> {
    /// A preset.
    pub const fn new(name: &'static str, summary: &'static str, rules: Rules) -> Self {
        Self { name, summary, rules, takes_rust: true, source_limit: None }
    }

    /// The same preset, on a judge that does not list Rust among its languages.
    #[must_use]
    pub const fn without_rust(self) -> Self {
        Self { takes_rust: false, ..self }
    }

    /// The same preset, on a judge that takes a source of at most so many `bytes`.
    #[must_use]
    pub const fn with_source_limit(self, bytes: usize) -> Self {
        Self { source_limit: Some(bytes), ..self }
    }

    /// False if the judge is known not to list Rust.
    pub fn takes_rust(&self) -> bool {
        self.takes_rust
    }

    /// The most bytes in a source, if the judge is known to have a limit of its own.
    pub fn source_limit(&self) -> Option<usize> {
        self.source_limit
    }

    /// The rules of the one among `judges` that is called `name`.
    pub fn rules_named(judges: &[Self], name: &str) -> Option<Rules> {
        judges.iter().find(|judge| judge.name == name).map(Self::rules)
    }

    /// What `--as` calls it, such as `poj-2386`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The problem's title there, and how it differs.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Its rules and output format.
    pub fn rules(&self) -> Rules {
        self.rules
    }
}
