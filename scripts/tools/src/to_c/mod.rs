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
pub use compile::names_usize;
pub use header::fingerprint;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the C file, with CRLF line ends.
    pub bytes: u64,
    /// Of the program's data, heap and stack together.
    pub kilobytes: u64,
}

/// POJ's limit on a source file, as far as it is known. Its tightest limit on memory is
/// 10,000 KB, and the C library needs some of that.
pub const POJ: Limits = Limits {
    bytes: 30_000,
    kilobytes: 8000,
};

/// The check for full memory is in 32 bits, and is right for less than twice this.
pub const MOST_KILOBYTES: u64 = 1 << 20;

/// The optimisation levels to try: the fastest, then ever smaller ones.
const LEVELS: [&str; 3] = ["2", "s", "z"];

/// The C file for the Rust program `source`, which the header calls `name`.
pub fn convert(name: &str, source: &str, edition: &str, limits: Limits) -> Result<String> {
    let source = source.replace("\r\n", "\n");
    let compiler = compile::Compiler::new(&source)?;
    let [long, short] = header::comments(name, &source, &compiler.version);
    let mut result = Ok(String::new());
    for level in LEVELS {
        let wasm = compiler.to_wasm(edition, level)?;
        let program = runtime::program(&decode::module(&wasm)?, limits.kilobytes)?;
        result = within_limit(long.clone() + &program, limits.bytes)
            .or_else(|_| within_limit(short.clone() + &program, limits.bytes));
        if result.is_ok() {
            break;
        }
    }
    result
}

fn within_limit(c: String, limit: u64) -> Result<String> {
    match (c.len() + c.lines().count()) as u64 {
        size if size <= limit => Ok(c),
        size => Err(format!(
            "the C file would be {size} bytes, over the limit of {limit}; --size-limit BYTES \
             raises it, and HDU takes 65536.\nThe usual causes: to_uppercase and to_lowercase \
             (use to_ascii_uppercase), {{:?}} on text, sort (use sort_unstable), BTreeMap, \
             and large constant tables"
        )),
    }
}
