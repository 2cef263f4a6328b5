//! `scripts/bench`: CPU time and peak memory on large seeded inputs.

use super::{args::Args, report, Status};
use crate::judge::cause::{self, Cause};
use crate::judge::program::{Limits, Program};
use crate::judge::run::{End, Run};
use crate::judge::verdict::{judge, Verdict};
use crate::problems::ALL;
use crate::rng::Rng;
use crate::{project, say, Result};
use std::io::{stdin, Read};
use std::time::{Duration, Instant};

pub const USAGE: &str = "\
usage: scripts/bench [PROBLEM...] [--cmd 'COMMAND']

Runs the solutions on large seeded inputs, beside a baseline that reads the same
input and does nothing. Prints the least CPU time of up to 40 runs, the throughput
that comes to, and the greatest resident memory. Output goes to /dev/null.

  --cmd  a shell command to measure too, once its answers are seen to match ours

Exits 0 on success, 1 if the command fails or disagrees, 2 on a wrong call.";

pub const LIMITS: Limits = Limits::only(Duration::from_secs(60));

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse("bench", words, &["--cmd"])?;
    let command = args.of_one_problem("--cmd")?;
    let targets = args.targets()?;
    let problems = targets.iter().map(|target| target.with_reference());
    let problems: Vec<_> = problems.collect::<Result<_>>()?;
    for problem in if problems.is_empty() { ALL } else { &problems } {
        let ours = Program::new(vec![project::build(problem.name)?.into()], LIMITS)?;
        let discard = vec![ours.supervisor.clone().into(), "discard".into()];
        let baseline = Program::new(discard, LIMITS)?;
        let yours = command.map(|command| Program::of_command(command, LIMITS));
        let yours = yours.transpose()?;
        let mut programs = vec![("read only", &baseline), ("ours", &ours)];
        programs.extend(yours.iter().map(|yours| ("yours", yours)));
        for (title, cases) in &(problem.workloads)(&mut Rng(1)) {
            let text = problem.input(cases);
            let (input, megabytes) = (ours.scratch.file("input", &text)?, text.len() as f64 / 1e6);
            say!("{problem}: {title}, {megabytes:.1} MB");
            if let Some(program) = &yours {
                let expected =
                    succeeded(ours.run(&input, LIMITS.time, Some(16 * cases.len()))?)?.stdout;
                let run = program.run(&input, LIMITS.time, Some(expected.len()))?;
                let verdict = judge(&run, &expected);
                if verdict != Verdict::Right {
                    say!("{verdict}: your command does not give our answers, so it is not timed");
                    let cause = cause::find(program, &run, &expected, Some((problem, cases)))?;
                    report::print(&run, &cause);
                    return Ok(Status::Failed);
                }
            }
            let mut best = vec![(f64::MAX, 0); programs.len()];
            let start = Instant::now();
            for _ in (0..40).take_while(|_| start.elapsed() < Duration::from_secs(5)) {
                for ((_, program), best) in programs.iter().zip(&mut best) {
                    let run = succeeded(program.run(&input, LIMITS.time, None)?)?;
                    best.0 = best.0.min(run.cpu_time.as_secs_f64());
                    best.1 = best.1.max(run.peak_kilobytes);
                }
            }
            for ((name, _), (seconds, kilobytes)) in programs.iter().zip(best) {
                let (milliseconds, rate) = (seconds * 1e3, megabytes / seconds);
                say!("  {name:9} {milliseconds:8.1} ms {rate:6.0} MB/s {kilobytes:7} KB");
            }
        }
    }
    Ok(Status::Passed)
}

/// A run that had to end well.
fn succeeded(run: Run) -> Result<Run> {
    if run.end != End::Finished {
        report::print(&run, &Cause::default());
        return Err("a run failed".into());
    }
    Ok(run)
}

/// `tools discard`: the baseline. Reads in blocks of the size that the solutions use.
pub fn discard() -> Result<Status> {
    let mut block = vec![0; 1 << 16];
    let about = project::about("stdin".as_ref());
    while stdin().read(&mut block).map_err(&about)? > 0 {}
    Ok(Status::Passed)
}
