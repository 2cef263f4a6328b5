//! The one way in which a make target changes a file of the checkout.

use crate::terminal::printable;
use crate::{project, say, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Gives a file this text, whole or not at all, and names it if that is a change.
pub fn update(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let text = text.as_ref();
    if fs::read(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    let name = path.strip_prefix(project::root()).unwrap_or(path);
    let name = printable(&name.to_string_lossy(), 200);
    // A link stays a link.
    let file = path.canonicalize().unwrap_or(path.into());
    let draft = file.with_file_name(format!(".draft-{}", std::process::id()));
    if let Err(error) = replace(&file, &draft, text) {
        let _ = fs::remove_file(draft);
        return Err(format!("cannot write {name}, so it is unchanged: {error}"));
    }
    say!("wrote {name}");
    Ok(())
}

fn replace(file: &Path, draft: &Path, text: &[u8]) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut new = File::create(draft)?;
    if let Ok(old) = fs::metadata(file) {
        new.set_permissions(old.permissions())?;
    }
    new.write_all(text)?;
    new.sync_all()?;
    fs::rename(draft, file)
}
