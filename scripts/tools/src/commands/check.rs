//! `scripts/check`: runs programs on fixtures and diffs their output.

use super::Status;
use crate::args::Args;
use crate::judge::run::Program;
use crate::judge::verdict::{self, Verdict};
use crate::problems::Problem;
use crate::{project, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub const USAGE: &str = "\
usage: scripts/check [PROBLEM...] [--cmd 'COMMAND'] [--fixtures DIR] [--time-limit SECONDS]

Builds the solutions, runs each on its fixtures and diffs the output. CRLF equals LF.

  PROBLEM       such as poj1067; by default, all that have a folder in DIR
  --cmd         a shell command to run in place of one problem's solution
  --fixtures    holds PROBLEM/NAME.in and PROBLEM/NAME.out (default: fixtures)
  --time-limit  for each case (default: 10)

Verdicts: AC right, WA wrong, PE only white space differs, RE crashed, TLE too slow.
Exits 0 if all pass, 1 if one fails, 2 on a wrong call.";

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse(words, &["--cmd", "--fixtures", "--time-limit"])?;
    let (command, time_limit) = (args.command()?, args.time_limit(10)?);
    let folder = args
        .text("--fixtures")
        .map_or(project::root().join("fixtures"), PathBuf::from);
    let problems = match args.problems[..] {
        [] => problems_in(&folder)?,
        _ => args.problems.clone(),
    };
    let inputs = problems
        .iter()
        .map(|problem| inputs_in(&folder.join(problem.name)));
    let inputs: Vec<Vec<PathBuf>> = inputs.collect::<Result<_>>()?;

    let (mut passed, mut failed) = (0, 0);
    for (problem, inputs) in problems.into_iter().zip(inputs) {
        let program = Program::new(problem, command)?;
        for input in inputs {
            let expected = project::read(&input.with_extension("out"))?;
            let run = program.run(&input, time_limit, expected.len())?;
            let verdict = verdict::judge(&run, &expected);
            let stem = input.file_stem().unwrap_or_default().to_string_lossy();
            let name = format!("{}/{stem}", problem.name);
            println!("{verdict:3} {name:24} {:5} ms", run.time.as_millis());
            if verdict == Verdict::Right {
                passed += 1;
            } else {
                failed += 1;
                let cases = problem.cases(&String::from_utf8_lossy(&project::read(&input)?));
                print!(
                    "{}",
                    verdict::explain(&run, &expected, &cases.unwrap_or_default())
                );
            }
        }
    }
    println!("{passed} passed, {failed} failed");
    Ok(Status::passed_if(failed == 0))
}

/// What a folder holds, sorted, less hidden files such as macOS's `._name.in`.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(project::about(folder))? {
        let entry = entry.map_err(project::about(folder))?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// The problems that have a folder here. A misspelt folder must not pass unseen.
fn problems_in(folder: &Path) -> Result<Vec<&'static Problem>> {
    let mut problems = Vec::new();
    for path in entries(folder)?.iter().filter(|path| path.is_dir()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        problems.push(Problem::named(&name).map_err(|why| format!("{}: {why}", folder.display()))?);
    }
    if problems.is_empty() {
        return Err(format!(
            "no cases in {}: expected PROBLEM/NAME.in",
            folder.display()
        ));
    }
    Ok(problems)
}

/// The `.in` files of a folder. There must be some, each with its `.out`.
pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut inputs = entries(folder).map_err(|why| format!("no cases in {why}"))?;
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    match inputs
        .iter()
        .find(|input| !input.with_extension("out").is_file())
    {
        Some(input) => Err(format!("{} has no .out file", input.display())),
        None if inputs.is_empty() => Err(format!(
            "no cases in {}: expected NAME.in",
            folder.display()
        )),
        None => Ok(inputs),
    }
}
