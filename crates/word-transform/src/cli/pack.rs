//! The statement and the C++ that go with a test set.

use bfs_cli::{Failure, Package};

use super::generate::{LONGEST_STRING, MOST_RULES};
use super::judge::{Rules, NO_ANSWER};
use super::{Print, WordTransform};

pub(super) fn package(problem: &WordTransform) -> Result<Package, Failure> {
    let steps = Rules::default().max_steps;
    if problem.print != Print::Steps {
        return Err(Failure::new("a package has no checker for derivations; leave out --print"));
    }
    if problem.max_steps != steps {
        return Err(Failure::new(format!(
            "the tests are made for a limit of {steps} steps; leave out --max-steps"
        )));
    }
    let statement = [
        "Turn one string into another in the fewest steps. A rule is a pair of strings, and a \
         step replaces one occurrence of a rule's first string by its second."
            .into(),
        format!(
            "A line with the start and the goal, then 1 to {MOST_RULES} rules, one a line, to the \
             end of the input. Each of these strings has 1 to {LONGEST_STRING} visible ASCII \
             characters."
        ),
        format!("The fewest steps if that is at most {steps}, and otherwise `{NO_ANSWER}`"),
    ];
    let (input, solution) =
        (include_str!("../../pack/input.hpp"), include_str!("../../pack/solution.hpp"));
    Ok(Package::new("Word Transform", statement, input, solution)
        .setting("LONGEST_STRING", LONGEST_STRING)
        .setting("MOST_RULES", MOST_RULES)
        .setting("MOST_STEPS", steps))
}
