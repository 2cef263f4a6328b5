//! `scripts/bench`: CPU time and peak memory on large seeded inputs.

use super::Status;
use crate::args::Args;
use crate::judge::run::{End, Program, Run};
use crate::judge::verdict::{self, Verdict};
use crate::problems::ALL;
use crate::project::Scratch;
use crate::rng::Rng;
use crate::{os, Result};
use std::io::{stdin, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const USAGE: &str = "\
usage: scripts/bench [PROBLEM...] [--cmd 'COMMAND']

Runs the solutions on large seeded inputs, beside a baseline that reads the same
input and does nothing. Prints the least CPU time of up to 40 runs, the throughput
that comes to, and the greatest resident memory. Output goes to /dev/null.

  --cmd  a shell command to measure too, once its answers are seen to match ours

Exits 0 on success, 1 if the command fails or disagrees, 2 on a wrong call.";

const TIME_LIMIT: Duration = Duration::from_secs(60);

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse(words, &["--cmd"])?;
    let command = args.command()?;
    let problems = if args.problems.is_empty() {
        ALL
    } else {
        &args.problems
    };
    let tool = std::env::current_exe().map_err(|error| error.to_string())?;
    let scratch = Scratch::new()?;
    for &problem in problems {
        let baseline = Program(vec![tool.clone().into(), "discard".into()]);
        let mut programs = vec![
            ("read only", baseline),
            ("ours", Program::new(problem, None)?),
        ];
        if command.is_some() {
            programs.push(("yours", Program::new(problem, command)?));
        }
        for (title, cases) in (problem.workloads)(&mut Rng(1)) {
            let text = problem.input(&cases);
            let (input, megabytes) = (scratch.file("input", &text)?, text.len() as f64 / 1e6);
            println!("{}: {title}, {megabytes:.1} MB", problem.name);
            if let [_, (_, ours), (_, yours)] = &programs[..] {
                let expected = succeeded(ours.run(&input, TIME_LIMIT, 16 * cases.len())?)?;
                let run = yours.run(&input, TIME_LIMIT, expected.len())?;
                let verdict = verdict::judge(&run, &expected);
                if verdict != Verdict::Right {
                    println!(
                        "{verdict}: your command does not give our answers, so it is not timed"
                    );
                    print!("{}", verdict::explain(&run, &expected, &cases));
                    return Ok(Status::Failed);
                }
            }
            let mut best = vec![(f64::MAX, 0); programs.len()];
            let start = Instant::now();
            for _ in (0..40).take_while(|_| start.elapsed() < Duration::from_secs(5)) {
                for ((_, program), best) in programs.iter().zip(&mut best) {
                    let (seconds, kilobytes) = usage(&tool, program, &input)?;
                    *best = (best.0.min(seconds), best.1.max(kilobytes));
                }
            }
            for ((name, _), (seconds, kilobytes)) in programs.iter().zip(best) {
                let (milliseconds, rate) = (seconds * 1e3, megabytes / seconds);
                println!("  {name:9} {milliseconds:8.1} ms {rate:6.0} MB/s {kilobytes:7} KB");
            }
        }
    }
    Ok(Status::Passed)
}

/// The output of a run that had to end well.
fn succeeded(run: Run) -> Result<Vec<u8>> {
    match run.end {
        End::Exited(status) if status.success() => Ok(run.stdout),
        _ => Err(format!(
            "a run failed\n{}",
            verdict::explain(&run, b"", &[])
        )),
    }
}

/// The CPU seconds and peak KB of one run. A fresh copy of `tool` measures it, since a
/// child's peak starts at its parent's size, and this process holds the whole input.
pub fn usage(tool: &Path, program: &Program, input: &Path) -> Result<(f64, u64)> {
    let meter = Program([&[tool.into(), "measure".into()], &program.0[..]].concat());
    let report = succeeded(meter.run(input, TIME_LIMIT, 0)?)?;
    let report = String::from_utf8_lossy(&report);
    let figures = report.trim().split_once(' ');
    let figures =
        figures.and_then(|(seconds, peak)| Some((seconds.parse().ok()?, peak.parse().ok()?)));
    figures.ok_or(format!("cannot read the measurement {report:?}"))
}

/// `tools measure PROGRAM ARGUMENT...`: runs it, and prints its CPU seconds and peak KB.
pub fn measure(words: &[String]) -> Result<Status> {
    let (program, arguments) = words.split_first().ok_or("measure needs a program")?;
    let status = os::fork_apart(Command::new(program).args(arguments).stdout(Stdio::null()))
        .status()
        .map_err(|error| format!("{program}: {error}"))?;
    let (time, kilobytes) = os::children_usage().ok_or("getrusage failed")?;
    println!("{} {kilobytes}", time.as_secs_f64());
    Ok(Status::passed_if(status.success()))
}

/// `tools discard`: the baseline. Reads in blocks of the size that the solutions use.
pub fn discard() -> Result<Status> {
    let mut block = vec![0; 1 << 16];
    while stdin()
        .read(&mut block)
        .map_err(|error| error.to_string())?
        > 0
    {}
    Ok(Status::Passed)
}
