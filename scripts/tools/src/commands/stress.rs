//! `scripts/stress`: runs a program against the reference until it fails.

use super::Status;
use crate::args::Args;
use crate::judge::run::{Program, Run};
use crate::judge::shrink::shrink;
use crate::judge::verdict::{self, Verdict};
use crate::problems::sampling::Scale;
use crate::problems::{AnyCase, Problem};
use crate::project::{self, Scratch};
use crate::rng::Rng;
use crate::Result;
use std::io::{stderr, IsTerminal};
use std::time::{Duration, Instant};

pub const USAGE: &str = "\
usage: scripts/stress PROBLEM [--cmd 'COMMAND'] [--seed N] [--rounds N] [--time-limit SECONDS]

Runs a solution against the reference solver on generated input inside the judge's
bounds. A failing input is shrunk, shown, and saved under target/stress.

  --cmd         a shell command to run in place of our solution
  --seed        the same seed gives the same inputs (default: 1)
  --rounds      how many input files to try (default: as many as fit in 5 seconds)
  --time-limit  for each file (default: 2)

Exits 0 if all pass, 1 on a failure, 2 on a wrong call.";

const SEARCH_TIME: Duration = Duration::from_secs(5);
const SHRINK_TIME: Duration = Duration::from_secs(4);

struct Tester {
    problem: &'static Problem,
    program: Program,
    time_limit: Duration,
    scratch: Scratch,
}

struct Trial {
    cases: Vec<AnyCase>,
    expected: String,
    run: Run,
    verdict: Verdict,
}

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse(words, &["--cmd", "--seed", "--rounds", "--time-limit"])?;
    let (problem, time_limit) = (args.one_problem()?, args.time_limit(2)?);
    let (seed, rounds) = (
        args.number("--seed", 0)?.unwrap_or(1),
        args.number("--rounds", 1)?,
    );
    let program = Program::new(problem, args.command()?)?;
    let tester = Tester {
        problem,
        program,
        time_limit,
        scratch: Scratch::new()?,
    };

    let (start, mut rng) = (Instant::now(), Rng(seed));
    let (mut round, mut count) = (0, 0);
    while rounds.map_or(start.elapsed() < SEARCH_TIME, |rounds| round < rounds) {
        round += 1;
        progress(&format!("round {round}: {count} cases agree so far"));
        let trial = tester.trial(&cases_of_round(problem, round, &mut rng), time_limit)?;
        if trial.verdict != Verdict::Right {
            progress(&format!("round {round}: {}, shrinking", trial.verdict));
            let trial = tester.smallest(trial)?;
            progress("");
            println!(
                "{} {} in round {round} with --seed {seed}",
                trial.verdict, problem.name
            );
            tester.report(&trial, args.command()?)?;
            println!("{} passed, 1 failed", round - 1);
            return Ok(Status::Failed);
        }
        count += trial.cases.len();
    }
    progress("");
    println!(
        "{}: {count} cases in {round} rounds agree with the reference (--seed {seed})",
        problem.name
    );
    println!("{round} passed, 0 failed");
    Ok(Status::Passed)
}

fn progress(text: &str) {
    if stderr().is_terminal() {
        eprint!("\r\x1b[K{text}");
    }
}

/// Tiny cases come first, so that a mistake that shows on them is reported on them.
fn cases_of_round(problem: &Problem, round: u64, rng: &mut Rng) -> Vec<AnyCase> {
    let scale = if round <= 3 || round % 4 == 0 {
        Scale::Tiny
    } else {
        Scale::Judge
    };
    let counts = (problem.file_sizes)(scale);
    let count = if round <= 4 {
        counts[round as usize - 1]
    } else {
        rng.pick(&counts)
    };
    problem.generated(scale, count, rng)
}

impl Tester {
    fn trial(&self, cases: &[AnyCase], time_limit: Duration) -> Result<Trial> {
        let expected = crate::problems::output(cases);
        let input = self.scratch.file("input", &self.problem.input(cases))?;
        let run = self.program.run(&input, time_limit, expected.len())?;
        let verdict = verdict::judge(&run, expected.as_bytes());
        Ok(Trial {
            cases: cases.to_vec(),
            expected,
            run,
            verdict,
        })
    }

    /// The smallest input found that gets the same verdict.
    fn smallest(&self, found: Trial) -> Result<Trial> {
        // Waiting out every hang would take too long; the last one gets the full time.
        let hangs = found.verdict == Verdict::TooSlow;
        let patience = self.time_limit / if hangs { 10 } else { 1 };
        let deadline = Instant::now() + SHRINK_TIME.max(2 * self.time_limit);
        let mut fails =
            |cases: &[AnyCase]| Ok(self.trial(cases, patience)?.verdict == found.verdict);
        let cases = shrink(found.cases.clone(), deadline, &mut fails)?;
        if cases == found.cases {
            return Ok(found);
        }
        let shrunk = self.trial(&cases, self.time_limit)?;
        Ok(if shrunk.verdict == found.verdict {
            shrunk
        } else {
            found
        })
    }

    fn report(&self, trial: &Trial, command: Option<&str>) -> Result<()> {
        let (name, input) = (self.problem.name, self.problem.input(&trial.cases));
        show("input", &input);
        show("expected", &trial.expected);
        show("actual", &String::from_utf8_lossy(&trial.run.stdout));
        println!("why:");
        print!(
            "{}",
            verdict::explain(&trial.run, trial.expected.as_bytes(), &trial.cases)
        );

        // Named after its content, a saved case never overwrites another.
        let (folder, stem) = (
            project::root().join("target/stress"),
            format!("{:08x}", project::checksum(&input)),
        );
        project::write_pair(&folder.join(name), &stem, &input, &trial.expected)?;
        let here = std::env::current_dir().unwrap_or_default();
        let short = |path: &std::path::Path| {
            quoted(&path.strip_prefix(&here).unwrap_or(path).to_string_lossy())
        };
        println!(
            "saved: {}",
            short(&folder.join(name).join(format!("{stem}.in")))
        );
        let check = short(&project::root().join("scripts/check"));
        let check = if check == "check" { "./check" } else { &check };
        print!("replay: {check} {name} --fixtures {}", short(&folder));
        if trial.verdict == Verdict::TooSlow {
            print!(" --time-limit {}", self.time_limit.as_secs_f64());
        }
        println!(
            "{}",
            command.map_or(String::new(), |command| format!(
                " --cmd {}",
                quoted(command)
            ))
        );
        Ok(())
    }
}

fn show(title: &str, text: &str) {
    const LINES: usize = 12;
    const WIDTH: usize = 600;
    println!(
        "{title}:{}",
        if text.is_empty() { " (nothing)" } else { "" }
    );
    for line in text.lines().take(LINES) {
        let dots = if line.chars().count() > WIDTH {
            "..."
        } else {
            ""
        };
        println!("    {}{dots}", verdict::printable(line, WIDTH));
    }
    if text.lines().count() > LINES {
        println!("    ... {} lines in all", text.lines().count());
    }
}

/// `text` as one word of a shell command.
fn quoted(text: &str) -> String {
    if text
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c))
    {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
