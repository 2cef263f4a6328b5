//! `tools supervise MICROSECONDS KB BYTES INPUT PROGRAM...`: one run within those limits.
//!
//! This is a fresh process for two reasons. A child's peak memory starts at its parent's
//! size, so the parent must be small. And every descendant of this process belongs to the
//! program, so all can be killed, even those that leave its process group.

use super::run::{encode, End, Run};
use crate::os::{self, Activity};
use crate::{project, Result};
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
const POLL: Duration = Duration::from_millis(50);
/// Any run is stopped at this many times its limit in real time, but not before `LEAST_REAL_TIME`.
const STRETCH: u32 = 30;
const LEAST_REAL_TIME: Duration = Duration::from_secs(30);
/// How many events may wait for us.
const QUEUE: usize = 16;

enum Event {
    Exit(io::Result<ExitStatus>),
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Keeps the machine's load out of the time limit. A run may go on past its limit in real time,
/// unless it has had that long on the CPU, or is late because it waits. Real time has a ceiling
/// too, because Linux adds the CPU time of a child that nobody waits for to no parent.
#[derive(Default)]
struct Clock {
    limit: Duration,
    /// The real time of the last poll, if no thread wanted the CPU then.
    idle_at: Option<Duration>,
    /// The time between such polls. One alone proves little, since it sees the threads in turn.
    waited: Duration,
}

impl Clock {
    fn new(limit: Duration) -> Clock {
        Clock {
            limit,
            ..Clock::default()
        }
    }

    /// Takes a poll at the real time `now`, and gives an end if the run's time is up.
    fn record(&mut self, now: Duration, activity: &Activity) -> Option<End> {
        let before = self.idle_at;
        self.idle_at = (!activity.wants_cpu).then_some(now);
        let wait = before
            .filter(|_| !activity.wants_cpu)
            .map(|then| now - then);
        self.waited += wait.unwrap_or_default();
        // A short wait may meet the limit only because the load has made it late.
        let waits_long = wait.is_some() && self.waited >= self.limit / 2;
        if now >= self.limit && (activity.cpu_time >= self.limit || waits_long) {
            return Some(End::TimedOut);
        }
        let ceiling = self.limit.saturating_mul(STRETCH).max(LEAST_REAL_TIME);
        (now >= ceiling).then_some(End::OverRealTime)
    }

    /// The real time of the poll that follows one at `now`. Even a short limit gets several.
    fn next_poll(&self, now: Duration) -> Duration {
        let next = now + POLL.min(self.limit / 4);
        match now < self.limit {
            true => next.min(self.limit),
            false => next,
        }
    }

