//! The problem that a name means.

use crate::problems::{self, Problem, ALL};
use crate::{project, Result};

/// A crate of the workspace. One that a user has added has no `Problem`.
pub struct Target {
    pub name: String,
    pub problem: Option<&'static Problem>,
}

impl PartialEq for Target {
    fn eq(&self, other: &Target) -> bool {
        self.name == other.name
    }
}

impl Target {
    /// Takes the name of a crate, or a problem's number on any judge.
    pub fn named(word: &str) -> Result<Target> {
        // Tab completion adds these.
        let word = word.trim_start_matches("./").trim_end_matches('/');
        let plain = word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c));
        let is_crate = plain && project::source(word).is_file();
        let is_it = |name: &&str| name.eq_ignore_ascii_case(word);
        let problem = ALL.iter().copied().find(|problem| {
            is_it(&problem.name) || !is_crate && problem.judge.mirrors.iter().any(is_it)
        });
        match problem {
            None if !is_crate => Err(format!(
                "unknown problem {word:?}; the problems are {}",
                problems::names()
            )),
            _ => Ok(Target {
                name: problem.map_or(word, |problem| problem.name).into(),
                problem,
            }),
        }
    }

    pub fn with_reference(&self) -> Result<&'static Problem> {
        self.problem.ok_or(format!(
            "{} has no reference solver, so only check and to-c take it",
            self.name
        ))
    }
}
