//! The one way in which a make target changes a file of the checkout.

use crate::terminal::printable;
use crate::{project, say, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Holds every file that was replaced, since a user may have typed in it.
const REPLACED: &str = ".replaced";

/// Gives a file this text, whole or not at all, and names it if that is a change.
pub fn update(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let text = text.as_ref();
    if fs::read(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    let name = path.strip_prefix(project::root()).unwrap_or(path);
    let shown = |name: &Path| printable(&name.to_string_lossy(), 200);
    // A link stays a link.
    let file = path.canonicalize().unwrap_or(path.into());
    let draft = file.with_file_name(format!(".draft-{}", std::process::id()));
    let copy = replace(name, &file, &draft, text).map_err(|error| {
        let _ = fs::remove_file(&draft);
        format!("cannot write {}, so it is unchanged: {error}", shown(name))
    })?;
    say!("wrote {}", shown(name));
    if let Some(copy) = copy {
        say!("    the old file is now {}", shown(&copy));
    }
    Ok(())
}

/// Gives the name of the old file's copy, if there was an old file.
fn replace(name: &Path, file: &Path, draft: &Path, text: &[u8]) -> io::Result<Option<PathBuf>> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fill(File::create(draft)?, text, file)?;
    let copy = file.exists().then(|| keep(name, file)).transpose();
    let copy = copy.map_err(|why| io::Error::other(format!("no copy in {REPLACED}: {why}")))?;
    fs::rename(draft, file)?;
    Ok(copy)
}

/// Copies `file` to `.replaced/N/name`, with the first N for which that is free.
fn keep(name: &Path, file: &Path) -> io::Result<PathBuf> {
    let (old, mut number) = (fs::read(file)?, 1);
    loop {
        let copy = Path::new(REPLACED).join(number.to_string()).join(name);
        let path = project::root().join(&copy);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        match File::options().write(true).create_new(true).open(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            new => {
                let filled = fill(new?, &old, file);
                if filled.is_err() {
                    let _ = fs::remove_file(path);
                }
                return filled.map(|()| copy);
            }
        }
    }
}

/// Writes `text` to the disk, with the permissions of `model` if that exists.
fn fill(mut new: File, text: &[u8], model: &Path) -> io::Result<()> {
    if let Ok(old) = fs::metadata(model) {
        new.set_permissions(old.permissions())?;
    }
    new.write_all(text)?;
    new.sync_all()
}
