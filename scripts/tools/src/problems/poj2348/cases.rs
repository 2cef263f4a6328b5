//! Seeded cases, fixtures, bench workloads and the picture.

use super::*;

pub fn generate(scale: Scale, rng: &mut Rng) -> Pair {
    let bounds = &scale.bounds(NUMBERS, 20);
    Pair(either_way(pair(bounds, rng), bounds, rng))
}

fn pair(bounds: &Bounds, rng: &mut Rng) -> [u128; 2] {
    let most = *bounds.end();
    let low = if rng.one_in(3) {
        near_fibonacci(most, rng)
    } else {
        number(bounds, rng)
    };
    let high = match rng.range(0..=4) {
        0 => return [low, number(bounds, rng)].map(u128::from),
        1 => u128::from(low) * rng.pick(&[1, 1, 2, 3]),
        2 => u128::from(low) + u128::from(rng.range(0..=low)),
        _ => shifted(low),
    };
    [low.into(), high + rng.pick(&[0, 1, 1, 2]) - 1]
}

pub fn ladders() -> Vec<Ladder> {
    let near = |low: u64| {
        let highs = around(shifted(low) as u64)
            .into_iter()
            .chain(around(2 * low));
        [1, low, low + 1]
            .into_iter()
            .chain(highs)
            .flat_map(move |high| both_ways([low, high]))
            .map(Pair)
    };
    vec![
        ladder(rising_pairs(NUMBERS).map(Pair)),
        ladder(NUMBERS.flat_map(near)),
        ladder(fibonacci_multiples().into_iter().flat_map(near)),
    ]
}

pub fn fixtures() -> Vec<Fixture> {
    let (top, half) = (*NUMBERS.end(), NUMBERS.end() / 2);
    let ends = [
        1,
        2,
        3,
        46_341,
        65_536,
        half,
        half + 1,
        half + 2,
        top - 1,
        top,
    ];
    let golden = |low| around(shifted(low) as u64).map(|high| [low, high]);
    let fibonacci = fibonacci_multiples().into_iter().flat_map(golden);
    // Only `fibonacci` has pairs that a double gets wrong.
    let exact = |pair: &Pair| !too_near_phi(pair.sorted().1, pair.sorted().0);
    vec![
        Fixture::new(
            "small",
            "Equal numbers; assuming an order; treating the quotients as Nim heaps; greedy play",
            square(&Vec::from_iter(1..=30)).map(Pair),
        ),
        Fixture::new(
            "edges",
            "`2 * b` in 32 bits, as in an `int`, or in a `long` on POJ and HDU; nearly equal numbers",
            square(&ends).map(Pair),
        ),
        Fixture::new(
            "fibonacci",
            "The golden ratio in a `double`; products in 32 bits; too few steps",
            fibonacci.flat_map(both_ways).map(Pair),
        ),
        Fixture::random(seeded(generate).filter(exact).take(1000)),
    ]
}

pub fn workloads(rng: &mut Rng) -> Vec<Workload> {
    a_million(|| Pair([rng.range(NUMBERS), rng.range(NUMBERS)]))
}

pub fn picture() -> Vec<Panel> {
    vec![Panel {
        title: "Euclid's game",
        down: ("a", (1..=25).collect()),
        across: ("b", (1..=25).collect()),
        outcome: Box::new(|a, b| Some(Pair([a, b]).outcome())),
    }]
}
