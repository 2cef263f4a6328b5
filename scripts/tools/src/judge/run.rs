//! What one run did, and the form in which its supervisor reports that.

use crate::os;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    /// It was stopped at the ceiling of real time, though its time as we count it was not up.
    OverRealTime,
    /// It passed the time limit and then finished, all between two polls.
    Late,
    Flooded,
    OverMemory,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// Only its start and its end.
    pub stderr: Vec<u8>,
    /// What the supervisor's clock says, which leaves out the machine's load.
    pub time: Duration,
    /// For planning further runs, since the clock misses short waits.
    pub real_time: Duration,
    pub cpu_time: Duration,
    pub peak_kilobytes: u64,
}

impl Run {
    pub fn signal(&self) -> Option<i32> {
        match self.end {
            End::Crashed(status) => os::signal_of(status),
            _ => None,
        }
    }

    /// Whether it crashed on a bad address, as it does when its stack is full too.
    pub fn is_memory_fault(&self) -> bool {
        matches!(self.signal(), Some(os::SIGSEGV | os::SIGBUS))
    }

    pub fn said(&self, words: &str) -> bool {
        String::from_utf8_lossy(&self.stderr).contains(words)
    }

    /// Rust says so, and then aborts.
    pub fn is_rusts_stack_overflow(&self) -> bool {
        self.signal() == Some(os::SIGABRT) && self.said("has overflowed its stack")
    }

    pub fn was_stopped_for_time(&self) -> bool {
        matches!(self.end, End::TimedOut | End::OverRealTime)
    }

    /// Whether we stopped it, for its time or its output.
    pub fn was_stopped(&self) -> bool {
        self.was_stopped_for_time() || self.end == End::Flooded
    }

    /// Whether it spent most of its time off the CPU.
    pub fn mostly_waited(&self) -> bool {
        self.cpu_time < self.time / 2
    }

    /// Whether an endless loop is a fair guess: it used up its time on the CPU, and did not end.
    pub fn may_be_endless(&self) -> bool {
        self.end == End::TimedOut && !self.mostly_waited()
    }
}

/// A line of numbers and words, then stderr, then stdout.
pub fn encode(run: Run) -> Vec<u8> {
    let end = match run.end {
        End::Finished => "finished".into(),
        End::TimedOut => "time".into(),
        End::OverRealTime => "real-time".into(),
        End::Late => "late".into(),
        End::Flooded => "output".into(),
        End::OverMemory => "memory".into(),
        End::Crashed(status) => os::status_to_number(status).to_string(),
    };
    let times = [run.time, run.real_time, run.cpu_time];
    let [time, real_time, cpu_time] = times.map(|time| time.as_micros());
    let line = format!(
        "{time} {real_time} {cpu_time} {} {} {end}\n",
        run.peak_kilobytes,
        run.stderr.len()
    );
    [line.into_bytes(), run.stderr, run.stdout].concat()
}

pub fn decode(report: &[u8]) -> Option<Run> {
    let (line, rest) = report.split_at(report.iter().position(|&byte| byte == b'\n')? + 1);
    let mut fields = std::str::from_utf8(line).ok()?.split_whitespace();
    let mut number = || fields.next()?.parse::<u64>().ok();
    let [time, real_time, cpu_time] = [number()?, number()?, number()?].map(Duration::from_micros);
    let (peak_kilobytes, split) = (number()?, number()? as usize);
    Some(Run {
        end: match fields.next()? {
            "finished" => End::Finished,
            "time" => End::TimedOut,
            "real-time" => End::OverRealTime,
            "late" => End::Late,
            "output" => End::Flooded,
            "memory" => End::OverMemory,
            status => End::Crashed(os::status_from_number(status.parse().ok()?)),
        },
        stderr: rest.get(..split)?.into(),
        stdout: rest[split..].into(),
        time,
        real_time,
        cpu_time,
        peak_kilobytes,
    })
}
