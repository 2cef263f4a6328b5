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
//! A position is lost exactly when the XOR of its heaps' values is 0. Finding
//! each value by its definition is the whole solution. A sieve finds the same
//! values, and we use it where it is likely faster.
//!
//! Cost: n * k steps per case by the definition, where n is the largest heap. The
//! sieve takes at most about n * k * (10 + v) / 32, for v different values.

const LARGEST_HEAP: u64 = 1_000_000;
/// No Grundy value is above the count of moves, so with this limit it fits a byte.
const MOST_MOVES: u64 = 255;

/// The definition: the least value that no move reaches. `values` has the smaller heaps.
#[inline(never)] // It would crowd the loop of `extend`.
fn grundy(heap: usize, moves: &[usize], values: &[u8]) -> u8 {
    let mut reached = [false; 256];
    for s in moves.iter().take_while(|&&s| s <= heap) {
        reached[usize::from(values[heap - s])] = true;
    }
    reached.iter().take_while(|&&is_reached| is_reached).count() as u8
}

/// A set of moves, and its Grundy values so far.
#[derive(Default)]
struct Game {
    /// In ascending order.
    moves: Vec<usize>,
    values: Vec<u8>,
    /// The heap at which the last sieve ended.
    sieved: usize,
}

impl Game {
    fn allow(&mut self, beads: u64) {
        assert!(self.moves.len() < u8::MAX.into(), "too many moves");
        if beads <= LARGEST_HEAP {
            let place = up_to(beads as usize, &self.moves).len();
            self.moves.insert(place, beads as usize);
        }
    }

    /// The XOR of the heaps' values. The player to move wins exactly when it is not 0.
    fn nim_sum(&mut self, heaps: &[usize]) -> u8 {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        if largest >= self.values.len() {
            // This loop does the same as the call, but is often slower:
            //     for heap in self.values.len()..=largest {
            //         self.values.push(grundy(heap, &self.moves, &self.values));
            //     }
            self.learn(largest);
        }
        heaps.iter().fold(0, |sum, &heap| sum ^ self.values[heap])
    }

    // From here to `main` is the faster way to fill `values`. You may skip it.

    /// Fills `values` up to `largest`, in the way that looks cheaper. Either way is right.
    fn learn(&mut self, largest: usize) {
        let known = self.values.len();
        // A sieve must start again from 0, so it goes at least twice as far as we have been.
        let end = (largest + known).min(LARGEST_HEAP as usize);
        let moves = up_to(end, &self.moves);
        // Counting from the last sieve lets many small steps add up to a new one.
        if (largest - self.sieved) * moves.len() <= sieve_cost(end, moves) {
            self.values.resize(largest + 1, 0);
            extend(known, moves, &mut self.values);
        } else {
            self.values = Vec::new(); // The old table is freed first.
            self.values = sieve(end, moves);
            self.sieved = end;
        }
    }
}

/// The moves that take at most this many beads.
fn up_to(beads: usize, moves: &[usize]) -> &[usize] {
    &moves[..moves.partition_point(|&s| s <= beads)]
}

/// BIT[v] is the mask with only bit v, or 0 if v is too large.
const BIT: [u32; 256] = {
    let (mut bit, mut value) = ([0; 256], 0);
    while value < u32::BITS as usize {
        bit[value] = 1 << value;
        value += 1;
    }
    bit
};

/// `grundy` for each heap from `first` on, with a mask in place of its array if that is enough.
#[inline(never)] // On its own, it fits the registers of a 32-bit judge.
fn extend(first: usize, moves: &[usize], values: &mut [u8]) {
    for heap in first..values.len() {
        let mut reached = 0;
        for s in moves.iter().take_while(|&&s| s <= heap) {
            reached |= BIT[usize::from(values[heap - s])];
        }
        values[heap] = match reached {
            u32::MAX => grundy(heap, moves, values),
            _ => reached.trailing_ones() as u8,
        };
    }
}

// The sieve. Going up, we give value 0 to every heap with no move to a 0. Then we give
// value 1 to every remaining heap with no move to a 1, and so on. Each round needs only
// one bit per heap, so it handles many heaps at once.

