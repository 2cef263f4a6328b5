//! The golden ratio phi by Zeckendorf representations: every number is one sum of
//! Fibonacci numbers of which no two are neighbours. Three of the games need it.

use crate::rng::Rng;
use std::collections::BTreeSet;
use std::sync::OnceLock;

/// 1, 2, 3, 5, 8 and on, to beyond 2^126.
pub fn fibonacci() -> &'static [u128] {
    static NUMBERS: OnceLock<Vec<u128>> = OnceLock::new();
    let pairs = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
    NUMBERS.get_or_init(|| pairs.map(|pair| pair.0).take(182).collect())
}

/// The places in `fibonacci()` of the terms of `number`, largest first.
pub fn terms(number: impl Into<u128>) -> Vec<usize> {
    let (mut rest, mut places) = (number.into(), Vec::new());
    let count = fibonacci().partition_point(|&term| term <= rest);
    for (place, &term) in fibonacci()[..count].iter().enumerate().rev() {
        if term <= rest {
            rest -= term;
            places.push(place);
        }
    }
    places
}

/// `number` with every term moved one place up: within 1 of `number` times phi.
pub fn shifted(number: impl Into<u128>) -> u128 {
    terms(number)
        .iter()
        .map(|place| fibonacci()[place + 1])
        .sum()
}

/// `number` times phi, rounded down.
pub fn times_phi(number: impl Into<u128>) -> u128 {
    number
        .into()
        .checked_sub(1)
        .map_or(0, |less| shifted(less) + 1)
}

/// `number` times phi in decimals: three, or as many as show that it is not whole.
pub fn times_phi_in_decimals(number: u64) -> String {
    let mut text = String::new();
    for places in 3..=18 {
        let unit = 10u128.pow(places as u32);
        let scaled = times_phi(u128::from(number) * unit);
        text = format!("{}.{:0places$}...", scaled / unit, scaled % unit);
        if (1..unit - 1).contains(&(scaled % unit)) {
            break;
        }
    }
    text
}

/// A small multiple of a Fibonacci number, often plus another, up to `most`.
/// Times phi, these come closest to a whole number.
pub fn near_fibonacci(most: u64, rng: &mut Rng) -> u64 {
    let count = fibonacci().partition_point(|&term| term <= most.into());
    let mut term = || rng.pick(&fibonacci()[..count]);
    let (first, second) = (term(), term());
    let sum = first * rng.pick(&[1, 1, 1, 2, 3, 4, 5]) + second * rng.pick(&[0, 0, 1]);
    (if sum <= most.into() { sum } else { first }) as u64
}

/// Small multiples of the Fibonacci numbers, and the Lucas numbers.
pub fn fibonacci_multiples() -> BTreeSet<u64> {
    let terms = fibonacci()[..48].windows(3);
    let kin = terms.flat_map(|f| [f[0], 2 * f[0], 3 * f[0], 4 * f[0], 5 * f[0], f[0] + f[2]]);
    kin.map(|number| number as u64).collect()
}

/// Whether `high / low` is so near phi that a `double` may put it on the wrong side.
pub fn too_near_phi(high: u64, low: u64) -> bool {
    // The left side is about (high / low - phi) * sqrt(5) * low^2.
    let (high, low) = (u128::from(high), u128::from(low));
    (high * high).abs_diff(low * (high + low)) < (high * high) >> 49
}
