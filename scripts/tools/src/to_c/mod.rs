//! Compiles a Rust file to WebAssembly, and translates that to C.

mod callee;
mod compile;
mod data;
mod decode;
mod expression;
mod header;
mod instruction;
mod limits;
mod reader;
mod runtime;
#[cfg(test)]
mod tests;
mod translate;

pub use header::{fingerprint, origin};
pub use limits::{pasted_size, Limits, Refusal, MOST_KILOBYTES, POJ};
pub use runtime::MEMORY_IS_FULL;

/// The optimisation levels to try: the fastest, then ever smaller ones.
const LEVELS: [&str; 3] = ["2", "s", "z"];

/// The C file for the Rust program `source`, which the header calls `name`. It is built in
/// the first of `editions` that takes it.
pub fn convert(
    name: &str,
    source: &str,
    editions: &[&str],
    limits: Limits,
) -> Result<String, Refusal> {
    let compiler = compile::Compiler::new(source)?;
    let [long, short] = header::comments(name, source, &compiler.version, limits);
    let mut result = Ok(String::new());
    for level in LEVELS {
        let wasm = compiler.to_wasm(editions, level)?;
        let program = runtime::program(&decode::module(&wasm)?, limits)?;
        result = within_limit(long.clone() + &program, limits)
            .or_else(|_| within_limit(short.clone() + &program, limits));
        if result.is_ok() {
            break;
        }
    }
    result
}

fn within_limit(c: String, limits: Limits) -> Result<String, Refusal> {
    let size = pasted_size(c.as_bytes());
    if size <= limits.bytes {
        return Ok(c);
    }
    Err(Refusal {
        why: format!(
            "the C file would be {size} bytes, over the limit of {}. HDU takes 65536.\n\
             The usual causes: to_uppercase and to_lowercase (use to_ascii_uppercase), \
             {{:?}} on text, sort (use sort_unstable), BTreeMap, and large constant tables",
            limits.bytes
        ),
        try_with: Some(limits.with_room_for_bytes(size)),
    })
}
