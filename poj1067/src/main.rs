//! POJ 1067 (HDU 1527), Wythoff's game.
//!
//! A move takes any number of stones from one of two piles, or the same number
//! from both. Who takes the last stone wins.
//!
//! Input: pairs of piles below 2^64, to the end of input. `0 0` is a case.
//! Output: `1` if the first player wins, else `0`.
//!
//! The lost pairs (0, 0), (1, 2), (3, 5), (4, 7), ... use every pile size once
//! and every gap once. Their smaller pile is floor(gap * phi), where phi is the
//! golden ratio. An f64 gets that wrong inside the judge's bounds, so we use
//! phi^2 = phi + 1: x <= gap * phi exactly when x^2 <= gap * (x + gap).
//! This must hold for x = low and fail for x = low + 1, which comes to
//! 0 <= gap * high - low^2 <= 2 * low - gap.
//!
//! Cost: two multiplications a case.

/// Whether the player who moves from the two piles wins.
fn mover_wins(a: u64, b: u64) -> bool {
    let (low, high) = (u128::from(a.min(b)), u128::from(a.max(b)));
    let gap = u128::from(a.max(b) - a.min(b));
    // A negative excess wraps to 2^128 - low^2 or more, which is above 2 * low.
    let excess = (gap * high).wrapping_sub(low * low);
    excess > 2 * low || excess + gap > 2 * low
}

fn main() {
    Io::run(|io| {
        let answers = ["0\n", "1\n"].map(Answer::new);
        while let Some(a) = io.next("a pile", 0..=u64::MAX) {
            let b = io.number("a second pile", 0..=u64::MAX);
            io.write(&answers[usize::from(mover_wins(a, b))]);
        }
    });
}

// ---- Input and output: the same block in all six solutions ----

use std::io::{stderr, stdin, stdout, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::process::exit;

const BLOCK: usize = 1 << 16;

/// ASCII white space, and the Ctrl-Z that ends a DOS file.
const BLANK: [bool; 256] = {
    let (mut blank, mut byte) = ([false; 256], 0);
    while byte <= b' ' {
        blank[byte as usize] = matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a);
        byte += 1;
    }
    blank
};

/// Text to print. Its fixed size makes the copy one step, with no branch.
struct Answer([u8; 16], usize);

impl Answer {
    fn new(text: &str) -> Answer {
        let mut bytes = [0; 16];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Answer(bytes, text.len())
    }
}

/// Reads checked numbers and writes answers, a block at a time.
struct Io {
    /// The last byte of the block before, this block, then a 0 at `end`.
    input: [u8; BLOCK + 32],
    at: usize,
    end: usize,
    exhausted: bool,
    block_line: u64,
    output: [u8; BLOCK],
    written: usize,
    mid_line: bool,
}

impl Io {
    /// Runs `solve` on stdin and stdout, and warns of input that it leaves.
    fn run(solve: fn(&mut Io)) {
        let io = &mut Io {
            input: [0; BLOCK + 32],
            at: 1,
            end: 1,
            exhausted: false,
            block_line: 1,
            output: [0; BLOCK],
            written: 0,
            mid_line: false,
        };
        solve(io);
        io.flush();
        if !io.word(&mut [0; 32]).is_empty() {
            let _ = writeln!(stderr(), "warning: line {}: extra input ignored", io.line());
        }
    }

    /// The next number, which must be there and lie in `range`.
    #[allow(dead_code)] // A case of one number needs only `next`.
    #[inline(always)]
    fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> u64 {
        let value = self.next(what, range.clone());
        value.unwrap_or_else(|| self.reject(what, range, b""))
    }

    /// The next number, which must lie in `range`, or `None` at the end of input.
    #[inline(always)]
    fn next(&mut self, what: &str, range: RangeInclusive<u64>) -> Option<u64> {
        // The usual case: up to 19 digits between plain blanks, inside the block.
        let mut at = self.at;
        while BLANK[self.input[at] as usize] {
            at += 1;
        }
        let mut value = 0;
        for (length, &byte) in self.input[at..at + 20].iter().enumerate() {
            let digit = u64::from(byte).wrapping_sub(b'0'.into());
            if digit > 9 {
                if BLANK[byte as usize] && range.contains(&value) {
                    self.at = at + length + 1;
                    return Some(value);
                }
                break;
            }
            value = value.wrapping_mul(10).wrapping_add(digit);
        }
        self.next_slowly(what, range)
    }

    #[cold]
    fn next_slowly(&mut self, what: &str, range: RangeInclusive<u64>) -> Option<u64> {
        let buffer = &mut [0; 32];
        let word = self.word(buffer);
        let value = word.iter().try_fold(0u64, |value, &byte| {
            let digit = char::from(byte).to_digit(10)?;
            value.checked_mul(10)?.checked_add(digit.into())
        });
        match value {
            _ if word.is_empty() => None,
            Some(value) if range.contains(&value) => Some(value),
            _ => self.reject(what, range, word),
        }
    }

