//! Compiles a Rust file to WebAssembly, and translates that to C.

mod callee;
mod compile;
mod data;
mod decode;
mod expression;
mod header;
mod instruction;
mod reader;
mod runtime;
#[cfg(test)]
mod tests;
mod translate;

use crate::Result;
pub use header::fingerprint;

/// POJ's limit on a source file, as far as it is known.
const SIZE_LIMIT: usize = 30_000;

/// The optimisation levels to try: the fastest, then ever smaller ones.
const LEVELS: [&str; 3] = ["2", "s", "z"];

/// The C file for the Rust program `source`, which the header calls `name`.
pub fn convert(name: &str, source: &str, edition: &str) -> Result<String> {
    let source = source.replace("\r\n", "\n");
    let compiler = compile::Compiler::new(&source)?;
    let [long, short] = header::comments(name, &source, &compiler.version);
    let mut result = Ok(String::new());
    for level in LEVELS {
        let program = runtime::program(&decode::module(&compiler.to_wasm(edition, level)?)?)?;
        result = within_limit(long.clone() + &program)
            .or_else(|_| within_limit(short.clone() + &program));
        if result.is_ok() {
            break;
        }
    }
    result
}

fn size_with_crlf(c: &str) -> usize {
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
