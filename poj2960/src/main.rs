//! POJ 2960 (HDU 1536), S-Nim.
//!
//! A move takes s beads from one heap, for some s in a set S. Who cannot move loses.
//!
//! Input: cases `k s1 .. sk`, then m, then m positions `l h1 .. hl`, ended by `0`
//! or the end of input. k goes up to 255 and a heap up to 1,000,000.
//! Output: a line a case, with `W` or `L` for the mover in each position.
//!
//! The Grundy value of a heap is the least value that no move from it reaches.
//! A position is lost exactly when the XOR of its heaps' values is 0. We hand the
//! values out like a sieve: going up, value 0 goes to every heap with no move to
//! a 0; then value 1 goes to every heap left with no move to a 1; and so on. Each
//! round needs only one bit a heap, so it treats many heaps at once.
//!
//! Cost: at most about n * (16 + k * v / 64) steps per case, for n heaps and v values.

const LARGEST_HEAP: u64 = 1_000_000;

/// A set of moves, and the Grundy values worked out for it so far.
#[derive(Default)]
struct Game {
    /// Ascending, and at most 255, so that a value fits a byte.
    moves: Vec<usize>,
    values: Vec<u8>,
}

impl Game {
    fn allow(&mut self, beads: u64) {
        if beads <= LARGEST_HEAP {
            let place = self.moves.partition_point(|&s| s < beads as usize);
            self.moves.insert(place, beads as usize);
        }
    }

    /// Whether the player who moves from these heaps wins.
    fn mover_wins(&mut self, heaps: impl Iterator<Item = usize>) -> bool {
        heaps.fold(0, |sum, heap| sum ^ self.grundy(heap)) != 0
    }

    fn grundy(&mut self, heap: usize) -> u8 {
        if heap >= self.values.len() {
            // Growing tenfold keeps the sieves that get redone cheap.
            let mut largest = 10;
            while largest < heap {
                largest *= 10;
            }
            self.values = sieve(&self.moves, largest);
        }
        self.values[heap]
    }
}

/// A set of heaps is a list of words: heap h is bit h % BITS of word h / BITS.
const BITS: usize = usize::BITS as usize;
/// A move of this many beads or more is long. A span is that many heaps, in words.
const LONG: usize = 1024;
const SPAN: usize = LONG / BITS;

/// The Grundy values of the heaps from 0 to `largest` at least.
fn sieve(moves: &[usize], largest: usize) -> Vec<u8> {
    let (short, long) = moves.split_at(moves.partition_point(|&s| s < LONG));
    // above[h]: the heaps with a short move to h.
    let mut above = [[0; SPAN + 1]; BITS];
    for (h, set) in above.iter_mut().enumerate() {
        for s in short {
            set[(h + s) / BITS] |= 1 << ((h + s) % BITS);
        }
    }
    let reach = short.last().map_or(0, |s| s / BITS + 2);
    let mut left = vec![usize::MAX; largest / BITS + 1];
    let mut values = vec![0; BITS * left.len()];
    for value in 0..=u8::MAX {
        // A round starts at the first word that still has a heap without a value.
        let (left, values) = match left.iter().position(|&set| set != 0) {
            Some(first) => (&mut left[first..], &mut values[BITS * first..]),
            None => break,
        };
        // The heaps with a move to this value.
        let mut barred = vec![0; left.len() + SPAN];
        // The heaps given this value, after one span that stays empty.
        let mut given = vec![0; SPAN + left.len()];
        for word in 0..left.len() {
            let barred = &mut barred[word..=word + SPAN];
            if word % SPAN == 0 && left[word..].iter().take(SPAN).any(|&set| set != 0) {
                bar_by_long_moves(barred, &given, long, word);
            }
            let (mut free, mut taken) = (left[word] & !barred[0], 0);
            while free != 0 {
                let h = free.trailing_zeros() as usize;
                values[BITS * word + h] = value;
                taken |= 1 << h;
                unite(barred, &above[h][..reach]);
                free &= !taken & !barred[0];
            }
            given[SPAN + word] = taken;
            left[word] ^= taken;
        }
    }
    values
}

/// Bars the heaps in the span at `word` with a long move to a heap of `given`. Such a
/// move lands before the span, where the round is complete, so it is one shifted copy.
#[inline(never)] // On its own it compiles to vector instructions.
fn bar_by_long_moves(barred: &mut [usize], given: &[usize], long: &[usize], word: usize) {
    let start = BITS * (SPAN + word);
    for s in long.iter().take_while(|&&s| s < start) {
        let (first, shift) = ((start - s) / BITS, (start - s) % BITS);
        let landing = &given[first..first + SPAN + 1];
        for (i, set) in barred[..SPAN].iter_mut().enumerate() {
            *set |= landing[i] >> shift | landing[i + 1] << 1 << (BITS - 1 - shift);
        }
    }
}

fn unite(set: &mut [usize], other: &[usize]) {
    set.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
}

fn main() {
    Io::run(|io| {
        let answers = ["L", "W"].map(Answer::new);
        while let Some(moves @ 1..=255) = io.next("a count of moves", 0..=255) {
            let mut game = Game::default();
            for _ in 0..moves {
                game.allow(io.number("a move", 1..=u64::MAX));
            }
            for _ in 0..io.number("a count of positions", 0..=u64::MAX) {
                let count = io.number("a count of heaps", 0..=u64::MAX);
                let heaps = (0..count).map(|_| io.number("a heap", 0..=LARGEST_HEAP) as usize);
                let wins = game.mover_wins(heaps);
                io.write(&answers[usize::from(wins)]);
            }
            io.write(&Answer::new("\n"));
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

    fn game(moves: &[usize]) -> Game {
        let mut game = Game::default();
        moves.iter().for_each(|&s| game.allow(s as u64));
        game
    }

    /// No Grundy values here: three heaps, and every set of moves up to 6.
    #[test]
    fn a_position_is_won_exactly_when_a_move_leads_to_a_lost_one() {
        for set in 1..64 {
            let moves: Vec<usize> = (1..=6).filter(|s| set >> (s - 1) & 1 == 1).collect();
            let mut game = game(&moves);
            let mut won = [false; 16 * 16 * 16];
            for at in 0..won.len() {
                let places = [1, 16, 256];
                let heap = |place: &usize| at / place % 16;
                let wins_in = |p| moves.iter().any(|&s| s <= heap(p) && !won[at - s * p]);
                won[at] = places.iter().any(wins_in);
                let ours = game.mover_wins(places.iter().map(heap));
                assert_eq!(ours, won[at], "{:?} {:x}", moves, at);
            }
        }
    }

    #[test]
    fn each_value_is_the_least_that_no_move_reaches() {
        let cases: [(Vec<usize>, usize); 6] = [
            ((1..=255).collect(), 1000),
            ((1..=100).map(|i| i * i * i % 997).collect(), 10_000),
            ((1..=100).map(|i| i * i * i % 9973).collect(), 10_000),
            (vec![1025, 63, 1024, 64, 1023, 65, 64, 2048], 10_000),
            (vec![1024], 4000),
            (vec![1_000_001, 1_000_000, 7], 1_000_000),
        ];
        for (moves, largest) in &cases {
            let mut game = game(moves);
            for heap in 0..=*largest {
                let mut reached = [false; 256];
                for s in moves.iter().filter(|&&s| s <= heap) {
                    reached[usize::from(game.grundy(heap - s))] = true;
                }
                let least = reached.iter().position(|&reached| !reached);
                assert_eq!(Some(game.grundy(heap).into()), least, "heap {}", heap);
            }
        }
    }
}