    /// The end and the time to report. The real time may be mostly the machine's.
    fn conclude(&self, end: End, real_time: Duration, cpu_time: Duration) -> (End, Duration) {
        let time = cpu_time.max(self.waited).min(real_time);
        match end {
            End::OverRealTime => (end, real_time),
            End::TimedOut => (end, time.max(self.limit)),
            End::Finished if time > self.limit => (End::Late, time),
            _ => (end, time),
        }
    }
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
    let (sender, events) = mpsc::sync_channel(QUEUE);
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
    let mut clock = Clock::new(time_limit);
    let ceiling = memory_limit.saturating_add(MEMORY_GRACE);
    let mut end = watch(&events, &mut take, os::activity, start, &mut clock, ceiling)?;
    let real_time = start.elapsed();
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
    let (mut end, time) = clock.conclude(end, real_time, cpu_time);
    if peak_kilobytes > memory_limit {
        end = End::OverMemory;
    }
    os::halt_if_stopping();
    let run = Run {
        end,
        stdout,
        stderr,
        time,
        real_time,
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
    mut poll: impl FnMut() -> Activity,
    start: Instant,
    clock: &mut Clock,
    most_kilobytes: u64,
) -> Result<End> {
    let mut next_poll = clock.next_poll(Duration::ZERO);
    loop {
        match events.recv_timeout(next_poll.saturating_sub(start.elapsed())) {
            Ok(event) => match take(event) {
                Some(end) => return Ok(end),
                None if start.elapsed() < next_poll => continue,
                None => {}
            },
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err("lost the program".into()),
        }
        let activity = poll();
        // A program that has ended by now has looked idle.
        if let Some(end) = events.try_iter().take(QUEUE).find_map(&mut take) {
            return Ok(end);
        }
        if activity.kilobytes > most_kilobytes {
            return Ok(End::OverMemory);
        }
        if let Some(end) = clock.record(start.elapsed(), &activity) {
            return Ok(end);
        }
        // A poll is slow on a busy machine. Making up for missed ones would hold up the output.
        next_poll = clock.next_poll(start.elapsed());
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
    let blocks = (0..100 * QUEUE).map(|_| Event::Stdout(vec![0]));
    for event in blocks.chain([Event::Exit(Ok(os::status_from_number(0)))]) {
        sender.send(event).unwrap();
    }
    let take = |event| matches!(event, Event::Exit(_)).then_some(End::Finished);
    let mut polls = 0;
    let slow_poll = || {
        polls += 1;
        thread::sleep(POLL);
        Activity::default()
    };
    let late_start = Instant::now() - 2 * POLL;
    let clock = &mut Clock::new(Duration::MAX);
    let end = watch(&events, take, slow_poll, late_start, clock, u64::MAX);
    assert!(
        end == Ok(End::Finished) && (1..50).contains(&polls),
        "{polls}"
    );
}

#[test]
fn a_program_that_ends_during_a_poll_is_not_stopped_for_looking_idle() {
    let (sender, events) = mpsc::channel();
    let take = |event| matches!(event, Event::Exit(_)).then_some(End::Finished);
    let mut polls = 0;
    let poll = || {
        polls += 1;
        let exit = Event::Exit(Ok(os::status_from_number(0)));
        if polls == 2 {
            sender.send(exit).unwrap();
        }
        Activity::default()
    };
    let clock = &mut Clock::new(Duration::from_nanos(1));
    let end = watch(&events, take, poll, Instant::now(), clock, u64::MAX);
    assert!(end == Ok(End::Finished));
}

#[test]
fn time_is_up_for_work_and_for_long_waits_but_for_load_only_at_the_ceiling() {
    let queue = "q".repeat(4000);
    // The limit in ms, and one letter per tenth of it: on the CPU, in the queue for it, or waiting.
    let table = [
        (500, "cccccccccccc", Some((10, End::TimedOut))),
        (500, "wwwwwwwwwwww", Some((10, End::TimedOut))),
        (500, "cqcqcqcqcqcqcqcqcqcqcq", Some((19, End::TimedOut))),
        (500, "cqqqqqqqqqqqqqqqqqqqqc", None),
        (500, "wwwwwwwwqqqqqqcqwqqqqc", None),
        (500, "qqqqqqqqwwwwqqqqqqqqqc", None),
        (500, "qwqwqwqwqwqwqwqwqwqwqw", None),
        (500, "qqqqqqqqqqqqwwwwwwwwww", Some((18, End::TimedOut))),
        (500, "wwqwwqwwqwwqwwqwwqwwqw", Some((14, End::TimedOut))),
        (100, &queue, Some((3000, End::OverRealTime))),
        (1000, &queue, Some((300, End::OverRealTime))),
        (5000, &queue, Some((300, End::OverRealTime))),
    ];
    for (limit, states, expected) in table {
        let limit = Duration::from_millis(limit);
        let (mut clock, mut activity) = (Clock::new(limit), Activity::default());
        let stop = (1..).zip(states.chars()).find_map(|(tenth, state)| {
            activity.cpu_time += u32::from(state == 'c') * limit / 10;
            activity.wants_cpu = state != 'w';
            Some((tenth, clock.record(tenth * limit / 10, &activity)?))
        });
        assert_eq!(stop, expected, "{limit:?} {states}");
    }
}

#[test]
fn the_time_shown_is_that_of_work_or_of_waiting_except_at_the_ceiling() {
    // In ms, at a limit of 1000: the real time, the time on the CPU, and the time of waiting.
    let table = [
        (End::Finished, [900, 300, 0], End::Finished, 300),
        (End::Finished, [900, 10, 700], End::Finished, 700),
        (End::Finished, [900, 1700, 0], End::Finished, 900),
        (End::Finished, [5000, 300, 0], End::Finished, 300),
        (End::Finished, [5000, 1010, 0], End::Late, 1010),
        (End::TimedOut, [5000, 10, 600], End::TimedOut, 1000),
        (
            End::OverRealTime,
            [30_000, 10, 0],
            End::OverRealTime,
            30_000,
        ),
    ];
    for (seen, times, end, shown) in table {
        let [real_time, cpu_time, waited] = times.map(Duration::from_millis);
        let mut clock = Clock::new(Duration::from_secs(1));
        clock.waited = waited;
        let expected = (end, Duration::from_millis(shown));
        assert_eq!(clock.conclude(seen, real_time, cpu_time), expected);
    }
}
