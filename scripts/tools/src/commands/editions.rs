//! `make editions`: builds each main.rs alone, as a judge does, and diffs it.

use super::{check::TIME_LIMIT, report, Status};
use crate::judge::program::{Limits, Program};
use crate::judge::verdict::{judge, Verdict};
use crate::judge::{cause, data, target::Target};
use crate::problems::ALL;
use crate::project::{self, Scratch};
use crate::{say, Result};
use std::process::Command;

pub fn main(words: &[String]) -> Result<Status> {
    let Some((rustc, editions @ [_, ..])) = words.split_first() else {
        return Err("usage: tools editions RUSTC EDITION...".into());
    };
    let scratch = Scratch::new()?;
    let binary = scratch.0.join("main");
    let program = Program::new(vec![binary.clone().into()], Limits::only(TIME_LIMIT))?;
    let fixtures = project::root().join("fixtures");
    for problem in ALL {
        let pairs = data::pairs_of(&Target::named(problem.name)?, &fixtures, false)?;
        let source = scratch.file("main.rs", project::read(&project::source(problem.name))?)?;
        for edition in editions {
            let mut build = Command::new(rustc);
            build.args(["-Dwarnings", "-Funsafe-code", "--edition", edition]);
            let built = build.arg(&source).arg("-o").arg(&binary).status();
            if !built.map_err(project::about(rustc.as_ref()))?.success() {
                say!("CE  {problem} on edition {edition}");
                return Ok(Status::Failed);
            }
            for pair in &pairs {
                let [input, expected] = pair.read()?;
                let run = program.run_on(&input, &expected, TIME_LIMIT)?;
                let verdict = judge(&run, &expected);
                if verdict != Verdict::Right {
                    let name = pair.name.escape_debug();
                    say!("{verdict} {problem}/{name} on edition {edition}");
                    let cause = cause::find(&program, &run, &expected, None)?;
                    report::print(&run, &cause);
                    return Ok(Status::Failed);
                }
            }
        }
        let all = editions.join(" ");
        say!("{problem} builds alone and passes on editions {all}");
    }
    Ok(Status::Passed)
}
