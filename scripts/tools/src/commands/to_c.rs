//! `scripts/to-c` and `make submit`.

use super::Status;
use crate::args::Args;
use crate::problems::ALL;
use crate::to_c::convert;
use crate::{project, terminal, Result};
use std::path::Path;

pub const USAGE: &str = "\
usage: scripts/to-c PROBLEM > submit.c
       scripts/to-c FILE.rs > submit.c

Compiles PROBLEM/src/main.rs, or any single Rust file, into one C file to paste into POJ
or HDU under GCC or G++. Floating point, HashMap, HashSet and threads are refused. As on
those judges, usize has 32 bits. It uses $WASM_RUSTC, or else rustc, which needs one more
target:

  rustup target add wasm32-unknown-unknown

Exits 0 on success, 1 if it cannot make the file, 2 on a wrong call.";

const EDITION: &str = "2021";

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse(words, &[])?;
    let result = match &args.words[..] {
        [file] if project::ending(Path::new(file)) == "rs" => {
            convert(file, &project::read_text(Path::new(file))?, EDITION)
        }
        _ => of_crate(&args.one_target()?.name),
    };
    match &result {
        Ok(c) => terminal::print(c),
        Err(message) => terminal::complain(&format!("error: {message}")),
    }
    Ok(Status::passed_if(result.is_ok()))
}

/// `make submit`: writes each crate's submit.c.
pub fn submit() -> Result<Status> {
    for problem in ALL {
        project::write(
            &project::root().join(problem.name).join("submit.c"),
            of_crate(problem.name)?,
        )?;
    }
    Ok(Status::Passed)
}

fn of_crate(name: &str) -> Result<String> {
    let manifest = project::read_text(&project::root().join(name).join("Cargo.toml"))?;
    let edition = manifest
        .lines()
        .find_map(|line| line.strip_prefix("edition")?.split('"').nth(1));
    let source = project::read_text(&project::source(name))?;
    convert(
        &format!("{name}/src/main.rs"),
        &source,
        edition.unwrap_or(EDITION),
    )
}
