//! `make submit`: writes each crate's submit.c, once it is seen to pass the fixtures.

use super::args::{Args, TO_C_OPTIONS};
use super::report::{advice_for_rusts_stack, THREAD_WITH_STACK_SIZE};
use super::{check::TIME_LIMIT, submit_file, update::update, Status};
use crate::judge::program::{Limits, Program};
use crate::judge::run::{End, Run};
use crate::judge::verdict::{judge, Verdict};
use crate::judge::{data, finding::STACK_OVERFLOW, source, target::Target};
use crate::terminal::{complain, quoted, script, shell_path};
use crate::to_c::{convert, origin, Options, Refusal, Source, AT_MEMORY_LIMIT, STACK_IS_FULL};
use crate::{project, say};
use std::process::Command;

/// Slow C is no failure, so it gets the time limit, and this many times the Rust's time.
const SLOWDOWN: u32 = 30;

const TOO_DEEP: &str = "The likely cause: the recursion is too deep for the C's stack.\n\
    Run it in a thread with stack_size, which works with GCC or clang on x86:";
const NO_LARGE_STACK: &str =
    "The likely cause: stack_size gives the C too little stack on this machine.\n\
    It needs GCC or clang on x86, and enough free memory. scripts/to-c still prints this C";

/// The words are those of make's ONLY and OPTIONS.
pub fn main(words: &[String]) -> crate::Result<Status> {
    let args = Args::parse("to-c", words, &TO_C_OPTIONS)?;
    let mut names = Vec::from_iter(args.targets()?.into_iter().map(|target| target.name));
    if words.is_empty() {
        names = project::crates()?;
    } else if names.is_empty() {
        return Err("OPTIONS would change every crate, so name one with ONLY=PROBLEM".into());
    }
    let mut status = Status::Passed;
    for name in names {
        let (above, recorded) = match submit_file::what_stays(&name) {
            Ok(parts) => parts,
            Err(why) => {
                complain(&format!(
                    "note: {name}/submit.c is left alone, because {why}"
                ));
                continue;
            }
        };
        let options = args.override_options(recorded)?;
        let Err(Refusal { why, try_with }) = submit(&name, &above, options) else {
            continue;
        };
        status = Status::Failed;
        complain(&format!("error: {name}: no new C is written: {why}"));
        if let Some(wider) = try_with {
            let (scripts, name) = (script(""), quoted(&name));
            let changes = quoted(&wider.changes_from(recorded));
            let opening = wider.opening_of_advice(options);
            complain(&format!(
                "{opening}, run this once. The new limit is then kept:\n    \
                 make -C {scripts} submit ONLY={name} OPTIONS={changes}"
            ));
        }
    }
    Ok(status)
}

fn submit(name: &str, above: &[u8], options: Options) -> Result<(), Refusal> {
    let (source, target) = (Source::read_crate(name)?, Target::named(name)?);
    let make = |options| {
        let text = [above, convert(&source, options, above)?.as_bytes()].concat();
        test(&target, &text, options).map(|()| text)
    };
    match make(options) {
        Ok(text) => Ok(update(&submit_file::path(name), text)?),
        Err(refusal) if target.problem.is_some() => Err(with_raise_tried(refusal, options, make)),
        Err(refusal) => Err(refusal),
    }
}

/// More memory helps only if the C then touches no more than the judge allows. So this tries a
/// raise before it is advised. If that fails in another way, the user is told of that instead.
fn with_raise_tried(
    mut refusal: Refusal,
    mut tried: Options,
    make: impl Fn(Options) -> Result<Vec<u8>, Refusal>,
) -> Refusal {
    while let Some(wider) = refusal.try_with.filter(|it| it.kilobytes > tried.kilobytes) {
        let Err(next) = make(wider) else { break };
        if next.try_with.is_none() {
            return format!(
                "the C needs more memory, and fails when it gets more: {}",
                next.why
            )
            .into();
        }
        (refusal.try_with, tried) = (next.try_with, wider);
    }
    refusal
}

