//! Drops positions, heaps and moves from one case, then lowers its numbers.

use super::*;

/// The heaps of a position, or with `None` the moves.
fn row(case: &mut Questions, position: Option<usize>) -> &mut Vec<u64> {
    position.map_or(&mut case.moves, |at| &mut case.positions[at])
}

pub fn shrink(best: Questions, fails: &mut Fails<Questions>) -> Step<()> {
    let mut shrinker = Shrinker { best, fails };
    shrinker.thin(|case| &mut case.positions, |_| ())?;
    let rows = (0..shrinker.best.positions.len())
        .rev()
        .map(Some)
        .chain([None]);
    for position in rows.clone() {
        shrinker.thin(|case| row(case, position), |_| ())?;
        shrinker.thin(|case| row(case, position), keep_lost)?;
    }
    for position in rows {
        for at in 0..row(&mut shrinker.best, position).len() {
            lower(&mut shrinker, position, at)?;
        }
    }
    Ok(())
}

/// Lowers one move or heap, in ever smaller steps.
fn lower(shrinker: &mut Shrinker<Questions>, position: Option<usize>, at: usize) -> Step<()> {
    let least = u64::from(position.is_none());
    let is_last_heap = position.is_some() && at + 1 == row(&mut shrinker.best, position).len();
    let mut step = row(&mut shrinker.best, position)[at];
    while step > 0 {
        let number = row(&mut shrinker.best, position)[at];
        let lower = number.saturating_sub(step).max(least);
        let set = |case: &mut Questions| row(case, position)[at] = lower;
        if !shrinker.attempt(set)? && !is_last_heap && lower < number {
            shrinker.attempt(|case| {
                set(case);
                keep_lost(case);
            })?;
        }
        step /= 2;
    }
    Ok(())
}

/// A wrong Grundy value shows mostly in a lost position, and most edits make that a won
/// one. So each is tried again with the last heaps chosen to keep positions lost.
fn keep_lost(case: &mut Questions) {
    let rules = case.rules();
    for heaps in &mut case.positions {
        rules.make_lost(heaps, 0..rules.values.len() as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::{cases::ask, *};

    #[test]
    fn a_long_case_is_shrunk_inside() {
        let moves = (1..=60).map(|s| s * 7 % 61 + s).collect();
        let mut small = ask(moves, &[50; 20], &(0..=2000), &mut Rng(1));
        for _ in 0..5 {
            let start = small.clone();
            let mut drops_the_last_move = |case: &Questions| {
                assert!(case.in_bounds());
                let mut wrong = case.clone();
                wrong.moves.pop();
                wrong.moves.push(1);
                let fails = wrong.answer() != case.answer();
                small = if fails { case.clone() } else { small.clone() };
                Ok(fails)
            };
            assert_eq!(drops_the_last_move(&start), Ok(true));
            shrink(start, &mut drops_the_last_move).unwrap();
        }
        let small = [small.moves, small.positions.concat()].concat();
        assert!(
            small.len() <= 4 && small.iter().all(|&number| number < 20),
            "{small:?}"
        );
    }
}
