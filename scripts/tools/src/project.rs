//! The checkout: where things are, building a solution, and files.

use crate::{os, Result};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io};

/// The lines that begin the last two parts of a main.rs.
pub const IO_BLOCK: &str = "// ---- Input and output, the same in all six solutions. \
    Put your own helpers above this line. ----";
pub const TESTS: &str = "// ---- Tests ----";

/// Where a source has this whole line.
pub fn find_line(source: &str, line: &str) -> Option<usize> {
    let mut start = 0;
    for own in source.split_inclusive('\n') {
        if own.trim_end() == line {
            return Some(start);
        }
        start += own.len();
    }
    None
}

/// A Rust file outside any crate gets the first of these that takes it.
pub const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];

/// The scripts say where the checkout is now; tests use where it was built.
pub fn root() -> PathBuf {
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    env::var_os("PROJECT_ROOT")
        .map_or_else(|| built_in.unwrap_or(Path::new(".")).into(), PathBuf::from)
}

pub fn source(name: &str) -> PathBuf {
    root().join(name).join("src/main.rs")
}

/// The names of the crates: our six, and those that a user has added.
pub fn crates() -> Result<Vec<String>> {
    let names = entries(&root())?
        .0
        .into_iter()
        .map(|path| file_name(&path).into_owned());
    Ok(names.filter(|name| source(name).is_file()).collect())
}

/// The name of the crate whose main.rs is this file.
pub fn crate_of(file: &Path) -> Option<String> {
    let file = file.canonicalize().ok()?;
    let name = file_name(file.ancestors().nth(2)?).into_owned();
    (source(&name).canonicalize().ok()? == file).then_some(name)
}

/// The edition in which Cargo builds a crate's main.rs.
pub fn edition(name: &str) -> Result<String> {
    let output = Command::new("cargo")
        .args(["metadata", "-q", "--no-deps", "--format-version=1"])
        .current_dir(root().join(name))
        .output()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    // In this JSON, the edition of each target follows its path.
    let json = String::from_utf8_lossy(&output.stdout);
    let rest = json.split_once(&format!(r#"/{name}/src/main.rs","edition":""#));
    let year = rest.and_then(|(_, rest)| rest.split('"').next());
    year.map(String::from).ok_or_else(|| {
        let why = String::from_utf8_lossy(&output.stderr);
        format!("Cargo gives no edition for {name}/src/main.rs\n{why}")
    })
}

/// Builds a solution for release and gives the path of its binary.
pub fn build(name: &str) -> Result<PathBuf> {
    // Cargo trusts dates, so a checksum among the flags makes it see any other source.
    let sum = checksum(&contents(&root().join(name).join("src"))?);
    let host = host()?;
    let status = Command::new("cargo")
        .args(["rustc", "-q", "--release", "--target-dir", "target"])
        .args(["--target", &host, "-p", name, "--bin", name])
        .args(["--", &format!("-Cmetadata={sum}")])
        .current_dir(root())
        .stdin(Stdio::null())
        .status()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if !status.success() {
        return Err(format!("{name} does not build"));
    }
    Ok(root().join("target").join(host).join("release").join(name))
}

/// This machine as a Rust target. Naming it overrides any target in Cargo's config.
pub fn host() -> Result<String> {
    let output = Command::new("rustc")
        .arg("-vV")
        .current_dir(root())
        .output();
    let output = output.map_err(|error| format!("cannot run rustc: {error}"))?;
    let text = String::from_utf8_lossy(&output.stdout);
    let host = text.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.ok_or("rustc -vV names no host")?.into())
}

pub type Entries = (Vec<PathBuf>, Vec<PathBuf>);

/// The folders and the files in a folder, sorted, without hidden ones such as `._name.in`.
pub fn entries(folder: &Path) -> Result<Entries> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder))? {
        paths.push(entry.map_err(about(folder))?.path());
    }
    paths.retain(|path| !file_name(path).starts_with('.') && !path.ends_with("__MACOSX"));
    paths.sort();
    Ok(paths.into_iter().partition(|path| path.is_dir()))
}

/// The names and the text of all Rust files below a path.
fn contents(folder: &Path) -> Result<String> {
    let (folders, files) = entries(folder)?;
    let mut text = String::new();
    for path in files
        .iter()
        .filter(|path| path.is_file() && ending(path) == "rs")
    {
        text += &format!("{path:?}{}", read(path)?.escape_ascii());
    }
    folders
        .iter()
        .try_fold(text, |text, path| Ok(text + &contents(path)?))
}

pub fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// What follows the last dot of a file's name, in lower case.
pub fn ending(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default();
    ending.to_string_lossy().to_lowercase()
}

/// Turns an I/O error into a message that names the file.
pub fn about(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |error| format!("{}: {error}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(about(path))
}

/// `read_saved`, for a file that must be UTF-8.
pub fn read_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(read_saved(path)?);
    text.map_err(|_| format!("{} is not UTF-8; save it as UTF-8", path.display()))
}

/// A file as a program on Windows would read it: without the byte order mark that an editor
/// adds, with LF for CRLF, and without a closing Ctrl-Z.
pub fn read_saved(path: &Path) -> Result<Vec<u8>> {
    let bytes = read(path)?;
    if bytes.iter().take(4).any(|&byte| byte == 0) {
        return Err(format!(
            "{} is not plain text; if it is UTF-16, save it as UTF-8",
            path.display()
        ));
    }
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let text = text.strip_suffix(b"\x1a").unwrap_or(text);
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    Ok(kept.map(|at| text[at]).collect())
}

pub fn write(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, text).map_err(about(path))
}

/// Saves a fixture as `name.in` and `name.out`.
pub fn write_pair(folder: &Path, name: &str, input: &str, output: &str) -> Result<()> {
    fs::create_dir_all(folder).map_err(about(folder))?;
    write(&folder.join(format!("{name}.out")), output)?;
    write(&folder.join(format!("{name}.in")), input)
}

static SCRATCHES: AtomicU32 = AtomicU32::new(0);

fn scratch_folder(number: u32) -> PathBuf {
    root().join(format!("target/scratch/{}-{number}", std::process::id()))
}

/// For a process that ends without dropping its scratch folders.
pub fn remove_scratch() {
    for number in 0..SCRATCHES.load(Ordering::SeqCst) {
        drop(Scratch(scratch_folder(number)));
    }
}

/// A folder under `target` that is removed when this is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        os::halt_if_stopping();
        let folder = scratch_folder(SCRATCHES.fetch_add(1, Ordering::SeqCst));
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(Scratch(folder))
    }

    pub fn file(&self, name: &str, text: impl AsRef<[u8]>) -> Result<PathBuf> {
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
