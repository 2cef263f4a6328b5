//! Seeded cases, fixtures, bench workloads and the picture.

use super::*;

/// Often next to a product that play can reach, since the winner changes only there.
pub fn generate(scale: Scale, rng: &mut Rng) -> Goal {
    let bounds = scale.bounds(GOALS, 400);
    let (aim, style) = (number(&bounds, rng), rng.range(0..=2));
    let mut product = 1u64;
    for turn in 0.. {
        let factor = match style {
            0 => return Goal::Needs(aim),
            1 => [9, 2][turn % 2],
            _ => rng.range(2..=9),
        };
        match product.checked_mul(factor) {
            Some(next) if next <= aim => product = next,
            _ => break,
        }
    }
    Goal::Needs(rng.near(product, 1, bounds))
}

pub fn ladders() -> Vec<Ladder> {
    // The winner can change only next to a product that play reaches.
    let edges = products().iter().map(|product| product.value);
    let edges = edges
        .take_while(|value| value <= GOALS.end())
        .flat_map(around);
    vec![
        ladder(GOALS.map(Goal::Needs)),
        ladder(edges.map(Goal::Needs)),
    ]
}

pub fn fixtures() -> Vec<Fixture> {
    let ends = (0..8).flat_map(|round| [9, 18].map(|factor| factor * 18u64.pow(round)));
    let two_and_nine =
        square(&Vec::from_iter(0..=9)).map(|[twos, nines]| 9u64.pow(nines as u32) << twos);
    let powers = (1..=32)
        .map(|bits| 1 << bits)
        .chain([4_294_967_293, 3_000_000_000]);
    let others = [37, 72, 13_123]
        .into_iter()
        .chain(two_and_nine.flat_map(around));
    vec![
        Fixture::new(
            "small",
            "A wrong pattern. It has every n up to 400",
            (2..=400).map(Goal::Needs),
        ),
        Fixture::new(
            "band-edges",
            "`>` in place of `>=`; rounding the wrong way; `float`; a tolerance",
            ends.flat_map(|end| end - 2..=end + 2).map(Goal::Needs),
        ),
        Fixture::new(
            "other-factors",
            "Searching only the factors 2 and 9",
            others.map(Goal::Needs),
        ),
        Fixture::new(
            "wide-numbers",
            "A goal or a product in 32 bits; a table that lacks the last band",
            powers.flat_map(around).map(Goal::Needs),
        ),
        // With many more, a right search would be too slow for the judge's one second.
        Fixture::random(seeded(generate).take(200)),
    ]
}

pub fn workloads(rng: &mut Rng) -> Vec<Workload> {
    a_million(|| Goal::Needs(rng.magnitude(*GOALS.end()).max(2)))
}

pub fn picture() -> Vec<Panel> {
    vec![Panel {
        title: "The goal n = row + column",
        down: ("row", (0..20).map(|row| 18 * row).collect()),
        across: ("column", (1..=18).collect()),
        outcome: Box::new(|row, column| Some(Goal::Needs(row + column).outcome())),
    }]
}
