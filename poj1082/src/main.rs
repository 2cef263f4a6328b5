//! POJ 1082 (HDU 1079), Calendar Game.
//!
//! A move goes to the next day, or to the same day of the next month if there
//! is one. Who reaches 2001-11-04 wins, and who passes it loses.
//!
//! Input: a count, then that many dates `YYYY MM DD`, 1900-01-01 to 2001-11-04.
//! Output: `YES` if Adam, who starts, wins; else `NO`.
//!
//! Call a date odd if month + day is odd, as the goal is. Every move from an odd
//! date leads to an even one, but for September 30 -> October 1 and
//! November 30 -> December 1. Every even date has a move to an odd date other
//! than those two 30ths. So the even dates and the two 30ths are won, and the
//! other odd dates are lost.
//!
//! Cost: constant time a case.

/// All that matters of a date: the year never changes the winner.
#[derive(Clone, Copy)]
struct Date {
    month: u64,
    day: u64,
}

/// Whether the player who moves from `date` wins.
fn mover_wins(date: Date) -> bool {
    let even = (date.month + date.day) % 2 == 0;
    let odd_to_odd = matches!((date.month, date.day), (9, 30) | (11, 30));
    even || odd_to_odd
}

/// The last day of a month that the game reaches. Right for 1900 to 2001.
fn last_day(year: u64, month: u64) -> u64 {
    const DAYS: [u64; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    if (year, month) == (2001, 11) {
        return 4;
    }
    let leap_day = month == 2 && year % 4 == 0 && year != 1900;
    DAYS[month as usize - 1] + u64::from(leap_day)
}

fn main() {
    Io::run(|io| {
        let answers = ["NO\n", "YES\n"].map(Answer::new);
        for _ in 0..io.number("a count of dates", 0..=u64::MAX) {
            let year = io.number("a year", 1900..=2001);
            let month = io.number("a month", 1..=if year == 2001 { 11 } else { 12 });
            let day = io.number("a day", 1..=last_day(year, month));
            let date = Date { month, day };
            io.write(&answers[usize::from(mover_wins(date))]);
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
    use std::collections::BTreeMap;

    #[test]
    fn a_date_is_won_exactly_when_a_move_leads_to_a_lost_one() {
        let mut won = BTreeMap::new();
        for year in 1900..=2001 {
            for month in 1..=if year == 2001 { 11 } else { 12 } {
                for day in 1..=last_day(year, month) {
                    won.insert((year, month, day), mover_wins(Date { month, day }));
                }
            }
        }
        assert_eq!(won.len(), 37_198);
        for (&(year, month, day), &wins) in &won {
            let tomorrow = won.range((year, month, day + 1)..).next();
            let next_month = won.get(&(year + month / 12, month % 12 + 1, day));
            let mut moves = tomorrow.map(|date| date.1).into_iter().chain(next_month);
            assert_eq!(wins, moves.any(|won| !won), "{} {} {}", year, month, day);
        }
    }

    #[test]
    fn february_follows_the_gregorian_rule() {
        let days = [1900, 1904, 1999, 2000].map(|year| last_day(year, 2));
        assert_eq!(days, [28, 29, 28, 29]);
    }
}
