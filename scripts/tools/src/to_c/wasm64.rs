//! Builds Rust's `core` and `alloc` for 64-bit WebAssembly, for which rustup has none.
//! It calls rustc itself, because Cargo would download what the rest of std depends on.

use super::rustc::{self, hide_folder, Rustc};
use crate::project::{self, Scratch};
use crate::{terminal::complain, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub const TARGET: &str = "wasm64-unknown-unknown";

/// Before Rust 1.89, `rust-src` lacks `compiler_builtins`.
const OLDEST_MINOR: u32 = 89;

const KNOWN_TO_WORK: &str = "1.95.0";

/// Each crate's name, folder and features, after those that it needs.
const CRATES: [(&str, &str, &[&str]); 3] = [
    ("core", "core", &[]),
    (
        "compiler_builtins",
        "compiler-builtins/compiler-builtins",
        &["compiler-builtins", "mem", "unmangled-names"],
    ),
    ("alloc", "alloc", &[]),
];

/// The folder to give rustc as its `--sysroot`. It is built once for each compiler.
pub fn sysroot(rustc: &Rustc) -> Result<PathBuf> {
    let home = rustc.print(&["sysroot"])?;
    let sum = project::checksum(&format!("{} {home}", rustc.full_version));
    let all = project::root().join("target/wasm64");
    let sysroot = all.join(format!("{sum:08x}"));
    if sysroot.is_dir() {
        return Ok(sysroot);
    }
    let sources = sources(rustc, Path::new(&home))?;
    complain("note: building Rust's library for a 64-bit usize. This takes about 20 s, only once");
    let draft = Scratch::new()?;
    build(rustc, &sources, &draft.0)?;
    // It appears whole or not at all. If another run was first, that one's is as good.
    fs::create_dir_all(&all).map_err(project::about(&all))?;
    match fs::rename(&draft.0, &sysroot) {
        Err(error) if !sysroot.is_dir() => Err(project::about(&sysroot)(error)),
        _ => Ok(sysroot),
    }
}

fn sources(rustc: &Rustc, home: &Path) -> Result<PathBuf> {
    let (name, sources) = (&rustc.name, home.join("lib/rustlib/src/rust/library"));
    if !rustc.is_at_least(OLDEST_MINOR) {
        return Err(format!(
            "a 64-bit usize needs Rust 1.{OLDEST_MINOR} or later, and {name:?} is {}. Run:\n    \
             rustup update\n    rustup component add rust-src",
            rustc.version()
        ));
    }
    if !sources.join("core").is_dir() {
        return Err(format!(
            "{name:?} lacks the source of its library, which a 64-bit usize needs. Run:\n    \
             rustup component add rust-src"
        ));
    }
    Ok(sources)
}

fn build(rustc: &Rustc, sources: &Path, sysroot: &Path) -> Result<()> {
    let libraries = sysroot.join(format!("lib/rustlib/{TARGET}/lib"));
    for (name, folder, features) in CRATES {
        let mut build = rustc.command();
        // The library is written in unstable Rust.
        build.env("RUSTC_BOOTSTRAP", "1");
        build.arg(sources.join(folder).join("src/lib.rs"));
        build.args(["--crate-name", name, "--crate-type=rlib", "--edition=2024"]);
        build.args(["--target", TARGET, "-Copt-level=3", "-Ccodegen-units=1"]);
        build.args(["--cap-lints=allow", "-Zforce-unstable-if-unmarked"]);
        build.args(features.iter().map(|it| format!("--cfg=feature={it:?}")));
        build.arg(hide_folder(sources, "library"));
        build.arg("--sysroot").arg(sysroot);
        let output = rustc::run(build.arg("--out-dir").arg(&libraries))?;
        if !output.status.success() {
            return Err(format!(
                "{} cannot build its `{name}` for a 64-bit usize:\n{}\n{}",
                rustc.version(),
                String::from_utf8_lossy(&output.stderr).trim_end(),
                advice_after_failure(rustc)
            ));
        }
    }
    Ok(())
}

fn advice_after_failure(rustc: &Rustc) -> String {
    let machine = "The cause may be on this machine, such as a full disk.";
    if rustc.version() == format!("rustc {KNOWN_TO_WORK}") {
        return format!("This version of Rust is known to work. {machine}");
    }
    format!(
        "{machine} If it is not, try Rust {KNOWN_TO_WORK}, which is known to work:\n    \
         rustup toolchain install {KNOWN_TO_WORK} --component rust-src\n    \
         export WASM_RUSTC=\"$(rustup which --toolchain {KNOWN_TO_WORK} rustc)\""
    )
}
