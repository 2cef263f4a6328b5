//! `scripts/to-c`: one Rust file as one C file.

use super::{args::Args, Status};
use crate::terminal::{self, complain, script};
use crate::to_c::{self, convert, Options, Refusal, DEFAULT, MOST_KILOBYTES};
use crate::{project, Result};
use std::path::{Path, PathBuf};

pub const USAGE: &str = "\
usage: scripts/to-c PROBLEM|FILE.rs [--memory-limit KB] [--size-limit BYTES]
                    [--usize-bits 32|64]

Prints PROBLEM/src/main.rs, or any single Rust file, as one C file to paste into POJ
or HDU under GCC or G++. Floating point, HashMap, HashSet and real threads are refused.
A PROBLEM starts from the options that its submit.c records. To write that file, use make submit.

  --memory-limit  for the program's data, heap and stack together (default: 96000);
                  the C touches only the part that the program uses
  --size-limit    for the C file (default: 30000, as on POJ; HDU takes 65536)
  --usize-bits    of usize and isize (default: 64); 32 is faster, but large numbers wrap

It uses $WASM_RUSTC, or else rustc, which needs one more part:

  rustup component add rust-src               for 64 bits, with Rust 1.89 or later
  rustup target add wasm32-unknown-unknown    for 32 bits, which our six solutions use

Exits 0 on success, 1 if it cannot make the file, 2 on a wrong call.";

pub const OPTIONS: [&str; 3] = ["--memory-limit", "--size-limit", "--usize-bits"];

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse("to-c", words, &OPTIONS)?;
    let (base, options, result);
    match &args.words[..] {
        [file] if project::ending(Path::new(file)) == "rs" => {
            if let Some(name) = project::crate_of(Path::new(file)) {
                warn_if_emptied(&name);
            }
            (base, options) = (DEFAULT, joined(&args, DEFAULT)?);
            let source = project::read_text(Path::new(file))?;
            result = convert(file, &source, &project::EDITIONS, options, b"");
        }
        _ => {
            let name = args.one_target()?.name;
            warn_if_emptied(&name);
            base = recorded(&name);
            options = joined(&args, base)?;
            result = convert_crate(&name, options, b"")?;
        }
    }
    match &result {
        Ok(c) => terminal::print(c),
        Err(Refusal { why, try_with }) => {
            complain(&format!("error: {why}"));
            if let Some(wider) = try_with {
                let changes = wider.changes_from(base);
                let opening = wider.opening_of_advice(options);
                complain(&format!("{opening}, try {changes}"));
            }
        }
    }
    if result.is_ok() && options.usize_bits == 32 {
        let check = script("check");
        complain(&format!("note: usize and isize have 32 bits in this C, so test the C itself: {check} --source takes it"));
    }
    Ok(Status::passed_if(result.is_ok()))
}

/// `base`, with the options of a command line in place of its own.
pub fn joined(args: &Args, base: Options) -> Result<Options> {
    let usize_bits = match args.text("--usize-bits") {
        None => base.usize_bits,
        Some("32") => 32,
        Some("64") => 64,
        Some(other) => return Err(format!("--usize-bits takes 32 or 64, not {other:?}")),
    };
    let kilobytes = args.number("--memory-limit", 1)?.unwrap_or(base.kilobytes);
    if kilobytes > MOST_KILOBYTES {
        return Err(format!("--memory-limit takes at most {MOST_KILOBYTES} KB"));
    }
    Ok(Options {
        bytes: args.number("--size-limit", 1)?.unwrap_or(base.bytes),
        kilobytes,
        usize_bits,
    })
}

/// With `> submit.c`, the shell empties that file before we can read it.
fn warn_if_emptied(name: &str) {
    if c_path(name).metadata().is_ok_and(|file| file.len() == 0) {
        let (scripts, only) = (script(""), terminal::quoted(name));
        complain(&format!(
            "warning: {name}/submit.c is empty, perhaps because `>` has emptied it. \
             Any text and options in that file are gone, but git may have them.\n\
             make submit keeps them, so next time run: make -C {scripts} submit ONLY={only}"
        ));
    }
}

fn recorded(name: &str) -> Options {
    match old_c(name) {
        Ok(c) => to_c::origin(&c).map_or(DEFAULT, |origin| origin.options),
        Err(why) => {
            complain(&format!("warning: no recorded options are used: {why}"));
            DEFAULT
        }
    }
}

pub fn c_path(name: &str) -> PathBuf {
    project::root().join(name).join("submit.c")
}

/// A crate's submit.c. None is the same as an empty one, which `>` leaves when to-c fails.
pub fn old_c(name: &str) -> Result<Vec<u8>> {
    match c_path(name).exists() {
        true => project::read_saved(&c_path(name)),
        false => Ok(Vec::new()),
    }
}

/// The outer error is for a file that cannot be read.
pub fn convert_crate(
    name: &str,
    options: Options,
    above: &[u8],
) -> Result<std::result::Result<String, Refusal>> {
    let source = project::read_text(&project::source(name))?;
    let (file, edition) = (format!("{name}/src/main.rs"), project::edition(name)?);
    Ok(convert(&file, &source, &[&edition], options, above))
}
