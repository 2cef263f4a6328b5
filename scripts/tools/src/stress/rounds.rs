//! What each round asks.

use super::pace::Tester;
use crate::judge::program::Trial;
use crate::problems::{sampling::Scale, AnyCase, Problem};
use crate::{rng::Rng, Result};

/// Runs the file of one round. Rounds count from 1.
pub fn play(tester: &mut Tester, round: u64, rng: &mut Rng) -> Result<Trial> {
    let mut cases = cases_of_round(tester.problem, round, rng);
    cases.truncate(tester.most_cases().unwrap_or(usize::MAX));
    tester.fair_trial(&cases)
}

/// Tiny cases come first, so that a mistake that shows on them is reported on them.
/// The rounds that find the most come next, because a slow program gets few rounds.
fn cases_of_round(problem: &Problem, round: u64, rng: &mut Rng) -> Vec<AnyCase> {
    if let Some(leak) = problem.leak.filter(|_| round % 10 == 6) {
        return leak(rng);
    }
    let scale = if round <= 3 || round % 4 == 0 {
        Scale::Tiny
    } else {
        Scale::Judge
    };
    let counts = (problem.file_sizes)(scale);
    let count = if round <= 5 {
        counts[round.min(4) as usize - 1]
    } else {
        rng.pick(&counts)
    };
    problem.generated(scale, count, rng)
}

#[test]
fn the_sixth_round_looks_for_state_that_leaks_between_cases() {
    let s_nim = &crate::problems::poj2960::PROBLEM;
    let leak = s_nim.leak.unwrap()(&mut Rng(4));
    assert_eq!(cases_of_round(s_nim, 6, &mut Rng(4)), leak);
}
