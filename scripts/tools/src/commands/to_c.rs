//! `scripts/to-c` and `make submit`.

use super::Status;
use crate::args::Args;
use crate::problems::{Problem, ALL};
use crate::to_c::convert;
use crate::{project, terminal, Result};

pub const USAGE: &str = "\
usage: scripts/to-c PROBLEM > submit.c

Compiles PROBLEM/src/main.rs into one C file, to paste into POJ or HDU under GCC or
G++. It uses $WASM_RUSTC, or else rustc, which needs one more target:

  rustup target add wasm32-unknown-unknown

Exits 0 on success, 1 if it cannot make the file, 2 on a wrong call.";

pub fn main(words: &[String]) -> Result<Status> {
    let problem = Args::parse(words, &[])?.one_target()?.with_reference()?;
    let result = of(problem);
    match &result {
        Ok(c) => terminal::print(c),
        Err(message) => terminal::complain(&format!("error: {message}")),
    }
    Ok(Status::passed_if(result.is_ok()))
}

/// `make submit`: writes each crate's submit.c.
pub fn submit() -> Result<Status> {
    for problem in ALL {
        let path = project::root().join(problem.name).join("submit.c");
        project::write(&path, &of(problem)?)?;
    }
    Ok(Status::Passed)
}

fn of(problem: &Problem) -> Result<String> {
    let source = project::read_text(&project::source(problem.name))?;
    let name = format!("{}/src/main.rs", problem.name);
    convert(&name, &source)
}
