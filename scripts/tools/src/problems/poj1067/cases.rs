//! Seeded cases, fixtures, bench workloads and the picture.

use super::*;

pub fn generate(scale: Scale, rng: &mut Rng) -> Piles {
    let bounds = &scale.bounds(PILES, 20);
    Piles(either_way(pair(bounds, rng), bounds, rng))
}

/// Most often a lost pair or one next to it.
pub fn pair(bounds: &Bounds, rng: &mut Rng) -> [u128; 2] {
    let widest = (u128::from(*bounds.end()) * 381_966 / 1_000_000) as u64; // 1 / phi^2
    let gap = match rng.range(0..=3) {
        0 => return [number(bounds, rng), number(bounds, rng)].map(u128::from),
        1 => number(&(0..=widest), rng),
        _ => near_fibonacci(widest, rng),
    };
    let low = (times_phi(gap) + rng.pick(&[0, 1, 1, 2])).saturating_sub(1);
    [low, low + u128::from(gap) + u128::from(rng.one_in(8))]
}

/// The lost pair with this gap, between the won pairs on either side of it.
pub fn lost_and_beside(gap: u64) -> [[u64; 2]; 3] {
    around(times_phi(gap) as u64).map(|low| [low, low + gap])
}

pub fn ladders() -> Vec<Ladder> {
    let near = |gap| {
        lost_and_beside(gap)
            .into_iter()
            .flat_map(both_ways)
            .map(Piles)
    };
    vec![
        ladder(rising_pairs(PILES).map(Piles)),
        ladder((1..).flat_map(near)),
        ladder(fibonacci_multiples().into_iter().flat_map(near)),
    ]
}

pub fn fixtures() -> Vec<Fixture> {
    let top = *PILES.end();
    let last_lost = (381_966_007..=381_966_011).flat_map(lost_and_beside);
    let edges = square(&[1, 0, 2, 65_536, top - 1, top]).chain(last_lost);
    let fibonacci = fibonacci_multiples()
        .into_iter()
        .flat_map(lost_and_beside)
        .flat_map(both_ways);
    // POJ lets a double pass, so that one known difference gets a file of its own.
    let exact = |piles: &Piles| !piles.may_break_a_double();
    let (fibonacci, double): (Vec<_>, Vec<_>) = fibonacci.map(Piles).partition(exact);
    vec![
        Fixture::new(
            "small",
            "Assuming an order; wrong rounding; a wrong answer to `0 0`",
            square(&Vec::from_iter(0..=30)).map(Piles),
        ),
        Fixture::new(
            "edges",
            "Stopping at `0 0`; `float`; squares in 32 bits; the last lost pairs below 10^9",
            edges.map(Piles).filter(exact),
        ),
        Fixture::new(
            "fibonacci",
            "The golden ratio with too few decimals, or with a tolerance",
            fibonacci,
        ),
        Fixture::new(
            "double",
            "The golden ratio in a `double`. If that is the only mistake, POJ is known \
             to let it pass",
            double,
        ),
        Fixture::random(seeded(generate).filter(exact).take(1000)),
    ]
}

pub fn workloads(rng: &mut Rng) -> Vec<Workload> {
    a_million(|| Piles([rng.range(PILES), rng.range(PILES)]))
}

pub fn picture() -> Vec<Panel> {
    vec![Panel {
        title: "Wythoff's game",
        down: ("a", (0..=24).collect()),
        across: ("b", (0..=24).collect()),
        outcome: Box::new(|a, b| Some(Piles([a, b]).outcome())),
    }]
}
