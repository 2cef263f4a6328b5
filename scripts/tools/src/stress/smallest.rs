//! Looks for the smallest input on which a program fails.
//!
//! Failures are sparse, so lowering a number seldom leads from one to another. This runs
//! files of many smaller cases in rising order, and takes the first that fails alone.

use super::pace::Tester;
use crate::judge::{cause::first_wrong, program::Trial, verdict::Verdict};
use crate::problems::shrink::{Shrinker, Step, Stop};
use crate::problems::{sampling::Scale, AnyCase, Problem};
use crate::{rng::Rng, Result};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(8);
/// How many of the problem's usual large files each pass takes from each ladder, in tenths.
const PASSES: [usize; 3] = [3, 30, 400];
/// A quick program gets files of up to this many usual ones, to save its start-up time.
const LARGEST_FILE: usize = 16;

/// How many times a quick failure is run again, to see whether it comes and goes.
const REPEATS: usize = 5;

pub struct Smallest {
    pub trial: Trial,
    pub stopped_early: bool,
    pub comes_and_goes: bool,
}

/// Less is better, and an earlier field counts for more.
#[derive(PartialEq, PartialOrd)]
struct Measure {
    cases: usize,
    size: u64,
    numbers: usize,
    sum: u64,
}

fn measure(cases: &[AnyCase]) -> Measure {
    let numbers = Vec::from_iter(cases.iter().flat_map(|case| case.rows().concat()));
    Measure {
        cases: cases.len(),
        size: cases.iter().map(|case| case.size()).max().unwrap_or(0),
        numbers: numbers.len(),
        sum: numbers.iter().sum(),
    }
}

struct Search<'a, 'p> {
    tester: &'a mut Tester<'p>,
    /// The smallest run so far that did fail, even if it would pass another time.
    best: Trial,
    hangs: bool,
    /// Cases that a pass has already seen answered rightly.
    cleared: HashSet<Vec<Vec<u64>>>,
    /// Whole inputs that have passed.
    passed: HashSet<String>,
    deadline: Instant,
}

pub fn smallest(tester: &mut Tester, found: Trial) -> Result<Smallest> {
    let limit = tester.program.limits.time;
    let mut search = Search {
        tester,
        hangs: found.verdict == Verdict::TooSlow,
        best: found.clone(),
        cleared: HashSet::new(),
        passed: HashSet::new(),
        deadline: Instant::now() + TIME.max(2 * limit),
    };
    let stopped_early = match search.run() {
        Err(Stop::Error(why)) => return Err(why),
        end => end == Err(Stop::OutOfTime),
    };
    let mut trial = search.best;
    // The search did not wait out the whole time limit.
    if trial.verdict == Verdict::TooSlow && trial.cases != found.cases {
        let confirmed = tester.trial(&trial.cases, limit)?;
        trial = if confirmed.verdict == Verdict::Right {
            found
        } else {
            confirmed
        };
    }
    let mut comes_and_goes = false;
    for _ in (0..REPEATS).filter(|_| trial.run.real_time < limit / 10) {
        comes_and_goes =
            comes_and_goes || tester.trial(&trial.cases, limit)?.verdict == Verdict::Right;
    }
    Ok(Smallest {
        trial,
        stopped_early,
        comes_and_goes,
    })
}

impl Search<'_, '_> {
    /// Cuts the failed file down, then makes ever longer passes over smaller cases.
    fn run(&mut self) -> Step<()> {
        self.isolate(&self.best.clone())?;
        if self.best.cases.len() > 1 {
            self.settle(self.best.cases.clone())?;
        }
        // Size 0 is left to the ladders, because a statement may leave a finished game open.
        let fixtures = (self.tester.problem.fixtures)().into_iter();
        let fixed = fixtures.flat_map(|made| made.cases);
        let fixed = Vec::from_iter(fixed.filter(|case| case.size() > 0));
        let rng = &mut Rng(1);
        for tenths in PASSES {
            while self.pass(tenths, &fixed, rng)? {}
            // A longer pass will not help cases that fail only together.
            if self.best.cases.len() > 1 {
                break;
            }
        }
        Ok(())
    }

    /// True if the size fell by over an eighth, so that the same pass has new cases to try.
    fn pass(&mut self, tenths: usize, fixed: &[AnyCase], rng: &mut Rng) -> Step<bool> {
        let (problem, before) = (self.tester.problem, measure(&self.best.cases));
        let count = usual_file(problem) * tenths / 10;
        let mut smaller = smaller_cases(problem, &self.best.cases, fixed, count, rng);
        smaller.retain(|case| !self.cleared.contains(&case.rows()));
        self.climb(&smaller)?;
        // Shrinking inside a case takes many runs, so the short passes go first.
        if before.cases > 1 || tenths > PASSES[0] {
            self.settle(self.best.cases.clone())?;
        }
        Ok(measure(&self.best.cases).size < before.size - before.size / 8)
    }

    fn trial(&mut self, cases: &[AnyCase]) -> Step<Trial> {
        if Instant::now() >= self.deadline {
            return Err(Stop::OutOfTime);
        }
        let time = match self.hangs {
            true => self.tester.patience(),
            false => self.tester.program.limits.time,
        };
        let trial = self.tester.trial(cases, time).map_err(Stop::Error)?;
        if self.is_failure(&trial) && measure(cases) <= measure(&self.best.cases) {
            self.best = trial.clone();
        }
        Ok(trial)
    }

