//! POJ 2505 (HDU 1517), A multiplication game.
//!
//! The product starts at 1 and a move multiplies it by 2 to 9. Who brings it to
//! n or more wins. Stan starts.
//!
//! Input: goals n to the end of input, 1 to 2^64 - 1.
//! Output: `Stan wins.` or `Ollie wins.`
//!
//! A move by f turns the goal n into ceil(n / f) for the other player. Goals up
//! to 9 are won at once. From 10..=18 every move, even by 2, hands over such a
//! goal, so they are lost. From 19..=162 some move, by 9 at most, hands over a
//! lost goal. So it goes on: the bands of won and lost goals take turns, and
//! each ends at 9 (won) or 2 (lost) times the end of the one before.
//!
//! Cost: a binary search of 31 bands a case.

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
