//! A crate's submit.c: where it is, what it records, and whether it is current.

use crate::to_c::{self, Options, DEFAULT};
use crate::{project, Result};
use std::path::PathBuf;

pub fn path(name: &str) -> PathBuf {
    project::root().join(name).join("submit.c")
}

/// A missing file reads as an empty one.
fn read(name: &str) -> Result<Vec<u8>> {
    match path(name).exists() {
        true => project::read_saved(&path(name)),
        false => Ok(Vec::new()),
    }
}

/// As the shell leaves it for `> submit.c`, before we can read it.
pub fn exists_but_is_empty(name: &str) -> bool {
    path(name).metadata().is_ok_and(|file| file.len() == 0)
}

/// The defaults, unless to-c generated the file.
pub fn recorded_options(name: &str) -> Result<Options> {
    Ok(to_c::origin(&read(name)?).map_or(DEFAULT, |origin| origin.options))
}

/// The user's text above the old header, and the options in it. An error says why the file
/// is not ours to replace.
pub fn what_stays(name: &str) -> Result<(Vec<u8>, Options)> {
    let old = read(name)?;
    if old.is_empty() {
        return Ok((old, DEFAULT));
    }
    let origin = to_c::origin(&old).ok_or("to-c did not generate it")?;
    Ok((origin.above, origin.options))
}

/// Whether to-c made it, but from another main.rs or in another version.
pub fn is_stale(name: &str) -> Result<bool> {
    let current = to_c::fingerprint(&project::read_text(&project::source(name))?);
    let origin = to_c::origin(&read(name)?);
    Ok(origin.is_some_and(|origin| !origin.text.contains(&current)))
}
