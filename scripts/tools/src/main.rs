//! Picks a tool by name. Exits 0 on a pass, 1 on a failed check, 2 on an error.

use std::process::ExitCode;
use tools::{bench, check, fixtures, picture, stress, sys, to_c, Result};

type Tool = fn(&[String]) -> Result<bool>;

const USAGE: &str = "\
usage: tools check|stress|bench|to-c ...   what the scripts of those names run
       tools fixtures|pictures|submit      what the make targets of those names run
       tools measure|discard               parts of bench";

fn dispatch() -> Result<bool> {
    let words = std::env::args_os().skip(1).map(|word| word.into_string());
    let words: Vec<String> = words
        .collect::<std::result::Result<_, _>>()
        .map_err(|word| format!("{word:?} is not UTF-8"))?;
    let (name, rest) = words.split_first().ok_or(USAGE)?;
    let (tool, usage): (Tool, &str) = match name.as_str() {
        "check" => (check::main, check::USAGE),
        "stress" => (stress::main, stress::USAGE),
        "bench" => (bench::main, bench::USAGE),
        "to-c" => (to_c::main, to_c::USAGE),
        "fixtures" => (|_| fixtures::write_all().map(|()| true), USAGE),
        "pictures" => (|_| picture::write_all().map(|()| true), USAGE),
        "submit" => (|_| to_c::write_all().map(|()| true), USAGE),
        "measure" => return bench::measure(rest),
        "discard" => return bench::discard(),
        _ => return Err(USAGE.into()),
    };
    if rest.iter().any(|word| word == "--help" || word == "-h") {
        println!("{usage}");
        return Ok(true);
    }
    tool(rest)
}

fn main() -> ExitCode {
    sys::handle_signals();
    match dispatch() {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}
