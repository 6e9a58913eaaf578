//! One attempt at an instance: the algorithm, the limits, and a tally of the work.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

use bfs_core::{Limit, Limits, Options, Report, Stats};

use crate::lock::locked;
use crate::{Failure, Host, Progress};

/// What [`Problem::solve`](crate::Problem::solve) is to do, and where it reports its work.
pub struct Run<'a, Algo> {
    host: &'a dyn Host,
    algo: Algo,
    max_states: Option<usize>,
    tally: Mutex<Tally>,
    pub(crate) progress: Box<dyn Progress>,
}

/// What a run has done.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    max_states: Option<usize>,
    stats: Stats,
    /// The first case of a batch that reached a limit, counted from 0, and the number of cases.
    stuck: Option<(usize, usize)>,
}

impl<'a, Algo: Copy + Sync> Run<'a, Algo> {
    pub(crate) fn new(host: &'a dyn Host, algo: Algo, max_states: Option<usize>) -> Self {
        let tally = Mutex::new(Tally { max_states, ..Tally::default() });
        Self { host, algo, max_states, tally, progress: Box::new(()) }
    }

    /// The algorithm to use.
    pub fn algo(&self) -> Algo {
        self.algo
    }

    /// The limits of each search.
    pub fn limits(&self) -> Limits {
        self.max_states.map_or(Limits::NONE, |count| Limits::NONE.states(count))
    }

    /// The algorithm and the limits, as a library's `solve_with` takes them.
    pub fn options<'b, S, M>(&self) -> Options<'b, Algo, S, M> {
        Options::new().algo(self.algo).limits(self.limits())
    }

    /// The same for an algorithm that stores little but may take long, whose expansions are limited.
    pub fn timed_options<'b, S, M>(&self) -> Options<'b, Algo, S, M> {
        let limits = self.max_states.map_or(Limits::NONE, |most| Limits::NONE.expansions(most));
        self.options().limits(limits)
    }

    /// Adds a search's work to the tally, and passes its result on.
    pub fn count<T>(&self, (result, stats): (T, Stats)) -> T {
        locked(&self.tally).stats += stats;
        result
    }

    /// Counts the work in what `solve_with` reported, and gives the answer if there is one.
    ///
    /// # Errors
    /// The limit at which the search gave up.
    pub fn answer<Answer, S>(&self, report: Report<Answer, S>) -> Result<Option<Answer>, Limit> {
        let (outcome, _, stats) = report.into_parts();
        self.count((outcome, stats)).decided()
    }

    /// Solves `cases` one after another and returns their answers.
    ///
    /// # Errors
    /// The limit that a case reached. The command's message then says which case it was.
    pub fn in_turn<Case, Answer>(
        &self,
        cases: impl ExactSizeIterator<Item = Case>,
        mut solve: impl FnMut(Case) -> Result<Answer, Limit>,
    ) -> Result<Vec<Answer>, Limit> {
        let count = cases.len();
        if count > 1 {
            self.progress.expect(count);
        }
        let answer = |(index, case)| {
            solve(case)
                .inspect(|_| self.progress.advance())
                .inspect_err(|_| locked(&self.tally).stuck = Some((index, count)))
        };
        cases.enumerate().map(answer).collect()
    }

    /// Solves `cases` on all cores and returns their answers in order. A worker makes its own
    /// `scratch`, such as a search to reuse, and keeps it for many cases. `solve` returns its work
    /// and does not count it, so that the tally is the same however the cases are shared out.
    ///
    /// # Errors
    /// As [`Run::in_turn`].
    pub fn in_parallel<Case: Sync, Scratch, Answer: Send>(
        &self,
        cases: &[Case],
        scratch: impl Fn() -> Scratch + Sync,
        solve: impl Fn(&mut Scratch, &Case) -> (Result<Answer, Limit>, Stats) + Sync,
    ) -> Result<Vec<Answer>, Limit> {
        // Cases differ a thousandfold in cost, so workers take one at a time and not a share each.
        let next = AtomicUsize::new(0);
        let results = Mutex::new(Vec::from_iter(cases.iter().map(|_| None)));
        let worker = || {
            // A worker that finds no case left makes no scratch.
            let mut made = None;
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(case) = cases.get(index) else { return };
                let result = solve(made.get_or_insert_with(&scratch), case);
                if result.0.is_err() {
                    next.store(cases.len(), Relaxed);
                }
                locked(&results)[index] = Some(result);
                self.progress.advance();
            }
        };
        if cases.len() > 1 {
            self.progress.expect(cases.len());
            self.host.on_each_core(&worker);
        } else {
            worker();
        }
        let results = std::mem::take(&mut *locked(&results));
        self.in_turn(results.into_iter(), |result| {
            self.count(
                result.expect("cases are taken in order, so none before a failure is missing"),
            )
        })
    }

    /// Ends the run, and with it any sign of progress.
    pub(crate) fn finish(self) -> Tally {
        *locked(&self.tally)
    }
}

impl Tally {
    /// The work that was done. A method that searches nothing has none.
    pub(crate) fn stats(self) -> Option<Stats> {
        (self.stats != Stats::default()).then_some(self.stats)
    }

    /// The command's ending, if the run gave up at `limit`.
    pub(crate) fn failure(self, limit: Limit) -> Failure {
        let case = match self.stuck {
            Some((index, count)) if count > 1 => format!("case {} of {count}: ", index + 1),
            _ => String::new(),
        };
        Failure::gave_up(match (limit, self.max_states) {
            (Limit::Bytes, _) => format!("{case}gave up: {limit}; raise it with --max-states"),
            (Limit::States | Limit::Expansions, Some(count)) => {
                let limit = crate::counted(
                    count,
                    if limit == Limit::States { "state" } else { "expansion" },
                );
                format!("{case}gave up at the limit of {limit}, with no answer yet; raise it with --max-states")
            }
            _ => format!("{case}gave up: {limit}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use bfs_core::Search;

    use super::*;
    use crate::host::terminal::Terminal;

    /// A search that counts from 0 to `goal`.
    fn count_to(goal: u32, limits: Limits) -> (Result<(), Limit>, Stats) {
        let mut search = Search::from_successors(|&n: &u32| [n + 1]).limits(limits);
        (search.bfs([0], |&n| n == goal).decided().map(drop), search.stats())
    }

    #[test]
    fn a_parallel_batch_gives_up_as_one_in_turn_does() {
        let goals = [3, 50, 60, 4];
        let [one, many] = [(); 2].map(|()| Run::new(&Terminal, (), Some(10)));
        let in_turn = one.in_turn(goals.iter(), |&goal| one.count(count_to(goal, one.limits())));
        assert_eq!(in_turn, Err(Limit::States));

        // Where there are two workers, the second and third cases wait for each other.
        let both = Barrier::new(rayon_core::current_num_threads().min(2));
        let solve = |(): &mut (), &goal: &u32| {
            if goal > 10 {
                both.wait();
            }
            count_to(goal, many.limits())
        };
        assert_eq!(many.in_parallel(&goals, || (), solve), Err(Limit::States));

        for tally in [one, many].map(Run::finish) {
            assert_eq!(tally.stats().unwrap().stored(), 4 + 10);
            assert!(tally.failure(Limit::States).to_string().starts_with("case 2 of 4: gave up"));
        }
    }
}
