//! What the generators share. They aim at the places where solutions break.

use super::case::{any, AnyCase, Case};
use crate::rng::Rng;
use std::ops::RangeInclusive;

pub type Bounds = RangeInclusive<u64>;
pub type Ladder = Box<dyn Iterator<Item = AnyCase>>;
pub type Workload = (String, Vec<AnyCase>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Small enough to work out by hand.
    Tiny,
    /// Numbers up to this, but no less than tiny and no more than the judge's.
    UpTo(u64),
    /// Anything inside the judge's bounds.
    Judge,
    /// Anything that our solutions take, up to 2^64 - 1.
    Extreme,
}

impl Scale {
    /// The range of a number that the judge keeps in `judge`.
    pub fn bounds(self, judge: Bounds, tiny: u64) -> Bounds {
        let least = *judge.start();
        match self {
            Scale::Tiny => least..=tiny,
            Scale::UpTo(most) => least..=most.clamp(tiny, *judge.end()),
            Scale::Judge => judge,
            Scale::Extreme => least.min(1)..=u64::MAX,
        }
    }
}

/// For a problem whose case is one short line.
pub const FILE_SIZES: [u64; 4] = [1, 30, 300, 1000];

/// The cases of the fixture `random`.
pub fn seeded<C>(generate: fn(Scale, &mut Rng) -> C) -> impl Iterator<Item = C> {
    let mut rng = Rng(1);
    std::iter::repeat_with(move || generate(Scale::Judge, &mut rng))
}

pub fn a_million<C: Case + 'static>(mut case: impl FnMut() -> C) -> Vec<Workload> {
    let cases = (0..1_000_000).map(|_| any(case()));
    vec![("1,000,000 cases".into(), cases.collect())]
}

/// Uniform, of any magnitude, or next to an end or to a power of 2 or 10.
pub fn number(bounds: &Bounds, rng: &mut Rng) -> u64 {
    let sized = rng.magnitude(*bounds.end());
    let aim = match rng.range(0..=7) {
        0 => rng.pick(&[*bounds.start(), *bounds.end()]),
        1 => rng.pick(&[1 << sized.ilog2(), 10u64.pow(sized.ilog10())]),
        2..=4 => sized,
        _ => rng.range(bounds.clone()),
    };
    rng.near(aim, 1, bounds.clone())
}

pub fn either_way(mut pair: [u128; 2], bounds: &Bounds, rng: &mut Rng) -> [u64; 2] {
    rng.shuffle(&mut pair);
    let (least, most) = (u128::from(*bounds.start()), u128::from(*bounds.end()));
    pair.map(|number| number.clamp(least, most) as u64)
}

pub fn square(sides: &[u64]) -> std::vec::IntoIter<[u64; 2]> {
    let pairs = sides
        .iter()
        .flat_map(|&a| sides.iter().map(move |&b| [a, b]));
    Vec::from_iter(pairs).into_iter()
}

pub fn ladder<C: Case + 'static>(cases: impl Iterator<Item = C> + 'static) -> Ladder {
    Box::new(cases.map(any))
}

/// Every pair of numbers in `bounds`, by rising larger number.
pub fn rising_pairs(bounds: Bounds) -> impl Iterator<Item = [u64; 2]> {
    let least = *bounds.start();
    bounds.flat_map(move |high| (least..=high).flat_map(move |low| both_ways([low, high])))
}

pub fn both_ways([a, b]: [u64; 2]) -> [[u64; 2]; 2] {
    [[a, b], [b, a]]
}

pub fn around(number: u64) -> [u64; 3] {
    [number - 1, number, number + 1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{output, ALL};

    #[test]
    fn cases_stay_in_bounds_repeat_with_the_seed_and_are_often_won_and_often_lost() {
        for problem in ALL {
            for scale in [Scale::Tiny, Scale::Judge] {
                let count = (problem.file_sizes)(scale)[3].max(40);
                let made = problem.generated(scale, count, &mut Rng(7));
                assert!(problem.in_bounds(&made), "{}", problem.name);
                assert_eq!(made, problem.generated(scale, count, &mut Rng(7)));
                let output = output(&made);
                let all = Vec::from_iter(crate::problems::mistakes::answers(&output));
                let mut kinds = std::collections::BTreeSet::from_iter(&all);
                kinds.remove(&"D");
                assert_eq!(kinds.len(), 2);
                for kind in kinds {
                    let share = all.iter().filter(|&other| other == kind).count();
                    assert!(share * 6 > all.len(), "{} {kind} {share}", problem.name);
                }
            }
        }
    }
}
