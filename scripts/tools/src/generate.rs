//! Seeded cases, aimed at the places where solutions break.

use crate::problem::{Case, Problem};
use crate::reference::{board, calendar, s_nim, wythoff};
use crate::rng::Rng;
use std::ops::RangeInclusive;

type Bounds = RangeInclusive<u64>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Small enough to work out by hand.
    Tiny,
    /// Anything inside the judge's bounds.
    Judge,
    /// Anything that our solutions take, up to 2^64 - 1.
    Extreme,
}

pub fn cases(problem: Problem, scale: Scale, count: u64, rng: &mut Rng) -> Vec<Case> {
    let least = *problem.bounds().start();
    let bounds = match (scale, problem) {
        (Scale::Tiny, Problem::Multiplication) => least..=400,
        (Scale::Tiny, _) => least..=20,
        (Scale::Judge, _) => problem.bounds(),
        (Scale::Extreme, Problem::SNim) => 0..=rng.pick(&[1000, 100_000, 1_000_000]),
        (Scale::Extreme, _) => least.min(1)..=u64::MAX,
    };
    let case = |_| match problem {
        Problem::Calendar => vec![date(scale, rng).to_vec()],
        Problem::SNim => s_nim_case(scale, &bounds, rng),
        Problem::Multiplication => vec![vec![goal(&bounds, rng)]],
        Problem::Euclid => vec![either_way(euclid_pair(&bounds, rng), &bounds, rng)],
        Problem::Wythoff => vec![either_way(wythoff_pair(&bounds, rng), &bounds, rng)],
        Problem::Chess => vec![chess_board(&bounds, rng)],
    };
    (0..count).map(case).collect()
}

/// Uniform, of any magnitude, or next to an end or to a power of 2 or 10.
fn number(bounds: &Bounds, rng: &mut Rng) -> u64 {
    let sized = rng.magnitude(*bounds.end());
    let aim = match rng.range(0..=7) {
        0 => rng.pick(&[*bounds.start(), *bounds.end()]),
        1 => rng.pick(&[1 << sized.ilog2(), 10u64.pow(sized.ilog10())]),
        2..=4 => sized,
        _ => rng.range(bounds.clone()),
    };
    rng.near(aim, 1, bounds.clone())
}

/// A small multiple of a Fibonacci number, often plus another, up to `most`.
/// Times phi, these come closest to a whole number.
fn near_fibonacci(most: u64, rng: &mut Rng) -> u64 {
    let count = wythoff::fibonacci().partition_point(|&term| term <= most.into());
    let mut term = || rng.pick(&wythoff::fibonacci()[..count]);
    let (first, second) = (term(), term());
    let sum = first * rng.pick(&[1, 1, 1, 2, 3, 4, 5]) + second * rng.pick(&[0, 0, 1]);
    (if sum <= most.into() { sum } else { first }) as u64
}

fn either_way(mut pair: [u128; 2], bounds: &Bounds, rng: &mut Rng) -> Vec<u64> {
    rng.shuffle(&mut pair);
    let (least, most) = (u128::from(*bounds.start()), u128::from(*bounds.end()));
    pair.map(|number| number.clamp(least, most) as u64).to_vec()
}

fn date(scale: Scale, rng: &mut Rng) -> calendar::Date {
    let dates = calendar::dates();
    if scale == Scale::Tiny || rng.one_in(10) {
        return rng.pick(&dates[dates.len() - 70..]);
    }
    let year = rng.pick(&[1900, 1904, 1999, 2000, 2001]);
    let (special_year, month_end) = (rng.one_in(2), rng.one_in(2));
    loop {
        let date @ [y, _, day] = rng.pick(dates);
        if (!special_year || y == year) && (!month_end || !(2..28).contains(&day)) {
            return date;
        }
    }
}

/// Often next to a product that play can reach, since the winner changes only there.
fn goal(bounds: &Bounds, rng: &mut Rng) -> u64 {
    let (aim, style) = (number(bounds, rng), rng.range(0..=2));
    let mut product = 1u64;
    for turn in 0.. {
        let factor = match style {
            0 => return aim,
            1 => [9, 2][turn % 2],
            _ => rng.range(2..=9),
        };
        match product.checked_mul(factor) {
            Some(next) if next <= aim => product = next,
            _ => break,
        }
    }
    rng.near(product, 1, bounds.clone())
}

