//! Plausible wrong solutions, each with the fixture that must reject it.

use super::*;
use crate::problems::mistakes::{assert_rejected, fixture};

/// An S-Nim solver in parts, of which a mistake replaces one.
#[derive(Clone, Copy)]
struct SNim {
    /// The moves to use for the last of the cases so far.
    moves: fn(&[Questions]) -> Vec<u64>,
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

fn own(cases: &[Questions]) -> Vec<u64> {
    cases[cases.len() - 1].moves.clone()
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
    fn solve(self, cases: &[AnyCase]) -> String {
        let uncounted = |rows: &[Vec<u64>]| rows.iter().map(|row| row[1..].to_vec()).collect();
        let typed = |rows: Vec<Vec<u64>>| Questions {
            moves: rows[0][1..].into(),
            positions: uncounted(&rows[2..]),
        };
        let cases = Vec::from_iter(cases.iter().map(|case| typed(case.rows())));
        let mut answers = String::new();
        for (index, case) in cases.iter().enumerate() {
            let (moves, mut table) = ((self.moves)(&cases[..=index]), Vec::new());
            for heap in 0..=10_000 {
                let reached = (self.tried)(&moves, heap)
                    .into_iter()
                    .map(|s| table[(heap - s) as usize]);
                table.push((self.mex)(&Vec::from_iter(reached)));
            }
            for heaps in &case.positions {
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
fn each_is_rejected() {
    let (cases, output) = fixture(&PROBLEM, "random");
    assert_eq!(RIGHT.solve(&cases), output);
    assert_eq!(Rules::new(&Vec::from_iter(1..=100), 100).values[100], 100);
    #[rustfmt::skip]
    let mistakes = [
        ("unsorted", "stops at the first move too long", SNim { tried: |m, h| m.iter().copied().take_while(|&s| s <= h).collect(), ..RIGHT }),
        ("repeated-moves", "a repeated move cancels", SNim { moves: |c| own(c).into_iter().filter(|s| own(c).iter().filter(|t| s == *t).count() % 2 == 1).collect(), ..RIGHT }),
        ("repeated-moves", "mex by a sorted scan with repeats", SNim { mex: |r| { let mut r = r.to_vec(); r.sort(); (0..).zip(r).take_while(|(i, v)| i == v).count() }, ..RIGHT }),
        ("fresh-table", "keeps the first table", SNim { moves: |c| own(&c[..1]), ..RIGHT }),
        ("fresh-table", "keeps the table while k is the same", SNim { moves: |c| c.iter().rev().take_while(|o| o.moves.len() == own(c).len()).last().unwrap().moves.clone(), ..RIGHT }),
        ("fresh-table", "keeps the last case's moves too", SNim { moves: |c| c.iter().rev().take(2).flat_map(|case| case.moves.clone()).collect(), ..RIGHT }),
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
        assert_rejected(&PROBLEM, name, mistake, |cases| solver.solve(cases));
    }
    let short = |cases: &[AnyCase]| RIGHT.solve(cases)[..99].to_string() + "\n";
    assert_rejected(&PROBLEM, "largest", "room for 99 positions", short);
}

/// A mex by stamps, where `seen[v] == heap` means that a move from this heap reaches v.
/// They are never cleared.
fn stale_stamps(cases: &[AnyCase]) -> String {
    let (mut seen, mut answers) = ([0; 102], String::new());
    for rows in cases.iter().map(|case| case.rows()) {
        let mut values = vec![0];
        for heap in 1..=10_000 {
            for &s in rows[0][1..].iter().filter(|&&s| s <= heap) {
                seen[values[(heap - s) as usize]] = heap;
            }
            values.push(seen.iter().take_while(|&&stamp| stamp == heap).count());
        }
        for row in &rows[2..] {
            let values = Vec::from_iter(row[1..].iter().map(|&heap| values[heap as usize]));
            answers.push(if xor(&values) != 0 { 'W' } else { 'L' });
        }
        answers.push('\n');
    }
    answers
}

#[test]
fn stamps_left_by_an_earlier_case_show_in_edges_and_in_the_leak_file_of_every_seed() {
    assert_rejected(&PROBLEM, "edges", "stale stamps", stale_stamps);
    for seed in 0..30 {
        let cases = cases::leak(&mut Rng(seed));
        assert!(PROBLEM.in_bounds(&cases), "{seed}");
        assert_ne!(stale_stamps(&cases), output(&cases), "{seed}");
        assert_eq!(stale_stamps(&cases[..1]), output(&cases[..1]), "{seed}");
    }
}
