//! Tries files on a program, and tells a slow case from a slow start or a long file.
//!
//! A file that is too slow is run in pieces, then whole, with a multiple of their time added to
//! the limit. If it then ends rightly, it is excused, and later files are made smaller.

use crate::judge::program::{Program, Trial};
use crate::judge::verdict::Verdict;
use crate::problems::{AnyCase, Problem};
use crate::Result;
use std::time::Duration;

/// A long file may take this many times its predicted time, since a prediction is rough.
const LEEWAY: u32 = 3;

pub struct Tester<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    /// The shortest run so far.
    pub start_up: Duration,
    /// How many runs have been too slow.
    pub timeouts: u64,
    /// Set once a file has had too many cases for the time limit.
    pub per_case: Option<Duration>,
    /// While this is false, a PE counts as right, so that it hides no worse failure.
    pub minds_spacing: bool,
    /// The first PE that has counted as right.
    pub misspaced: Option<Trial>,
}

enum Pieces {
    Failed(Trial),
    Took(Duration),
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'static Problem, program: &'a Program) -> Tester<'a> {
        Tester {
            problem,
            start_up: program.limits.time,
            program,
            timeouts: 0,
            per_case: None,
            minds_spacing: false,
            misspaced: None,
        }
    }

    pub fn trial(&mut self, cases: &[AnyCase], time: Duration) -> Result<Trial> {
        let mut trial = self.program.trial(self.problem, cases, time)?;
        if trial.verdict == Verdict::WrongSpacing && !self.minds_spacing {
            self.misspaced.get_or_insert_with(|| trial.clone());
            trial.verdict = Verdict::Right;
        }
        match trial.verdict {
            Verdict::TooSlow => self.timeouts += 1,
            _ => self.start_up = self.start_up.min(trial.run.real_time),
        }
        Ok(trial)
    }

    /// Waiting out every hang would take too long. A run that outlasts this is suspect.
    pub fn patience(&self) -> Duration {
        let limit = self.program.limits.time;
        limit.min(self.start_up * 3 / 2 + limit / 10)
    }

    /// A file of this many cases is well inside the time limit, if the program is slow.
    pub fn most_cases(&self) -> Option<usize> {
        let spare = self.program.limits.time.saturating_sub(self.start_up) / 4;
        Some(1 + (spare.as_nanos() / self.per_case?.as_nanos().max(1)) as usize)
    }

    /// A trial that is too slow only if a second look agrees. A slow start is excused. So is
    /// a long file, unless the judge may hold it, if it ends in the time that its pieces predict.
    pub fn fair_trial(&mut self, cases: &[AnyCase]) -> Result<Trial> {
        let limit = self.program.limits.time;
        let first = self.trial(cases, limit)?;
        if first.verdict != Verdict::TooSlow {
            Ok(first)
        } else if cases.len() == 1 || self.problem.must_finish(cases.len(), limit) {
            self.trial(cases, limit)
        } else {
            self.long_trial(cases)
        }
    }

    /// For a file that is over the limit: its first piece that fails, or else all of it.
    fn long_trial(&mut self, cases: &[AnyCase]) -> Result<Trial> {
        let suspect = self.suspect(cases)?;
        let alone = self.fair_trial(suspect)?;
        if alone.verdict != Verdict::Right {
            return Ok(alone);
        }
        let predicted = match self.pieces(cases)? {
            Pieces::Failed(trial) => return Ok(trial),
            Pieces::Took(time) => time,
        };
        let limit = self.program.limits.time;
        let whole = self.trial(cases, limit + predicted * LEEWAY)?;
        if whole.verdict != Verdict::TooSlow && whole.run.time > limit {
            self.per_case = Some((whole.run.time - self.start_up) / cases.len() as u32);
        }
        Ok(whole)
    }

    /// Runs all the cases, in files that double in length while they are quick.
    fn pieces(&mut self, mut cases: &[AnyCase]) -> Result<Pieces> {
        let (mut total, mut length) = (Duration::ZERO, 1);
        while !cases.is_empty() {
            let (piece, rest) = cases.split_at(length.min(cases.len()));
            let trial = self.fair_trial(piece)?;
            if trial.verdict != Verdict::Right {
                return Ok(Pieces::Failed(trial));
            }
            total += trial.run.real_time;
            if trial.run.real_time < self.patience() {
                length = rest.len().min(2 * length);
            }
            cases = rest;
        }
        Ok(Pieces::Took(total))
    }

    /// Follows the slow half down to one case, which is the quick way to a hang.
    fn suspect<'c>(&mut self, mut cases: &'c [AnyCase]) -> Result<&'c [AnyCase]> {
        while cases.len() > 1 {
            let (first, second) = cases.split_at(cases.len() / 2);
            let slow = self.trial(first, self.patience())?.verdict == Verdict::TooSlow;
            cases = if slow { first } else { second };
        }
        Ok(cases)
    }
}
