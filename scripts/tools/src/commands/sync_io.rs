//! `make sync-io`: copies one solution's input and output block to the others.

use super::{update::update, Status};
use crate::judge::target::Target;
use crate::problems::{Problem, ALL};
use crate::project::{self, find_line, IO_BLOCK, TESTS};
use crate::Result;

pub fn main(words: &[String]) -> Result<Status> {
    let [from] = words else {
        return Err("usage: make -C scripts sync-io FROM=PROBLEM".into());
    };
    let [_, block, _] = parts(Target::named(from)?.with_reference()?)?;
    // All are read first, so that an error changes none.
    let sources: Vec<_> = ALL.iter().copied().map(parts).collect::<Result<_>>()?;
    for (problem, [game, _, tests]) in ALL.iter().zip(sources) {
        update(&project::source(problem.name), game + &block + &tests)?;
    }
    Ok(Status::Passed)
}

/// A main.rs before its block, the block, and the rest.
pub fn parts(problem: &Problem) -> Result<[String; 3]> {
    let source = project::read_text(&project::source(problem.name))?;
    match (find_line(&source, IO_BLOCK), find_line(&source, TESTS)) {
        (Some(start), Some(end)) if start < end => {
            Ok([&source[..start], &source[start..end], &source[end..]].map(String::from))
        }
        _ => Err(format!(
            "{}/src/main.rs needs the line {IO_BLOCK:?}, then {TESTS:?}",
            problem.name
        )),
    }
}
