//! `scripts/stress`: runs a program against the reference until it fails.

use super::Status;
use crate::args::Args;
use crate::judge::report::{self, Known};
use crate::judge::run::{Program, Trial};
use crate::judge::{build, shrink::shrink, verdict::Verdict};
use crate::problems::{sampling::Scale, AnyCase, Problem};
use crate::rng::Rng;
use crate::terminal::{printable, progress, quoted, shell_path};
use crate::{project, say, Result};
use std::time::{Duration, Instant};

pub const USAGE: &str = "\
usage: scripts/stress PROBLEM [--source FILE | --cmd 'COMMAND'] [--seed N] [--rounds N]
                      [--time-limit SECONDS] [--memory-limit KB]

Runs a solution against the reference solver on generated input inside the judge's
bounds. A failing input is shrunk, shown, and saved under target/stress.

  --source        your .c, .cc, .cpp or .rs file, built and limited as on the judge
  --cmd           your shell command, for any other language
  --seed          the same seed gives the same inputs (default: 1)
  --rounds        how many input files to try (default: as many as fit in 5 seconds)
  --time-limit    for each file (default: 2, or the judge's with --source)
  --memory-limit  (default: none, or the judge's with --source)

Exits 0 if all pass, 1 on a failure, 2 on a wrong call.";

const TIME_LIMIT: Duration = Duration::from_secs(2);
const SEARCH_TIME: Duration = Duration::from_secs(5);
const SHRINK_TIME: Duration = Duration::from_secs(4);

struct Tester {
    problem: &'static Problem,
    program: Program,
}

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse(
        words,
        &[&build::OPTIONS[..], &["--seed", "--rounds"]].concat(),
    )?;
    let (target, rounds) = (args.one_target()?, args.number("--rounds", 1)?);
    let (problem, seed) = (
        target.with_reference()?,
        args.number("--seed", 0)?.unwrap_or(1),
    );
    let Some(program) = build::program(&target, &args, TIME_LIMIT)? else {
        return Ok(Status::Failed);
    };
    let (time_limit, tester) = (program.limits.time, Tester { problem, program });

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
            say!(
                "{} {} in round {round} with --seed {seed}",
                trial.verdict,
                problem.name
            );
            print_failure(problem, &tester.program, &trial, &args)?;
            say!("{} passed, 1 failed", round - 1);
            return Ok(Status::Failed);
        }
        count += trial.cases.len();
    }
    progress("");
    say!(
        "{}: {count} cases in {round} rounds agree with the reference (--seed {seed})",
        problem.name
    );
    say!("{round} passed, 0 failed");
    Ok(Status::Passed)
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
        self.program.trial(self.problem, cases, time_limit)
    }

    /// The smallest input found that gets the same verdict.
    fn smallest(&self, found: Trial) -> Result<Trial> {
        // Waiting out every hang would take too long; the last one gets the full time.
        let hangs = found.verdict == Verdict::TooSlow;
        let patience = self.program.limits.time / if hangs { 10 } else { 1 };
        let deadline = Instant::now() + SHRINK_TIME.max(2 * self.program.limits.time);
        let mut fails =
            |cases: &[AnyCase]| Ok(self.trial(cases, patience)?.verdict == found.verdict);
        let cases = shrink(found.cases.clone(), deadline, &mut fails)?;
        if cases == found.cases {
            return Ok(found);
        }
        let shrunk = self.trial(&cases, self.program.limits.time)?;
        Ok(if shrunk.verdict == found.verdict {
            shrunk
        } else {
            found
        })
    }
}

fn print_failure(problem: &Problem, program: &Program, trial: &Trial, args: &Args) -> Result<()> {
    let (cases, input) = (&trial.cases[..], problem.input(&trial.cases));
    show("input", &input);
    show("expected", &trial.expected);
    show("actual", &String::from_utf8_lossy(&trial.run.stdout));
    say!("why:");
    report::print(
        &trial.run,
        trial.expected.as_bytes(),
        Some(Known {
            problem,
            cases,
            program,
        }),
    )?;

    // Named after its content, a saved case never overwrites another.
    let (folder, stem) = (
        project::root().join("target/stress"),
        format!("{:08x}", project::checksum(&input)),
    );
    project::write_pair(&folder.join(problem.name), &stem, &input, &trial.expected)?;
    say!(
        "saved: {}",
        shell_path(&folder.join(format!("{problem}/{stem}.in")))
    );
    let check = shell_path(&project::root().join("scripts/check"));
    let mut replay = format!("{check} {problem} --fixtures {}", shell_path(&folder));
    if trial.verdict == Verdict::TooSlow {
        replay += &format!(" --time-limit {}", program.limits.time.as_secs_f64());
    }
    for option in ["--memory-limit", "--source", "--cmd"] {
        replay.extend(
            args.text(option)
                .map(|value| format!(" {option} {}", quoted(value))),
        );
    }
    say!("replay: {replay}");
    Ok(())
}

fn show(title: &str, text: &str) {
    const LINES: usize = 12;
    say!(
        "{title}:{}",
        if text.is_empty() { " (nothing)" } else { "" }
    );
    text.lines()
        .take(LINES)
        .for_each(|line| say!("    {}", printable(line, 600)));
    if text.lines().count() > LINES {
        say!("    ... {} lines in all", text.lines().count());
    }
}
