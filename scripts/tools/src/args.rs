//! Command lines: problem names, and options that each take a value.

use crate::problems::Problem;
use crate::Result;
use std::collections::HashMap;
use std::time::Duration;

pub struct Args {
    pub problems: Vec<&'static Problem>,
    options: HashMap<String, String>,
}

impl Args {
    /// Takes `--name value` and `--name=value` for the names in `known`.
    pub fn parse(words: &[String], known: &[&str]) -> Result<Args> {
        let (mut problems, mut options) = (Vec::new(), HashMap::new());
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                // Tab completion adds the slash.
                let problem = Problem::named(word.trim_end_matches('/'))?;
                if !problems
                    .iter()
                    .any(|other: &&Problem| other.name == problem.name)
                {
                    problems.push(problem);
                }
                continue;
            }
            let (name, value) = match word.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (word, words.next()),
            };
            if !known.contains(&name) {
                return Err(format!("unknown option {name}; see --help"));
            }
            let value = value.filter(|value| !value.trim().is_empty());
            let value = value.ok_or(format!("{name} needs a value"))?;
            if options.insert(name.into(), value.into()).is_some() {
                return Err(format!("{name} is given twice"));
            }
        }
        Ok(Args { problems, options })
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.options.get(name).map(String::as_str)
    }

    pub fn number(&self, name: &str, least: u64) -> Result<Option<u64>> {
        let parse = |text: &str| {
            let number = text.parse().ok().filter(|&number| number >= least);
            number.ok_or(format!(
                "{name} takes a whole number from {least} up, not {text:?}"
            ))
        };
        self.text(name).map(parse).transpose()
    }

    pub fn time_limit(&self, default_seconds: u64) -> Result<Duration> {
        let Some(text) = self.text("--time-limit") else {
            return Ok(Duration::from_secs(default_seconds));
        };
        match text.parse::<f64>() {
            Ok(seconds) if seconds > 0.0 && seconds <= 1e6 => Ok(Duration::from_secs_f64(seconds)),
            _ => Err(format!(
                "--time-limit takes seconds, above 0 and up to 1000000, not {text:?}"
            )),
        }
    }

    pub fn one_problem(&self) -> Result<&'static Problem> {
        match self.problems[..] {
            [problem] => Ok(problem),
            _ => Err(format!("name exactly one problem: {}", Problem::names())),
        }
    }

    /// The user's command, which stands in for one problem only.
    pub fn command(&self) -> Result<Option<&str>> {
        let command = self.text("--cmd");
        if command.is_some() {
            self.one_problem()
                .map_err(|why| format!("with --cmd, {why}"))?;
        }
        Ok(command)
    }
}
