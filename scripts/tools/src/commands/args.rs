//! Command lines: plain words, and options that each take a value.

use crate::judge::target::Target;
use crate::to_c::{Options, MOST_KILOBYTES};
use crate::{problems, terminal::quoted, Result};
use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

/// What `to-c` and `make submit` take.
pub const TO_C_OPTIONS: [&str; 3] = ["--memory-limit", "--size-limit", "--usize-bits"];

pub struct Args {
    pub words: Vec<String>,
    options: HashMap<String, String>,
    takes_source: bool,
}

impl Args {
    /// Takes `--name value` and `--name=value` for the names in `known`, which `script` explains.
    pub fn parse(script: &str, words: &[String], known: &[&str]) -> Result<Args> {
        let (mut plain, mut options) = (Vec::new(), HashMap::new());
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            if !word.starts_with('-') || word.parse::<i128>().is_ok() {
                plain.push(word.into());
                continue;
            }
            let (name, value) = match word.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (word, words.next()),
            };
            if !known.contains(&name) {
                return Err(format!(
                    "unknown option {name}; see scripts/{script} --help"
                ));
            }
            let value = value.filter(|value| !value.trim().is_empty());
            let value = value.ok_or(format!("{name} needs a value"))?;
            if options.insert(name.into(), value.into()).is_some() {
                return Err(format!("{name} is given twice"));
            }
        }
        Ok(Args {
            words: plain,
            options,
            takes_source: known.contains(&"--source"),
        })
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

    pub fn time_limit(&self) -> Result<Option<Duration>> {
        let Some(text) = self.text("--time-limit") else {
            return Ok(None);
        };
        match text.parse::<f64>() {
            Ok(seconds) if seconds > 0.0 && seconds <= 1e6 => {
                Ok(Some(Duration::from_secs_f64(seconds)))
            }
            _ => Err(format!(
                "--time-limit takes seconds, above 0 and up to 1000000, not {text:?}"
            )),
        }
    }

    /// `base`, with this command line's `TO_C_OPTIONS` in place of its own.
    pub fn override_options(&self, base: Options) -> Result<Options> {
        let usize_bits = match self.text("--usize-bits") {
            None => base.usize_bits,
            Some("32") => 32,
            Some("64") => 64,
            Some(other) => return Err(format!("--usize-bits takes 32 or 64, not {other:?}")),
        };
        let kilobytes = self.number("--memory-limit", 1)?.unwrap_or(base.kilobytes);
        if kilobytes > MOST_KILOBYTES {
            return Err(format!("--memory-limit takes at most {MOST_KILOBYTES} KB"));
        }
        Ok(Options {
            bytes: self.number("--size-limit", 1)?.unwrap_or(base.bytes),
            kilobytes,
            usize_bits,
        })
    }

    pub fn targets(&self) -> Result<Vec<Target>> {
        let mut targets = Vec::new();
        for word in &self.words {
            let target = self.target(word)?;
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
        Ok(targets)
    }

    fn target(&self, word: &str) -> Result<Target> {
        // With the user's own program and data, we need to know nothing of the problem.
        let has_program = self.text("--source").or(self.text("--cmd")).is_some();
        let target = match has_program && self.text("--fixtures").is_some() {
            true => Target::any(word),
            false => Target::named(word),
        };
        target.map_err(|why| match self.takes_source && Path::new(word).is_file() {
            true => format!(
                "{why}\nTo test that file, name a problem and add --source {}",
                quoted(word)
            ),
            false => why,
        })
    }

    pub fn one_target(&self) -> Result<Target> {
        let mut targets = self.targets()?;
        let only = targets.pop().filter(|_| targets.is_empty());
        only.ok_or(format!("name exactly one problem: {}", problems::names()))
    }

    /// An option that gives the user's program, which solves one problem only.
    pub fn of_one_problem(&self, name: &str) -> Result<Option<&str>> {
        let value = self.text(name);
        if value.is_some() {
            self.one_target()
                .map_err(|why| format!("with {name}, {why}"))?;
        }
        Ok(value)
    }
}
