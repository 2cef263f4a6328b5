//! HDU 5754, Life Winner Bo.
//!
//! A chess piece goes from (1, 1) to (N, M), moving only right, down or both. The
//! player who brings it there wins. If it gets stuck elsewhere, the game is a draw.
//!
//! Input: a count, then that many cases `type N M`. Type 1 is the king, 2 the
//! rook, 3 the knight and 4 the queen. N and M go from 1 to 2^64 - 1.
//! Output: `B` if Bo, the first player, wins; `G` if he loses; `D` for a draw.
//!
//! Only the two distances to the corner matter. If they fit a pattern, the second
//! player restores it after every move, and wins. King: both are even. Rook: they
//! are equal. Knight: they are the same multiple of 3. Queen: they are a lost pair
//! of Wythoff's game. If one move reaches the pattern, the first player wins. Any
//! other square of the knight is a draw: each player keeps the other off the pattern.
//!
//! Cost: constant time per case.

#[derive(Clone, Copy, Debug)]
enum Piece {
    King,
    Rook,
    Knight,
    Queen,
}

/// How the game ends for the player to move, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Loss,
    Draw,
    Win,
}

use Outcome::{Draw, Loss, Win};
use Piece::{King, Knight, Queen, Rook};

/// The outcome with `down` rows and `right` columns to go.
fn outcome(piece: Piece, down: u64, right: u64) -> Outcome {
    let (low, high) = (down.min(right), down.max(right));
    let lost_if = |lost| if lost { Loss } else { Win };
    let king = lost_if(low % 2 == 0 && high % 2 == 0);
    let rook = lost_if(low == high);
    let knight = match (high - low, low % 3) {
        (0, 0) => Loss,
        (1, 1) => Win,
        _ => Draw,
    };
    let queen = lost_if(is_wythoff_pair(low, high));
    // Computing all four is faster than a branch on the piece.
    [king, rook, knight, queen][piece as usize]
}

/// Whether low = floor(gap * phi), with gap = high - low and phi the golden ratio.
/// Since phi^2 = phi + 1, that is 0 <= gap * high - low^2 <= 2 * low - gap.
fn is_wythoff_pair(low: u64, high: u64) -> bool {
    let [gap, low, high] = [high - low, low, high].map(u128::from);
    low * low <= gap * high && gap * high + gap <= low * low + 2 * low
}

fn main() {
    Io::run(|io| {
        let answers = ["G\n", "D\n", "B\n"].map(Answer::new);
        for _ in 0..io.number("a count of cases", 0..=u64::MAX) {
            let piece = [King, Rook, Knight, Queen][io.number("a piece", 1..=4) as usize - 1];
            let rows = io.number("a count of rows", 1..=u64::MAX);
            let columns = io.number("a count of columns", 1..=u64::MAX);
            io.write(&answers[outcome(piece, rows - 1, columns - 1) as usize]);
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

    const SIDE: usize = 1000;

    /// Checks every board against the moves of a piece that takes one of `steps`,
    /// or, if it `slides`, repeats one as often as it likes.
    fn assert_move_rule(piece: Piece, steps: &[(usize, usize)], slides: bool) {
        // The best that a move gives, by step and square; `None` if there is none.
        let mut best = vec![vec![[None; SIDE]; SIDE]; steps.len()];
        for down in 0..SIDE {
            for right in 0..SIDE {
                for (best, &(rows, columns)) in best.iter_mut().zip(steps) {
                    if down >= rows && right >= columns {
                        let (d, r) = (down - rows, right - columns);
                        let stop = [Win, Draw, Loss][outcome(piece, d as u64, r as u64) as usize];
                        best[down][right] = Some(stop).max(best[d][r].filter(|_| slides));
                    }
                }
                let stuck = if down + right == 0 { Loss } else { Draw };
                let rule = best.iter().filter_map(|best| best[down][right]).max();
                let ours = outcome(piece, down as u64, right as u64);
                assert_eq!(ours, rule.unwrap_or(stuck), "{} {}", down, right);
            }
        }
    }

    #[test]
    fn the_king_obeys_the_move_rule() {
        assert_move_rule(King, &[(0, 1), (1, 0), (1, 1)], false);
    }

    #[test]
    fn the_rook_obeys_the_move_rule() {
        assert_move_rule(Rook, &[(0, 1), (1, 0)], true);
    }

    #[test]
    fn the_knight_obeys_the_move_rule() {
        assert_move_rule(Knight, &[(1, 2), (2, 1)], false);
    }

    #[test]
    fn the_queen_obeys_the_move_rule() {
        assert_move_rule(Queen, &[(0, 1), (1, 0), (1, 1)], true);
    }
}
