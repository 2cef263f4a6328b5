//! Builds a Rust file, unchanged, for WebAssembly, with `shim/` in place of std.

use super::rustc::{hide_folder, run, Rustc};
use super::{callee::NO_THREADS, reader::NO_FLOATS, wasm64, words::words};
use crate::project::{self, Scratch};
use crate::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const WASM32: &str = "wasm32-unknown-unknown";

const SHIM: [(&str, &str); 7] = [
    ("lib.rs", include_str!("shim/lib.rs")),
    ("heap.rs", include_str!("shim/heap.rs")),
    ("local.rs", include_str!("shim/local.rs")),
    ("thread.rs", include_str!("shim/thread.rs")),
    ("io.rs", include_str!("shim/io.rs")),
    ("io/read.rs", include_str!("shim/io/read.rs")),
    ("io/write.rs", include_str!("shim/io/write.rs")),
];

/// What an error of the compiler may name, and what that means to the user.
#[rustfmt::skip]
const LEFT_OUT: [(&[&str], &str); 7] = [
    (&["HashMap", "hash_map"], "HashMap: use BTreeMap or a Vec"),
    (&["HashSet", "hash_set"], "HashSet: use BTreeSet or a Vec"),
    (&["thread", "mpsc", "channel"], NO_THREADS),
    (&["Mutex", "RwLock", "LazyLock", "OnceLock"], "locks: for a global value, use thread_local!"),
    (&["File", "fs`"], "files: use stdin and stdout"),
    (&["Instant", "SystemTime"], "clocks"),
    (&["f32", "f64", "{float}"], NO_FLOATS),
];

const ONE_FILE: &str = "to-c takes one file, and this one needs another. \
    Put that code in it, as in `mod other { ... }`";

const NO_LINKER: &str = "the linker for WebAssembly, rust-lld, is missing from this Rust. \
    rustup's Rust has it";

/// The flags that choose the target whose `usize` has this many bits.
fn target(rustc: &Rustc, usize_bits: u64) -> Result<Vec<OsString>> {
    if usize_bits == 64 {
        let (target, sysroot) = (wasm64::TARGET.into(), wasm64::sysroot(rustc)?.into());
        return Ok(vec!["--target".into(), target, "--sysroot".into(), sysroot]);
    }
    if !Path::new(&rustc.print(&["target-libdir", "--target", WASM32])?).is_dir() {
        return Err(format!(
            "{:?} lacks the target for --usize-bits 32. Run:\n    rustup target add {WASM32}",
            rustc.name
        ));
    }
    Ok(vec!["--target".into(), WASM32.into()])
}

pub struct Compiler {
    rustc: Rustc,
    usize_bits: u64,
    target: Vec<OsString>,
    shim_flags: Vec<&'static str>,
    scratch: Scratch,
}

impl Compiler {
    /// Gets ready to build `source`.
    pub fn new(rustc: Rustc, source: &str, usize_bits: u64) -> Result<Compiler> {
        let mut compiler = Compiler {
            target: target(&rustc, usize_bits)?,
            rustc,
            usize_bits,
            shim_flags: Vec::new(),
            scratch: Scratch::new()?,
        };
        let folder = &compiler.scratch.0;
        // In a folder of its own, where the user's `mod io;` does not find it.
        std::fs::create_dir_all(folder.join("shim/io")).map_err(project::about(folder))?;
        for (name, text) in SHIM {
            compiler.scratch.file(&format!("shim/{name}"), text)?;
        }
        compiler.scratch.file("plain.rs", source)?;
        // Added at the end, this leaves the line numbers as they are.
        compiler
            .scratch
            .file("main.rs", format!("{source}\n::std::start!{{main}}\n"))?;
        if words(source)
            .windows(2)
            .any(|pair| pair == ["fn", "fmt"] || pair[1] == "from_fn")
        {
            compiler.shim_flags.push("--cfg=own_formatting");
        }
        // Before that version, `core` has no stable `Error`, and so neither has our std.
        if compiler.rustc.is_at_least(81) {
            compiler.shim_flags.push("--cfg=core_has_error");
        }
        Ok(compiler)
    }