/// Runs the release Rust and the C on each fixture.
fn test(target: &Target, c: &[u8], options: Options) -> Result<(), Refusal> {
    let (name, pairs) = (&target.name, data::fixtures_of(target)?);
    let warn = |why| {
        complain(&format!(
            "warning: {name}: the C was not run, because {why}"
        ))
    };
    if pairs.is_empty() {
        warn("there are no fixtures");
        return Ok(());
    }
    let has_large_stack = origin(c).is_some_and(|origin| origin.has_large_stack);
    let rust = Program::new(vec![project::build(name)?.into()], Limits::only(TIME_LIMIT))?;
    let gcc = Command::new("gcc").arg("--version").output();
    let c = match gcc.is_ok_and(|output| output.status.success()) {
        true => Some(built(target, c)?),
        false => {
            warn("there is no gcc");
            None
        }
    };
    // The largest peak and the longest time, of the C and of the Rust.
    let mut most = [(0, 0); 2];
    for pair in pairs {
        let [input, expected] = pair.read()?;
        let place = format!("on the fixture {}", pair.name);
        let rust_run = rust.run_on(&input, &expected, TIME_LIMIT)?;
        let run_c = |time| c.as_ref().map(|c| c.run_on(&input, &expected, time));
        if let Some(rust_fault) = fault(&rust_run, &expected) {
            let c_run = run_c(TIME_LIMIT).transpose()?;
            let what = match c_run.and_then(|run| fault(&run, &expected)) {
                Some(c_fault) => format!("the C {c_fault}. The Rust fails it too"),
                None => format!("the Rust {rust_fault}"),
            };
            let check = command_that_shows(name, judge(&rust_run, &expected));
            let advice = advice_for_rust(&rust_run, has_large_stack);
            return Err(format!("{place}, {what}.\nSee how: {check}{advice}").into());
        }
        let Some(c_run) = run_c(TIME_LIMIT + SLOWDOWN * rust_run.time).transpose()? else {
            continue;
        };
        if let Some(c_fault) = fault(&c_run, &expected) {
            let Refusal { why, try_with } = likely_cause(&c_run, options, has_large_stack);
            let why = format!("{place}, the C {c_fault}. The Rust passes it.\n{why}");
            return Err(Refusal { why, try_with });
        }
        let [c_peak, rust_peak] = [&c_run, &rust_run].map(|run| run.peak_kilobytes);
        let judge = target.problem.map(|problem| &problem.judge);
        if let Some(judge) = judge.filter(|judge| c_peak > judge.kilobytes) {
            return Err(format!(
                "{place}, the C uses {c_peak} KB of memory, over {}'s limit of {} KB. \
                 The Rust uses {rust_peak} KB",
                judge.site, judge.kilobytes
            )
            .into());
        }
        for ((peak, time), run) in most.iter_mut().zip([c_run, rust_run]) {
            *peak = run.peak_kilobytes.max(*peak);
            *time = run.time.as_millis().max(*time);
        }
    }
    if target.problem.is_none() && c.is_some() {
        let [c, rust] = most.map(|(peak, time)| format!("{peak} KB and {time} ms"));
        say!("{name}: on the fixtures, the C took up to {c}, and the Rust {rust}");
    }
    Ok(())
}

/// The C as `--source` builds it.
fn built(target: &Target, c: &[u8]) -> crate::Result<Program> {
    let mut program = Program::new(Vec::new(), Limits::only(TIME_LIMIT))?;
    let file = program.scratch.file("submit.c", c)?;
    match source::build(&file, target.site_for_c(), &mut program)?.error {
        Some(message) => Err(format!("gcc refuses the C:\n{message}")),
        None => Ok(program),
    }
}

fn fault(run: &Run, expected: &[u8]) -> Option<&'static str> {
    match run.end {
        _ if judge(run, expected) == Verdict::Right => None,
        End::Finished => Some("prints other output than the .out file"),
        End::Crashed(_) => Some("ends with an error"),
        _ => Some("runs too long or prints too much"),
    }
}

/// For a failure of the Rust. Only `--source` finds a line, but as POJ it may let a PE pass.
fn command_that_shows(name: &str, verdict: Verdict) -> String {
    let check = format!("{} {}", script("check"), quoted(name));
    match verdict {
        Verdict::WrongSpacing => check,
        _ => format!("{check} --source {}", shell_path(&project::source(name))),
    }
}

/// The lines that follow a failure of the Rust, if any.
fn advice_for_rust(run: &Run, has_large_stack: bool) -> String {
    let cure = advice_for_rusts_stack(has_large_stack);
    match run.end {
        End::Finished => {
            "\nIf you changed the output on purpose, change the .out files first".into()
        }
        _ if run.is_rusts_stack_overflow() => format!("\nThe Rust has a {STACK_OVERFLOW}.\n{cure}"),
        _ => String::new(),
    }
}

/// For C that fails where the Rust passes.
fn likely_cause(run: &Run, options: Options, has_large_stack: bool) -> Refusal {
    if run.said(AT_MEMORY_LIMIT) {
        return Refusal {
            why: format!(
                "The C has filled its memory limit of {} KB.",
                options.kilobytes
            ),
            try_with: options.with_room_for_kilobytes(options.kilobytes),
        };
    }
    // With a small stack, it crashes before it can say so.
    if run.is_memory_fault() || run.said(STACK_IS_FULL) {
        return match has_large_stack {
            true => NO_LARGE_STACK.to_string().into(),
            false => format!("{TOO_DEEP}\n    {THREAD_WITH_STACK_SIZE}").into(),
        };
    }
    let mut why = String::new();
    if options.usize_bits == 32 {
        why += "The likely cause: usize and isize have 32 bits in this C. \
                Use u64 for large numbers, or --usize-bits 64.\n";
    }
    let manual = script("README.md");
    format!("{why}See \"How the C differs\" in {manual}").into()
}
