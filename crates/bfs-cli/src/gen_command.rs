//! `gen`: one random input.

use std::io::Write;

use crate::examiner::Examiner;
use crate::{Dice, Failure, Host};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The same seed gives the same bytes, on any platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How large; it may exceed the judge's limit
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// What sort of input [default: the first listed]
    #[arg(long, value_name = "K")]
    kind: Option<String>,
}

pub(crate) fn run(
    examiner: &dyn Examiner,
    host: &dyn Host,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let size = examiner.size(args.size, examiner.sizes().largest)?;
    let kind = args.kind.as_deref().or(examiner.kinds().first().copied());
    let kind = kind.ok_or_else(|| Failure::new("this problem has no generator"))?;
    let input = examiner.roll(kind, size, Dice::new(args.seed)).unwrap_or_else(|| {
        host.remark(
            "note: with this kind, size and options, the input is not one that the judge would set",
        );
        examiner.make(kind, size, &mut Dice::new(args.seed))
    });
    Ok(out.write_all(input.as_bytes())?)
}
