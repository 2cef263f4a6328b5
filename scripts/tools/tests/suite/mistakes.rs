//! Plausible wrong solutions, each with the fixture that must reject it.

use crate::support::fixture;
use tools::problem::{Case, Problem};
use tools::reference::Outcome::{self, Drawn, Lost, Won};
use tools::reference::{board, calendar, euclid, multiplication, s_nim, word, wythoff};

/// The fixture, the mistake, and a solver that makes it.
type Mistake<'a, Solver> = (&'a str, &'a str, &'a Solver);

const PHI: f64 = 1.618_033_988_749_895;

#[track_caller]
fn assert_rejected(
    problem: Problem,
    name: &str,
    mistake: &str,
    solver: impl Fn(&[Case]) -> String,
) {
    let [input, output] = fixture(problem, name);
    let answers = solver(&problem.cases(&input).unwrap());
    assert!(
        answers != output,
        "{}/{name} lets this through: {mistake}",
        problem.name()
    );
    // A solver that is simply broken would prove nothing.
    let pairs = answers
        .split_inclusive(['W', 'L', '\n'])
        .zip(output.split_inclusive(['W', 'L', '\n']));
    let right = pairs.filter(|(ours, right)| ours == right).count();
    assert!(
        right > 0 || output.lines().count() == 1,
        "never right: {mistake}"
    );
}

