//! Gets the program that a command line means: ours, `--cmd` or `--source`.

use super::args::Args;
use crate::judge::program::{shell, Limits, Program};
use crate::judge::source::Source;
use crate::judge::target::{Site, Target};
use crate::terminal::{complain, printable, script};
use crate::{project, say, Result};
use std::time::Duration;

/// The options that choose a program and its limits.
pub const OPTIONS: [&str; 4] = ["--cmd", "--source", "--time-limit", "--memory-limit"];

/// `None` after a compile error, which has then been printed.
pub fn chosen(target: &Target, args: &Args, default_time: Duration) -> Result<Option<Program>> {
    let command = args.of_one_problem("--cmd")?;
    let file = args.of_one_problem("--source")?;
    let (time, memory) = (args.time_limit()?, args.number("--memory-limit", 1)?);
    let judge = file.and(target.problem).map(|problem| &problem.judge);
    let judge_time = judge.map(|judge| Duration::from_secs(judge.seconds));
    let mut limits = Limits::only(time.or(judge_time).unwrap_or(default_time));
    limits.memory = memory.or(judge.map(|judge| judge.kilobytes));
    let mut program = Program::new(Vec::new(), limits)?;
    match (command, file) {
        (Some(_), Some(_)) => return Err("give --cmd or --source, not both".into()),
        (Some(command), None) => program.words = shell(command),
        (None, None) => program.words = vec![project::build(&target.name)?.into()],
        (None, Some(file)) => {
            let owner = judge.filter(|_| time.is_none() || memory.is_none());
            return from_source(program, file, target.site, owner.map(|judge| judge.site));
        }
    }
    Ok(Some(program))
}

/// Builds `file`, and says how. `owner` is the site that a default limit comes from.
fn from_source(
    mut program: Program,
    file: &str,
    site: &Site,
    owner: Option<&str>,
) -> Result<Option<Program>> {
    let source = Source::read(file, &program.scratch)?.ok_or(format!(
        "--source takes a .c, .cc, .cpp or .rs file; run {file:?} with --cmd"
    ))?;
    let (build, name, limits) = (source.build(site)?, site.name, &mut program.limits);
    let memory = limits
        .memory
        .map_or("any".into(), |most| format!("{most} KB of"));
    let how = format!(
        "{}; {} s, {memory} memory",
        build.how,
        limits.time.as_secs_f64()
    );
    if source.compiler == "rustc" {
        let to_c = script("to-c");
        say!("{name} takes no Rust: convert the file with {to_c}, and check the C. This run uses {how}");
    } else {
        let megabytes = if site.windows { 2 } else { 8 };
        limits.stack = Some(megabytes * 1024);
        say!("This imitates the judge: {name}, with {how}, {megabytes} MB of stack");
    }
    if let Some(owner) = owner.filter(|&owner| owner != name) {
        say!("{name}'s time and memory limits are not known, so the defaults are {owner}'s");
    }
    if let Some(message) = &build.error {
        say!("CE  {}", printable(file, 200));
        for line in message.lines().take(30) {
            say!("    {}", printable(line, 200));
        }
        if build.needs_cpp_11 {
            say!("    it builds as C++11, but {name} has only C++98");
        }
        say!("0 passed, 1 failed");
        return Ok(None);
    }
    if !build.habits.is_empty() {
        let (compiler, habits) = (source.compiler.to_uppercase(), build.habits.join("; "));
        complain(&format!(
            "warning: {name}'s {compiler} is likely to refuse this file. It uses {habits}"
        ));
    }
    // In its own folder, it neither finds nor leaves files beside its source.
    program.words = shell("cd \"$0\" && exec ./main");
    program.words.push(program.scratch.0.clone().into());
    Ok(Some(program))
}
