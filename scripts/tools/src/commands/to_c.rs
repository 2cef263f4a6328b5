//! `scripts/to-c`: one Rust file as one C file.

use super::{args::Args, Status};
use crate::terminal::{self, complain, script};
use crate::to_c::{convert, Limits, Refusal, MOST_KILOBYTES, POJ};
use crate::{project, Result};
use std::path::Path;

pub const USAGE: &str = "\
usage: scripts/to-c PROBLEM|FILE.rs [--memory-limit KB] [--size-limit BYTES] > submit.c

Compiles PROBLEM/src/main.rs, or any single Rust file, into one C file to paste into POJ
or HDU under GCC or G++. Floating point, HashMap, HashSet and real threads are refused.
As on those judges, usize has 32 bits. make submit keeps the limits of a crate's submit.c.

  --memory-limit  for the program's data, heap and stack together (default: 8000)
  --size-limit    for the C file (default: 30000, as on POJ; HDU takes 65536)

It uses $WASM_RUSTC, or else rustc, which needs one more target:

  rustup target add wasm32-unknown-unknown

Exits 0 on success, 1 if it cannot make the file, 2 on a wrong call.";

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse(words, &["--memory-limit", "--size-limit"])?;
    let limits = Limits {
        bytes: args.number("--size-limit", 1)?.unwrap_or(POJ.bytes),
        kilobytes: args.number("--memory-limit", 1)?.unwrap_or(POJ.kilobytes),
    };
    if limits.kilobytes > MOST_KILOBYTES {
        return Err(format!("--memory-limit takes at most {MOST_KILOBYTES} KB"));
    }
    let result = match &args.words[..] {
        [file] if project::ending(Path::new(file)) == "rs" => {
            let source = project::read_text(Path::new(file))?;
            convert(file, &source, &project::EDITIONS, limits)
        }
        _ => convert_crate(&args.one_target()?.name, limits)?,
    };
    match &result {
        Ok(c) => {
            terminal::print(c);
            let check = script("check");
            complain(&format!("note: usize and isize have 32 bits in this C, so test the C itself: {check} --source takes it"));
        }
        Err(Refusal { why, try_with }) => {
            complain(&format!("error: {why}"));
            if let Some(limits) = try_with {
                complain(&format!("If the judge allows it, try{}", limits.options()));
            }
        }
    }
    Ok(Status::passed_if(result.is_ok()))
}

/// The outer error is for a file that cannot be read.
pub fn convert_crate(name: &str, limits: Limits) -> Result<std::result::Result<String, Refusal>> {
    let source = project::read_text(&project::source(name))?;
    let (file, edition) = (format!("{name}/src/main.rs"), project::edition(name)?);
    Ok(convert(&file, &source, &[&edition], limits))
}
