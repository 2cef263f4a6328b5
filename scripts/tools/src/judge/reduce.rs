//! Looks for the smallest input on which a program fails.
//!
//! Failures are sparse, so lowering a number seldom leads from one to another. This runs
//! files of many smaller cases in rising order, and takes the first that fails alone.

use super::report::first_wrong;
use super::run::Trial;
use super::shrink::Shrinker;
use super::tester::Tester;
use super::verdict::Verdict;
use crate::problems::{sampling::Scale, AnyCase};
use crate::rng::Rng;
use crate::Result;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(8);
/// How many of the problem's usual large files each pass takes from each ladder, in tenths.
const PASSES: [usize; 3] = [3, 30, 400];
/// A quick program gets files of up to this many usual ones, to save its start-up time.
const LARGEST_FILE: usize = 16;

pub struct Reduced {
    pub trial: Trial,
    pub stopped_early: bool,
}

struct Reducer<'a> {
    tester: &'a mut Tester,
    /// The smallest run so far that did fail, even if it would pass another time.
    best: Trial,
    hangs: bool,
    /// Cases that a pass has already seen answered rightly.
    cleared: HashSet<Vec<Vec<u64>>>,
    /// Whole inputs that have passed.
    passed: HashSet<String>,
    deadline: Instant,
    error: Result<()>,
}

pub fn smallest(tester: &mut Tester, found: Trial) -> Result<Reduced> {
    let limit = tester.program.limits.time;
    let mut reducer = Reducer {
        tester,
        hangs: found.verdict == Verdict::TooSlow,
        best: found.clone(),
        cleared: HashSet::new(),
        passed: HashSet::new(),
        deadline: Instant::now() + TIME.max(2 * limit),
        error: Ok(()),
    };
    let stopped_early = reducer.reduce().is_none();
    reducer.error?;
    let mut trial = reducer.best;
    if trial.verdict == Verdict::TooSlow && trial.cases != found.cases {
        let confirmed = tester.trial(&trial.cases, limit)?;
        trial = if confirmed.verdict == Verdict::Right {
            found
        } else {
            confirmed
        };
    }
    Ok(Reduced {
        trial,
        stopped_early,
    })
}

/// Less is better: fewer cases, then smaller numbers, then a shorter text.
fn measure(cases: &[AnyCase]) -> (usize, u64, usize, u64) {
    let numbers = Vec::from_iter(cases.iter().flat_map(|case| case.rows().concat()));
    let size = cases.iter().map(|case| case.size()).max().unwrap_or(0);
    (cases.len(), size, numbers.len(), numbers.iter().sum())
}

/// Each method gives `None` when time is up, or after an error.
impl Reducer<'_> {
    fn reduce(&mut self) -> Option<()> {
        self.isolate(&self.best.clone())?;
        if self.best.cases.len() > 1 {
            self.settle(self.best.cases.clone())?;
        }
        let rng = &mut Rng(1);
        for tenths in PASSES {
            loop {
                let (count, size, ..) = measure(&self.best.cases);
                let smaller = self.smaller_cases(size, tenths, rng);
                self.climb(&smaller)?;
                // Shrinking inside a case takes many runs, so the short passes go first.
                if count > 1 || tenths > PASSES[0] {
                    self.settle(self.best.cases.clone())?;
                }
                if measure(&self.best.cases).1 >= size - size / 8 {
                    // Cases that fail only together have had their one pass.
                    if count > 1 {
                        return Some(());
                    }
                    break;
                }
            }
        }
        Some(())
    }

    fn trial(&mut self, cases: &[AnyCase]) -> Option<Trial> {
        if Instant::now() >= self.deadline {
            return None;
        }
        let time = if self.hangs {
            self.tester.patience()
        } else {
            self.tester.program.limits.time
        };
        let trial = self
            .tester
            .trial(cases, time)
            .map_err(|why| self.error = Err(why))
            .ok()?;
        if self.is_failure(&trial) && measure(cases) <= measure(&self.best.cases) {
            self.best = trial.clone();
        }
        Some(trial)
    }

    fn is_failure(&self, trial: &Trial) -> bool {
        trial.verdict != Verdict::Right && (self.hangs || trial.verdict != Verdict::TooSlow)
    }

    fn fails(&mut self, cases: &[AnyCase]) -> Option<bool> {
        if cases == self.best.cases {
            return Some(true);
        }
        let input = self.tester.problem.input(cases);
        if self.passed.contains(&input) {
            return Some(false);
        }
        let trial = self.trial(cases)?;
        let fails = self.is_failure(&trial);
        self.passed.extend((!fails).then_some(input));
        Some(fails)
    }

    /// Whether one case of a failed file fails alone. It tries the first wrong case, then halves.
    fn isolate(&mut self, failed: &Trial) -> Option<bool> {
        let mut cases = &failed.cases[..];
        if let Some((at, part)) =
            first_wrong(failed).filter(|_| failed.verdict == Verdict::WrongAnswer)
        {
            for alone in part.into_iter().chain([cases[at].clone()]) {
                if self.fails(&[alone])? {
                    return Some(true);
                }
            }
            if self.fails(&cases[..=at])? {
                cases = &cases[..=at];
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
    fn settle(&mut self, best: Vec<AnyCase>) -> Option<()> {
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
                return Some(());
            }
        }
    }

    fn usual_file(&self) -> usize {
        (self.tester.problem.file_sizes)(Scale::Tiny)[3] as usize
    }

    /// New cases below `size`, rising: from the ladders, from the generator at ever lower
    /// bounds, and from the best case with one number lowered.
    fn smaller_cases(&self, size: u64, tenths: usize, rng: &mut Rng) -> Vec<AnyCase> {
        let (problem, count) = (self.tester.problem, self.usual_file() * tenths / 10);
        let mut cases = Vec::new();
        for ladder in (problem.ladders)() {
            cases.extend(ladder.take(count).take_while(|case| case.size() / 2 < size));
        }
        for turn in 0..(count as u64 / 4).min(size.saturating_mul(size)) {
            let halvings = turn % u64::from(size.max(1).ilog2() / 2 + 1);
            cases.push((problem.generate)(Scale::UpTo(size >> halvings), rng));
        }
        if let [numbers] = &self.best.cases[0].rows()[..] {
            for (at, sixteenths) in
                (0..numbers.len()).flat_map(|at| (0..16).map(move |part| (at, part)))
            {
                let mut lower = numbers.clone();
                lower[at] = lower[at] * sixteenths / 16;
                cases.extend(problem.case(&lower));
            }
        }
        let mut seen = self.cleared.clone();
        cases.retain(|case| case.size() < size && case.in_bounds() && seen.insert(case.rows()));
        cases.sort_by_cached_key(|case| case.size());
        cases
    }

    /// Runs the cases in order, a file at a time, until one fails.
    fn climb(&mut self, mut cases: &[AnyCase]) -> Option<()> {
        let most = self
            .tester
            .problem
            .most_cases()
            .min(LARGEST_FILE * self.usual_file());
        let mut length = self
            .tester
            .pace
            .map_or(self.usual_file(), |pace| pace.most_cases)
            .min(most);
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
            if trial.run.time < self.tester.start_up + self.tester.program.limits.time / 16 {
                length = most.min(4 * length);
            }
            self.cleared.extend(file.iter().map(|case| case.rows()));
            cases = rest;
        }
        Some(())
    }
}
