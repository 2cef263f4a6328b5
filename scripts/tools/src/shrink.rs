//! Makes a failing input smaller while it still fails.

use crate::generate::make_lost;
use crate::problem::{Case, Problem};
use crate::reference::s_nim;
use crate::Result;
use std::time::Instant;

/// Whether the program still fails on these cases.
pub type Fails<'a> = dyn FnMut(&[Case]) -> Result<bool> + 'a;

struct Shrinker<'a> {
    cases: Vec<Case>,
    fails: &'a mut Fails<'a>,
    deadline: Instant,
}

/// Goes on until no step helps, or until `deadline`.
pub fn shrink<'a>(
    problem: Problem,
    cases: Vec<Case>,
    deadline: Instant,
    fails: &'a mut Fails<'a>,
) -> Result<Vec<Case>> {
    let mut shrinker = Shrinker {
        cases,
        fails,
        deadline,
    };
    loop {
        let before = shrinker.cases.clone();
        shrinker.thin(0, |cases| cases)?;
        if problem == Problem::SNim {
            (0..shrinker.cases.len()).try_for_each(|case| shrinker.s_nim(case))?;
        }
        if shrinker.cases == before {
            return Ok(before);
        }
    }
}

impl Shrinker<'_> {
    /// Keeps an edit if the program still fails after it.
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<Case>)) -> Result<bool> {
        if Instant::now() >= self.deadline {
            return Ok(false);
        }
        let mut cases = self.cases.clone();
        edit(&mut cases);
        let kept = cases != self.cases && (self.fails)(&cases)?;
        if kept {
            self.cases = cases;
        }
        Ok(kept)
    }

    /// Cuts ever shorter runs out of a list, from `first` on, leaving one item at least.
    fn thin<T>(
        &mut self,
        first: usize,
        list: impl Fn(&mut Vec<Case>) -> &mut Vec<T>,
    ) -> Result<()> {
        self.thin_and(first, list, |_| ())
    }

    fn thin_and<T>(
        &mut self,
        first: usize,
        list: impl Fn(&mut Vec<Case>) -> &mut Vec<T>,
        mend: impl Fn(&mut Vec<Case>),
    ) -> Result<()> {
        let mut run = list(&mut self.cases).len() - first;
        while run > 1 {
            run = run.div_ceil(2);
            let mut end = list(&mut self.cases).len();
            while end > first {
                let start = end.saturating_sub(run).max(first);
                if end - start < list(&mut self.cases).len() - first {
                    self.attempt(|cases| {
                        list(cases).drain(start..end);
                        mend(cases);
                    })?;
                }
                end = start;
            }
        }
        Ok(())
    }

    /// Drops positions, moves and heaps from one case, then lowers its numbers.
    fn s_nim(&mut self, case: usize) -> Result<()> {
        self.thin(1, |cases| &mut cases[case])?;
        let rows = (0..self.cases[case].len()).rev();
        for row in rows.clone() {
            self.thin(0, |cases| &mut cases[case][row])?;
            self.thin_and(
                0,
                |cases| &mut cases[case][row],
                |cases| keep_lost(&mut cases[case]),
            )?;
        }
        for row in rows {
            for at in 0..self.cases[case][row].len() {
                self.lower(case, row, at)?;
            }
        }
        Ok(())
    }

    /// Lowers one move or heap of an S-Nim case, in ever smaller steps.
    fn lower(&mut self, case: usize, row: usize, at: usize) -> Result<()> {
        let least = u64::from(row == 0);
        let is_last_heap = row > 0 && at + 1 == self.cases[case][row].len();
        let mut step = self.cases[case][row][at];
        while step > 0 {
            let lower = self.cases[case][row][at].saturating_sub(step).max(least);
            let set = |cases: &mut Vec<Case>| cases[case][row][at] = lower;
            if !self.attempt(set)? && !is_last_heap && lower < self.cases[case][row][at] {
                self.attempt(|cases| {
                    set(cases);
                    keep_lost(&mut cases[case]);
                })?;
            }
            step /= 2;
        }
        Ok(())
    }
}

/// A wrong Grundy value shows mostly in a lost position, and most edits make that a won
/// one. So each is tried again with the last heaps chosen to keep positions lost.
fn keep_lost(case: &mut Case) {
    let values = s_nim::values_for(&case[0], &case[1..]);
    for position in &mut case[1..] {
        make_lost(position, &values, 0..values.len() as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::s_nim_positions;
    use crate::reference::output;
    use crate::rng::Rng;
    use std::time::Duration;

    fn shrunk(problem: Problem, cases: Vec<Case>, fails: fn(&[Case]) -> bool) -> Vec<Case> {
        assert!(fails(&cases));
        let never = Instant::now() + Duration::from_secs(3600);
        let mut checked = |cases: &[Case]| {
            assert!(problem.judge_allows(cases));
            Ok(fails(cases))
        };
        shrink(problem, cases, never, &mut checked).unwrap()
    }

    fn goals(goals: impl IntoIterator<Item = u64>) -> Vec<Case> {
        goals.into_iter().map(|goal| vec![vec![goal]]).collect()
    }

    #[test]
    fn only_the_cases_that_matter_are_left() {
        let one = shrunk(Problem::Multiplication, goals(2..1000), |cases| {
            cases.iter().any(|case| case[0] == [77])
        });
        assert_eq!(one, goals([77]));
        let two = shrunk(Problem::Multiplication, goals(2..1000), |cases| {
            cases
                .iter()
                .filter(|case| case[0] == [5] || case[0] == [800])
                .count()
                == 2
        });
        assert_eq!(two, goals([5, 800]));
    }

    #[test]
    fn a_long_s_nim_case_is_shrunk_inside() {
        let case = s_nim_positions(
            (1..=60).map(|s| s * 7 % 61 + s).collect(),
            &[50; 20],
            &(0..=2000),
            &mut Rng(1),
        );
        let drops_the_last_move = |cases: &[Case]| {
            let mut wrong = cases.to_vec();
            wrong[0][0].pop();
            wrong[0][0].push(1);
            output(Problem::SNim, &wrong) != output(Problem::SNim, cases)
        };
        let small = shrunk(Problem::SNim, vec![case], drops_the_last_move)
            .concat()
            .concat();
        assert!(
            small.len() <= 4 && small.iter().all(|&number| number < 20),
            "{small:?}"
        );
    }

    #[test]
    fn the_deadline_and_an_error_each_stop_it() {
        let (cases, now) = (goals(2..10), Instant::now());
        let late = shrink(Problem::Multiplication, cases.clone(), now, &mut |_| {
            Ok(true)
        });
        assert_eq!(late, Ok(cases.clone()));
        let later = now + Duration::from_secs(3600);
        let broken = shrink(Problem::Multiplication, cases, later, &mut |_| {
            Err("no answer".into())
        });
        assert_eq!(broken, Err("no answer".into()));
    }
}