fn euclid_pair(bounds: &Bounds, rng: &mut Rng) -> [u128; 2] {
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
        _ => wythoff::shifted(low),
    };
    [low.into(), high + rng.pick(&[0, 1, 1, 2]) - 1]
}

fn wythoff_pair(bounds: &Bounds, rng: &mut Rng) -> [u128; 2] {
    let widest = (u128::from(*bounds.end()) * 381_966 / 1_000_000) as u64; // 1 / phi^2
    let gap = match rng.range(0..=3) {
        0 => return [number(bounds, rng), number(bounds, rng)].map(u128::from),
        1 => number(&(0..=widest), rng),
        _ => near_fibonacci(widest, rng),
    };
    let low = (wythoff::lost_pile(gap) + rng.pick(&[0, 1, 1, 2])).saturating_sub(1);
    [low, low + u128::from(gap) + u128::from(rng.one_in(8))]
}

fn chess_board(bounds: &Bounds, rng: &mut Rng) -> Vec<u64> {
    let (piece, side) = (rng.range(1..=4), number(bounds, rng));
    let sides = match piece {
        _ if rng.one_in(4) => [side, number(bounds, rng)].map(u128::from),
        board::QUEEN => wythoff_pair(&(0..=bounds.end() - 1), rng).map(|pile| pile + 1),
        _ => [side, rng.near(side, 2, bounds.clone())].map(u128::from),
    };
    [vec![piece], either_way(sides, bounds, rng)].concat()
}

fn s_nim_case(scale: Scale, bounds: &Bounds, rng: &mut Rng) -> Case {
    let (most_moves, most_rows) = match scale {
        Scale::Tiny => (4, 4),
        Scale::Judge => (100, 100),
        Scale::Extreme => (255, 150),
    };
    let most = *bounds.end();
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
    s_nim_positions(moves, &lengths, &heaps, rng)
}

/// A case with positions of these lengths. Random ones are nearly all won, which
/// would hide a wrong Grundy value, so most are made lost where their last heap can.
pub fn s_nim_positions(moves: Vec<u64>, lengths: &[u64], heaps: &Bounds, rng: &mut Rng) -> Case {
    let values = s_nim::values(&moves, *heaps.end());
    let mut case = vec![moves];
    for &length in lengths {
        let mut position: Vec<u64> = (0..length).map(|_| number(heaps, rng)).collect();
        if !rng.one_in(3) {
            let start = rng.range(heaps.clone());
            make_lost(
                &mut position,
                &values,
                (start..=*heaps.end()).chain(0..start),
            );
        }
        case.push(position);
    }
    case
}

/// Replaces the last heap by the first of `choices` that makes the position lost.
pub fn make_lost(position: &mut [u64], values: &[usize], mut choices: impl Iterator<Item = u64>) {
    if let Some((last, others)) = position.split_last_mut() {
        let needed = others
            .iter()
            .fold(0, |sum, &heap| sum ^ values[heap as usize]);
        *last = choices
            .find(|&heap| values[heap as usize] == needed)
            .unwrap_or(*last);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::{outcomes, Outcome};

    #[test]
    fn cases_stay_in_bounds_repeat_with_the_seed_and_are_often_won_and_often_lost() {
        for problem in Problem::ALL {
            for scale in [Scale::Tiny, Scale::Judge] {
                let count = if problem == Problem::SNim { 40 } else { 1000 };
                let made = cases(problem, scale, count, &mut Rng(7));
                assert!(problem.judge_allows(&made), "{problem:?}");
                assert_eq!(made, cases(problem, scale, count, &mut Rng(7)));
                let all: Vec<_> = made
                    .iter()
                    .flat_map(|case| outcomes(problem, case).unwrap())
                    .collect();
                for outcome in [Outcome::Won, Outcome::Lost] {
                    let share = all.iter().filter(|&&other| other == outcome).count();
                    assert!(share * 6 > all.len(), "{problem:?} {outcome:?} {share}");
                }
            }
        }
    }
}
