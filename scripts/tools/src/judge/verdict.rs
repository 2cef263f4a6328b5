//! Judges one run.

use super::run::{End, Run};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    WrongAnswer,
    WrongSpacing,
    Crash,
    TooSlow,
    TooBig,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["AC", "WA", "PE", "RE", "TLE", "MLE"][*self as usize])
    }
}

pub type Line = Vec<u8>;

/// The lines of both outputs with their ends, CRLF read as LF. If the expected output
/// lacks its last line end, the program may print it or not.
pub fn lines(expected: &[u8], actual: &[u8]) -> [Vec<Line>; 2] {
    let open_end = !expected.ends_with(b"\n");
    let unix = |line: &[u8]| match line {
        [text @ .., b'\r', b'\n'] | [text @ .., b'\n'] => [text, b"\n"].concat(),
        text if open_end => [text, b"\n"].concat(),
        text => text.to_vec(),
    };
    [expected, actual].map(|bytes| {
        bytes
            .split_inclusive(|&byte| byte == b'\n')
            .map(unix)
            .collect()
    })
}

/// All but the white space.
pub fn ink(bytes: &[u8]) -> Vec<u8> {
    bytes
        .iter()
        .copied()
        .filter(|byte| !byte.is_ascii_whitespace())
        .collect()
}

pub fn judge(run: &Run, expected: &[u8]) -> Verdict {
    let same = |[expected, actual]: [Vec<Line>; 2]| expected == actual;
    match run.end {
        End::OverMemory => Verdict::TooBig,
        End::TimedOut | End::OverRealTime | End::Late => Verdict::TooSlow,
        End::Flooded => Verdict::WrongAnswer,
        End::Crashed(_) => Verdict::Crash,
        _ if run.stdout == expected || same(lines(expected, &run.stdout)) => Verdict::Right,
        _ if ink(&run.stdout) == ink(expected) => Verdict::WrongSpacing,
        End::Finished => Verdict::WrongAnswer,
    }
}
