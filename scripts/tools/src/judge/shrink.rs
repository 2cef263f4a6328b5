//! Edits a failing input, and keeps each edit after which it still fails.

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
        let mut fails = |list: &Vec<u64>| Some(needed.iter().all(|item| list.contains(item)));
        assert_eq!(thinned(&mut fails), (Some(()), needed));
    }
    assert_eq!(thinned(&mut |_| None), (None, Vec::from_iter(2..1000)));
}
