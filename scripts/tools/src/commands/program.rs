//! Gets the program that a command line means: ours, `--cmd` or `--source`.

use super::args::Args;
use crate::judge::program::{shell, Limits, Program};
use crate::judge::{source, target::Target};
use crate::terminal::printable;
use crate::{project, say, Result};
use std::time::Duration;

/// The options that choose a program and its limits.
pub const OPTIONS: [&str; 4] = ["--cmd", "--source", "--time-limit", "--memory-limit"];

/// `None` after a compile error, which has then been printed.
pub fn chosen(target: &Target, args: &Args, default_time: Duration) -> Result<Option<Program>> {
    let (command, file) = (
        args.of_one_problem("--cmd")?,
        args.of_one_problem("--source")?,
    );
    let judge = file.and(target.problem).map(|problem| &problem.judge);
    let judge_time = judge.map(|judge| Duration::from_secs(judge.seconds));
    let limits = Limits {
        time: args.time_limit()?.or(judge_time).unwrap_or(default_time),
        memory: args
            .number("--memory-limit", 1)?
            .or(judge.map(|judge| judge.kilobytes)),
    };
    let mut program = Program::new(Vec::new(), limits)?;
    program.words = match (command, file) {
        (Some(_), Some(_)) => return Err("give --cmd or --source, not both".into()),
        (Some(command), None) => shell(command),
        (None, None) => vec![project::build(&target.name)?.into()],
        (None, Some(file)) => {
            let build = source::build(file, judge.map_or(98, |judge| judge.cpp), &program.scratch)?;
            let memory = limits
                .memory
                .map_or("any".into(), |most| format!("{most} KB of"));
            say!(
                "This imitates the judge: {}; {} s, {memory} memory{}",
                build.how,
                limits.time.as_secs_f64(),
                build.stack.map_or(String::new(), |most| format!(
                    ", {} MB of stack",
                    most / 1024
                )),
            );
            if let Some(message) = &build.error {
                say!("CE  {}", printable(file, 200));
                message
                    .lines()
                    .take(30)
                    .for_each(|line| say!("    {}", printable(line, 200)));
                say!("0 passed, 1 failed");
                return Ok(None);
            }
            // In its own folder, it neither finds nor leaves files beside its source.
            let stack = build
                .stack
                .map_or(String::new(), |most| format!("ulimit -s {most} && "));
            let start = shell(&format!("cd \"$0\" && {stack}exec ./main"));
            [start, vec![program.scratch.0.clone().into()]].concat()
        }
    };
    Ok(Some(program))
}