    fn is_failure(&self, trial: &Trial) -> bool {
        trial.verdict != Verdict::Right && (self.hangs || trial.verdict != Verdict::TooSlow)
    }

    fn fails(&mut self, cases: &[AnyCase]) -> Step<bool> {
        if cases == self.best.cases {
            return Ok(true);
        }
        let input = self.tester.problem.input(cases);
        if self.passed.contains(&input) {
            return Ok(false);
        }
        let trial = self.trial(cases)?;
        let fails = self.is_failure(&trial);
        self.passed.extend((!fails).then_some(input));
        Ok(fails)
    }

    /// Whether one case of a failed file fails alone. It tries the first wrong case, then halves.
    fn isolate(&mut self, failed: &Trial) -> Step<bool> {
        let mut cases = &failed.cases[..];
        if let (Verdict::WrongAnswer, Some((at, part))) = (failed.verdict, first_wrong(failed)) {
            for alone in part.into_iter().chain([cases[at].clone()]) {
                if self.fails(&[alone])? {
                    return Ok(true);
                }
            }
            if self.fails(&cases[..=at])? {
                cases = &cases[..=at];
                // The case just before it may be what spoils it. The result is not needed
                // here, because `trial` keeps any smaller failure as `best`.
                self.fails(&cases[at.saturating_sub(1)..])?;
            }
        }
        while cases.len() > 1 {
            let (first, second) = cases.split_at(cases.len() / 2);
            cases = if self.fails(first)? { first } else { second };
        }
        self.fails(cases)
    }

    /// Drops cases and shrinks the rest inside, until no step helps.
    fn settle(&mut self, best: Vec<AnyCase>) -> Step<()> {
        let mut shrinker = Shrinker {
            best,
            fails: &mut |cases: &Vec<AnyCase>| self.fails(cases),
        };
        loop {
            let before = shrinker.best.clone();
            shrinker.thin(|cases| cases, |_| ())?;
            for (at, case) in shrinker.best.clone().into_iter().enumerate() {
                case.shrink(&mut |small| shrinker.attempt(|cases| cases[at] = small.clone()))?;
            }
            if shrinker.best == before {
                return Ok(());
            }
        }
    }

    /// Runs the cases in order, a file at a time, until one fails.
    fn climb(&mut self, mut cases: &[AnyCase]) -> Step<()> {
        let problem = self.tester.problem;
        let most = problem.most_cases().min(LARGEST_FILE * usual_file(problem));
        let mut length = most.min(self.tester.most_cases().unwrap_or(usual_file(problem)));
        while !cases.is_empty() {
            let (file, rest) = cases.split_at(length.min(cases.len()));
            let trial = self.trial(file)?;
            if self.is_failure(&trial) {
                if self.isolate(&trial)? {
                    break;
                } else if self.best.cases.len() > 1 {
                    return self.settle(trial.cases);
                }
            }
            if trial.verdict != Verdict::Right && file.len() > 1 {
                length = file.len().div_ceil(4);
                continue;
            }
            if trial.run.real_time < self.tester.start_up + self.tester.program.limits.time / 16 {
                length = most.min(4 * length);
            }
            self.cleared.extend(file.iter().map(|case| case.rows()));
            cases = rest;
        }
        Ok(())
    }
}

fn usual_file(problem: &Problem) -> usize {
    (problem.file_sizes)(Scale::Tiny)[3] as usize
}

/// Cases below the size of `best`, rising: about `count` from each ladder, the
/// `fixed` ones, generated ones at ever lower bounds, and `best` with one number lowered.
fn smaller_cases(
    problem: &Problem,
    best: &[AnyCase],
    fixed: &[AnyCase],
    count: usize,
    rng: &mut Rng,
) -> Vec<AnyCase> {
    let size = measure(best).size;
    let mut cases = Vec::new();
    for ladder in (problem.ladders)() {
        cases.extend(ladder.take(count).take_while(|case| case.size() / 2 < size));
    }
    cases.extend_from_slice(fixed);
    for turn in 0..(count as u64 / 4).min(size.saturating_mul(size)) {
        let halvings = turn % u64::from(size.max(1).ilog2() / 2 + 1);
        cases.push((problem.generate)(Scale::UpTo(size >> halvings), rng));
    }
    if let [numbers] = &best[0].rows()[..] {
        for step in 0..16 * numbers.len() {
            let (mut lower, at) = (numbers.clone(), step / 16);
            lower[at] = lower[at] * (step as u64 % 16) / 16;
            cases.extend(problem.case(&lower));
        }
    }
    let mut seen = HashSet::new();
    cases.retain(|case| case.size() < size && case.in_bounds() && seen.insert(case.rows()));
    cases.sort_by_cached_key(|case| case.size());
    cases
}

#[test]
fn smaller_cases_include_lowered_numbers_and_generated_cases() {
    let euclid = &crate::problems::poj2348::PROBLEM;
    let best = [euclid.case(&[1_600_000, 777]).unwrap()];
    let smaller = |seed| smaller_cases(euclid, &best, &[], 40, &mut Rng(seed));
    assert!(smaller(1).contains(&euclid.case(&[700_000, 777]).unwrap()));
    assert!(smaller(1) != smaller(2), "only generated cases vary");
}
