//! Builds a Rust file, unchanged, for WebAssembly, with `shim/` in place of std.

use super::{callee::NO_THREADS, reader::NO_FLOATS};
use crate::project::{self, Scratch};
use crate::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const TARGET: &str = "wasm32-unknown-unknown";

const SHIM: [(&str, &str); 6] = [
    ("lib.rs", include_str!("shim/lib.rs")),
    ("heap.rs", include_str!("shim/heap.rs")),
    ("thread.rs", include_str!("shim/thread.rs")),
    ("io.rs", include_str!("shim/io.rs")),
    ("io/read.rs", include_str!("shim/io/read.rs")),
    ("io/write.rs", include_str!("shim/io/write.rs")),
];

/// What an error of the compiler may name, and what that means to the user.
#[rustfmt::skip]
const LEFT_OUT: [(&[&str], &str); 6] = [
    (&["HashMap", "hash_map"], "HashMap: use BTreeMap or a Vec"),
    (&["HashSet", "hash_set"], "HashSet: use BTreeSet or a Vec"),
    (&["thread", "mpsc", "channel", "Mutex", "RwLock"], NO_THREADS),
    (&["File", "fs`"], "files: use stdin and stdout"),
    (&["Instant", "SystemTime"], "clocks"),
    (&["f32", "f64", "{float}"], NO_FLOATS),
];

const ONE_FILE: &str = "to-c takes one file, and this one needs another. \
    Put that code in it, as in `mod other { ... }`";

fn words(source: &str) -> Vec<&str> {
    let pieces = source.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty()).collect()
}

pub struct Compiler {
    rustc: OsString,
    /// Such as "rustc 1.95.0".
    pub version: String,
    shim_flags: Vec<&'static str>,
    scratch: Scratch,
}

impl Compiler {
    /// Gets ready to build `source`.
    pub fn new(source: &str) -> Result<Compiler> {
        let rustc = std::env::var_os("WASM_RUSTC").filter(|name| !name.is_empty());
        let mut compiler = Compiler {
            rustc: rustc.unwrap_or("rustc".into()),
            version: String::new(),
            shim_flags: Vec::new(),
            scratch: Scratch::new()?,
        };
        let ask = |words: &[&str]| {
            let output = compiler.run(Command::new(&compiler.rustc).args(words))?;
            Ok::<_, String>(String::from_utf8_lossy(&output.stdout).trim().to_string())
        };
        if !Path::new(&ask(&["--print", "target-libdir", "--target", TARGET])?).is_dir() {
            let rustc = &compiler.rustc;
            return Err(format!(
                "{rustc:?} lacks the WebAssembly target. Run:\n    rustup target add {TARGET}"
            ));
        }
        compiler.version = Vec::from_iter(ask(&["--version"])?.split(' ').take(2)).join(" ");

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
        let minor = compiler.version.split('.').nth(1);
        if minor.and_then(|minor| minor.parse().ok()) >= Some(81) {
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
        shim.args(["--target", TARGET, "--crate-type=rlib", "--crate-name=std"]);
        shim.args(&self.shim_flags);
        shim.args(is_old.then_some("--cfg=old_panic"));
        shim.arg(format!("-Cextra-filename={suffix}"));
        let output = self.run(&mut shim)?;
        if !output.status.success() {
            return Err(format!(
                "the std of to-c does not build:\n{}",
                String::from_utf8_lossy(&output.stderr)
            ));
        }
        Ok(library)
    }

    fn run(&self, command: &mut Command) -> Result<Output> {
        command
            .output()
            .map_err(|error| format!("cannot run {:?}: {error}", self.rustc))
    }

    fn command(&self, file: &str, edition: &str, level: &str) -> Command {
        let (folder, mut command) = (&self.scratch.0, Command::new(&self.rustc));
        let mut no_prefix = folder.clone().into_os_string();
        no_prefix.push("=");
        command
            .arg(folder.join(file))
            .arg("--out-dir")
            .arg(folder)
            .arg("--remap-path-prefix")
            .arg(no_prefix);
        command.args(["--edition", edition, &format!("-Copt-level={level}")]);
        command.args(["-Ccodegen-units=1", "-Cpanic=abort", "-Awarnings"]);
        command
    }

    /// The module, optimised at this level, in the first of `editions` that takes the source.
    pub fn to_wasm(&self, editions: &[&str], level: &str) -> Result<Vec<u8>> {
        let mut refusals = Vec::new();
        for edition in editions {
            let output = self.run(&mut self.wasm_command(edition, level)?)?;
            if output.status.success() {
                return project::read(&self.scratch.0.join("main.wasm"));
            }
            let plain = self.run(self.command("plain.rs", edition, "0").arg("--emit=obj"))?;
            if plain.status.success() {
                return Err(what_is_left_out(&String::from_utf8_lossy(&output.stderr)));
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
        build.args(["--target", TARGET, "--crate-type=cdylib", "-Clto"]);
        build.args(["-Cstrip=symbols", "--extern"]).arg(std);
        // The export tells us which function is the 128-bit product, for `Mul` in `runtime.rs`.
        build.arg("-Clink-arg=--export-if-defined=__multi3");
        // `runtime.rs` puts the stack elsewhere, so the data can have the short addresses.
        build.arg("-Clink-arg=-zstack-size=16");
        Ok(build)
    }
}

/// Explains the compiler's `message` for a program that builds with the real std.
fn what_is_left_out(message: &str) -> String {
    let errors = String::from_iter(message.lines().filter(|line| line.starts_with("error")));
    let named = LEFT_OUT
        .iter()
        .filter(|(names, _)| names.iter().any(|name| errors.contains(name)));
    let mut why =
        String::from_iter(named.map(|(_, what)| format!("to-c does not support {what}\n")));
    if why.is_empty() {
        why += "it does not build with the part of std that to-c supports, and a 32-bit usize:\n";
    }
    why + message.trim_end()
}