/// A set of heaps is a list of words: heap h is bit h % BITS of word h / BITS.
const BITS: usize = usize::BITS as usize;
/// Words per span. Any count from 1 is right; it sets only the speed.
const SPAN: usize = BITS / 8;

/// About the time of `sieve`, where the definition takes 1 per heap and move.
/// poj2960/README.md says how it was measured. A bad estimate costs only speed.
fn sieve_cost(largest: usize, moves: &[usize]) -> usize {
    let (count, longest) = (moves.len(), moves.last().unwrap_or(&0));
    // Filling `above`, with up to 32 bits for each move.
    let setup = 32 * count;
    // 5 to give a heap its value. Then barring, by move or by word, whichever is less.
    let per_heap = 5 + (count / 2).min(longest / 64);
    // Making the lists costs about as much as 64 more heaps.
    setup + (largest + 64) * per_heap
}

/// The Grundy values of the heaps from 0 to `largest`.
#[inline(never)]
fn sieve(largest: usize, moves: &[usize]) -> Vec<u8> {
    // A long move must leave its span. With many moves, it is faster to call more of them short.
    let short = up_to((SPAN * BITS).max(10 * moves.len()), moves);
    let long = &moves[short.len()..];
    // Row h of `above` has the heaps in the next `reach` words with a short move to h.
    // `near << h` has those in its own word, and h itself. With 32 bits and the moves 2 and 5,
    // row 30 has the heaps 32 and 35, which are bits 0 and 3 of the next word.
    let reach = short.last().map_or(0, |s| s / BITS + 1);
    let (mut near, mut above) = (1, vec![0; BITS * reach]);
    for &s in short {
        near |= 1usize.checked_shl(s as u32).unwrap_or(0);
        for h in BITS.saturating_sub(s)..BITS {
            above[h * reach + (h + s) / BITS - 1] |= 1 << ((h + s) % BITS);
        }
    }
    let mut left = vec![usize::MAX; largest / BITS + 1];
    let mut values = vec![0; BITS * left.len()];
    for value in 0..=u8::MAX {
        // Start at the first word that has a heap without a value.
        let (left, values) = match left.iter().position(|&set| set != 0) {
            Some(first) => (&mut left[first..], &mut values[BITS * first..]),
            None => break,
        };
        // The heaps that cannot get this value, because they have a move to it.
        let mut barred = vec![0; left.len() + SPAN + reach];
        // The heaps given this value, after one span that stays empty.
        let mut given = vec![0; SPAN + left.len()];
        for word in 0..left.len() {
            if word % SPAN == 0 && left[word..].iter().take(SPAN).any(|&set| set != 0) {
                bar_by_long_moves(&mut barred[word..], &given, long, word);
            }
            let (mut free, mut taken) = (left[word] & !barred[word], 0);
            while free != 0 {
                let h = free.trailing_zeros() as usize;
                values[BITS * word + h] = value;
                taken |= 1 << h;
                free &= !(near << h);
                unite(&mut barred[word + 1..], &above[h * reach..][..reach]);
            }
            given[SPAN + word] = taken;
            left[word] ^= taken;
        }
    }
    values.truncate(largest + 1);
    values
}

