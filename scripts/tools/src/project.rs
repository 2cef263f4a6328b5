//! The checkout: where things are, building a solution, and files.

use crate::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io};

/// The comments that begin the last two parts of a main.rs.
pub const IO_BLOCK: &str = "// ---- Input and output";
pub const TESTS: &str = "// ---- Tests";

/// The scripts say where the checkout is now; tests use where it was built.
pub fn root() -> PathBuf {
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    env::var_os("PROJECT_ROOT")
        .map_or_else(|| built_in.unwrap_or(Path::new(".")).into(), PathBuf::from)
}

pub fn source(name: &str) -> PathBuf {
    root().join(name).join("src/main.rs")
}

/// Builds a solution for release and gives the path of its binary.
pub fn build(name: &str) -> Result<PathBuf> {
    let status = Command::new("cargo")
        .args([
            "build",
            "-q",
            "--release",
            "--target-dir",
            "target",
            "-p",
            name,
        ])
        .current_dir(root())
        .stdin(Stdio::null())
        .status()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if !status.success() {
        return Err(format!("{name} does not build"));
    }
    Ok(root().join("target/release").join(name))
}

/// Turns an I/O error into a message that names the file.
pub fn about(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |error| format!("{}: {error}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(about(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(about(path))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).map_err(about(path))
}

/// Saves a fixture as `name.in` and `name.out`.
pub fn write_pair(folder: &Path, name: &str, input: &str, output: &str) -> Result<()> {
    fs::create_dir_all(folder).map_err(about(folder))?;
    write(&folder.join(format!("{name}.out")), output)?;
    write(&folder.join(format!("{name}.in")), input)
}

/// A folder under `target` that is removed when this is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!(
            "{}-{}",
            std::process::id(),
            MADE.fetch_add(1, Ordering::Relaxed)
        );
        let folder = root().join("target/scratch").join(name);
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(Scratch(folder))
    }

    pub fn file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.0.join(name);
        write(&path, text).map(|()| path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A checksum (FNV-1a) that is the same on every machine and compiler.
pub fn checksum(text: &str) -> u32 {
    let step = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(16_777_619);
    text.bytes().fold(2_166_136_261, step)
}
