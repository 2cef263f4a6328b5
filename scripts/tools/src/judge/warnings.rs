//! The compiler's warnings that often name the line of a first draft's mistake.

use super::{compiler::Call, source::WHOLE_ARRAYS};
use crate::Result;
use std::collections::HashSet;

const MOST_WARNINGS: usize = 2;

/// This undoes the real build's silence about `return`, without making any warning an error.
/// GCC does not warn of an end that it has guarded with a trap.
const FLAGS: &str = "-Wall -Wreturn-type -Wno-error=return-type -fno-sanitize=return";

/// How both compilers mark a wrong format, a variable that is not set, and a missing `return`.
/// Neither misses the `return` of `main`.
const WANTED: [&str; 12] = [
    "[-Wformat=]",
    "[-Wformat]",
    "[-Wformat-extra-args]",
    "[-Wformat-insufficient-args]",
    "[-Wformat-invalid-specifier]",
    "[-Wuninitialized]",
    "[-Wmaybe-uninitialized]",
    "[-Wsometimes-uninitialized]",
    "no return statement",
    "control reaches end",
    "control may reach end",
    "does not return a value",
];

/// The first of them, each as `mine.c:4: WORDS`. `real` is the call that built the program.
pub fn compile_and_pick(real: &Call) -> Result<Vec<String>> {
    // GCC finds some only while it optimises, so this is a whole build.
    let mut call = real.without(WHOLE_ARRAYS).with(FLAGS);
    call.output = "warned";
    let (mut warnings, mut lines) = (Vec::new(), HashSet::new());
    for warning in call.compile_for_warnings()? {
        let (Some(line), Some((_, words))) =
            (call.line_of(&warning), warning.split_once(": warning: "))
        else {
            continue;
        };
        if WANTED.iter().any(|mark| words.contains(mark)) && lines.insert(line) {
            let words = words.split(" [-W").next().unwrap_or(words);
            warnings.push(format!("{}:{line}: {words}", call.file));
        }
    }
    warnings.truncate(MOST_WARNINGS);
    Ok(warnings)
}
