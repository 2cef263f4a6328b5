//! Judges one run, and explains a failure.

use crate::judge::run::{End, Run};
use crate::problems::{spaced, AnyCase};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    WrongSpacing,
    Crash,
    TooSlow,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["AC", "WA", "PE", "RE", "TLE"][*self as usize])
    }
}

/// The lines of an output with their ends, CRLF read as LF.
fn lines(bytes: &[u8]) -> Vec<Vec<u8>> {
    let unix = |line: &[u8]| match line.strip_suffix(b"\r\n") {
        Some(text) => [text, b"\n"].concat(),
        None => line.to_vec(),
    };
    bytes
        .split_inclusive(|&byte| byte == b'\n')
        .map(unix)
        .collect()
}

pub fn judge(run: &Run, expected: &[u8]) -> Verdict {
    let ink = |bytes: &[u8]| {
        Vec::from_iter(
            bytes
                .iter()
                .copied()
                .filter(|byte| !byte.is_ascii_whitespace()),
        )
    };
    match run.end {
        End::TimedOut => Verdict::TooSlow,
        End::Flooded => Verdict::WrongAnswer,
        End::Exited(status) if !status.success() => Verdict::Crash,
        _ if run.stdout == expected || lines(&run.stdout) == lines(expected) => Verdict::Right,
        _ if ink(&run.stdout) == ink(expected) => Verdict::WrongSpacing,
        _ => Verdict::WrongAnswer,
    }
}

/// A few indented lines on why a run failed. `cases` may be empty if they are unknown.
pub fn explain(run: &Run, expected: &[u8], cases: &[AnyCase]) -> String {
    let mut report = Vec::new();
    match run.end {
        End::TimedOut => report.push(format!("stopped after {:.1} s", run.time.as_secs_f64())),
        End::Exited(status) if !status.success() => report.push(format!("ended with {status}")),
        End::Exited(_) => report.extend(diff(expected, &run.stdout, cases)),
        End::Flooded => {
            report.push("stopped: far more output than expected".into());
            report.extend(diff(expected, &run.stdout, cases));
        }
    }
    for line in String::from_utf8_lossy(&run.stderr).lines().take(8) {
        report.push(format!("stderr: {}", printable(line, 160)));
    }
    report
        .iter()
        .map(|line| format!("    {line}\n"))
        .collect::<Vec<_>>()
        .concat()
}

/// The first `most` characters of a program's line, with none that a terminal obeys.
pub fn printable(line: &str, most: usize) -> String {
    let plain = |c: char| if c.is_control() { ' ' } else { c };
    line.chars().take(most).map(plain).collect()
}

fn diff(expected: &[u8], actual: &[u8], cases: &[AnyCase]) -> Vec<String> {
    const SHOWN: usize = 3;
    let (expected, actual) = (lines(expected), lines(actual));
    let mut differing =
        (0..expected.len().max(actual.len())).filter(|&at| expected.get(at) != actual.get(at));
    let mut report = Vec::new();
    for at in differing.by_ref().take(SHOWN) {
        let (wanted, got) = (expected.get(at), actual.get(at));
        let pairs = wanted.into_iter().flatten().zip(got.into_iter().flatten());
        let column = pairs.take_while(|(a, b)| a == b).count();
        report.push(match cases.get(at).map(|case| case.rows()).as_deref() {
            Some([row]) => format!("line {}, for the input {}", at + 1, spaced(row)),
            _ => format!("line {}, column {}", at + 1, column + 1),
        });
        report.push(format!("  expected  {}", visible(wanted, column)));
        report.push(format!("  actual    {}", visible(got, column)));
    }
    match differing.count() {
        0 => {}
        more => report.push(format!("and {more} more")),
    }
    report
}

/// The part of a line around `column`, with white space and odd bytes spelled out.
fn visible(line: Option<&Vec<u8>>, column: usize) -> String {
    let Some(line) = line else {
        return "(no line)".into();
    };
    let (start, end) = (column.saturating_sub(30), line.len().min(column + 30));
    let text = line[start..end]
        .escape_ascii()
        .to_string()
        .replace(' ', "\u{b7}");
    let dots = |cut| if cut { "..." } else { "" };
    format!("{}{text}{}", dots(start > 0), dots(end < line.len()))
}