    /// The next bytes between blanks, as many as fit. Empty at the end of input.
    fn word<'a>(&mut self, word: &'a mut [u8; 32]) -> &'a [u8] {
        let mut length = 0;
        while length < word.len() && (self.at < self.end || self.refill()) {
            word[length] = self.input[self.at];
            self.at += 1;
            let blank = match word[..=length] {
                [.., 0xef, 0xbb, 0xbf] | [.., 0xe3, 0x80, 0x80] => 3, // U+FEFF, U+3000
                [.., 0xc2, 0xa0] => 2,                                // U+00A0
                _ => usize::from(BLANK[word[length] as usize]),
            };
            length = length + 1 - blank;
            if blank > 0 && length > 0 {
                break;
            } else if length == word.len() && word[0] == b'0' {
                word.copy_within(1.., 0); // Leading zeros never fill it.
                length -= 1;
            }
        }
        &word[..length]
    }

    /// Shows the answers so far, then waits for a block. False at the end of input.
    fn refill(&mut self) -> bool {
        self.flush();
        self.block_line = self.line();
        self.input[0] = self.input[self.end - 1];
        self.at = 1;
        self.end = 1;
        while self.end == 1 && !self.exhausted {
            match stdin().read(&mut self.input[1..=BLOCK]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    let _ = writeln!(stderr(), "error: cannot read the input: {}", error);
                    exit(1)
                }
            }
        }
        self.input[self.end] = 0;
        !self.exhausted
    }

    /// The line of the last byte read. LF, CRLF and CR each end a line.
    fn line(&self) -> u64 {
        let ends_line = |(&byte, &next)| (byte == b'\n') | (byte == b'\r') & (next != b'\n');
        let read = &self.input[..self.at];
        let mut line = self.block_line;
        // Sums that fit a byte let the compiler count 16 bytes at a time.
        for (bytes, nexts) in read.chunks(224).zip(read[1..].chunks(224)) {
            let ends = bytes.iter().zip(nexts).map(ends_line);
            line += u64::from(ends.map(u8::from).sum::<u8>());
        }
        line
    }

    #[inline(always)]
    fn write(&mut self, answer: &Answer) {
        if self.written > BLOCK - 16 {
            self.flush();
        }
        let at = self.written;
        self.written += answer.1;
        self.output[at..at + 16].copy_from_slice(&answer.0);
    }

    #[cold]
    fn flush(&mut self) {
        let text = &self.output[..self.written];
        self.mid_line = text.last().map_or(self.mid_line, |&byte| byte != b'\n');
        match stdout().write_all(text).and_then(|()| stdout().flush()) {
            Ok(()) => self.written = 0,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
            Err(error) => {
                let _ = writeln!(stderr(), "error: cannot write the answers: {}", error);
                exit(1)
            }
        }
    }

    /// Prints the answers so far, then says why `word` will not do.
    #[cold]
    fn reject(&mut self, what: &str, range: RangeInclusive<u64>, word: &[u8]) -> ! {
        self.flush();
        if self.mid_line {
            self.write(&Answer::new("\n"));
            self.flush();
        }
        let _ = writeln!(
            stderr(),
            "error: line {}: expected {} from {} to {}, found {}",
            self.line(),
            what,
            range.start(),
            range.end(),
            match word {
                [] => "the end of the input".into(),
                [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "UTF-16 text; save it as UTF-8".into(),
                _ if word.contains(&0) => "a NUL byte; save UTF-16 text as UTF-8".into(),
                _ => format!("{:?}", String::from_utf8_lossy(word)),
            }
        );
        exit(1)
    }
}

// ---- Tests ----

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_is_won_exactly_when_a_move_leads_to_a_lost_one() {
        const SIDE: usize = 2000;
        // Whether a lost pair has come up with this a, this b, or this a - b.
        let mut lost = [[false; 2 * SIDE]; 3];
        for a in 0..SIDE {
            for b in 0..SIDE {
                let lines = [(0, a), (1, b), (2, SIDE + a - b)];
                let wins = lines.iter().any(|&(kind, line)| lost[kind][line]);
                assert_eq!(mover_wins(a as u64, b as u64), wins, "{} {}", a, b);
                for &(kind, line) in &lines {
                    lost[kind][line] |= !wins;
                }
            }
        }
    }

    /// The lost pairs (1, 2), (3, 5), (8, 13), ... are Fibonacci numbers. They miss
    /// the ratio phi so narrowly that any rounding shows there first.
    #[test]
    fn fibonacci_pairs_are_exact_up_to_the_largest() {
        let (mut a, mut b, mut lost) = (1u64, 2u64, true);
        while let Some(sum) = a.checked_add(b) {
            lost = !lost;
            a = std::mem::replace(&mut b, sum);
            assert_eq!(mover_wins(a, b), !lost, "{} {}", a, b);
            assert_eq!(mover_wins(a - 1, b - 1), lost, "{} {}", a - 1, b - 1);
        }
        for &a in &[0, 1, u64::MAX - 1, u64::MAX] {
            assert!(mover_wins(a, u64::MAX));
        }
    }
}