/// For the problems whose case is one row of N numbers.
fn assert_all_rejected<const N: usize, T: Into<Outcome>>(
    problem: Problem,
    mistakes: &[Mistake<dyn Fn([u64; N]) -> T + '_>],
) {
    for (name, mistake, solver) in mistakes {
        let answer = |case: &Case| {
            word(problem, solver(case[0][..].try_into().unwrap()).into()).to_string() + "\n"
        };
        assert_rejected(problem, name, mistake, |cases| {
            cases.iter().map(answer).collect()
        });
    }
}

#[test]
fn calendar() {
    let right = |date| calendar::mover_wins(date).unwrap();
    let even = |[_, m, d]: [u64; 3]| (m + d) % 2 == 0;
    // A search in which the move by a month from a date is `jump`, if that is a date.
    let search = |jump: fn([u64; 3]) -> [u64; 3], passing_wins: bool| {
        let mut won = std::collections::HashMap::from([(calendar::GOAL, false)]);
        for &date in calendar::dates().iter().rev().skip(1) {
            let wins_by = |to| {
                won.get(&to)
                    .map_or(passing_wins && to > calendar::GOAL, |won| !won)
            };
            won.insert(
                date,
                wins_by(calendar::tomorrow(date)) || wins_by(jump(date)),
            );
        }
        move |date| won[&date]
    };
    #[rustfmt::skip]
    assert_all_rejected(Problem::Calendar, &[
        ("goal-date", "the goal is won", &|date| date == calendar::GOAL || right(date)),
        ("exceptions", "parity alone", &even),
        ("exceptions", "no September 30", &|date| even(date) || date[1..] == [11, 30]),
        ("exceptions", "no November 30", &|date| even(date) || date[1..] == [9, 30]),
        ("exceptions", "exceptions in 2001 only", &|date| even(date) || date[0] == 2001 && right(date)),
        ("exceptions", "the days before are lost", &|date| right(date) && !matches!(date, [_, 9 | 11, 29])),
        ("corners", "every 30th is won", &|date| even(date) || date[2] == 30),
        ("corners", "February 29 is an exception", &|date| right(date) || date[1..] == [2, 29]),
        ("corners", "the table starts a day late", &|date| date != [1900, 1, 1] && right(date)),
        ("whole-years", "September and November are won", &|date| even(date) || matches!(date[1], 9 | 11)),
        ("whole-years", "the year counts", &|date| right(date) != (date[0] % 2 == 0)),
        ("last-year", "passing the goal wins", &search(|[y, m, d]| [y + m / 12, m % 12 + 1, d], true)),
        ("last-year", "no move by a month", &search(calendar::tomorrow, false)),
        ("exceptions", "a missing 31st rolls over", &search(|[y, m, d]| calendar::tomorrow([y + m / 12, m % 12 + 1, d - 1]), false)),
        ("exceptions", "no move by a month from the 29th on", &search(|[y, m, d]| [y + m / 12, m % 12 + 1, if d < 29 { d } else { 0 }], false)),
    ]);
}

#[test]
fn multiplication() {
    let right = multiplication::mover_wins;
    let reduce = |mut n: u64, step: fn(u64) -> u64| {
        while n > 18 {
            n = step(n);
        }
        n <= 9
    };
    // Multiplies by 9 and 2 in turn, wrapping by `wrap`, until `done`.
    let climb = |wrap: fn(u64) -> u64, done: &dyn Fn(u64) -> bool| {
        let mut product = 1u64;
        let turns = (0..99).take_while(|turn| {
            product = wrap(product.wrapping_mul([9, 2][turn % 2]));
            !done(product)
        });
        turns.count() % 2 == 0
    };
    fn two_or_nine(product: u64, goal: u64) -> bool {
        [9, 2]
            .iter()
            .any(|factor| product * factor >= goal || !two_or_nine(product * factor, goal))
    }
    #[rustfmt::skip]
    assert_all_rejected(Problem::Multiplication, &[
        ("small", "both always multiply by 9", &|[n]| (n - 1).ilog(9) % 2 == 0),
        ("small", "one round only", &|[n]| n <= 9 || n > 18),
        ("band-edges", "p > n for p >= n", &|[n]| climb(|p| p, &|p| p > n)),
        ("band-edges", "rounding down", &|[n]| reduce(n, |n| n / 18)),
        ("band-edges", "rounding to nearest", &|[n]| reduce(n, |n| (n + 9) / 18)),
        ("band-edges", "always adding one", &|[n]| reduce(n, |n| n / 18 + 1)),
        ("band-edges", "a float", &|[n]| right(n as f32 as u64)),
        ("band-edges", "too wide a tolerance", &|[n]| climb(|p| p, &|p| p as f64 > n as f64 * (1.0 - 1e-8))),
        ("other-factors", "only the factors 2 and 9", &|[n]| if n < 20_000 { two_or_nine(1, n) } else { right(n) }),
        ("wide-numbers", "a signed 32-bit goal, met before the first move", &|[n]| n as i32 > 0 && right(n)),
        ("wide-numbers", "a table that stops a band short", &|[n]| n <= 18u64.pow(7) && right(n)),
        ("wide-numbers", "a 32-bit product", &|[n]| climb(|p| p as u32 as u64, &|p| p >= n)),
    ]);
}

#[test]
fn euclid() {
    let sorted = |[a, b]: [u64; 2]| (a.min(b), a.max(b));
    // Plays the forced moves until `wins(low, high)`.
    let play = |pair, wins: fn(u64, u64) -> bool| {
        let ((mut low, mut high), mut stan) = (sorted(pair), true);
        while low > 0 && !wins(low, high) {
            ((low, high), stan) = (sorted([low, high - low]), !stan);
        }
        stan == (low > 0)
    };
    let quotients = |pair| {
        let steps = std::iter::successors(Some(sorted(pair)), |&(low, high)| {
            (high % low > 0).then(|| (high % low, low))
        });
        steps.map(|(low, high)| high / low)
    };
    let ratio = |pair| sorted(pair).1 as f64 / sorted(pair).0 as f64;
    #[rustfmt::skip]
    assert_all_rejected(Problem::Euclid, &[
        ("small", "equal numbers are lost", &|pair| ratio(pair) > PHI),
        ("small", "the larger comes first", &|[a, b]| a >= b && euclid::mover_wins(a, b)),
        ("small", "quotients as Nim heaps", &|pair| quotients(pair).fold(0, |sum, q| sum ^ q) != 0),
        ("small", "always the largest multiple", &|pair| quotients(pair).count() % 2 == 1),
        ("small", "only a quotient above 2 wins", &|pair| play(pair, |low, high| high % low == 0 || high / low > 2)),
        ("small", "only the first quotient counts", &|[a, b]| a == b || ratio([a, b]) >= 2.0),
        ("edges", "2 * b in 32 bits", &|pair| play(pair, |low, high| low == high || high as i32 >= (low as i32).wrapping_mul(2))),
        ("edges", "equal within a tolerance", &|pair| ratio(pair) < 1.0 + 1e-9 || ratio(pair) > PHI),
        ("fibonacci", "products in 32 bits", &|pair| { let (l, h) = sorted(pair); l == h || (h * (h - l)) as u32 > (l * l) as u32 }),
        ("fibonacci", "ratio > phi in a double", &|[a, b]| a == b || ratio([a, b]) > PHI),
        ("fibonacci", "ratio >= phi in a double", &|[a, b]| a == b || ratio([a, b]) >= PHI),
        ("fibonacci", "low * phi in a double", &|pair| { let (l, h) = sorted(pair); l == h || h > (l as f64 * PHI) as u64 }),
        ("fibonacci", "forty steps at most", &|pair| quotients(pair).take(40).position(|q| q > 1).unwrap_or(0) % 2 == 0),
    ]);
}

#[test]
fn wythoff() {
    let right = |[a, b]: [u64; 2]| wythoff::mover_wins(a, b);
    let by =
        |[a, b]: [u64; 2], pile: &dyn Fn(f64) -> f64| pile(a.abs_diff(b) as f64) as u64 != a.min(b);
    #[rustfmt::skip]
    assert_all_rejected(Problem::Wythoff, &[
        ("small", "0 0 is won", &|pair| pair == [0, 0] || right(pair)),
        ("small", "the smaller comes first", &|[a, b]| a > b || right([a, b])),
        ("small", "plain Nim", &|[a, b]| a != b),
        ("small", "rounding to nearest", &|pair| by(pair, &|gap| (gap * PHI).round())),
        ("small", "rounding up", &|pair| by(pair, &|gap| (gap * PHI).ceil())),
        ("small", "any pile within 1", &|[a, b]| (a.abs_diff(b) as f64 * PHI - a.min(b) as f64).abs() >= 1.0),
        ("small", "only the ratio counts", &|[a, b]| a.max(b) != (a.min(b) as f64 * PHI).ceil() as u64),
        ("small", "only Fibonacci pairs are lost", &|[a, b]| right([a, b]) || a > 0 && !wythoff::fibonacci().contains(&a.into())),
        ("edges", "a table too short", &|[a, b]| a.max(b) > 999_999_990 || right([a, b])),
        ("edges", "a float", &|pair| by(pair, &|gap| (gap as f32 * PHI as f32).into())),
        ("edges", "squares in 32 bits", &|pair| by(pair, &|gap| (gap + f64::from((5 * (gap as u64).pow(2)) as u32).sqrt()) / 2.0)),
        ("fibonacci", "a double", &|pair| by(pair, &|gap| gap * PHI)),
        ("fibonacci", "a double, by 1 / phi", &|pair| by(pair, &|gap| gap + (gap * (PHI - 1.0)).floor())),
        ("fibonacci", "a double, dividing", &|pair| by(pair, &|gap| gap / (PHI - 1.0))),
        ("fibonacci", "a double square root", &|pair| by(pair, &|gap| (gap + (5.0 * gap * gap).sqrt()) / 2.0)),
    ]);
    for digits in 1..=15 {
        let scale = 10f64.powi(digits);
        #[rustfmt::skip]
        assert_all_rejected(Problem::Wythoff, &[
            ("fibonacci", "phi cut short", &|pair| by(pair, &|gap| gap * ((PHI * scale).floor() / scale))),
            ("fibonacci", "phi rounded up", &|pair| by(pair, &|gap| gap * ((PHI * scale).ceil() / scale))),
            ("fibonacci", "a tolerance added", &|pair| by(pair, &|gap| gap * PHI + 1.0 / scale)),
            ("fibonacci", "a tolerance taken off", &|pair| by(pair, &|gap| gap * PHI - 1.0 / scale)),
        ]);
    }
    assert_rejected(Problem::Wythoff, "edges", "0 0 ends the input", |cases| {
        let before = cases.iter().take_while(|case| case[0] != [0, 0]);
        before
            .map(|case| ["0\n", "1\n"][usize::from(right([case[0][0], case[0][1]]))])
            .collect()
    });
}

#[test]
fn chess() {
    let right = |[piece, n, m]: [u64; 3]| board::outcome(piece, n - 1, m - 1);
    // Right but for one piece, whose rule takes the distances to the corner.
    let but = |wrong_piece: u64, rule: fn(u64, u64) -> Outcome| {
        move |[piece, n, m]: [u64; 3]| {
            if piece == wrong_piece {
                rule(n - 1, m - 1)
            } else {
                right([piece, n, m])
            }
        }
    };
    fn knight(a: u64, b: u64) -> Outcome {
        board::outcome(board::KNIGHT, a, b)
    }
    fn queen(a: u64, b: u64, phi: f64) -> Outcome {
        ((a.abs_diff(b) as f64 * phi) as u64 != a.min(b)).into()
    }
    #[rustfmt::skip]
    assert_all_rejected(Problem::Chess, &[
        ("small", "sides for distances", &|[piece, n, m]| board::outcome(piece, n, m)),
        ("small", "rook and knight swapped", &|[piece, n, m]| right([[1, 3, 2, 4][piece as usize - 1], n, m])),
        ("small", "no diagonal for the king", &but(1, |a, b| ((a + b) % 2 == 1).into())),
        ("small", "one even distance loses", &but(1, |a, b| (a * b % 2 == 1).into())),
        ("small", "the rook takes one step", &but(2, |a, b| ((a + b) % 2 == 1).into())),
        ("small", "the queen as a rook", &but(4, |a, b| (a != b).into())),
        ("edges", "a table one short", &|case| if case.contains(&1000) { Lost } else { right(case) }),
        ("edges", "sides in a byte", &|[piece, n, m]| board::outcome(piece, (n - 1) % 256, (m - 1) % 256)),
        ("knight-draws", "a stuck knight loses", &but(3, |a, b| (knight(a, b) == Won).into())),
        ("knight-draws", "the knight in one direction", &but(3, |a, b| if a > b { Drawn } else { knight(a, b) })),
        ("knight-draws", "nobody steers for a draw", &but(3, |a, b| {
            if (a + b) % 3 == 0 && a <= 2 * b && b <= 2 * a { ((a + b) % 2 == 1).into() } else { Drawn }
        })),
        ("knight-draws", "the whole diagonal is lost", &but(3, |a, b| if a == b { Lost } else { knight(a, b) })),
        ("knight-draws", "all beside the diagonal is won", &but(3, |a, b| if a.abs_diff(b) == 1 { Won } else { knight(a, b) })),
        ("knight-draws", "remainders alone", &but(3, |a, b| knight(a % 3, b % 3))),
        ("queen-lost", "the queen in one direction", &but(4, |a, b| (a > b || wythoff::mover_wins(a, b)).into())),
        ("queen-lost", "phi as 1.618", &but(4, |a, b| queen(a, b, 1.618))),
        ("queen-lost", "phi as 1.6181", &but(4, |a, b| queen(a, b, 1.6181))),
        ("queen-lost", "a list of 381 pairs, one short", &but(4, |a, b| if a.abs_diff(b) > 380 { Won } else { queen(a, b, PHI) })),
        ("queen-won", "any square within 1", &but(4, |a, b| ((a.abs_diff(b) as f64 * PHI - a.min(b) as f64).abs() >= 1.0).into())),
    ]);
}

/// An S-Nim solver in parts, of which a mistake replaces one.
#[derive(Clone, Copy)]
struct SNim {
    /// The moves to use for the last of the cases so far.
    moves: fn(&[Case]) -> Vec<u64>,
    /// The moves to try from a heap.
    tried: fn(&[u64], u64) -> Vec<u64>,
    /// A heap's value, from those that its moves reach.
    mex: fn(&[usize]) -> usize,
    /// The value of a heap, from the table.
    look_up: fn(&[usize], usize) -> usize,
    wins: fn(&[usize]) -> bool,
}

fn mex(reached: &[usize]) -> usize {
    let seen = reached
        .iter()
        .fold(0u128, |seen, value| seen | 1 << value.min(&127));
    seen.trailing_ones() as usize
}

fn own(cases: &[Case]) -> Vec<u64> {
    cases[cases.len() - 1][0].clone()
}

fn xor(values: &[usize]) -> usize {
    values.iter().fold(0, |sum, value| sum ^ value)
}

const RIGHT: SNim = SNim {
    moves: own,
    tried: |moves, heap| moves.iter().copied().filter(|&s| s <= heap).collect(),
    mex,
    look_up: |table, heap| table[heap],
    wins: |values| xor(values) != 0,
};

impl SNim {
    fn solve(self, cases: &[Case]) -> String {
        let mut answers = String::new();
        for (index, case) in cases.iter().enumerate() {
            let (moves, mut table) = ((self.moves)(&cases[..=index]), Vec::new());
            for heap in 0..=10_000 {
                let reached = (self.tried)(&moves, heap)
                    .into_iter()
                    .map(|s| table[(heap - s) as usize]);
                table.push((self.mex)(&Vec::from_iter(reached)));
            }
            for heaps in &case[1..] {
                let values = Vec::from_iter(
                    heaps
                        .iter()
                        .map(|&heap| (self.look_up)(&table, heap as usize)),
                );
                answers.push(if (self.wins)(&values) { 'W' } else { 'L' });
            }
            answers.push('\n');
        }
        answers
    }
}

#[test]
fn s_nim() {
    let [input, output] = fixture(Problem::SNim, "random");
    assert_eq!(RIGHT.solve(&Problem::SNim.cases(&input).unwrap()), output);
    assert_eq!(s_nim::values(&Vec::from_iter(1..=100), 100)[100], 100);
    #[rustfmt::skip]
    let mistakes = [
        ("unsorted", "stops at the first move too long", SNim { tried: |m, h| m.iter().copied().take_while(|&s| s <= h).collect(), ..RIGHT }),
        ("repeated-moves", "a repeated move cancels", SNim { moves: |c| own(c).into_iter().filter(|s| own(c).iter().filter(|t| s == *t).count() % 2 == 1).collect(), ..RIGHT }),
        ("repeated-moves", "mex by a sorted scan with repeats", SNim { mex: |r| { let mut r = r.to_vec(); r.sort(); (0..).zip(r).take_while(|(i, v)| i == v).count() }, ..RIGHT }),
        ("fresh-table", "keeps the first table", SNim { moves: |c| own(&c[..1]), ..RIGHT }),
        ("fresh-table", "keeps the table while k is the same", SNim { moves: |c| c.iter().rev().take_while(|o| o[0].len() == own(c).len()).last().unwrap()[0].clone(), ..RIGHT }),
        ("fresh-table", "keeps the last case's moves too", SNim { moves: |c| c.iter().rev().take(2).flat_map(|case| case[0].clone()).collect(), ..RIGHT }),
        ("fresh-table", "cannot empty a heap", SNim { tried: |m, h| m.iter().copied().filter(|&s| s < h).collect(), ..RIGHT }),
        ("fresh-table", "largest value plus one for mex", SNim { mex: |r| r.iter().max().map_or(0, |most| most + 1), ..RIGHT }),
        ("fresh-table", "won or lost for a value", SNim { mex: |r| mex(r).min(1), ..RIGHT }),
        ("fresh-table", "a sum for XOR", SNim { wins: |v| v.iter().sum::<usize>() != 0, ..RIGHT }),
        ("fresh-table", "the parity of a sum for XOR", SNim { wins: |v| v.iter().sum::<usize>() % 2 != 0, ..RIGHT }),
        ("fresh-table", "plain Nim", SNim { look_up: |_, heap| heap, ..RIGHT }),
        ("edges", "a table one short", SNim { look_up: |t, heap| if heap < 10_000 { t[heap] } else { 0 }, ..RIGHT }),
        ("edges", "ignores the move 10000", SNim { moves: |c| own(c).into_iter().filter(|&s| s < 10_000).collect(), ..RIGHT }),
        ("edges", "equal heaps count once", SNim { wins: |v| { let mut v = v.to_vec(); v.dedup(); xor(&v) != 0 }, ..RIGHT }),
        ("high-values", "mex in 32 bits", SNim { mex: |r| mex(r).min(32), ..RIGHT }),
        ("high-values", "mex in 64 bits", SNim { mex: |r| mex(r).min(64), ..RIGHT }),
        ("high-values", "mex stops at 99", SNim { mex: |r| mex(r).min(99), ..RIGHT }),
        ("high-values", "a failed mex search gives 0", SNim { mex: |r| mex(r) % 100, ..RIGHT }),
        ("high-values", "XOR in six bits", SNim { wins: |v| xor(v) % 64 != 0, ..RIGHT }),
        ("long-period", "a short period is assumed", SNim { look_up: |t, heap| t[heap % (1..=200).find(|&p| t[..200] == t[p..p + 200]).unwrap_or(10_001)], ..RIGHT }),
        ("long-period", "a table of 1000", SNim { look_up: |t, heap| t[heap % 1001], ..RIGHT }),
        ("long-period", "moves in a byte", SNim { moves: |c| own(c).iter().map(|s| (s - 1) % 255 + 1).collect(), ..RIGHT }),
        ("largest", "room for 99 moves", SNim { moves: |c| own(c)[..99].to_vec(), ..RIGHT }),
        ("largest", "room for 99 heaps", SNim { wins: |v| xor(&v[..99]) != 0, ..RIGHT }),
    ];
    for (name, mistake, solver) in mistakes {
        assert_rejected(Problem::SNim, name, mistake, |cases| solver.solve(cases));
    }
}
