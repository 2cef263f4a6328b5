//! HDU 5754, Life Winner Bo.
//!
//! A chess piece goes from (1, 1) to (N, M), only rightwards, downwards or both.
//! Who brings it there wins; a piece stuck elsewhere is a draw. Bo starts.
//!
//! Input: a count, then that many cases `type N M`. Type 1 is the king, 2 the
//! rook, 3 the knight and 4 the queen; N and M go from 1 to 2^64 - 1.
//! Output: `B` if Bo wins, `G` if he loses, `D` for a draw.
//!
//! Only the two distances to the corner matter. The second player wins by
//! restoring a pattern: for the king both even, for the rook both equal, for the
//! knight both the same multiple of 3, and for the queen a lost pair of
//! Wythoff's game. A knight that is neither on that pattern nor one jump from it
//! is a draw: each player can keep the other from reaching the pattern.
//!
//! Cost: constant time a case.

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
    // Working out all four is faster than a branch on the piece.
    [king, rook, knight, queen][piece as usize]
}

/// Whether low = floor(gap * phi), with gap = high - low and phi the golden ratio.
/// Since phi^2 = phi + 1, that is 0 <= gap * high - low^2 <= 2 * low - gap.
fn is_wythoff_pair(low: u64, high: u64) -> bool {
    let [gap, low, high] = [high - low, low, high].map(u128::from);
    // A negative excess wraps to 2^128 - low^2 or more, which is above 2 * low.
    let excess = (gap * high).wrapping_sub(low * low);
    excess <= 2 * low && excess + gap <= 2 * low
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
