//! What goes into each generated fixture. `fixtures/README.md` says what each catches.

use crate::generate::{self, s_nim_positions, Scale};
use crate::problem::{Case, Problem};
use crate::reference::{self, board, calendar, wythoff};
use crate::rng::Rng;
use crate::{project, Result};
use std::collections::{BTreeSet, HashSet};

type Named = Vec<(&'static str, Vec<Case>)>;

/// Every fixture of a problem but its sample, which comes from the statement.
pub fn generated(problem: Problem) -> Named {
    let mut fixtures = match problem {
        Problem::Calendar => calendar(),
        Problem::SNim => s_nim(),
        Problem::Multiplication => multiplication(),
        Problem::Euclid => euclid(),
        Problem::Wythoff => wythoff(),
        Problem::Chess => chess(),
    };
    let count = if problem == Problem::SNim { 12 } else { 1000 };
    fixtures.push((
        "random",
        generate::cases(problem, Scale::Judge, count, &mut Rng(1)),
    ));
    fixtures
}

pub fn write_all() -> Result<()> {
    for problem in Problem::ALL {
        let folder = project::root().join("fixtures").join(problem.name());
        for (name, cases) in generated(problem) {
            let output = reference::output(problem, &cases)?;
            project::write_pair(&folder, name, &problem.input(&cases), &output)?;
        }
    }
    Ok(())
}

/// A case for each row, less the repeats and those outside the judge's bounds.
fn rows<const N: usize>(problem: Problem, rows: impl IntoIterator<Item = [u64; N]>) -> Vec<Case> {
    let mut seen = HashSet::new();
    let cases = rows
        .into_iter()
        .filter(|&row| seen.insert(row))
        .map(|row| vec![row.to_vec()]);
    cases
        .filter(|case| problem.judge_allows(std::slice::from_ref(case)))
        .collect()
}

fn square(sides: &[u64]) -> Vec<[u64; 2]> {
    sides
        .iter()
        .flat_map(|&a| sides.iter().map(move |&b| [a, b]))
        .collect()
}

fn both_ways([a, b]: [u64; 2]) -> [[u64; 2]; 2] {
    [[a, b], [b, a]]
}

fn around(number: u64) -> [u64; 3] {
    [number - 1, number, number + 1]
}

/// Small multiples of the Fibonacci numbers, and the Lucas numbers.
fn near_fibonacci() -> BTreeSet<u64> {
    let terms = wythoff::fibonacci()[..48].windows(3);
    let kin = terms.flat_map(|f| [f[0], 2 * f[0], 3 * f[0], 4 * f[0], 5 * f[0], f[0] + f[2]]);
    kin.map(|number| number as u64).collect()
}

fn calendar() -> Named {
    let dates = |keep: fn(calendar::Date) -> bool| {
        rows(
            Problem::Calendar,
            calendar::dates().iter().copied().filter(|&date| keep(date)),
        )
    };
    let corners = |[_, month, day]: calendar::Date| {
        matches!(
            (month, day),
            (1, 1 | 29 | 30) | (2, 28 | 29) | (4 | 6, 30) | (12, 30 | 31)
        )
    };
    vec![
        ("goal-date", dates(|date| date == calendar::GOAL)),
        (
            "last-year",
            dates(|date| date[0] == 2001 && date != calendar::GOAL),
        ),
        (
            "exceptions",
            dates(|date| matches!(date, [_, 8..=11, 29..=31])),
        ),
        ("corners", dates(corners)),
        (
            "whole-years",
            dates(|date| [1900, 1901, 1904, 1999, 2000].contains(&date[0])),
        ),
    ]
}

fn s_nim() -> Named {
    let rng = &mut Rng(2);
    let singles = |moves: &[u64], heaps: &[u64]| -> Case {
        [moves.to_vec()]
            .into_iter()
            .chain(heaps.iter().map(|&heap| vec![heap]))
            .collect()
    };
    let mut unsorted = vec![singles(&[5, 2], &[2])];
    for moves in [
        vec![9, 4, 1],
        vec![3, 40, 7, 2],
        (1..=30).rev().map(|s| s * s).collect(),
    ] {
        unsorted.push(s_nim_positions(moves, &[2; 20], &(0..=1000), rng));
    }
    let repeated = [vec![2, 2], vec![1, 3, 1, 4, 3, 3], vec![7; 100]].map(|moves| {
        let pairs = square(&Vec::from_iter(0..10)).into_iter().map(Vec::from);
        [moves].into_iter().chain(pairs).collect()
    });
    // Every set of moves up to 6, each asked about the same heaps as the one before.
    let fresh_table = (1..64).rev().map(|set: u64| {
        let moves: Vec<u64> = (1..=6).filter(|s| set >> (s - 1) & 1 == 1).collect();
        let mut case = singles(&moves, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 9999, 10_000]);
        case.extend([vec![1, 2, 3], vec![4, 9], vec![5, 5, 5], vec![6, 11, 13]]);
        case
    });
    let ends = [0, 1, 2, 9998, 9999, 10_000];
    let edges = [
        &[1][..],
        &[10_000],
        &[9999],
        &[5000, 10_000],
        &[1, 10_000],
        &[2, 9999],
    ]
    .map(|moves| {
        let mut case = singles(moves, &ends);
        case.extend(square(&ends).into_iter().map(Vec::from));
        case.extend([vec![0; 100], vec![10_000; 99]]);
        case
    });
    // With the moves 1 to 100, a heap's value is its size modulo 101.
    let hundred: Vec<u64> = (1..=100).collect();
    let mut values = vec![hundred.clone()];
    values.extend(
        square(&[0, 31, 32, 63, 64, 99, 100, 101, 9998])
            .into_iter()
            .map(Vec::from),
    );
    values.extend([
        vec![100, 64, 36],
        vec![100, 27],
        vec![96, 64, 32],
        vec![63, 64, 100, 27],
    ]);
    let high_values = vec![
        values,
        s_nim_positions(hundred, &[3; 100], &(0..=10_000), rng),
    ];
    let mut scattered = |count, longest, lengths: &[u64]| {
        let moves = rng.distinct(count, longest);
        s_nim_positions(moves, lengths, &(0..=10_000), rng)
    };
    let shapes = [
        (3, 40),
        (5, 100),
        (8, 500),
        (20, 3000),
        (100, 150),
        (100, 1000),
        (100, 10_000),
    ];
    let long_period = shapes.map(|(count, longest)| scattered(count, longest, &[2; 100]));
    vec![
        ("unsorted", unsorted),
        ("repeated-moves", repeated.into()),
        ("fresh-table", fresh_table.collect()),
        ("edges", edges.into()),
        ("high-values", high_values),
        ("long-period", long_period.into()),
        ("largest", vec![scattered(100, 10_000, &[100; 100])]),
    ]
}

