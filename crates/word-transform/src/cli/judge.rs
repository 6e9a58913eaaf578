//! The problem as online judges set it.

use bfs_cli::Judge;

use crate::parse::Spelling;

pub(super) const NO_ANSWER: &str = "NO ANSWER!";
pub(super) const MOST_RULES: usize = 6;
pub(super) const LONGEST_STRING: usize = 20;

/// One judge's form of the problem. The default is `noip-2002` as people type it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) max_steps: usize,
    pub(super) spelling: Spelling,
}

const NOIP: Rules = Rules { max_steps: 10, spelling: Spelling::Literal };

impl Default for Rules {
    fn default() -> Self {
        Self { spelling: Spelling::Typed, ..NOIP }
    }
}

/// The judges that `--as` knows.
pub(super) const JUDGES: &[Judge<Rules>] = &[
    Judge::new("noip-2002", "字串变换: at most 10 steps", NOIP),
    Judge::new("luogu-p1032", "字串变换: as noip-2002", NOIP),
    Judge::new("acwing-190", "字串变换: as noip-2002", NOIP),
];
