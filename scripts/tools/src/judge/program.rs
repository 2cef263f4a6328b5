//! Runs a program on an input. `supervise.rs` does the watching, in a process of its own.

use super::run::{decode, End, Run};
use super::verdict::{judge, Verdict};
use crate::problems::{output, AnyCase, Problem};
use crate::project::{self, Scratch};
use crate::{os, Result};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// All that a program of our own build gets from the user's shell: where to find the shell,
/// libraries and the sanitizers' helper. Others, such as `RUST_BACKTRACE`, change verdicts.
const NEEDED_VARIABLES: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "ASAN_SYMBOLIZER_PATH"];
/// Rust says this after a panic. It cannot help a program that does not get that variable.
const BACKTRACE_ADVICE: &[u8] = b"note: run with `RUST_BACKTRACE=1`";

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Both in KB. Where the system allows less stack, the program gets all that it allows.
    pub memory: Option<u64>,
    pub stack: Option<u64>,
}

impl Limits {
    pub const fn only(time: Duration) -> Limits {
        let (memory, stack) = (None, None);
        Limits {
            time,
            memory,
            stack,
        }
    }
}

pub struct Program {
    /// An executable and its arguments.
    pub words: Vec<OsString>,
    pub limits: Limits,
    /// Whether it gets all the variables of the user's shell, as a command or a compiler must.
    pub gets_all_variables: bool,
    /// Whether a last line that lacks its end is read as if it had one.
    pub may_omit_last_line_end: bool,
    /// The binary of these tools.
    pub supervisor: PathBuf,
    pub scratch: Scratch,
}

/// A run on cases that the reference has answered.
#[derive(Clone)]
pub struct Trial {
    pub cases: Vec<AnyCase>,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
}

impl Program {
    pub fn new(words: Vec<OsString>, limits: Limits) -> Result<Program> {
        let supervisor = env::current_exe().map_err(|error| error.to_string())?;
        Ok(Program {
            words,
            limits,
            gets_all_variables: false,
            may_omit_last_line_end: false,
            supervisor,
            scratch: Scratch::new()?,
        })
    }

    /// A shell command that the user typed.
    pub fn of_command(command: &str, limits: Limits) -> Result<Program> {
        Ok(Program {
            gets_all_variables: true,
            ..Program::new(shell(command), limits)?
        })
    }

    /// Stops the program, and all that it started, when it has used up `time` or it has printed
    /// far more than `expected_bytes`. With `None`, its output is thrown away.
    pub fn run(&self, input: &Path, time: Duration, expected_bytes: Option<usize>) -> Result<Run> {
        os::halt_if_stopping();
        let most_output = expected_bytes.map_or(0, |bytes| 2 * bytes as u64 + (1 << 20));
        let limits = [
            time.as_micros() as u64,
            self.limits.memory.unwrap_or(u64::MAX),
            most_output,
        ];
        let stack = self.limits.stack.map_or(Vec::new(), |wanted| {
            let kilobytes = os::allowed_stack(wanted);
            shell(&format!("ulimit -s {kilobytes}; exec \"$0\" \"$@\""))
        });
        let variables = env::vars_os().filter(|(name, _)| {
            self.gets_all_variables || NEEDED_VARIABLES.iter().any(|needed| name == needed)
        });
        let mut child = os::apart(&mut Command::new(&self.supervisor))
            .env_clear()
            .envs(variables)
            .arg("supervise")
            .args(limits.map(|limit| limit.to_string()))
            .arg(input)
            .args(stack.iter().chain(&self.words))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(project::about(&self.supervisor))?;
        // The supervisor gives up when this pipe closes, as it does if we are killed.
        let _lifeline = child.stdin.take();
        let report = child
            .wait_with_output()
            .map_err(|error| error.to_string())?;
        decode(&report.stdout).ok_or_else(|| {
            let why = String::from_utf8_lossy(&report.stderr);
            format!("cannot run the program ({})\n{why}", report.status)
        })
    }

    /// The same, for an input that is not in a file yet.
    pub fn run_on(&self, input: &[u8], expected: &[u8], time: Duration) -> Result<Run> {
        let input = self.scratch.file("input", input)?;
        let mut run = self.run(&input, time, Some(expected.len()))?;
        let is_open = run.stdout.last().is_some_and(|&last| last != b'\n');
        if self.may_omit_last_line_end && is_open && run.end == End::Finished {
            run.stdout.push(b'\n');
        }
        if !self.gets_all_variables {
            let lines = run.stderr.split_inclusive(|&byte| byte == b'\n');
            let kept = lines.filter(|line| !line.starts_with(BACKTRACE_ADVICE));
            run.stderr = kept.flatten().copied().collect();
        }
        Ok(run)
    }

    pub fn trial(&self, problem: &Problem, cases: &[AnyCase], time: Duration) -> Result<Trial> {
        let expected = output(cases);
        let run = self.run_on(problem.input(cases).as_bytes(), expected.as_bytes(), time)?;
        let verdict = judge(&run, expected.as_bytes());
        Ok(Trial {
            cases: cases.to_vec(),
            expected,
            run,
            verdict,
        })
    }
}

pub fn shell(command: &str) -> Vec<OsString> {
    ["sh", "-c", command].map(OsString::from).into()
}
