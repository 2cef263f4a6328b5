//! POJ 1082 (HDU 1079), Calendar Game.
//!
//! A move goes to the next day, or to the same day of the next month if that day
//! exists. The player who reaches 2001-11-04 wins. A player who passes it loses.
//!
//! Input: a count, then that many dates `YYYY MM DD`, 1900-01-01 to 2001-11-04.
//! Output: `YES` if Adam, the first player, wins; else `NO`.
//!
//! Call a date odd if month + day is odd. The goal is odd. Every move from an odd
//! date leads to an even date, except September 30 -> October 1 and
//! November 30 -> December 1. Every even date has a move to an odd date other
//! than those two 30ths. So the player to move wins on even dates and on the two
//! 30ths, and loses on all other odd dates.
//!
//! Cost: constant time per case.

/// A date without its year, which never changes the winner.
#[derive(Clone, Copy)]
struct Date {
    month: u64,
    day: u64,
}

/// Whether the player who moves from `date` wins.
fn mover_wins(date: Date) -> bool {
    let even = (date.month + date.day) % 2 == 0;
    let odd_to_odd = date.day == 30 && (date.month == 9 || date.month == 11);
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

// ---- Input and output, the same in all six solutions. Put your own helpers above this line. ----

use std::io::{stderr, stdin, stdout, ErrorKind, Read, Write};
use std::{fmt::Arguments, ops::RangeInclusive, process::exit, str::from_utf8};

const BLOCK: usize = 1 << 16; // Bytes that are read or written at a time.
const DIGITS: usize = 20; // The most digits of a u64.
const NARROW: usize = usize::BITS as usize * 3 / 10; // Digits that always fit a usize.
const WORD: usize = 32; // Bytes that are kept of one word.
const SHORT: usize = 16; // Bytes that are copied in one step.
const PIECE: usize = 224; // Bytes that are counted at a time, so that the count fits a u8.
const IN_C: bool = cfg!(target_os = "unknown"); // submit.c prints no message, so it counts no lines.

const BLANK: [bool; 256] = {
    let (mut blank, mut byte) = ([false; 256], 0);
    while byte <= b' ' {
        blank[byte as usize] = byte.is_ascii_whitespace();
        byte += 1;
    }
    blank
};

/// A text of any length, and its start in a form that is quick to copy.
struct Answer(&'static str, [u8; SHORT]);

impl Answer {
    fn new(text: &'static str) -> Answer {
        let mut bytes = text.bytes();
        Answer(text, [0; SHORT].map(|_| bytes.next().unwrap_or(0)))
    }
}

/// Reads checked numbers and writes answers, a block at a time.
struct Io {
    input: [u8; 2 + BLOCK + DIGITS], // The byte before the block, the block, and a 0 at `end`.
    at: usize,
    end: usize,
    exhausted: bool,
    block_line: u64, // The line that `input[0]` is on.
    output: [u8; BLOCK],
    written: usize,
    mid_line: bool, // Whether the output that was flushed ends inside a line.
}

impl Io {
    /// Runs `solve` on stdin and stdout, and warns of input that it leaves.
    fn run(solve: fn(&mut Io)) {
        let io = &mut Io {
            input: [0; 2 + BLOCK + DIGITS],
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
        if io.word(&mut [0; WORD]) != Some("") {
            let _ = writeln!(stderr(), "warning: line {}: extra input ignored", io.line());
        }
    }

    /// Prints any text, such as `&format!("Case {}: ", n)`. `print!` would come out of order.
    fn print(&mut self, text: &str) {
        for byte in text.bytes() {
            if self.written == BLOCK {
                self.flush();
            }
            self.output[self.written] = byte;
            self.written += 1;
        }
    }

    #[inline(always)]
    fn write(&mut self, Answer(text, start): &Answer) {
        let at = self.written;
        if text.len() > SHORT || at > BLOCK - SHORT {
            return self.print(text);
        }
        self.written += text.len();
        self.output[at..at + SHORT].copy_from_slice(start);
    }

    /// The next number, which must be there and lie in `range`.
    #[allow(dead_code)] // A case of one number needs only `next`.
    #[inline(always)]
    fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> u64 {
        let value = self.next(what, range.clone());
        value.unwrap_or_else(|| self.reject(what, range, Some("")))
    }

    /// The next number, which must lie in `range`, or `None` at the end of input.
    #[inline(always)]
    fn next(&mut self, what: &str, range: RangeInclusive<u64>) -> Option<u64> {
        // The usual case: a number between ASCII blanks, inside the block.
        let mut at = self.at;
        while BLANK[self.input[at] as usize] {
            at += 1;
        }
        let (text, mut length, mut narrow) = (&self.input[at..=at + DIGITS], 0, 0);
        let digit = |place: usize| usize::from(text[place]).wrapping_sub(b'0'.into());
        // A 32-bit judge is much faster in a usize, so only the later digits use a u64.
        while length < NARROW && digit(length) <= 9 {
            narrow = narrow * 10 + digit(length);
            length += 1;
        }
        let mut value = narrow as u64;
        while text[length].is_ascii_digit() && length < DIGITS && value < u64::MAX / 10 {
            value = value * 10 + digit(length) as u64;
            length += 1;
        }
        if BLANK[text[length] as usize] && range.contains(&value) {
            self.at = at + length + 1;
            return Some(value);
        }
        self.next_slowly(what, range)
    }

    #[cold]
    fn next_slowly(&mut self, what: &str, range: RangeInclusive<u64>) -> Option<u64> {
        let buffer = &mut [0; WORD];
        let word = self.word(buffer);
        match word.filter(|word| !word.starts_with('+')).map(str::parse) {
            Some(Ok(value)) if range.contains(&value) => Some(value),
            _ if word == Some("") => None,
            _ => self.reject(what, range, word),
        }
    }

    /// The next word, as much as fits. It is "" at the end of input, and `None` if the bytes
    /// are not text. Leading zeros after the eighth are dropped, so that every u64 fits.
    fn word<'a>(&mut self, word: &'a mut [u8; WORD]) -> Option<&'a str> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\x1a'; // BOM, Ctrl-Z
        let (mut start, mut end) = (0, 0); // Of the character that is being read.
        while end < WORD && (self.at < self.end || self.refill()) {
            word[end] = self.input[self.at];
            self.at += 1;
            end += 1;
            match from_utf8(&word[start..end]) {
                Err(error) if error.error_len().is_none() => {}
                Err(_) | Ok("\0") => return None,
                Ok(c) if c.starts_with(is_blank) && start > 0 => break,
                Ok(c) if c.starts_with(is_blank) || word[..end] == [b'0'; 9] => end = start,
                Ok(_) => start = end,
            }
        }
        // The input may end inside a character.
        from_utf8(&word[..if self.exhausted { end } else { start }]).ok()
    }

    /// Shows the answers so far, then waits for a block. False at the end of input.
    fn refill(&mut self) -> bool {
        self.flush();
        if !self.exhausted {
            self.block_line = self.line();
            self.input[0] = self.input[self.end - 1];
            match stdin().read(&mut self.input[1..=BLOCK]) {
                Ok(count) => self.end = 1 + count,
                Err(error) => fail(format_args!("cannot read the input: {}", error)),
            }
            self.input[self.end] = 0;
            self.at = 1;
            self.exhausted = self.end == 1;
        }
        !self.exhausted
    }

    /// The line of the last byte read. LF, CRLF and CR each end a line.
    fn line(&self) -> u64 {
        let mut line = self.block_line;
        if IN_C {
            return line;
        }
        let (bytes, nexts) = (&self.input[..self.at - 1], &self.input[1..self.at]);
        for (bytes, nexts) in bytes.chunks(PIECE).zip(nexts.chunks(PIECE)) {
            // With a u8, and `|` and `&` for `||` and `&&`, many bytes are counted at once.
            let mut ends = 0;
            for (&byte, &next) in bytes.iter().zip(nexts) {
                ends += u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n'));
            }
            line += u64::from(ends);
        }
        line
    }

    #[cold]
    fn flush(&mut self) {
        let text = &self.output[..self.written];
        self.mid_line = text.last().map_or(self.mid_line, |&byte| byte != b'\n');
        match stdout().write_all(text).and_then(|()| stdout().flush()) {
            Ok(()) => self.written = 0,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
            Err(error) => fail(format_args!("cannot write the answers: {}", error)),
        }
    }

    /// Prints the answers so far, then says what is wrong with `word`.
    #[cold]
    fn reject(&mut self, what: &str, range: RangeInclusive<u64>, word: Option<&str>) -> ! {
        // The first flush sets `mid_line`. The second ends that line before the message.
        self.flush();
        self.print(if self.mid_line { "\n" } else { "" });
        self.flush();
        let (line, least, most) = (self.line(), range.start(), range.end());
        let complain = |found: Arguments| {
            fail(format_args!(
                "line {}: expected {} from {} to {}, found {}",
                line, what, least, most, found
            ))
        };
        match word {
            None => complain(format_args!("non-text bytes; save UTF-16 as UTF-8")),
            Some("") => complain(format_args!("the end of the input")),
            Some(word) => complain(format_args!("{:?}", word)),
        }
    }
}

fn fail(message: Arguments) -> ! {
    let _ = writeln!(stderr(), "error: {}", message);
    exit(1)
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
