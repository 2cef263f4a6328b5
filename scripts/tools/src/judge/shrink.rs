//! Makes a failing input smaller while it still fails.

use crate::problems::AnyCase;
use crate::Result;
use std::time::Instant;

/// Whether the program still fails on an input. `None` ends the shrinking.
pub type Fails<'a, T> = dyn FnMut(&T) -> Option<bool> + 'a;

pub struct Shrinker<'a, T> {
    /// The smallest input so far that fails.
    pub best: T,
    pub fails: &'a mut Fails<'a, T>,
}

impl<T: Clone + PartialEq> Shrinker<'_, T> {
    /// Keeps an edit if the program still fails after it.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut T)) -> Option<bool> {
        let mut edited = self.best.clone();
        edit(&mut edited);
        let kept = edited != self.best && (self.fails)(&edited)?;
        if kept {
            self.best = edited;
        }
        Some(kept)
    }

    /// Cuts ever shorter runs out of a list, but never all of it. `mend` follows each cut.
    pub fn thin<Item>(
        &mut self,
        list: impl Fn(&mut T) -> &mut Vec<Item>,
        mend: fn(&mut T),
    ) -> Option<()> {
        let mut run = list(&mut self.best).len();
        while run > 1 {
            run = run.div_ceil(2);
            let mut end = list(&mut self.best).len();
            while end > 0 {
                let start = end.saturating_sub(run);
                if end - start < list(&mut self.best).len() {
                    self.attempt(|input| {
                        list(input).drain(start..end);
                        mend(input);
                    })?;
                }
                end = start;
            }
        }
        Some(())
    }
}

impl Shrinker<'_, Vec<AnyCase>> {
    /// Drops cases and shrinks the rest inside, until no step helps.
    fn settle(&mut self) -> Option<()> {
        loop {
            let before = self.best.clone();
            self.thin(|cases| cases, |_| ())?;
            for (at, case) in self.best.clone().into_iter().enumerate() {
                case.shrink(&mut |small| self.attempt(|cases| cases[at] = small.clone()))?;
            }
            if self.best == before {
                return Some(());
            }
        }
    }
}

/// Goes on until no step helps, or until `deadline`.
pub fn shrink(
    best: Vec<AnyCase>,
    deadline: Instant,
    fails: &mut dyn FnMut(&[AnyCase]) -> Result<bool>,
) -> Result<Vec<AnyCase>> {
    let mut last = Ok(true);
    let fails = &mut |cases: &Vec<AnyCase>| {
        last = (Instant::now() < deadline).then(|| fails(cases))?;
        last.clone().ok()
    };
    let mut shrinker = Shrinker { best, fails };
    shrinker.settle();
    let best = shrinker.best;
    last.map(|_| best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{poj2505::PROBLEM, spaced};
    use std::time::Duration;

    fn goals(goals: impl IntoIterator<Item = u64>) -> Vec<AnyCase> {
        PROBLEM.cases(&spaced(&Vec::from_iter(goals))).unwrap()
    }

    #[test]
    fn only_the_cases_that_matter_are_left() {
        for needed in [goals([77]), goals([5, 800])] {
            let never = Instant::now() + Duration::from_secs(3600);
            let mut fails = |cases: &[AnyCase]| {
                assert!(PROBLEM.judge_allows(cases));
                Ok(needed.iter().all(|case| cases.contains(case)))
            };
            assert_eq!(shrink(goals(2..1000), never, &mut fails).unwrap(), needed);
        }
    }

    #[test]
    fn the_deadline_and_an_error_each_stop_it() {
        let (cases, now) = (goals(2..10), Instant::now());
        assert_eq!(
            shrink(cases.clone(), now, &mut |_| Ok(true)),
            Ok(cases.clone())
        );
        let later = now + Duration::from_secs(3600);
        let broken = shrink(cases, later, &mut |_| Err("no answer".into()));
        assert_eq!(broken, Err("no answer".into()));
    }
}