fn multiplication() -> Named {
    let goals = |goals: Vec<u64>| {
        rows(
            Problem::Multiplication,
            goals.into_iter().map(|goal| [goal]),
        )
    };
    let ends = (0..8).flat_map(|round| [9, 18].map(|factor| factor * 18u64.pow(round)));
    let two_and_nine = square(&Vec::from_iter(0..=9))
        .into_iter()
        .map(|[twos, nines]| 9u64.pow(nines as u32) << twos);
    let powers = (1..=32)
        .map(|bits| 1 << bits)
        .chain([4_294_967_293, 3_000_000_000]);
    vec![
        ("small", goals((2..=400).collect())),
        (
            "band-edges",
            goals(ends.flat_map(|end| end - 2..=end + 2).collect()),
        ),
        (
            "other-factors",
            goals(
                [37, 72, 13_123]
                    .into_iter()
                    .chain(two_and_nine.flat_map(around))
                    .collect(),
            ),
        ),
        ("wide-numbers", goals(powers.flat_map(around).collect())),
    ]
}

fn euclid() -> Named {
    let top = *Problem::Euclid.bounds().end();
    let ends = [
        1,
        2,
        3,
        46_341,
        65_536,
        top / 2,
        top / 2 + 1,
        top / 2 + 2,
        top - 1,
        top,
    ];
    let golden = |low| around(wythoff::shifted(low) as u64).map(|high| [low, high]);
    vec![
        (
            "small",
            rows(Problem::Euclid, square(&Vec::from_iter(1..=30))),
        ),
        ("edges", rows(Problem::Euclid, square(&ends))),
        (
            "fibonacci",
            rows(
                Problem::Euclid,
                near_fibonacci()
                    .into_iter()
                    .flat_map(golden)
                    .flat_map(both_ways),
            ),
        ),
    ]
}

/// The lost pair with this gap, between the won pairs on either side of it.
fn lost_and_beside(gap: u64) -> [[u64; 2]; 3] {
    around(wythoff::lost_pile(gap) as u64).map(|low| [low, low + gap])
}

fn wythoff() -> Named {
    let top = *Problem::Wythoff.bounds().end();
    let last_lost = (381_966_007..=381_966_011).flat_map(lost_and_beside);
    let edges = square(&[1, 0, 2, 65_536, top - 1, top])
        .into_iter()
        .chain(last_lost);
    let fibonacci = near_fibonacci()
        .into_iter()
        .flat_map(lost_and_beside)
        .flat_map(both_ways);
    vec![
        (
            "small",
            rows(Problem::Wythoff, square(&Vec::from_iter(0..=30))),
        ),
        ("edges", rows(Problem::Wythoff, edges)),
        ("fibonacci", rows(Problem::Wythoff, fibonacci)),
    ]
}

fn chess() -> Named {
    let boards = |pieces: &[u64], sides: Vec<[u64; 2]>| {
        let cases = pieces
            .iter()
            .flat_map(|&piece| sides.iter().map(move |&[n, m]| [piece, n, m]));
        rows(Problem::Chess, cases)
    };
    let all = [board::KING, board::ROOK, board::KNIGHT, board::QUEEN];
    let diagonal = (2..=60)
        .chain(960..=1000)
        .flat_map(|n| (0..=4).map(move |gap| [n, n + gap]));
    let queen =
        |side: usize| (1..=381).map(move |gap| lost_and_beside(gap)[side].map(|pile| pile + 1));
    let beside = queen(0)
        .chain(queen(2))
        .enumerate()
        .map(|(index, sides)| both_ways(sides)[index % 2]);
    vec![
        ("small", boards(&all, square(&Vec::from_iter(2..=16)))),
        (
            "edges",
            boards(
                &all,
                square(&[2, 3, 4, 128, 256, 257, 258, 500, 997, 998, 999, 1000]),
            ),
        ),
        (
            "knight-draws",
            boards(&[board::KNIGHT], diagonal.flat_map(both_ways).collect()),
        ),
        (
            "queen-lost",
            boards(&[board::QUEEN], queen(1).flat_map(both_ways).collect()),
        ),
        ("queen-won", boards(&[board::QUEEN], beside.collect())),
    ]
}
