//! `scripts/to-c` and `make submit`.

use super::{args::Args, Status};
use crate::terminal::{self, complain, script};
use crate::to_c::{convert, fingerprint, names_usize, Limits, MOST_KILOBYTES, POJ};
use crate::{project, Result};
use std::path::Path;

pub const USAGE: &str = "\
usage: scripts/to-c PROBLEM|FILE.rs [--memory-limit KB] [--size-limit BYTES] > submit.c

Compiles PROBLEM/src/main.rs, or any single Rust file, into one C file to paste into POJ
or HDU under GCC or G++. Floating point, HashMap, HashSet and real threads are refused.
As on those judges, usize has 32 bits.

  --memory-limit  for the program's data, heap and stack together (default: 8000)
  --size-limit    for the C file (default: 30000, as on POJ; HDU takes 65536)

It uses $WASM_RUSTC, or else rustc, which needs one more target:

  rustup target add wasm32-unknown-unknown

Exits 0 on success, 1 if it cannot make the file, 2 on a wrong call.";

const EDITION: &str = "2021";

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse(words, &["--memory-limit", "--size-limit"])?;
    let limits = Limits {
        bytes: args.number("--size-limit", 1)?.unwrap_or(POJ.bytes),
        kilobytes: args.number("--memory-limit", 1)?.unwrap_or(POJ.kilobytes),
    };
    if limits.kilobytes > MOST_KILOBYTES {
        return Err(format!("--memory-limit takes at most {MOST_KILOBYTES} KB"));
    }
    let [name, source, edition] = match &args.words[..] {
        [file] if project::ending(Path::new(file)) == "rs" => [
            file.clone(),
            project::read_text(Path::new(file))?,
            EDITION.into(),
        ],
        _ => of_crate(&args.one_target()?.name)?,
    };
    let result = convert(&name, &source, &edition, limits);
    match &result {
        Ok(c) => terminal::print(c),
        Err(message) => complain(&format!("error: {message}")),
    }
    if result.is_ok() && names_usize(&source) {
        let check = script("check");
        complain(&format!("note: usize and isize have 32 bits in this C, so test the C itself: {check} --source takes it"));
    }
    Ok(Status::passed_if(result.is_ok()))
}

/// `make submit`: writes each crate's submit.c.
pub fn submit() -> Result<Status> {
    let mut status = Status::Passed;
    for folder in project::entries(&project::root())?.0 {
        if !folder.join("Cargo.toml").exists() {
            continue;
        }
        let [name, source, edition] = of_crate(&project::file_name(&folder))?;
        match convert(&name, &source, &edition, POJ) {
            Ok(c) => project::write(&folder.join("submit.c"), c)?,
            Err(message) => {
                complain(&format!("error: {name}: {message}"));
                status = Status::Failed;
            }
        }
    }
    Ok(status)
}

/// For plain `make`: warns if a crate's submit.c was made from another main.rs.
pub fn warn_if_stale(words: &[String]) -> Result<Status> {
    let name = Args::parse(words, &[])?.one_target()?.name;
    let current = fingerprint(&project::read_text(&project::source(&name))?);
    let (c, scripts) = (project::root().join(&name).join("submit.c"), script(""));
    if c.exists() && !String::from_utf8_lossy(&project::read(&c)?).contains(&current) {
        complain(&format!(
            "warning: {name}/submit.c is older than its main.rs: run make -C {scripts} submit"
        ));
    }
    Ok(Status::Passed)
}

/// The name of a crate's source, its text and its edition.
fn of_crate(name: &str) -> Result<[String; 3]> {
    let manifest = project::read_text(&project::root().join(name).join("Cargo.toml"))?;
    let edition = manifest
        .lines()
        .find_map(|line| line.strip_prefix("edition")?.split('"').nth(1));
    let source = project::read_text(&project::source(name))?;
    Ok([
        format!("{name}/src/main.rs"),
        source,
        edition.unwrap_or(EDITION).into(),
    ])
}
