//! Runs a program on an input file, within limits on its time and output.

use crate::problems::Problem;
use crate::{os, project, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// An executable and its arguments.
pub struct Program(pub Vec<OsString>);

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// Only its start.
    pub stderr: Vec<u8>,
    pub time: Duration,
}

enum Event {
    Exit(io::Result<ExitStatus>),
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program {
    /// The user's shell command if there is one, or else our solution, freshly built.
    pub fn new(problem: &Problem, command: Option<&str>) -> Result<Program> {
        Ok(Program(match command {
            Some(command) => ["sh", "-c", command].map(OsString::from).into(),
            None => vec![project::build(problem.name)?.into()],
        }))
    }

    /// Stops the program, and all that it started, when `time_limit` has passed or
    /// it has printed far more than `expected_bytes`.
    pub fn run(&self, input: &Path, time_limit: Duration, expected_bytes: usize) -> Result<Run> {
        let output_limit = 2 * expected_bytes + (1 << 20);
        let start = Instant::now();
        let mut child = os::own_group(&mut Command::new(&self.0[0]))
            .args(&self.0[1..])
            .stdin(File::open(input).map_err(project::about(input))?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(project::about(self.0[0].as_ref()))?;
        let group = os::Group::led_by(child.id());
        let (Some(stdout), Some(mut stderr)) = (child.stdout.take(), child.stderr.take()) else {
            return Err("cannot capture the program's output".into());
        };
        let (sender, events) = mpsc::channel();
        let [exit, out, err] = [sender.clone(), sender.clone(), sender];
        thread::spawn(move || exit.send(Event::Exit(child.wait())));
        thread::spawn(move || out.send(Event::Stdout(start_of(stdout, output_limit))));
        thread::spawn(move || {
            let start = start_of(&mut stderr, 4096);
            let _ = io::copy(&mut stderr, &mut io::sink());
            err.send(Event::Stderr(start))
        });

        let (mut end, mut stdout, mut stderr) = (None, Vec::new(), Vec::new());
        let (mut deadline, mut time) = (start + time_limit, time_limit);
        loop {
            let ended = match events
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(Event::Exit(status)) => End::Exited(status.map_err(|error| error.to_string())?),
                Ok(Event::Stdout(bytes)) => {
                    stdout = bytes;
                    if stdout.len() < output_limit {
                        continue;
                    }
                    End::Flooded
                }
                Ok(Event::Stderr(bytes)) => {
                    stderr = bytes;
                    continue;
                }
                Err(_) if end.is_none() => End::TimedOut,
                Err(_) => break,
            };
            if end.is_none() {
                // The pipes close once the group is dead, unless something has left it.
                group.kill();
                (end, time) = (Some(ended), start.elapsed());
                deadline = Instant::now() + Duration::from_secs(2);
            }
        }
        // A flood closes the pipe, which may end the program before we do.
        let end = end
            .filter(|_| stdout.len() < output_limit)
            .unwrap_or(End::Flooded);
        Ok(Run {
            end,
            stdout,
            stderr,
            time,
        })
    }
}

fn start_of(stream: impl Read, limit: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = stream.take(limit as u64).read_to_end(&mut bytes);
    bytes
}