/// Bars the heaps in the span at `word` with a long move to a heap of `given`. Such a
/// move lands before the span, where the round is complete, so it is one shifted copy.
#[inline(never)] // On its own it compiles to vector instructions.
fn bar_by_long_moves(barred: &mut [usize], given: &[usize], long: &[usize], word: usize) {
    assert!(
        long.iter().take(1).all(|&s| s >= SPAN * BITS),
        "a move is too short"
    );
    let start = BITS * (SPAN + word);
    for s in long.iter().take_while(|&&s| s < start) {
        let (first, shift) = ((start - s) / BITS, (start - s) % BITS);
        let landing = &given[first..first + SPAN + 1];
        for (i, set) in barred[..SPAN].iter_mut().enumerate() {
            // A plain `<< (BITS - shift)` would overflow if `shift` is 0.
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
        // A longer position is read in parts, so that memory does not grow with it.
        let mut part = [0; 100];
        while let Some(moves @ 1..=MOST_MOVES) = io.next("a count of moves", 0..=MOST_MOVES) {
            let mut game = Game::default();
            for _ in 0..moves {
                game.allow(io.number("a move", 1..=u64::MAX));
            }
            for _ in 0..io.number("a count of positions", 0..=u64::MAX) {
                let (mut unread, mut sum) = (io.number("a count of heaps", 0..=u64::MAX), 0);
                while unread > 0 {
                    let count = unread.min(part.len() as u64);
                    let heaps = &mut part[..count as usize];
                    heaps.fill_with(|| io.number("a heap", 0..=LARGEST_HEAP) as usize);
                    sum ^= game.nim_sum(heaps);
                    unread -= count;
                }
                io.write(&answers[usize::from(sum != 0)]);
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
                let ours = game.nim_sum(&[1, 16, 256].map(|place| heap(&place))) != 0;
                assert_eq!(ours, won[at], "{:?} {:x}", moves, at);
            }
        }
    }

    /// Values below and above 32, and moves on both sides of each length at which the sieve
    /// changes its method, with 32 bits and with 64.
    fn sets() -> Vec<Vec<usize>> {
        let mut sets = Vec::new();
        for count in [1, 30, 31, 32, 33, 64, 255] {
            sets.push((1..=count).collect());
        }
        for modulus in [199, 1009, 9973] {
            sets.push((1..=100).map(|i| i * i * i % modulus).collect());
        }
        for edge in [32, 64, 128, 512] {
            sets.push(vec![edge + 1, 3, edge, edge - 1, edge]);
            sets.push(vec![edge + 1]);
        }
        sets.push((951..=1050).collect());
        sets.push(Vec::new());
        sets
    }

    fn by_definition(largest: usize, moves: &[usize]) -> Vec<u8> {
        let mut values = Vec::new();
        for heap in 0..=largest {
            values.push(grundy(heap, moves, &values));
        }
        values
    }

    #[test]
    fn the_mask_and_the_sieve_give_the_values_of_the_definition() {
        for moves in sets() {
            let moves = game(&moves).moves;
            let right = by_definition(10_000, &moves);
            let mut values = vec![0; right.len()];
            extend(0, &moves, &mut values);
            assert!(values == right, "{:?}", moves);
            for largest in [0, 63, 64, 511, 512, 10_000] {
                assert!(sieve(largest, &moves) == right[..=largest], "{:?}", moves);
            }
        }
    }

    #[test]
    fn long_moves_bar_a_span_even_if_its_first_word_is_complete() {
        let moves = [1230, 5652];
        let right = by_definition(10_000, &moves);
        assert_eq!(right[5652], 2);
        assert!(sieve(10_000, &moves) == right);
    }

    #[test]
    fn each_way_may_follow_each_other() {
        let mut seen = std::collections::BTreeSet::new();
        for moves in sets() {
            let (mut game, mut last_was_sieve) = (game(&moves), false);
            let right = by_definition(20_000, &game.moves);
            for step in [0, 9, 300, 0, 1, 1500, 7000, 5] {
                let (before, heap) = (game.sieved, game.values.len() + step);
                assert_eq!(game.nim_sum(&[heap]), right[heap], "{:?}", moves);
                assert!(game.values.iter().zip(&right).all(|(a, b)| a == b));
                seen.insert((last_was_sieve, game.sieved > before));
                last_was_sieve = game.sieved > before;
            }
        }
        assert_eq!(seen.len(), 4);
    }

    #[test]
    fn the_largest_heap_and_move_have_their_values() {
        let moves = [1_000_001, 1_000_000, 1, 2, 3, 4, 5, 6, 7];
        let mut game = game(&moves);
        let right = by_definition(1_000_000, &game.moves);
        game.nim_sum(&[1000]);
        game.nim_sum(&[1_000_000]);
        assert!(game.values == right && sieve(1_000_000, &game.moves) == right);
    }
}
