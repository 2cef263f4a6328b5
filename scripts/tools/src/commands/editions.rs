//! `make editions`: builds each main.rs alone, as a judge does, and diffs it.

use super::{check, Status};
use crate::judge::run::Program;
use crate::judge::verdict::{judge, Verdict};
use crate::problems::ALL;
use crate::project::{self, Scratch};
use crate::Result;
use std::process::Command;
use std::time::Duration;

pub fn main(words: &[String]) -> Result<Status> {
    let [rustc, editions @ ..] = words else {
        return Err("usage: tools editions RUSTC EDITION...".into());
    };
    let scratch = Scratch::new()?;
    let binary = scratch.0.join("main");
    for problem in ALL {
        let source = scratch.file(
            "main.rs",
            &project::read_text(&project::source(problem.name))?,
        )?;
        for edition in editions {
            let mut build = Command::new(rustc);
            build.args(["-Dwarnings", "-Funsafe-code", "--edition", edition]);
            let built = build.arg(&source).arg("-o").arg(&binary).status();
            let mut passed = built.map_err(project::about(rustc.as_ref()))?.success();
            for input in check::inputs_in(&project::root().join("fixtures").join(problem.name))? {
                let expected = project::read(&input.with_extension("out"))?;
                let run = Program(vec![binary.clone().into()]).run(
                    &input,
                    Duration::from_secs(10),
                    expected.len(),
                );
                passed = passed && judge(&run?, &expected) == Verdict::Right;
            }
            if !passed {
                println!("{} fails on edition {edition}", problem.name);
                return Ok(Status::Failed);
            }
        }
        println!(
            "{} builds alone and passes on editions {}",
            problem.name,
            editions.join(" ")
        );
    }
    Ok(Status::Passed)
}
