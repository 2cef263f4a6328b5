//! `tools supervise MICROSECONDS KB BYTES INPUT PROGRAM...`: one run within those limits.
//!
//! This is a fresh process for two reasons. A child's peak memory starts at its parent's
//! size, so the parent must be small. And every descendant of this process belongs to the
//! program, so all can be killed, even those that leave its process group.

use super::run::{encode, End, Run};
use crate::{os, project, Result};
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// This many bytes are kept of the start of stderr, and as many of its end.
const STDERR_KEPT: usize = 4096;
/// A program may run this many KB past its limit, so that its true peak can be shown.
const MEMORY_GRACE: u64 = 1 << 19;
const MEMORY_POLL: Duration = Duration::from_millis(50);

enum Event {
    Exit(io::Result<ExitStatus>),
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

pub fn main(words: &[String]) -> Result<()> {
    let [time, memory, output, input, program, arguments @ ..] = words else {
        return Err("supervise needs three limits, an input and a program".into());
    };
    let number = |word: &str| word.parse::<u64>().map_err(|error| error.to_string());
    let (time_limit, memory_limit) = (Duration::from_micros(number(time)?), number(memory)?);
    let output_limit = number(output)? as usize;

    let start = Instant::now();
    let mut child = os::apart(Command::new(program).args(arguments))
        .stdin(File::open(input).map_err(project::about(input.as_ref()))?)
        .stdout(if output_limit > 0 {
            Stdio::piped()
        } else {
            Stdio::null()
        })
        .stderr(Stdio::piped())
        .spawn()
        .map_err(project::about(program.as_ref()))?;
    os::watch_group(child.id());
    let (sender, events) = mpsc::sync_channel(16);
    forward(child.stdout.take(), Event::Stdout, sender.clone());
    forward(child.stderr.take(), Event::Stderr, sender.clone());
    thread::spawn(move || sender.send(Event::Exit(child.wait())));
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        os::kill_descendants();
        std::process::exit(2)
    });

    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let mut take = |event| {
        match event {
            Event::Exit(Ok(status)) if status.success() => return Some(End::Finished),
            Event::Exit(status) => return Some(End::Crashed(status.ok()?)),
            Event::Stdout(bytes) => stdout.extend(bytes),
            Event::Stderr(bytes) => stderr.extend(bytes),
        }
        if stderr.len() > 2 * STDERR_KEPT {
            stderr.splice(STDERR_KEPT..stderr.len() - STDERR_KEPT, [b'\n']);
        }
        (stdout.len() > output_limit).then_some(End::Flooded)
    };
    let ceiling = memory_limit.checked_add(MEMORY_GRACE);
    let is_too_big = || ceiling.is_some_and(|ceiling| os::largest_descendant() > ceiling);
    let mut end = watch(&events, &mut take, is_too_big, start, time_limit)?;
    let time = start.elapsed();
    os::kill_descendants();
    // The pipes are closed now, unless macOS hid a process from us.
    let deadline = Instant::now() + Duration::from_secs(1);
    while let Some(left) = deadline.checked_duration_since(Instant::now()) {
        match events.recv_timeout(left).map(&mut take) {
            Ok(Some(End::Flooded)) => end = End::Flooded,
            Ok(_) => {}
            Err(_) => break,
        }
    }
    let (cpu_time, peak_kilobytes) = os::children_usage().ok_or("getrusage failed")?;
    if peak_kilobytes > memory_limit {
        end = End::OverMemory;
    }
    os::halt_if_stopping();
    let run = Run {
        end,
        stdout,
        stderr,
        time,
        cpu_time,
        peak_kilobytes,
    };
    io::stdout()
        .write_all(&encode(run))
        .map_err(|error| error.to_string())
}

/// Hands each event to `take`, until that gives an end or a limit is passed.
fn watch(
    events: &Receiver<Event>,
    mut take: impl FnMut(Event) -> Option<End>,
    mut is_too_big: impl FnMut() -> bool,
    start: Instant,
    time_limit: Duration,
) -> Result<End> {
    let mut next_poll = MEMORY_POLL;
    loop {
        match events.recv_timeout(next_poll.min(time_limit).saturating_sub(start.elapsed())) {
            Ok(event) => match take(event) {
                Some(end) => return Ok(end),
                None if start.elapsed() < next_poll.min(time_limit) => continue,
                None => {}
            },
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err("lost the program".into()),
        }
        if start.elapsed() >= time_limit {
            return Ok(End::TimedOut);
        }
        if is_too_big() {
            return Ok(End::OverMemory);
        }
        // A poll is slow on a busy machine. Making up for missed ones would hold up the output.
        next_poll = start.elapsed() + MEMORY_POLL;
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    event: fn(Vec<u8>) -> Event,
    to: SyncSender<Event>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut block = vec![0; 1 << 16];
        while let Ok(count @ 1..) = pipe.read(&mut block) {
            let _ = to.send(event(block[..count].into()));
        }
    });
}

#[test]
fn a_slow_poll_does_not_bring_another_for_each_block_of_output() {
    let (sender, events) = mpsc::channel();
    let blocks = (0..100).map(|_| Event::Stdout(vec![0]));
    for event in blocks.chain([Event::Exit(Ok(os::status_from_number(0)))]) {
        sender.send(event).unwrap();
    }
    let take = |event| matches!(event, Event::Exit(_)).then_some(End::Finished);
    let mut polls = 0;
    let slow_poll = || {
        polls += 1;
        thread::sleep(MEMORY_POLL);
        false
    };
    let late_start = Instant::now() - 2 * MEMORY_POLL;
    let end = watch(&events, take, slow_poll, late_start, Duration::MAX);
    assert!(
        end == Ok(End::Finished) && (1..50).contains(&polls),
        "{polls}"
    );
}
