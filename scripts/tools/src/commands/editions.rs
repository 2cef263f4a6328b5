//! `make editions`: builds each main.rs alone, as a judge does, and diffs it.

use super::{check, Status};
use crate::args::Target;
use crate::judge::run::{Limits, Program};
use crate::judge::verdict::{judge, Verdict};
use crate::judge::{data, report};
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
    let program = Program::new(
        vec![binary.clone().into()],
        Limits {
            time: check::TIME_LIMIT,
            memory: None,
        },
    )?;
    for problem in ALL {
        let pairs = data::pairs_of(
            &Target::named(problem.name)?,
            &project::root().join("fixtures"),
            false,
        )?;
        let source = scratch.file(
            "main.rs",
            &project::read_text(&project::source(problem.name))?,
        )?;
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
                let run = program.run_on(&input, &expected, check::TIME_LIMIT)?;
                let verdict = judge(&run, &expected);
                if verdict != Verdict::Right {
                    say!(
                        "{verdict} {problem}/{} on edition {edition}",
                        pair.name.escape_debug()
                    );
                    report::print(&run, &expected, None)?;
                    return Ok(Status::Failed);
                }
            }
        }
        say!(
            "{} builds alone and passes on editions {}",
            problem.name,
            editions.join(" ")
        );
    }
    Ok(Status::Passed)
}
