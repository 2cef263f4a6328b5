//! Compiles a Rust file to WebAssembly, and translates that to C.

mod callee;
mod compile;
mod data;
mod decode;
mod expression;
mod header;
mod instruction;
mod options;
mod reader;
mod runtime;
mod rustc;
#[cfg(test)]
mod tests;
mod translate;
mod wasm64;
mod words;

pub use header::{fingerprint, origin};
pub use options::{Options, Refusal, DEFAULT, MOST_KILOBYTES};
pub use runtime::{AT_MEMORY_LIMIT, STACK_IS_FULL};

use crate::project;
use options::pasted_size;

/// The optimisation levels to try: the fastest, then ever smaller ones.
const LEVELS: [&str; 3] = ["2", "s", "z"];

/// One Rust program.
pub struct Source {
    /// What the header calls it.
    name: String,
    text: String,
    /// It is built in the first of these that takes it.
    editions: Vec<String>,
}

impl Source {
    pub fn read_file(file: &str) -> crate::Result<Source> {
        Ok(Source {
            name: file.into(),
            text: project::read_text(file.as_ref())?,
            editions: project::EDITIONS.map(String::from).into(),
        })
    }

    pub fn read_crate(name: &str) -> crate::Result<Source> {
        Ok(Source {
            name: format!("{name}/src/main.rs"),
            text: project::read_text(&project::source(name))?,
            editions: vec![project::edition(name)?],
        })
    }
}

/// Whether `convert` made this C. If its header has been cut off, its check of the stack tells.
pub fn is_generated(c: &[u8]) -> bool {
    origin(c).is_some() || String::from_utf8_lossy(c).contains(STACK_IS_FULL)
}

/// The C file, which leaves room for the user's text `above` it.
pub fn convert(source: &Source, options: Options, above: &[u8]) -> Result<String, Refusal> {
    let rustc = rustc::Rustc::find()?;
    let version = rustc.version();
    let compiler = compile::Compiler::new(rustc, &source.text, options.usize_bits)?;
    // A level that aims at small code does not always give the shortest C.
    let (above, mut least) = (pasted_size(above), u64::MAX);
    for level in LEVELS {
        let wasm = compiler.to_wasm(&source.editions, level)?;
        let program = runtime::program(&decode::module(&wasm)?, options)?;
        let (name, text) = (&source.name, &source.text);
        for comment in header::comments(name, text, &version, options, program.has_large_stack) {
            let c = comment + &program.c;
            let size = pasted_size(c.as_bytes());
            if above + size <= options.bytes {
                return Ok(c);
            }
            least = least.min(size);
        }
    }
    Err(too_long(above, least, options))
}

fn too_long(above: u64, own: u64, options: Options) -> Refusal {
    let (size, most) = (above + own, options.bytes);
    let cause = match own <= most {
        true => "It would fit without your text above its header",
        false => {
            "The usual causes: to_uppercase and to_lowercase (use to_ascii_uppercase), \
             {:?} on text, sort (use sort_unstable), BTreeMap, and large constant tables"
        }
    };
    Refusal {
        why: format!(
            "the C file would be {size} bytes, over the limit of {most}. HDU takes 65536.\n{cause}"
        ),
        try_with: Some(options.with_room_for_bytes(size)),
    }
}
