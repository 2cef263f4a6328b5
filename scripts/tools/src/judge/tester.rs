//! Tries files on a program, and tells a slow case from a slow start or a long file.

use super::run::{Program, Trial};
use super::verdict::Verdict;
use crate::problems::{AnyCase, Problem};
use crate::Result;
use std::time::Duration;

pub struct Tester {
    pub problem: &'static Problem,
    pub program: Program,
    /// The shortest run so far.
    pub start_up: Duration,
    /// Set once a file has been too slow only because it had many cases.
    pub pace: Option<Pace>,
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub per_case: Duration,
    /// A file of this many cases is well inside the time limit.
    pub most_cases: usize,
}

pub enum Finding {
    /// This many cases were answered rightly.
    Agreed(usize),
    Failed(Trial),
}

impl Tester {
    pub fn new(problem: &'static Problem, program: Program) -> Tester {
        Tester {
            problem,
            start_up: program.limits.time,
            program,
            pace: None,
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

    /// A second opinion on a file that ran out of time.
    pub fn why_too_slow(&mut self, cases: &[AnyCase]) -> Result<Finding> {
        let limit = self.program.limits.time;
        if cases.len() > 1 {
            // Follow the slow half down to one case, and give that the whole time.
            let (mut suspects, mut quick) = (cases, 1);
            while suspects.len() > 1 {
                let (first, second) = suspects.split_at(suspects.len() / 2);
                let slow = self.trial(first, self.patience())?.verdict == Verdict::TooSlow;
                (suspects, quick) = if slow {
                    (first, quick)
                } else {
                    (second, quick.max(first.len()))
                };
            }
            let (mut work, mut done) = (Duration::ZERO, 0);
            for piece in [suspects].into_iter().chain(cases.chunks(quick)) {
                let trial = self.trial(piece, limit)?;
                match trial.verdict {
                    Verdict::Right => work += trial.run.time - self.start_up,
                    Verdict::TooSlow if piece.len() > 1 => return self.why_too_slow(piece),
                    _ => return Ok(Finding::Failed(trial)),
                }
                done += piece.len();
                if work >= limit / 2 {
                    self.pace = Some(Pace {
                        per_case: work / done as u32,
                        most_cases: done.div_ceil(2),
                    });
                    return Ok(Finding::Agreed(done - 1));
                }
            }
        }
        // Its pieces do not explain the time. It was a slow start, or else it hangs as a whole.
        let again = self.trial(cases, limit)?;
        Ok(if again.verdict == Verdict::Right {
            Finding::Agreed(cases.len())
        } else {
            Finding::Failed(again)
        })
    }
}
