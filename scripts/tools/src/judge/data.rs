//! Finds the inputs and expected outputs in a folder, ours or anyone's.

use super::target::Target;
use crate::project::{self, ending, entries, Entries};
use crate::terminal::complain;
use crate::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Deeper than this, a folder is taken to hold a link to itself.
const DEEPEST: usize = 16;

/// The pair that comes first, because its failure is the easiest to understand.
pub const SAMPLE: &str = "sample";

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
    let pairs = find(target, folder, may_be_flat)?;
    if pairs.is_empty() {
        let (folder, name) = (folder.display(), &target.name);
        return Err(format!("no cases in {folder}: expected {name}/NAME.in"));
    }
    Ok(pairs)
}

/// A problem's pairs in the checkout. It may have none.
pub fn fixtures_of(target: &Target) -> Result<Vec<Pair>> {
    find(target, &project::root().join("fixtures"), false)
}

fn find(target: &Target, folder: &Path, may_be_flat: bool) -> Result<Vec<Pair>> {
    let (mut folders, mut files) = entries(folder).map_err(|why| format!("no cases in {why}"))?;
    let mut own = folders.clone();
    own.retain(|path| match owner(path) {
        Ok(owner) => owner == *target,
        Err(_) => project::file_name(path).eq_ignore_ascii_case(&target.name),
    });
    let mut pairs = Vec::new();
    if own.is_empty() && may_be_flat {
        folders.retain(|path| owner(path).is_err());
        collect(folder, (folders, files), &mut pairs, 0)?;
    } else {
        for path in own {
            collect(&path, entries(&path)?, &mut pairs, 0)?;
        }
        files.retain(|path| ending(path) == "in");
        warn_of(&files, "in no problem's folder");
    }
    pairs.sort_by_key(|pair| pair.name != SAMPLE);
    Ok(pairs)
}

fn owner(folder: &Path) -> Result<Target> {
    Target::named(&project::file_name(folder))
}

fn collect(top: &Path, (folders, files): Entries, to: &mut Vec<Pair>, depth: usize) -> Result<()> {
    let (mut inputs, mut others) = (Vec::new(), Vec::new());
    let mut outputs = HashMap::<PathBuf, Vec<PathBuf>>::new();
    for path in files {
        match ending(&path).as_str() {
            "in" => inputs.push(path),
            "out" | "ans" => outputs
                .entry(path.with_extension(""))
                .or_default()
                .push(path),
            _ => others.push(path),
        }
    }
    for input in inputs {
        let own = outputs.remove(&input.with_extension(""));
        let output = agreed(&input, own.unwrap_or_default())?;
        let name = input.strip_prefix(top).unwrap_or(&input).with_extension("");
        to.push(Pair {
            name: name.to_string_lossy().into(),
            input,
            output,
        });
    }
    others.extend(outputs.into_values().flatten());
    others.sort();
    warn_of(&others, "not part of a pair NAME.in and NAME.out");
    for folder in folders {
        if depth == DEEPEST {
            return Err(format!("{} is nested too deeply", folder.display()));
        }
        collect(top, entries(&folder)?, to, depth + 1)?;
    }
    Ok(())
}

/// The output of an input. If it has two, one may be what the user's program printed.
fn agreed(input: &Path, mut outputs: Vec<PathBuf>) -> Result<PathBuf> {
    let last = outputs.pop();
    let last = last.ok_or(format!("{} has no .out or .ans file", input.display()))?;
    for other in outputs {
        let [a, b] = [project::read_saved(&other)?, project::read_saved(&last)?];
        if a.strip_suffix(b"\n").unwrap_or(&a) != b.strip_suffix(b"\n").unwrap_or(&b) {
            return Err(format!(
                "{other:?} and {last:?} disagree: keep only the right one"
            ));
        }
    }
    Ok(last)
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
