//! One attempt at an instance: the algorithm, the limits, and a tally of the work.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use bfs_core::{Limit, Limits, Stats};
use itertools::Itertools;

use crate::progress::Progress;
use crate::{counted, Failure};

/// What [`Problem::solve`](crate::Problem::solve) is to do, and where it reports its work.
#[derive(Debug)]
pub struct Run<Algo> {
    algo: Algo,
    max_states: Option<usize>,
    /// Each thread has a tally of its own, so that a worker knows what one case cost.
    tallies: Mutex<HashMap<ThreadId, Stats>>,
    /// The first case of a batch that reached a limit, counted from 0, and the number of cases.
    stuck: Mutex<Option<(usize, usize)>>,
    /// Whether the tally will be shown, or is held to a limit that the user gave.
    pub(crate) is_counted: bool,
    pub(crate) progress: Progress,
}

impl<Algo: Copy + Sync> Run<Algo> {
    pub(crate) fn new(algo: Algo, max_states: Option<usize>) -> Self {
        Self {
            algo,
            max_states,
            tallies: Mutex::default(),
            stuck: Mutex::default(),
            is_counted: true,
            progress: Progress::default(),
        }
    }

    /// The algorithm to use.
    pub fn algo(&self) -> Algo {
        self.algo
    }

    /// The limits of each search.
    pub fn limits(&self) -> Limits {
        self.max_states.map_or(Limits::NONE, |count| Limits::NONE.states(count))
    }

    /// Whether the user set no limit and will not read the tally, so that a shortcut to the same
    /// answer may stand in for the search.
    pub fn wants_only_the_answer(&self) -> bool {
        !self.is_counted
    }

    /// Adds a search's work to the tally, and passes its result on.
    pub fn count<T>(&self, (result, stats): (T, Stats)) -> T {
        *locked(&self.tallies).entry(thread::current().id()).or_default() += stats;
        result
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
            self.blame(index, count, solve(case)).inspect(|_| self.progress.advance())
        };
        cases.enumerate().map(answer).collect()
    }

    /// Solves `cases` on all cores and returns their answers in order. A worker makes its own
    /// `scratch`, such as a search to reuse, and keeps it for many cases.
    ///
    /// # Errors
    /// As [`Run::in_turn`].
    pub fn in_parallel<Case: Sync, Scratch, Answer: Send>(
        &self,
        cases: &[Case],
        scratch: impl Fn() -> Scratch + Sync,
        solve: impl Fn(&mut Scratch, &Case) -> Result<Answer, Limit> + Sync,
    ) -> Result<Vec<Answer>, Limit> {
        if let [only] = cases {
            return Ok(vec![solve(&mut scratch(), only)?]);
        }
        self.progress.expect(cases.len());
        // Cases differ a thousandfold in cost, so workers take one at a time and not a share each.
        let next = AtomicUsize::new(0);
        let shares = rayon_core::broadcast(|_| {
            // A worker that finds no case left makes no scratch.
            let (mut made, mut share) = (None, Vec::new());
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(case) = cases.get(index) else { return share };
                let answer = solve(made.get_or_insert_with(&scratch), case);
                let work = locked(&self.tallies).remove(&thread::current().id());
                // After a failure, the other workers find nothing left.
                let answer = answer.inspect_err(|_| next.store(cases.len(), Relaxed));
                share.push((index, (answer, work.unwrap_or_default())));
                self.progress.advance();
            }
        });
        // Cases are taken in order and always finished, so none before the first failure is missing.
        // Those after it depend on timing, and are not counted.
        let solved = shares.into_iter().flatten().sorted_unstable_by_key(|&(index, _)| index);
        solved.map(|(index, result)| self.blame(index, cases.len(), self.count(result))).collect()
    }

    /// Passes on the `answer` to the case at `index` among `count`, and remembers it if it failed.
    fn blame<T>(&self, index: usize, count: usize, answer: Result<T, Limit>) -> Result<T, Limit> {
        answer.inspect_err(|_| {
            *locked(&self.stuck) = Some((index, count));
        })
    }

    /// The work so far. A method that searches nothing has none.
    pub(crate) fn stats(&self) -> Option<Stats> {
        let mut stats = Stats::default();
        locked(&self.tallies).values().for_each(|&tally| stats += tally);
        (stats != Stats::default()).then_some(stats)
    }

    pub(crate) fn failure(&self, limit: Limit) -> Failure {
        let case = match *locked(&self.stuck) {
            Some((index, count)) if count > 1 => format!("case {} of {count}: ", index + 1),
            _ => String::new(),
        };
        Failure::gave_up(match (limit, self.max_states) {
            (Limit::States, Some(count)) => {
                let limit = counted(count, "state");
                format!("{case}gave up at the limit of {limit}, with no answer yet; raise it with --max-states")
            }
            _ => format!("{case}gave up: {limit}"),
        })
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use bfs_core::Search;

    use super::*;

    /// A search that counts from 0 to `goal`.
    fn count_to(goal: u32, run: &Run<()>) -> Result<(), Limit> {
        let mut search = Search::from_successors(|&n: &u32| [n + 1]).limits(run.limits());
        run.count((search.bfs([0], |&n| n == goal), search.stats())).decided().map(drop)
    }

    #[test]
    fn a_parallel_batch_gives_up_as_one_in_turn_does() {
        let (goals, [one, many]) = ([3, 50, 60, 4], [(); 2].map(|()| Run::new((), Some(10))));
        assert_eq!(one.in_turn(goals.iter(), |&goal| count_to(goal, &one)), Err(Limit::States));

        // Where there are two workers, the second and third cases wait for each other.
        let both = Barrier::new(rayon_core::current_num_threads().min(2));
        let solve = |(): &mut (), &goal: &u32| {
            if goal > 10 {
                both.wait();
            }
            count_to(goal, &many)
        };
        assert_eq!(many.in_parallel(&goals, || (), solve), Err(Limit::States));

        for run in [one, many] {
            assert_eq!(run.stats().unwrap().stored(), 4 + 10);
            assert!(run.failure(Limit::States).to_string().starts_with("case 2 of 4: gave up"));
        }
    }
}
