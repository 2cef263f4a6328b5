//! Compiles a main.rs to WebAssembly, and translates that to C.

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

use crate::Result;
pub use header::fingerprint;

/// POJ's limit on a source file, as far as it is known.
const SIZE_LIMIT: usize = 30_000;

/// The C file for the Rust program `source`, which the header calls `name`.
pub fn convert(name: &str, source: &str) -> Result<String> {
    let source = source.replace("\r\n", "\n");
    let (version, wasm) = compile::to_wasm(&source)?;
    let program = runtime::program(&decode::module(&wasm)?)?;
    let [long, short] = header::comments(name, &source, &version);
    within_limit(long + &program).or_else(|_| within_limit(short + &program))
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
