//! Builds a main.rs, unchanged, for WebAssembly, against the small std of `shim.rs`.

use crate::project::{self, Scratch};
use crate::Result;
use std::path::Path;
use std::process::{Command, Output};

const TARGET: &str = "wasm32-unknown-unknown";

/// The compiler's name and version, and the module that it made.
pub fn to_wasm(source: &str) -> Result<(String, Vec<u8>)> {
    let scratch = Scratch::new()?;
    let rustc = std::env::var_os("WASM_RUSTC")
        .filter(|name| !name.is_empty())
        .unwrap_or("rustc".into());
    let run = |command: &mut Command| -> Result<Output> {
        command
            .output()
            .map_err(|error| format!("cannot run {rustc:?}: {error}"))
    };
    let ask = |arguments: &[&str]| {
        let output = run(Command::new(&rustc).args(arguments))?;
        Ok::<_, String>(String::from_utf8_lossy(&output.stdout).trim().to_string())
    };
    if !Path::new(&ask(&["--print", "target-libdir", "--target", TARGET])?).is_dir() {
        return Err(format!(
            "{rustc:?} lacks the WebAssembly target. Run:\n    rustup target add {TARGET}"
        ));
    }
    let version: Vec<String> = ask(&["--version"])?
        .split(' ')
        .take(2)
        .map(String::from)
        .collect();

    // Added at the end, this leaves the line numbers of main.rs as they are.
    let entry = "#[allow(unused_imports)] use crate::prelude::*; pub fn start() { main() }";
    scratch.file("main.rs", format!("{source}\n{entry}\n"))?;
    let shim = scratch.file("shim.rs", include_str!("shim.rs"))?;
    let (wasm, mut folder) = (
        scratch.0.join("main.wasm"),
        scratch.0.clone().into_os_string(),
    );
    folder.push("=");
    let output = run(Command::new(&rustc)
        .args([
            "--edition=2021",
            "--crate-type=cdylib",
            "--target",
            TARGET,
            "--cfg=with_solution",
        ])
        .args([
            "-Copt-level=2",
            "-Clto",
            "-Ccodegen-units=1",
            "-Cpanic=abort",
            "-Ctarget-cpu=mvp",
        ])
        .args(["-Cstrip=symbols", "-Awarnings", "--remap-path-prefix"])
        .args([
            folder.as_os_str(),
            shim.as_os_str(),
            "-o".as_ref(),
            wasm.as_os_str(),
        ]))?;
    if !output.status.success() {
        return Err(format!(
            "main.rs does not build against the part of std that to-c supports \
             (see scripts/tools/src/to_c/shim.rs):\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ));
    }
    Ok((version.join(" "), project::read(&wasm)?))
}
