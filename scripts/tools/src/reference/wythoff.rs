//! Wythoff's game beyond the reach of search, by Zeckendorf representations: every
//! number is one sum of Fibonacci numbers of which no two are neighbours.

use std::sync::OnceLock;

/// 1, 2, 3, 5, 8 and on, to beyond 2^65.
pub fn fibonacci() -> &'static [u128] {
    static NUMBERS: OnceLock<Vec<u128>> = OnceLock::new();
    let pairs = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
    NUMBERS.get_or_init(|| pairs.map(|pair| pair.0).take(96).collect())
}

/// The places in `fibonacci()` of the terms of `number`, largest first.
fn terms(number: u64) -> Vec<usize> {
    let (mut rest, mut places) = (u128::from(number), Vec::new());
    for (place, &term) in fibonacci().iter().enumerate().rev() {
        if term <= rest {
            rest -= term;
            places.push(place);
        }
    }
    places
}

/// `number` with every term moved one place up: within 1 of `number` times phi.
pub fn shifted(number: u64) -> u128 {
    terms(number)
        .iter()
        .map(|place| fibonacci()[place + 1])
        .sum()
}

/// A pair is lost when the smaller pile's representation ends in an even number of
/// zeros and the larger pile's is the same with one more.
pub fn mover_wins(a: u64, b: u64) -> bool {
    let (low, high) = (a.min(b), a.max(b));
    let zeros = terms(low).last().copied().unwrap_or(0);
    zeros % 2 == 1 || shifted(low) != u128::from(high)
}

/// The smaller pile of the lost pair whose piles are `gap` apart.
pub fn lost_pile(gap: u64) -> u128 {
    gap.checked_sub(1).map_or(0, |less| shifted(less) + 1)
}
