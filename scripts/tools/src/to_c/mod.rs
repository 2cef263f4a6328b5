//! `scripts/to-c`: compiles a main.rs to WebAssembly, and translates that to C.

mod compile;
mod decode;
mod expression;
mod header;
mod instruction;
mod reader;
mod runtime;
#[cfg(test)]
mod tests;
mod translate;

use crate::args::Args;
use crate::problem::Problem;
use crate::{project, Result};
pub use header::fingerprint;

pub const USAGE: &str = "\
usage: scripts/to-c PROBLEM > submit.c

Compiles PROBLEM/src/main.rs into one C file, to paste into POJ or HDU under GCC or
G++. It uses $WASM_RUSTC, or else rustc, which needs one more target:

  rustup target add wasm32-unknown-unknown

Exits 0 on success, 1 if it cannot make the file, 2 on a wrong call.";

/// POJ's limit on a source file, as far as it is known.
pub const SIZE_LIMIT: usize = 30_000;

pub fn main(words: &[String]) -> Result<bool> {
    let problem = Args::parse(words, &[])?.one_problem()?;
    let result = of(problem);
    match &result {
        Ok(c) => print!("{c}"),
        Err(message) => eprintln!("error: {message}"),
    }
    Ok(result.is_ok())
}

/// `make submit`: writes each crate's submit.c.
pub fn write_all() -> Result<()> {
    Problem::ALL.into_iter().try_for_each(|problem| {
        let path = project::root().join(problem.name()).join("submit.c");
        project::write(&path, &of(problem)?)
    })
}

fn of(problem: Problem) -> Result<String> {
    let source = project::read(&project::source(problem))?;
    let name = format!("{}/src/main.rs", problem.name());
    convert(&name, &String::from_utf8_lossy(&source))
}

/// The C file for the Rust program `source`, which the header calls `name`.
pub fn convert(name: &str, source: &str) -> Result<String> {
    let source = source.replace("\r\n", "\n");
    let (version, wasm) = compile::to_wasm(&source)?;
    let program = runtime::program(&decode::module(&wasm)?)?;
    let [long, short] = header::comments(name, &source, &version);
    within_limit(long + &program).or_else(|_| within_limit(short + &program))
}

pub fn size_with_crlf(c: &str) -> usize {
    c.len() + c.lines().count()
}

fn within_limit(c: String) -> Result<String> {
    match size_with_crlf(&c) {
        0..=SIZE_LIMIT => Ok(c),
        size => Err(format!(
            "the C file would be {size} bytes, over the limit of {SIZE_LIMIT}"
        )),
    }
}
