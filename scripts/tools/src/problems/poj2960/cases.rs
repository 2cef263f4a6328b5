//! Seeded cases, fixtures, bench workloads and the picture.

use super::*;

pub fn generate(scale: Scale, rng: &mut Rng) -> Questions {
    let (most, most_moves, most_rows) = match scale {
        Scale::Tiny => (20, 4, 4),
        Scale::UpTo(most) => (most.clamp(20, *HEAPS.end()), most.clamp(4, 100), 20),
        Scale::Judge => (*HEAPS.end(), 100, 100),
        Scale::Extreme => (rng.pick(&[1000, 100_000, 1_000_000]), 255, 150),
    };
    let count = number(&(1..=most_moves), rng);
    let mut moves: Vec<u64> = match rng.range(0..=3) {
        0 => (1..=count).collect(),
        1 => (0..count).map(|_| rng.range(1..=2 * count)).collect(),
        2 => (0..count).map(|_| number(&(1..=most), rng)).collect(),
        _ => {
            let longest = rng.magnitude(most);
            (0..count).map(|_| rng.range(1..=longest)).collect()
        }
    };
    rng.shuffle(&mut moves);
    let heaps = if rng.one_in(2) {
        0..=most
    } else {
        0..=rng.magnitude(most)
    };
    let lengths = (0..number(&(1..=most_rows), rng)).map(|_| rng.magnitude(most_rows));
    let lengths: Vec<u64> = lengths.collect();
    ask(moves, &lengths, &heaps, rng)
}

/// A case with positions of these lengths. Random ones are nearly all won, which
/// would hide a wrong Grundy value, so most are made lost where their last heap can.
pub fn ask(moves: Vec<u64>, lengths: &[u64], heaps: &Bounds, rng: &mut Rng) -> Questions {
    let rules = Rules::new(&moves, *heaps.end());
    let position = |&length: &u64| {
        let mut sizes: Vec<u64> = (0..length).map(|_| number(heaps, rng)).collect();
        if !rng.one_in(3) {
            let start = rng.range(heaps.clone());
            rules.make_lost(&mut sizes, (start..=*heaps.end()).chain(0..start));
        }
        sizes
    };
    Questions {
        moves,
        positions: lengths.iter().map(position).collect(),
    }
}

/// A case whose positions are these groups, one after another.
fn listed(moves: &[u64], groups: &[&[Vec<u64>]]) -> Questions {
    Questions {
        moves: moves.into(),
        positions: groups.concat(),
    }
}

fn singles(heaps: &[u64]) -> Vec<Vec<u64>> {
    heaps.iter().map(|&heap| vec![heap]).collect()
}

fn pairs(heaps: &[u64]) -> Vec<Vec<u64>> {
    square(heaps).map(Vec::from).collect()
}

/// Each of the top heaps up to `most`, alone and with the least heap of the same value.
fn top_heaps(moves: &[u64], most: u64) -> Questions {
    let rules = Rules::new(moves, most);
    let twice = |heap| {
        let mut pair = vec![heap, heap];
        rules.make_lost(&mut pair, 0..=heap);
        [vec![heap], pair]
    };
    listed(
        moves,
        &[&Vec::from_iter(
            (most.saturating_sub(9)..=most).flat_map(twice),
        )],
    )
}

/// Short moves leave their marks on the top heaps. Long moves, which come next, reach
/// few of those heaps, so they overwrite nothing and read what was left.
pub fn leak(rng: &mut Rng) -> Vec<AnyCase> {
    let mut cases = Vec::new();
    for most in [
        *HEAPS.end(),
        rng.range(30..=*HEAPS.end()),
        rng.range(30..=100),
    ] {
        let mut short = Vec::from_iter(1..=rng.range(1..=4));
        let long = [rng.range(most / 2 + 1..=most - 10)];
        cases.extend([top_heaps(&short, most), top_heaps(&long, most)]);
        short.push(rng.range(5..=20));
        cases.extend([top_heaps(&short, most), top_heaps(&short[1..], most)]);
    }
    cases.into_iter().map(any).collect()
}

pub fn ladders() -> Vec<Ladder> {
    // Every set of moves in both orders, with single heaps and pairs of heaps.
    let all = (1..=20).flat_map(|most| {
        (1..1u64 << most).flat_map(move |set| {
            let moves = Vec::from_iter((1..=most).filter(|s| set >> (s - 1) & 1 == 1));
            let heaps = Vec::from_iter(0..=most);
            let mut positions = [singles(&heaps), pairs(&heaps)].concat();
            positions.truncate(100);
            let backwards = Vec::from_iter(moves.iter().rev().copied());
            [moves, backwards].map(|moves| listed(&moves, &[&positions]))
        })
    });
    let shapes = |most: u64| {
        let first = Vec::from_iter(1..=most.min(100));
        [&[1][..], &[most], &[1, 1, most], &first].map(|moves| top_heaps(moves, most))
    };
    // One ladder has each size up to 64. The other reaches the largest heap in few steps.
    let rising = |slowness| {
        let sizes = std::iter::successors(Some(1), move |most| Some(most + 1 + most / slowness));
        ladder(
            sizes
                .take_while(|most| most <= HEAPS.end())
                .flat_map(shapes),
        )
    };
    vec![ladder(all), rising(64), rising(2)]
}

