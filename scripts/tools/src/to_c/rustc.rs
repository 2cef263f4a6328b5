//! The compiler that to-c uses: `$WASM_RUSTC`, or else `rustc`.

use crate::Result;
use std::ffi::OsString;
use std::process::{Command, Output};

pub struct Rustc {
    pub name: OsString,
    /// With its commit, which tells one nightly from the next.
    pub full_version: String,
}

impl Rustc {
    pub fn find() -> Result<Rustc> {
        let name = std::env::var_os("WASM_RUSTC").filter(|name| !name.is_empty());
        let name = name.unwrap_or("rustc".into());
        let full_version = answer(Command::new(&name).arg("--version"))?;
        Ok(Rustc { name, full_version })
    }

    /// Such as "rustc 1.95.0".
    pub fn version(&self) -> String {
        Vec::from_iter(self.full_version.split(' ').take(2)).join(" ")
    }

    /// Whether it is Rust 1.`minor` or later.
    pub fn is_at_least(&self, minor: u32) -> bool {
        let own = self.full_version.split('.').nth(1);
        own.and_then(|own| own.parse().ok()) >= Some(minor)
    }

    pub fn command(&self) -> Command {
        Command::new(&self.name)
    }

    /// What `rustc --print` says.
    pub fn print(&self, words: &[&str]) -> Result<String> {
        answer(self.command().arg("--print").args(words))
    }
}

pub fn run(command: &mut Command) -> Result<Output> {
    let output = command.output();
    output.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))
}

fn answer(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&run(command)?.stdout).trim().into())
}

/// The flag that writes `short` for a folder of this machine, which must not reach the C.
pub fn hide_folder(folder: &std::path::Path, short: &str) -> OsString {
    let mut flag = OsString::from("--remap-path-prefix=");
    flag.push(folder);
    flag.push(format!("={short}"));
    flag
}

#[test]
fn a_version_is_at_least_itself_and_not_the_next() {
    let rustc = Rustc {
        name: "rustc".into(),
        full_version: "rustc 1.89.0 (29483883e 2025-08-04)".into(),
    };
    let answers = [9, 88, 89, 90, 100].map(|minor| rustc.is_at_least(minor));
    assert_eq!(answers, [true, true, true, false, false]);
}
