//! Plausible wrong solutions, each with the fixture that must reject it.

use super::*;
use crate::problems::mistakes::{assert_all_rejected, assert_rejected, PHI};

#[test]
fn each_is_rejected() {
    let right = |pair| Piles(pair).outcome() == Outcome::Won;
    let by =
        |[a, b]: [u64; 2], pile: &dyn Fn(f64) -> f64| pile(a.abs_diff(b) as f64) as u64 != a.min(b);
    #[rustfmt::skip]
    assert_all_rejected::<Piles, 2, _>(&PROBLEM, &[
        ("small", "0 0 is won", &|pair| pair == [0, 0] || right(pair)),
        ("small", "the smaller comes first", &|[a, b]| a > b || right([a, b])),
        ("small", "plain Nim", &|[a, b]| a != b),
        ("small", "rounding to nearest", &|pair| by(pair, &|gap| (gap * PHI).round())),
        ("small", "rounding up", &|pair| by(pair, &|gap| (gap * PHI).ceil())),
        ("small", "any pile within 1", &|[a, b]| (a.abs_diff(b) as f64 * PHI - a.min(b) as f64).abs() >= 1.0),
        ("small", "only the ratio counts", &|[a, b]| a.max(b) != (a.min(b) as f64 * PHI).ceil() as u64),
        ("small", "only Fibonacci pairs are lost", &|[a, b]| right([a, b]) || a > 0 && !fibonacci().contains(&a.into())),
        ("edges", "a table too short", &|[a, b]| a.max(b) > 999_999_990 || right([a, b])),
        ("edges", "a float", &|pair| by(pair, &|gap| (gap as f32 * PHI as f32).into())),
        ("edges", "squares in 32 bits", &|pair| by(pair, &|gap| (gap + f64::from((5 * (gap as u64).pow(2)) as u32).sqrt()) / 2.0)),
        ("double", "a double", &|pair| by(pair, &|gap| gap * PHI)),
        ("double", "a double, by 1 / phi", &|pair| by(pair, &|gap| gap + (gap * (PHI - 1.0)).floor())),
        ("double", "a double, dividing", &|pair| by(pair, &|gap| gap / (PHI - 1.0))),
        ("double", "a double square root", &|pair| by(pair, &|gap| (gap + (5.0 * gap * gap).sqrt()) / 2.0)),
    ]);
    for digits in 1..=15 {
        let (scale, name) = (
            10f64.powi(digits),
            if digits < 7 { "fibonacci" } else { "double" },
        );
        #[rustfmt::skip]
        assert_all_rejected::<Piles, 2, _>(&PROBLEM, &[
            (name, "phi cut short", &|pair| by(pair, &|gap| gap * ((PHI * scale).floor() / scale))),
            (name, "phi rounded up", &|pair| by(pair, &|gap| gap * ((PHI * scale).ceil() / scale))),
            (name, "a tolerance added", &|pair| by(pair, &|gap| gap * PHI + 1.0 / scale)),
            (name, "a tolerance taken off", &|pair| by(pair, &|gap| gap * PHI - 1.0 / scale)),
        ]);
    }
    assert_rejected(&PROBLEM, "edges", "0 0 ends the input", |cases| {
        let before = cases.iter().take_while(|case| case.rows() != [[0, 0]]);
        before.map(|case| case.answer() + "\n").collect()
    });
}

#[test]
fn a_double_fails_only_its_own_fixture() {
    let formulas: [fn(f64) -> f64; 3] = [
        |gap| gap * PHI,
        |gap| gap / (PHI - 1.0),
        |gap| (gap + (5.0 * gap * gap).sqrt()) / 2.0,
    ];
    for fixture in (PROBLEM.fixtures)()
        .iter()
        .filter(|fixture| fixture.name != "double")
    {
        for (case, pile) in fixture
            .cases
            .iter()
            .flat_map(|case| formulas.map(|pile| (case, pile)))
        {
            let [a, b] = case.rows().concat().try_into().unwrap();
            let wins = pile(u64::abs_diff(a, b) as f64) as u64 != a.min(b);
            assert_eq!(
                u8::from(wins).to_string(),
                case.answer(),
                "{} {a} {b}",
                fixture.name
            );
        }
    }
}
