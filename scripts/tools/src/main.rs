//! Picks a tool by name. Exits 0 on a pass, 1 on a failed check, 2 on an error.

use std::process::ExitCode;
use tools::commands::*;
use tools::judge::supervise;
use tools::{os, project, say, terminal, Result};

type Tool = fn(&[String]) -> Result<Status>;

const USAGE: &str = "\
usage: tools check|stress|explain|bench|to-c ...                what the scripts run
       tools editions|fixtures|pictures|stale|submit|sync-io    what the make targets run
       tools supervise|discard                                  what the tools run themselves";

fn dispatch() -> Result<Status> {
    let words = std::env::args_os().skip(1).map(|word| word.into_string());
    let words: Vec<String> = words
        .collect::<std::result::Result<_, _>>()
        .map_err(|word| format!("{word:?} is not UTF-8"))?;
    let (name, rest) = words.split_first().ok_or(USAGE)?;
    let (tool, usage): (Tool, &str) = match name.as_str() {
        "check" => (check::main, check::USAGE),
        "stress" => (stress::main, stress::USAGE),
        "explain" => (explain::main, explain::USAGE),
        "bench" => (bench::main, bench::USAGE),
        "to-c" => (to_c::main, to_c::USAGE),
        "editions" => (editions::main, USAGE),
        "fixtures" => (|_| fixtures::main(), USAGE),
        "pictures" => (|_| pictures::main(), USAGE),
        "submit" => (submit::main, to_c::USAGE),
        "stale" => (stale::main, USAGE),
        "sync-io" => (sync_io::main, USAGE),
        "supervise" => return supervise::main(rest).map(|()| Status::Passed),
        "discard" => return bench::discard(),
        _ => return Err(USAGE.into()),
    };
    if rest.iter().any(|word| word == "--help" || word == "-h") {
        say!("{usage}");
        return Ok(Status::Passed);
    }
    tool(rest)
}

fn main() -> ExitCode {
    let ready = os::handle_signals(project::remove_scratch).map_err(|error| error.to_string());
    match ready.and_then(|()| dispatch()) {
        Ok(status) => ExitCode::from(status as u8),
        Err(message) => {
            terminal::complain(&format!("error: {message}"));
            ExitCode::from(2)
        }
    }
}
