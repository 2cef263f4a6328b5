//! Finds the inputs and expected outputs in a folder, ours or anyone's.

use super::target::Target;
use crate::project::{self, ending};
use crate::terminal::complain;
use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// Deeper than this, a folder is taken to hold a link to itself.
const DEEPEST: usize = 16;

pub struct Pair {
    /// The input's path below the problem's folder, without its ending.
    pub name: String,
    input: PathBuf,
    output: PathBuf,
}

impl Pair {
    /// The input and the expected output.
    pub fn read(&self) -> Result<[Vec<u8>; 2]> {
        Ok([
            project::read_saved(&self.input)?,
            project::read_saved(&self.output)?,
        ])
    }
}

/// The problems that have a folder here. A misspelt folder must not pass unseen.
pub fn targets_in(folder: &Path) -> Result<Vec<Target>> {
    let hint = "expected PROBLEM/NAME.in. For a folder of one problem's files, name the problem";
    let mut targets = Vec::new();
    for path in entries(folder)?.0 {
        let target = owner(&path).map_err(|why| format!("{}: {why}\n{hint}", folder.display()))?;
        if !targets.contains(&target) {
            targets.push(target);
        }
    }
    if targets.is_empty() {
        return Err(format!("no cases in {}: {hint}", folder.display()));
    }
    Ok(targets)
}

/// The pairs in a problem's folder. If it has none and `may_be_flat`, those in `folder` itself.
pub fn pairs_of(target: &Target, folder: &Path, may_be_flat: bool) -> Result<Vec<Pair>> {
    let (mut folders, mut files) = entries(folder).map_err(|why| format!("no cases in {why}"))?;
    let own = Vec::from_iter(
        folders
            .iter()
            .filter(|path| owner(path).as_ref() == Ok(target)),
    );
    let mut pairs = Vec::new();
    if own.is_empty() && may_be_flat {
        folders.retain(|path| owner(path).is_err());
        collect(folder, (folders, files), &mut pairs, 0)?;
    } else {
        for path in own {
            collect(path, entries(path)?, &mut pairs, 0)?;
        }
        files.retain(|path| ending(path) == "in");
        warn_of(&files, "in no problem's folder");
    }
    if pairs.is_empty() {
        let (folder, name) = (folder.display(), &target.name);
        return Err(format!("no cases in {folder}: expected {name}/NAME.in"));
    }
    Ok(pairs)
}

fn owner(folder: &Path) -> Result<Target> {
    Target::named(&folder.file_name().unwrap_or_default().to_string_lossy())
}

type Entries = (Vec<PathBuf>, Vec<PathBuf>);

/// The folders and the files in a folder, sorted, without hidden ones such as `._name.in`.
fn entries(folder: &Path) -> Result<Entries> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(project::about(folder))? {
        let entry = entry.map_err(project::about(folder))?;
        let name = entry.file_name();
        if !name.to_string_lossy().starts_with('.') && name != "__MACOSX" {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths.into_iter().partition(|path| path.is_dir()))
}

fn collect(
    top: &Path,
    (folders, files): Entries,
    pairs: &mut Vec<Pair>,
    depth: usize,
) -> Result<()> {
    let (inputs, mut others): Entries = files.into_iter().partition(|path| ending(path) == "in");
    for input in inputs {
        let with = |end| {
            others
                .iter()
                .position(|path| path.file_stem() == input.file_stem() && ending(path) == end)
        };
        let output = with("out").or_else(|| with("ans"));
        let output = output.ok_or(format!("{} has no .out or .ans file", input.display()))?;
        let name = input.strip_prefix(top).unwrap_or(&input).with_extension("");
        pairs.push(Pair {
            name: name.to_string_lossy().into(),
            input,
            output: others.remove(output),
        });
    }
    warn_of(&others, "not part of a pair NAME.in and NAME.out");
    for folder in folders {
        if depth == DEEPEST {
            return Err(format!("{} is nested too deeply", folder.display()));
        }
        collect(top, entries(&folder)?, pairs, depth + 1)?;
    }
    Ok(())
}

fn warn_of(skipped: &[PathBuf], why: &str) {
    match skipped {
        [] => {}
        [file] => complain(&format!("warning: skipped {file:?}: {why}")),
        [file, more @ ..] => complain(&format!(
            "warning: skipped {file:?} and {} more: {why}",
            more.len()
        )),
    }
}
