//! Plausible wrong solutions, each with the fixture that must reject it.

use super::*;
use crate::problems::mistakes::assert_all_rejected;

#[test]
fn each_is_rejected() {
    let right = |goal| Goal::Needs(goal).outcome() == Outcome::Won;
    let reduce = |mut n: u64, step: fn(u64) -> u64| {
        while n > 18 {
            n = step(n);
        }
        n <= 9
    };
    // Multiplies by 9 and 2 in turn, wrapping by `wrap`, until `done`.
    let climb = |wrap: fn(u64) -> u64, done: &dyn Fn(u64) -> bool| {
        let mut product = 1u64;
        let turns = (0..99).take_while(|turn| {
            product = wrap(product.wrapping_mul([9, 2][turn % 2]));
            !done(product)
        });
        turns.count() % 2 == 0
    };
    fn two_or_nine(product: u64, goal: u64) -> bool {
        [9, 2]
            .iter()
            .any(|factor| product * factor >= goal || !two_or_nine(product * factor, goal))
    }
    #[rustfmt::skip]
    assert_all_rejected::<Goal, 1, _>(&PROBLEM, &[
        ("small", "both always multiply by 9", &|[n]| (n - 1).ilog(9) % 2 == 0),
        ("small", "one round only", &|[n]| n <= 9 || n > 18),
        ("band-edges", "p > n for p >= n", &|[n]| climb(|p| p, &|p| p > n)),
        ("band-edges", "rounding down", &|[n]| reduce(n, |n| n / 18)),
        ("band-edges", "rounding to nearest", &|[n]| reduce(n, |n| (n + 9) / 18)),
        ("band-edges", "always adding one", &|[n]| reduce(n, |n| n / 18 + 1)),
        ("band-edges", "a float", &|[n]| right(n as f32 as u64)),
        ("band-edges", "too wide a tolerance", &|[n]| climb(|p| p, &|p| p as f64 > n as f64 * (1.0 - 1e-8))),
        ("other-factors", "only the factors 2 and 9", &|[n]| if n < 20_000 { two_or_nine(1, n) } else { right(n) }),
        ("wide-numbers", "a signed 32-bit goal, met before the first move", &|[n]| n as i32 > 0 && right(n)),
        ("wide-numbers", "a table that stops a band short", &|[n]| n <= 18u64.pow(7) && right(n)),
        ("wide-numbers", "a 32-bit product", &|[n]| climb(|p| p as u32 as u64, &|p| p >= n)),
    ]);
}