pub fn fixtures() -> Vec<Fixture> {
    let rng = &mut Rng(2);
    let mut unsorted = vec![listed(&[5, 2], &[&singles(&[2])])];
    for moves in [
        vec![9, 4, 1],
        vec![3, 40, 7, 2],
        (1..=30).rev().map(|s| s * s).collect(),
    ] {
        unsorted.push(ask(moves, &[2; 20], &(0..=1000), rng));
    }
    let repeated = [&[2, 2][..], &[1, 3, 1, 4, 3, 3], &[7; 100]];
    // Every set of moves up to 6, each asked about the same heaps as the one before.
    let fresh_table = (1..64).rev().map(|set: u64| {
        let moves: Vec<u64> = (1..=6).filter(|s| set >> (s - 1) & 1 == 1).collect();
        let heaps = singles(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 9999, 10_000]);
        let sums = [vec![1, 2, 3], vec![4, 9], vec![5, 5, 5], vec![6, 11, 13]];
        listed(&moves, &[&heaps, &sums])
    });
    let (ends, full) = (
        [0, 1, 2, 9998, 9999, 10_000],
        [vec![0; 100], vec![10_000; 99]],
    );
    let edges = [
        &[1][..],
        &[10_000],
        &[9999],
        &[5000, 10_000],
        &[1, 10_000],
        &[2, 9999],
    ];
    // With the moves 1 to 100, a heap's value is its size modulo 101.
    let hundred: Vec<u64> = (1..=100).collect();
    let high = pairs(&[0, 31, 32, 63, 64, 99, 100, 101, 9998]);
    let sums = [
        vec![100, 64, 36],
        vec![100, 27],
        vec![96, 64, 32],
        vec![63, 64, 100, 27],
    ];
    let high_values = [
        listed(&hundred, &[&high, &sums]),
        ask(hundred, &[3; 100], &HEAPS, rng),
    ];
    let mut scattered =
        |count, longest, lengths: &[u64]| ask(rng.distinct(count, longest), lengths, &HEAPS, rng);
    let shapes = [
        (3, 40),
        (5, 100),
        (8, 500),
        (20, 3000),
        (100, 150),
        (100, 1000),
        (100, 10_000),
    ];
    vec![
        Fixture::new(
            "unsorted",
            "Stopping at the first move that is too long",
            unsorted,
        ),
        Fixture::new(
            "repeated-moves",
            "Assuming that the moves, or the values that they reach, are all different",
            repeated.map(|moves| listed(moves, &[&pairs(&Vec::from_iter(0..10))])),
        ),
        Fixture::new(
            "fresh-table",
            "Data kept from an earlier case; a wrong mex; a sum in place of XOR; never \
             emptying a heap",
            fresh_table,
        ),
        Fixture::new(
            "edges",
            "A table that is one too short; heaps of 0 and 10000; the move 10000; \
             marks left by an earlier case",
            edges.map(|moves| listed(moves, &[&singles(&ends), &pairs(&ends), &full])),
        ),
        Fixture::new(
            "high-values",
            "A mex kept in 32 or 64 bits. Grundy values reach 100, and their XOR reaches 127",
            high_values,
        ),
        Fixture::new(
            "long-period",
            "Assuming a short period; moves stored in a byte; a short table",
            shapes.map(|(count, longest)| scattered(count, longest, &[2; 100])),
        ),
        Fixture::new(
            "largest",
            "Arrays that are one too short: k, m and l are all 100",
            [scattered(100, 10_000, &[100; 100])],
        ),
        Fixture::random(seeded(generate).take(12)),
    ]
}

pub fn workloads(rng: &mut Rng) -> Vec<Workload> {
    let workload = |longest| {
        let case = |_| {
            let moves = rng.distinct(100, longest);
            let positions = (0..100).map(|_| (0..100).map(|_| rng.range(HEAPS)).collect());
            any(Questions {
                moves,
                positions: positions.collect(),
            })
        };
        (
            format!("50 full cases, moves up to {longest}"),
            (0..50).map(case).collect(),
        )
    };
    let mut workloads = Vec::from([10_000, 1000, 150].map(workload));
    let few = (0..1000).map(|at| {
        any(listed(
            &rng.distinct(1 + at % 5, 100),
            &[&singles(&[10_000])],
        ))
    });
    workloads.push((
        "1000 cases, 1 to 5 moves, one heap of 10000".into(),
        few.collect(),
    ));
    workloads
}

pub fn picture() -> Vec<Panel> {
    let rules = Rules::new(&[2, 5], 20);
    vec![Panel {
        title: "Two heaps, S = {2, 5}",
        down: ("first heap", (0..=20).collect()),
        across: ("second heap", (0..=20).collect()),
        outcome: Box::new(move |a, b| Some(rules.on(&[a, b]).outcome())),
    }]
}
