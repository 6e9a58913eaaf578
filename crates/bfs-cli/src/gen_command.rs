//! `gen`: one random input.

use std::io::Write;

use crate::examiner::Examiner;
use crate::{Dice, Failure, Host, Source};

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
    /// Look for an input with this count or length as its answer, or with none for -1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i64).range(-1..))]
    answer: Option<i64>,
}

/// A search for an answer ends after so many inputs, or so many bytes of them.
const MOST_INPUTS: usize = 2000;
const MOST_BYTES: usize = 32 << 20;

pub(crate) fn run(
    examiner: &dyn Examiner,
    host: &dyn Host,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let size = examiner.size(args.size, examiner.sizes().largest)?;
    if let Some(answer) = args.answer {
        return Ok(out.write_all(with_answer(examiner, args, answer)?.as_bytes())?);
    }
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

/// An input whose answer is `wanted`. Unless a size was asked for, the size creeps up while the
/// answers are too low and down while they are too high.
fn with_answer(examiner: &dyn Examiner, args: &Args, wanted: i64) -> Result<String, Failure> {
    // The kinds that need a search make the better questions, so they get the first tries and most.
    let searched = examiner.searched_kinds().into_iter().cycle().take(MOST_INPUTS * 9 / 10);
    let kinds = searched.chain(examiner.kinds().into_iter().cycle()).take(MOST_INPUTS);
    let (mut dice, mut size) = (Dice::new(args.seed), args.size.unwrap_or(1));
    let (mut tried, mut bytes) = (0, 0);
    for kind in kinds {
        let kind = args.kind.as_deref().unwrap_or(kind);
        let input = examiner.make(kind, size, &mut dice);
        (tried, bytes) = (tried + 1, bytes + input.len());
        // As without --answer, a kind that is asked for by name may break the judge's promises.
        let is_allowed = args.kind.is_some() || examiner.is_fair(&input);
        let answer = is_allowed.then(|| answer_to(examiner, &input)).flatten();
        if answer == Some(wanted) {
            return Ok(input);
        } else if bytes > MOST_BYTES {
            break;
        } else if args.size.is_none() {
            let stride = dice.between(0, 1 + size / 8);
            let is_too_low = answer.filter(|&it| it >= 0).map_or(dice.chance(50), |it| it < wanted);
            size = if is_too_low { size + stride } else { size.saturating_sub(stride) };
            size = size.clamp(1, examiner.sizes().full);
        }
    }
    Err(Failure::gave_up(format!(
        "found no input with the answer {wanted} among {tried}; try another --seed or --size, or name a --kind"
    )))
}

/// The number that is printed, if that is all, or else the length of what is printed.
fn answer_to(examiner: &dyn Examiner, input: &str) -> Option<i64> {
    let printed = examiner.key(&Source::of(input)).ok()?.output;
    match printed.trim().parse::<f64>() {
        Ok(number) => (number.fract() == 0.0).then_some(number as i64),
        Err(_) => examiner.measure(input).ok().map(|measure| measure.answer),
    }
}
