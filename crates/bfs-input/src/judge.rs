//! A preset for one online judge.

/// The name of a problem on an online judge, and the `Rules` that it is set by there.
#[derive(Clone, Copy, Debug)]
pub struct Judge<Rules> {
    name: &'static str,
    summary: &'static str,
    rules: Rules,
}

impl<Rules: Copy> Judge<Rules> {
    /// A preset.
    pub const fn new(name: &'static str, summary: &'static str, rules: Rules) -> Self {
        Self { name, summary, rules }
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
