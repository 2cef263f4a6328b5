//! Plays rounds until one fails, and then makes that failure small.

use super::smallest::{smallest, Smallest};
use super::{pace::Tester, rounds};
use crate::judge::program::{Program, Trial};
use crate::judge::verdict::Verdict;
use crate::{problems::Problem, rng::Rng, Result};
use std::time::{Duration, Instant};

/// How long it goes on, unless it is given a count of rounds.
const TIME: Duration = Duration::from_secs(5);

/// What the user may be told while waiting.
pub enum News {
    /// This round starts, and this many cases have agreed so far.
    Playing {
        round: u64,
        cases: usize,
    },
    /// A file of this many cases is right, but over the time limit.
    Excused {
        cases: usize,
        per_case: Duration,
    },
    Shrinking {
        round: u64,
        verdict: Verdict,
    },
}

#[derive(Default)]
pub struct Summary {
    /// The rounds before the first failure, even if that is only a PE.
    pub passed: u64,
    /// The cases whose answers were right.
    pub cases: usize,
    /// The count of cases in the first file that was excused.
    pub excused: Option<usize>,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub round: u64,
    pub smallest: Smallest,
}

pub fn search(
    problem: &'static Problem,
    program: &Program,
    seed: u64,
    rounds: Option<u64>,
    tell: fn(News),
) -> Result<Summary> {
    let (tester, mut summary) = (&mut Tester::new(problem, program), Summary::default());
    let mut failed = play_until_failure(tester, &mut summary, Rng(seed), rounds, tell)?;
    // A PE is the failure only if there is no other.
    if failed.is_none() {
        tester.minds_spacing = true;
        failed = tester.misspaced.take().map(|it| (summary.passed + 1, it));
    }
    if let Some((round, trial)) = failed {
        let verdict = trial.verdict;
        tell(News::Shrinking { round, verdict });
        let smallest = smallest(tester, trial)?;
        summary.failure = Some(Failure { round, smallest });
    }
    Ok(summary)
}

/// The first round that fails with more than a PE, and its trial.
fn play_until_failure(
    tester: &mut Tester,
    summary: &mut Summary,
    mut rng: Rng,
    rounds: Option<u64>,
    tell: fn(News),
) -> Result<Option<(u64, Trial)>> {
    let (mut deadline, mut round) = (Instant::now() + TIME, 0);
    while rounds.map_or(Instant::now() < deadline, |rounds| round < rounds) {
        round += 1;
        let cases = summary.cases;
        tell(News::Playing { round, cases });
        let (start, before, timeouts) = (Instant::now(), tester.per_case, tester.timeouts);
        let trial = rounds::play(tester, round, &mut rng)?;
        if trial.verdict != Verdict::Right {
            return Ok(Some((round, trial)));
        }
        if tester.misspaced.is_none() {
            summary.passed = round;
        }
        let cases = trial.cases.len();
        summary.cases += cases;
        // Waiting for a slow file does not count as searching. The real time cannot tell that,
        // since on a busy machine every round may outlast the limit.
        if tester.timeouts > timeouts {
            deadline += start.elapsed();
        }
        if let (None, Some(per_case)) = (before, tester.per_case) {
            summary.excused = Some(cases);
            tell(News::Excused { cases, per_case });
        }
    }
    Ok(None)
}
