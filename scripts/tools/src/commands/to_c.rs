//! `scripts/to-c`: one Rust file as one C file.

use super::args::{Args, TO_C_OPTIONS};
use super::{submit_file, Status};
use crate::terminal::{self, complain, script};
use crate::to_c::{convert, Options, Refusal, Source, DEFAULT};
use crate::{project, Result};
use std::path::Path;

pub const USAGE: &str = "\
usage: scripts/to-c PROBLEM|FILE.rs [--memory-limit KB] [--size-limit BYTES]
                    [--usize-bits 32|64]

Prints PROBLEM/src/main.rs, or any single Rust file, as one C file to paste into POJ
or HDU under GCC or G++. Floating point, HashMap, HashSet and real threads are refused.
A PROBLEM starts from the options that its submit.c records. To write that file, use make submit.

  --memory-limit  for the program's data, heap and stack together (default: 96000);
                  the C touches only the part that the program uses
  --size-limit    for the C file (default: 30000, as on POJ; HDU takes 65536)
  --usize-bits    of usize and isize (default: 64); 32 is faster and can need
                  less memory, but large numbers wrap

For deep recursion, use a thread with stack_size. With GCC or clang on x86, the calls then
get a second stack, of up to --memory-limit. Only such C has assembly, as its header says.

It uses $WASM_RUSTC, or else rustc, which needs one more part:

  rustup component add rust-src               for 64 bits, with Rust 1.89 or later
  rustup target add wasm32-unknown-unknown    for 32 bits, which our six solutions use

Exits 0 on success, 1 if it cannot make the file, 2 on a wrong call.";

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse("to-c", words, &TO_C_OPTIONS)?;
    let (source, base) = source_and_its_options(&args)?;
    let options = args.override_options(base)?;
    match convert(&source, options, b"") {
        Ok(c) => terminal::print(&c),
        Err(Refusal { why, try_with }) => {
            complain(&format!("error: {why}"));
            if let Some(wider) = try_with {
                let changes = wider.changes_from(base);
                let opening = wider.opening_of_advice(options);
                complain(&format!("{opening}, try {changes}"));
            }
            return Ok(Status::Failed);
        }
    }
    if options.usize_bits == 32 {
        let check = script("check");
        complain(&format!("note: usize and isize have 32 bits in this C, so test the C itself: {check} --source takes it"));
    }
    Ok(Status::Passed)
}

/// A file starts from the defaults, and a crate from what its submit.c records.
fn source_and_its_options(args: &Args) -> Result<(Source, Options)> {
    match &args.words[..] {
        [file] if project::ending(Path::new(file)) == "rs" => {
            if let Some(name) = project::crate_of(Path::new(file)) {
                warn_if_emptied(&name);
            }
            Ok((Source::read_file(file)?, DEFAULT))
        }
        _ => {
            let name = args.one_target()?.name;
            warn_if_emptied(&name);
            let recorded = submit_file::recorded_options(&name).unwrap_or_else(|why| {
                complain(&format!("warning: no recorded options are used: {why}"));
                DEFAULT
            });
            Ok((Source::read_crate(&name)?, recorded))
        }
    }
}

fn warn_if_emptied(name: &str) {
    if submit_file::exists_but_is_empty(name) {
        let (scripts, only) = (script(""), terminal::quoted(name));
        complain(&format!(
            "warning: {name}/submit.c is empty, perhaps because `>` has emptied it. \
             Any text and options in that file are gone, but git may have them.\n\
             make submit keeps them, so next time run: make -C {scripts} submit ONLY={only}"
        ));
    }
}