    /// Our std for a program of this edition. Each of its two forms is built at most once.
    fn shim(&self, edition: &str) -> Result<PathBuf> {
        let is_old = edition < "2021";
        let suffix = if is_old { "-old" } else { "" };
        let library = self.scratch.0.join(format!("libstd{suffix}.rlib"));
        if library.exists() {
            return Ok(library);
        }
        let mut shim = self.command("shim/lib.rs", "2021", "s");
        shim.args(["--crate-type=rlib", "--crate-name=std"]);
        shim.args(&self.target).args(&self.shim_flags);
        // On wasm64 it needs one unstable function. The user's file never gets this variable.
        shim.envs((self.usize_bits == 64).then_some(("RUSTC_BOOTSTRAP", "1")));
        shim.args(is_old.then_some("--cfg=old_panic"));
        shim.arg(format!("-Cextra-filename={suffix}"));
        let output = run(&mut shim)?;
        if !output.status.success() {
            return Err(format!(
                "the std of to-c does not build:\n{}",
                String::from_utf8_lossy(&output.stderr)
            ));
        }
        Ok(library)
    }

    fn command(&self, file: &str, edition: &str, level: &str) -> Command {
        let (folder, mut command) = (&self.scratch.0, self.rustc.command());
        command.arg(folder.join(file)).arg(hide_folder(folder, ""));
        command.arg("--out-dir").arg(folder);
        command.args(["--edition", edition, &format!("-Copt-level={level}")]);
        command.args(["-Ccodegen-units=1", "-Cpanic=abort", "-Awarnings"]);
        command
    }

    /// The module, optimised at this level, in the first of `editions` that takes the source.
    pub fn to_wasm(&self, editions: &[String], level: &str) -> Result<Vec<u8>> {
        let mut refusals = Vec::new();
        for edition in editions {
            let output = run(&mut self.wasm_command(edition, level)?)?;
            if output.status.success() {
                return project::read(&self.scratch.0.join("main.wasm"));
            }
            let wasm_message = String::from_utf8_lossy(&output.stderr);
            if wasm_message.lines().any(says_that_the_linker_is_missing) {
                return Err(format!("{NO_LINKER}\n{}", wasm_message.trim_end()));
            }
            let plain = run(self.command("plain.rs", edition, "0").arg("--emit=obj"))?;
            if plain.status.success() {
                return Err(what_is_left_out(&wasm_message, self.usize_bits));
            }
            let message = String::from_utf8_lossy(&plain.stderr).replace("plain.rs", "main.rs");
            if message.contains("error[E0583]") || message.contains("error: couldn't read") {
                return Err(format!("{ONE_FILE}\n{}", message.trim_end()));
            }
            refusals.push(message);
        }
        let others = match editions.len() {
            1 => "",
            _ => " and on every other",
        };
        Err(format!(
            "plain rustc refuses this file too, on edition {}{others}:\n{}",
            editions[0], refusals[0]
        ))
    }

    fn wasm_command(&self, edition: &str, level: &str) -> Result<Command> {
        let mut std = OsString::from("std=");
        std.push(self.shim(edition)?);
        let mut build = self.command("main.rs", edition, level);
        build
            .args(&self.target)
            .args(["--crate-type=cdylib", "-Clto"]);
        build.args(["-Cstrip=symbols", "--extern"]).arg(std);
        // The export tells us which function is the 128-bit product, for `Mul` in `runtime.rs`.
        build.arg("-Clink-arg=--export-if-defined=__multi3");
        // `runtime.rs` puts the stack elsewhere, so the data can have the short addresses.
        build.arg("-Clink-arg=-zstack-size=16");
        Ok(build)
    }
}

fn says_that_the_linker_is_missing(line: &str) -> bool {
    line.starts_with("error: linker `") && line.ends_with("` not found")
}

/// Explains the compiler's `message` for a program that builds with the real std.
fn what_is_left_out(message: &str, usize_bits: u64) -> String {
    let errors = String::from_iter(message.lines().filter(|line| line.starts_with("error")));
    let named = LEFT_OUT
        .iter()
        .filter(|(names, _)| names.iter().any(|name| errors.contains(name)));
    let mut why =
        String::from_iter(named.map(|(_, what)| format!("to-c does not support {what}\n")));
    if why.is_empty() {
        why += "it does not build with the part of std that to-c supports";
        why.extend((usize_bits == 32).then_some(", and a 32-bit usize"));
        why += ":\n";
    }
    why + message.trim_end()
}
