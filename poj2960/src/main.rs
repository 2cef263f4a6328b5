//! POJ 2960 (HDU 1536), S-Nim.
//!
//! A move takes s beads from one heap, for some s in a set S. The player who
//! cannot move loses.
//!
//! Input: cases `k s1 .. sk`, then m, then m positions `l h1 .. hl`, until `0` or
//! the end of the input. k may be up to 255, and a heap up to 1,000,000.
//! Output: one line per case, with `W` or `L` for the first player in each position.
//!
//! The Grundy value of a heap is the least value that no move from it reaches.
//! A position is lost exactly when the XOR of its heaps' values is 0. With few
//! moves, we work out the values from that definition, heap by heap. That is the
//! whole solution. With many moves, a sieve finds the same values faster.
//!
//! Cost: n * k steps per case by the definition, for n heaps. The sieve takes at
//! most about n * (16 + k * v / 64), for v values.

const LARGEST_HEAP: u64 = 1_000_000;
/// No Grundy value is above the count of moves, so with this limit it fits a byte.
const MOST_MOVES: u64 = 255;
/// Up to this many moves, the definition is faster than the sieve.
const FEW_MOVES: usize = 8;

/// A set of moves, and the Grundy values worked out for it so far.
#[derive(Default)]
struct Game {
    /// In ascending order.
    moves: Vec<usize>,
    values: Vec<u8>,
}

impl Game {
    fn allow(&mut self, beads: u64) {
        assert!(self.moves.len() < MOST_MOVES as usize, "too many moves");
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
            if self.moves.len() <= FEW_MOVES {
                self.extend(heap);
            } else {
                self.values = sieve(&self.moves, heap);
            }
        }
        self.values[heap]
    }

    /// The definition: each further heap gets the least value that no move from it reaches.
    #[inline(never)] // On its own, its variables fit the registers of a 32-bit judge.
    fn extend(&mut self, largest: usize) {
        let known = self.values.len();
        self.values.resize(largest + 1, 0);
        let (moves, values) = (&self.moves[..], &mut self.values[..]);
        for heap in known..values.len() {
            let mut reached = 0u32; // Bit v is set if a move reaches the value v.
            for &s in moves.iter().take_while(|&&s| s <= heap) {
                reached |= 1 << values[heap - s];
            }
            values[heap] = reached.trailing_ones() as u8;
        }
    }
}

// The sieve, which a first reading may skip. Going up, we give value 0 to every heap with
// no move to a 0. Then we give value 1 to every remaining heap with no move to a 1, and so
// on. Each round needs only one bit per heap, so it handles many heaps at once.

/// A set of heaps is a list of words: heap h is bit h % BITS of word h / BITS.
const BITS: usize = usize::BITS as usize;
/// A move of LONG beads or more is long. LONG heaps make a span, which is SPAN words.
const LONG: usize = 1024;
const SPAN: usize = LONG / BITS;

/// The Grundy values of the heaps from 0 to `heap` at least.
fn sieve(moves: &[usize], heap: usize) -> Vec<u8> {
    // Each sieve is ten times as long as the last, so starting again costs little.
    let mut largest = 10;
    while largest < heap {
        largest *= 10;
    }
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
        // The heaps that cannot get this value, because they have a move to it.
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
        while let Some(moves @ 1..=MOST_MOVES) = io.next("a count of moves", 0..=MOST_MOVES) {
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
            io.print("\n");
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
        let at = (self.at..).find(|&at| !BLANK[self.input[at] as usize])?;
        let (text, mut length, mut narrow) = (&self.input[at..=at + DIGITS], 0, 0);
        let digit = |place: usize| usize::from(text[place]).wrapping_sub(b'0'.into());
        // A 32-bit judge is much faster in a usize, so only the later digits use a u64.
        while length < NARROW && digit(length) <= 9 {
            narrow = narrow * 10 + digit(length);
            length += 1;
        }
        let mut value = narrow as u64;
        while digit(length) <= 9 && length < DIGITS && value < u64::MAX / 10 {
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
        let is_end = |(&byte, &next)| u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n'));
        let ends = |(bytes, nexts)| <[u8]>::iter(bytes).zip(nexts).map(is_end).sum::<u8>();
        let read = &self.input[..if IN_C { 1 } else { self.at }];
        let pieces = read.chunks(PIECE).zip(read[1..].chunks(PIECE));
        self.block_line + pieces.map(ends).map(u64::from).sum::<u64>()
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

    fn game(moves: &[usize]) -> Game {
        let mut game = Game::default();
        moves.iter().for_each(|&s| game.allow(s as u64));
        game
    }

    #[test]
    #[should_panic(expected = "too many moves")]
    fn more_moves_than_a_byte_can_value_are_refused() {
        game(&[1; 256]);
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
            let sieved = sieve(&game.moves, *largest);
            for (heap, &sieved) in sieved.iter().enumerate().take(largest + 1) {
                let mut reached = [false; 256];
                for s in moves.iter().filter(|&&s| s <= heap) {
                    reached[usize::from(game.grundy(heap - s))] = true;
                }
                let least = reached.iter().position(|&reached| !reached);
                assert_eq!(Some(game.grundy(heap).into()), least, "heap {}", heap);
                assert_eq!(sieved, game.grundy(heap), "heap {}", heap);
            }
        }
    }
}
