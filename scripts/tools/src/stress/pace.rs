//! Tries files on a program, and tells a slow case from a slow start or a long file.

use crate::judge::program::{Program, Trial};
use crate::judge::verdict::Verdict;
use crate::problems::{AnyCase, Problem};
use crate::Result;
use std::time::Duration;

/// A long file may take this many times its predicted time, since the machine may get busy.
const LEEWAY: u32 = 3;

pub struct Tester {
    pub problem: &'static Problem,
    pub program: Program,
    /// The shortest run so far.
    pub start_up: Duration,
    /// Set once a file has had too many cases for the time limit.
    pub per_case: Option<Duration>,
}

impl Tester {
    pub fn new(problem: &'static Problem, program: Program) -> Tester {
        Tester {
            problem,
            start_up: program.limits.time,
            program,
            per_case: None,
        }
    }

    pub fn trial(&mut self, cases: &[AnyCase], time: Duration) -> Result<Trial> {
        let trial = self.program.trial(self.problem, cases, time)?;
        if trial.verdict != Verdict::TooSlow {
            self.start_up = self.start_up.min(trial.run.time);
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

    /// A trial that is too slow only if a second look agrees. A slow start is excused, and
    /// so is a long file that ends in about the time that its pieces predict.
    pub fn fair_trial(&mut self, cases: &[AnyCase]) -> Result<Trial> {
        let limit = self.program.limits.time;
        let first = self.trial(cases, limit)?;
        if first.verdict != Verdict::TooSlow {
            return Ok(first);
        } else if cases.len() == 1 {
            return self.trial(cases, limit);
        }
        let suspect = self.suspect(cases)?;
        let mut trial = self.fair_trial(suspect)?;
        let (mut predicted, mut length, mut rest) = (Duration::ZERO, 1, cases);
        while trial.verdict == Verdict::Right && !rest.is_empty() {
            let (piece, after) = rest.split_at(length.min(rest.len()));
            (trial, rest) = (self.fair_trial(piece)?, after);
            predicted += trial.run.time;
            if trial.run.time < self.patience() {
                length = rest.len().min(2 * length);
            }
        }
        if trial.verdict != Verdict::Right {
            return Ok(trial);
        }
        let whole = self.trial(cases, limit + predicted * LEEWAY)?;
        if whole.verdict != Verdict::TooSlow && whole.run.time > limit {
            self.per_case = Some((whole.run.time - self.start_up) / cases.len() as u32);
        }
        Ok(whole)
    }

    /// Follows the slow half down to one case, which is the quick way to a hang.
    fn suspect<'a>(&mut self, mut cases: &'a [AnyCase]) -> Result<&'a [AnyCase]> {
        while cases.len() > 1 {
            let (first, second) = cases.split_at(cases.len() / 2);
            let slow = self.trial(first, self.patience())?.verdict == Verdict::TooSlow;
            cases = if slow { first } else { second };
        }
        Ok(cases)
    }
}
