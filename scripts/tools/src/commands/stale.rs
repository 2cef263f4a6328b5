//! Plain `make`: warns if a crate's submit.c was made from another main.rs, or by another to-c.

use super::{submit_file, Status};
use crate::terminal::{complain, quoted, script};
use crate::Result;

pub fn main(words: &[String]) -> Result<Status> {
    let [name] = words else {
        return Err("usage: tools stale CRATE".into());
    };
    let (scripts, only) = (script(""), quoted(name));
    match submit_file::is_stale(name) {
        Ok(false) => {}
        Ok(true) => complain(&format!(
            "warning: {name}/submit.c is out of date, because its main.rs or to-c has changed: \
             run make -C {scripts} submit ONLY={only}"
        )),
        Err(why) => complain(&format!("warning: {name}/submit.c may be old: {why}")),
    }
    Ok(Status::Passed)
}
