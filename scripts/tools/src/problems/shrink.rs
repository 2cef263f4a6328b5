//! Edits a failing input, and keeps each edit after which it still fails.

/// Why the shrinking cannot go on.
#[derive(Debug, PartialEq)]
pub enum Stop {
    OutOfTime,
    Error(String),
}

pub type Step<T> = Result<T, Stop>;
/// Whether the program still fails on an input.
pub type Fails<'a, T> = dyn FnMut(&T) -> Step<bool> + 'a;

pub struct Shrinker<'a, T> {
    /// The smallest input so far that fails.
    pub best: T,
    pub fails: &'a mut Fails<'a, T>,
}

impl<T: Clone + PartialEq> Shrinker<'_, T> {
    /// Keeps an edit if the program still fails after it.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut T)) -> Step<bool> {
        let mut edited = self.best.clone();
        edit(&mut edited);
        let kept = edited != self.best && (self.fails)(&edited)?;
        if kept {
            self.best = edited;
        }
        Ok(kept)
    }

    /// Cuts ever shorter runs out of a list, but never all of it. `mend` follows each cut.
    pub fn thin<I>(&mut self, list: impl Fn(&mut T) -> &mut Vec<I>, mend: fn(&mut T)) -> Step<()> {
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
        Ok(())
    }
}

#[test]
fn only_the_items_that_matter_are_left_unless_it_is_stopped() {
    let thinned = |fails: &mut Fails<Vec<u64>>| {
        let mut shrinker = Shrinker {
            best: Vec::from_iter(2..1000),
            fails,
        };
        (shrinker.thin(|list| list, |_| ()), shrinker.best)
    };
    for needed in [vec![77], vec![5, 800]] {
        let mut fails = |list: &Vec<u64>| Ok(needed.iter().all(|item| list.contains(item)));
        assert_eq!(thinned(&mut fails), (Ok(()), needed));
    }
    let stopped = thinned(&mut |_| Err(Stop::OutOfTime));
    assert_eq!(stopped, (Err(Stop::OutOfTime), Vec::from_iter(2..1000)));
}
