//! `scripts/stress`: runs a program against the reference until it fails.

use super::Status;
use crate::args::Args;
use crate::judge::report::{self, Known};
use crate::judge::run::{Program, Trial};
use crate::judge::tester::{Finding, Tester};
use crate::judge::{build, reduce, verdict::Verdict};
use crate::problems::{sampling::Scale, AnyCase, Problem};
use crate::rng::Rng;
use crate::terminal::{self, printable, progress, quoted, shell_path};
use crate::{project, say, Result};
use std::time::{Duration, Instant};

pub const USAGE: &str = "\
usage: scripts/stress PROBLEM [--source FILE | --cmd 'COMMAND'] [--seed N] [--rounds N]
                      [--time-limit SECONDS] [--memory-limit KB]

Runs a solution against the reference solver on generated input inside the judge's
bounds. A failing input is made small, explained, and saved under target/stress.

  --source        your .c, .cc, .cpp or .rs file, built and limited as on the judge
  --cmd           your shell command, for any other language
  --seed          the same seed gives the same inputs (default: 1)
  --rounds        how many input files to try (default: as many as fit in 5 seconds)
  --time-limit    for each file (default: 2, or the judge's with --source)
  --memory-limit  (default: none, or the judge's with --source)

Exits 0 if all pass, 1 on a failure, 2 on a wrong call.";

const TIME_LIMIT: Duration = Duration::from_secs(2);
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// How many times a quick failure is run again, to see whether it comes and goes.
const REPEATS: usize = 5;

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
    let (limit, tester) = (program.limits.time, &mut Tester::new(problem, program));

    let (mut deadline, mut rng) = (Instant::now() + SEARCH_TIME, Rng(seed));
    let (mut round, mut count) = (0, 0);
    while rounds.map_or(Instant::now() < deadline, |rounds| round < rounds) {
        round += 1;
        progress(&format!("round {round}: {count} cases agree so far"));
        let (start, pace) = (Instant::now(), tester.pace);
        let mut cases = cases_of_round(problem, round, &mut rng);
        cases.truncate(pace.map_or(usize::MAX, |pace| pace.most_cases));
        let trial = tester.trial(&cases, limit)?;
        let finding = match trial.verdict {
            Verdict::Right => Finding::Agreed(cases.len()),
            Verdict::TooSlow => {
                let finding = tester.why_too_slow(&cases)?;
                deadline += start.elapsed();
                finding
            }
            _ => Finding::Failed(trial),
        };
        if let (None, Some(pace)) = (pace, tester.pace) {
            progress("");
            say!(
                "slow: a file of {} cases is over the time limit, but only because they are many: \
                 about {:.1} ms per case. Going on with smaller files.",
                cases.len(),
                pace.per_case.as_secs_f64() * 1e3
            );
        }
        match finding {
            Finding::Agreed(cases) => count += cases,
            Finding::Failed(trial) => {
                let trial = shrink_and_announce(tester, trial, round, seed)?;
                print_failure(problem, &tester.program, &trial, &args)?;
                say!("{} passed, 1 failed", round - 1);
                return Ok(Status::Failed);
            }
        }
    }
    progress("");
    say!("{problem}: {count} cases in {round} rounds agree with the reference (--seed {seed})");
    say!("{round} passed, 0 failed");
    Ok(Status::Passed)
}

/// Tiny cases come first, so that a mistake that shows on them is reported on them.
/// The rounds that find the most come next, because a slow program gets few rounds.
fn cases_of_round(problem: &Problem, round: u64, rng: &mut Rng) -> Vec<AnyCase> {
    if let Some(leak) = problem.leak.filter(|_| round % 10 == 6) {
        return leak(rng);
    }
    let scale = if round <= 3 || round % 4 == 0 {
        Scale::Tiny
    } else {
        Scale::Judge
    };
    let counts = (problem.file_sizes)(scale);
    let count = if round <= 5 {
        counts[round.min(4) as usize - 1]
    } else {
        rng.pick(&counts)
    };
    problem.generated(scale, count, rng)
}

/// Gives the smallest failure, after a line with its verdict and any doubts about it.
fn shrink_and_announce(tester: &mut Tester, found: Trial, round: u64, seed: u64) -> Result<Trial> {
    progress(&format!("round {round}: {}, shrinking", found.verdict));
    let reduced = reduce::smallest(tester, found)?;
    progress("");
    let (verdict, problem) = (reduced.trial.verdict, tester.problem);
    say!("{verdict} {problem} in round {round} with --seed {seed}");
    if reduced.stopped_early {
        say!("shrinking stopped early: time ran out, so a smaller input may fail too");
    }
    if comes_and_goes(tester, &reduced.trial)? {
        say!("this failure comes and goes: the input below failed, but not always");
    }
    Ok(reduced.trial)
}

fn comes_and_goes(tester: &mut Tester, trial: &Trial) -> Result<bool> {
    let limit = tester.program.limits.time;
    for _ in (0..REPEATS).filter(|_| trial.run.time < limit / 10) {
        if tester.trial(&trial.cases, limit)?.verdict == Verdict::Right {
            return Ok(true);
        }
    }
    Ok(false)
}

fn print_failure(problem: &Problem, program: &Program, trial: &Trial, args: &Args) -> Result<()> {
    let (cases, input) = (&trial.cases[..], problem.input(&trial.cases));
    show("input", &input);
    show("expected", &trial.expected);
    show("actual", &String::from_utf8_lossy(&trial.run.stdout));
    say!("why:");
    let blamed = report::print(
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

    let last = &cases[cases.len() - 1];
    let case = blamed.or_else(|| last.part(0)).unwrap_or(last.clone());
    say!("the right answer for {}:", case.in_words());
    terminal::print(&case.explanation());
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
