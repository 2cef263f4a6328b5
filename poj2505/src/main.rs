//! POJ 2505 (HDU 1517), A multiplication game.
//!
//! The product starts at 1, and a move multiplies it by 2 to 9. The player who
//! brings it to n or more wins. Stan moves first.
//!
//! Input: goals n from 1 to 2^64 - 1, until the input ends.
//! Output: `Stan wins.` or `Ollie wins.`
//!
//! Multiplying by f leaves the other player the goal ceil(n / f). Goals up to 9
//! are won in one move. Goals 10 to 18 are lost, because every move leaves 9 or
//! less. Goals 19 to 162 are won, because some move leaves 10 to 18. Such ranges
//! ("bands") of won and lost goals alternate. A won band ends at 9 times the end
//! of the band before it, and a lost band at 2 times.
//!
//! Cost: a binary search of 31 bands per case.

/// Where the bands end: 9, 18, 162, 324 and so on. The last is cut off at 2^64 - 1.
const BAND_ENDS: [u64; 31] = {
    let mut ends = [9u64; 31];
    let mut band = 1;
    while band < ends.len() {
        let growth = if band % 2 == 0 { 9 } else { 2 };
        ends[band] = ends[band - 1].saturating_mul(growth);
        band += 1;
    }
    ends
};

/// Whether the player who must multiply the product by `goal` or more wins.
fn mover_wins(goal: u64) -> bool {
    let band = BAND_ENDS.partition_point(|&end| end < goal);
    band % 2 == 0
}

fn main() {
    Io::run(|io| {
        let answers = ["Ollie wins.\n", "Stan wins.\n"].map(Answer::new);
        while let Some(goal) = io.next("a goal", 1..=u64::MAX) {
            io.write(&answers[usize::from(mover_wins(goal))]);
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

    fn assert_move_rule(goal: u64) {
        let wins_by = |factor| factor >= goal || !mover_wins((goal - 1) / factor + 1);
        assert_eq!(mover_wins(goal), (2..=9).any(wins_by), "{}", goal);
    }

    #[test]
    fn small_goals_obey_the_move_rule() {
        (1..=200_000).for_each(assert_move_rule);
    }

    /// Either side of the rule can change only next to a band's end or to one of
    /// its first nine multiples, so this proves all of u64.
    #[test]
    fn every_band_edge_obeys_the_move_rule() {
        for end in &BAND_ENDS {
            for edge in (1..=9).map(|factor| end.saturating_mul(factor)) {
                (edge - 2..=edge.saturating_add(2)).for_each(assert_move_rule);
            }
        }
        assert_eq!(BAND_ENDS.last(), Some(&u64::MAX));
    }
}
