//! Plausible wrong solutions, each with the fixture that must reject it.

use super::*;
use crate::problems::mistakes::{assert_all_rejected, PHI};

#[test]
fn each_is_rejected() {
    let sorted = |pair| Pair(pair).sorted();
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
    assert_all_rejected::<Pair, 2, _>(&PROBLEM, &[
        ("small", "equal numbers are lost", &|pair| ratio(pair) > PHI),
        ("small", "the larger comes first", &|[a, b]| a >= b && Pair([a, b]).outcome() == Outcome::Won),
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
