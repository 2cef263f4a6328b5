//! `make submit`: writes each crate's submit.c, once it is seen to do what the Rust does.

use super::{args::Args, check::TIME_LIMIT, to_c::convert_crate, update::update, Status};
use crate::judge::program::{Limits, Program};
use crate::judge::run::{End, Run};
use crate::judge::{data, source, target::Target};
use crate::project;
use crate::terminal::{complain, quoted, script, shell_path};
use crate::to_c::{self, Refusal, MEMORY_IS_FULL, POJ};
use std::path::PathBuf;
use std::process::Command;

/// Slow C is no difference, so it gets the time limit, and this many times the Rust's time.
const SLOWDOWN: u32 = 30;
const STOPPED: &str = "ran too long or printed too much, and was stopped";

pub fn main() -> crate::Result<Status> {
    let mut status = Status::Passed;
    for name in project::crates()? {
        let Err(Refusal { why, try_with }) = submit(&name) else {
            continue;
        };
        status = Status::Failed;
        complain(&format!("error: {name}: no new C is written: {why}"));
        if let Some(limits) = try_with {
            let (to_c, file) = (script("to-c"), shell_path(&path(&name)));
            let (name, options) = (quoted(&name), limits.options());
            complain(&format!(
                "If the judge allows it, run this once. Then make submit keeps the limit, and tests the C:\n    \
                 {to_c} {name}{options} > {file}"
            ));
        }
    }
    Ok(status)
}

fn path(name: &str) -> PathBuf {
    project::root().join(name).join("submit.c")
}

/// A crate's submit.c. None is the same as an empty one, which `>` leaves when to-c fails.
fn old_c(name: &str) -> crate::Result<Vec<u8>> {
    match path(name).exists() {
        true => project::read_saved(&path(name)),
        false => Ok(Vec::new()),
    }
}

fn leave_alone(name: &str, why: &str) -> Result<(), Refusal> {
    complain(&format!(
        "note: {name}/submit.c is left alone, because {why}"
    ));
    Ok(())
}

fn submit(name: &str) -> Result<(), Refusal> {
    let (mut c, limits) = match old_c(name) {
        Err(why) => return leave_alone(name, &why),
        Ok(old) if old.is_empty() => (old, POJ),
        Ok(old) => match to_c::origin(&old) {
            Some(origin) => (origin.above, origin.limits),
            None => return leave_alone(name, "to-c did not generate it"),
        },
    };
    c.extend(convert_crate(name, limits)??.bytes());
    let (size, most) = (to_c::pasted_size(&c), limits.bytes);
    if size > most {
        return Err(format!(
            "with your text above its header, it would be {size} bytes, over the limit of {most}"
        )
        .into());
    }
    let target = Target::named(name)?;
    let pairs = data::fixtures_of(&target)?;
    let has_gcc = Command::new("gcc").arg("--version").output();
    if pairs.is_empty() {
        complain(&format!(
            "warning: {name}: the C was not run, because there are no fixtures"
        ));
    } else if !has_gcc.is_ok_and(|output| output.status.success()) {
        complain(&format!(
            "warning: {name}: the C was not run, because there is no gcc"
        ));
    } else {
        compare(&target, &c, limits, &pairs)?;
    }
    Ok(update(&path(name), &c)?)
}

/// Runs the C and the release Rust on each input.
fn compare(
    target: &Target,
    c: &[u8],
    limits: to_c::Limits,
    pairs: &[data::Pair],
) -> Result<(), Refusal> {
    let binary = project::build(&target.name)?;
    let rust = Program::new(vec![binary.into()], Limits::only(TIME_LIMIT))?;
    let c = built(target, c)?;
    for pair in pairs {
        let ([input, expected], fixture) = (pair.read()?, &pair.name);
        let rust_run = rust.run_on(&input, &expected, TIME_LIMIT)?;
        if matches!(rust_run.end, End::TimedOut | End::Flooded) {
            return Err(format!("on the fixture {fixture}, the Rust {STOPPED}").into());
        }
        let c_run = c.run_on(&input, &expected, TIME_LIMIT + SLOWDOWN * rust_run.time)?;
        if let Some(difference) = difference(&rust_run, &c_run) {
            let Refusal { why, try_with } = likely_cause(&c_run, limits);
            let why = format!("on the fixture {fixture}, the C {difference}.\n{why}");
            return Err(Refusal { why, try_with });
        }
    }
    Ok(())
}

/// The C as `--source` builds it.
fn built(target: &Target, c: &[u8]) -> crate::Result<Program> {
    let mut program = Program::new(Vec::new(), Limits::only(TIME_LIMIT))?;
    let file = program.scratch.file("submit.c", c)?;
    match source::build(&file, target.site, &mut program)?.error {
        Some(message) => Err(format!("gcc refuses the C:\n{message}")),
        None => Ok(program),
    }
}

fn difference(rust: &Run, c: &Run) -> Option<&'static str> {
    match c.end {
        End::TimedOut | End::Flooded => Some(STOPPED),
        _ if c.end != rust.end => Some("ends with another exit status than the Rust"),
        _ if c.stdout != rust.stdout => Some("prints other output than the Rust"),
        _ => None,
    }
}

fn likely_cause(run: &Run, limits: to_c::Limits) -> Refusal {
    let (said, kilobytes) = (String::from_utf8_lossy(&run.stderr), limits.kilobytes);
    if said.starts_with(MEMORY_IS_FULL) {
        Refusal {
            why: format!("It has filled its memory limit of {kilobytes} KB."),
            try_with: limits.with_room_for_kilobytes(kilobytes),
        }
    } else if run.is_memory_fault() || !said.is_empty() {
        // The C has only one other message, and with a small stack it crashes before that.
        String::from("The likely cause: the recursion is too deep for the judge's stack.").into()
    } else {
        let manual = script("README.md");
        format!(
            "The likely cause: usize and isize have 32 bits in the C, so use u64 for large \
             numbers.\nFor other causes, see \"How the C differs\" in {manual}"
        )
        .into()
    }
}

/// Whether to-c made a crate's submit.c, but from another main.rs.
pub fn is_stale(name: &str) -> crate::Result<bool> {
    let current = to_c::fingerprint(&project::read_text(&project::source(name))?);
    let origin = to_c::origin(&old_c(name)?);
    Ok(origin.is_some_and(|origin| !origin.text.contains(&current)))
}

/// For plain `make`.
pub fn warn_if_stale(words: &[String]) -> crate::Result<Status> {
    let name = Args::parse(words, &[])?.one_target()?.name;
    let scripts = script("");
    match is_stale(&name) {
        Ok(false) => {}
        Ok(true) => complain(&format!(
            "warning: {name}/submit.c is older than its main.rs: run make -C {scripts} submit"
        )),
        Err(why) => complain(&format!("warning: {name}/submit.c may be old: {why}")),
    }
    Ok(Status::Passed)
}
