//! The rule. Small positions are searched. Large ones, which only the Sprague-Grundy
//! theorem reaches, use its definition, one heap at a time.

use super::*;

/// The most positions that one search may visit.
const SEARCH_LIMIT: u64 = 2000;

#[derive(Debug, PartialEq)]
pub struct Rules {
    /// Ascending, without repeats.
    pub moves: Vec<u64>,
    /// The Grundy value of every heap up to the largest in play.
    pub values: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heaps<'a> {
    pub rules: &'a Rules,
    pub sizes: Vec<u64>,
}

impl Rules {
    pub fn new(moves: &[u64], largest_heap: u64) -> Rules {
        let moves = Vec::from_iter(std::collections::BTreeSet::from_iter(moves.iter().copied()));
        let mut rules = Rules {
            moves,
            values: Vec::new(),
        };
        for heap in 0..=largest_heap {
            let mut reached = vec![false; rules.moves.len() + 1];
            for left in rules.after(heap) {
                reached[rules.values[left as usize]] = true;
            }
            rules
                .values
                .push(reached.iter().take_while(|&&reached| reached).count());
        }
        rules
    }

    /// The sizes that one move can leave of a heap.
    pub fn after(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        self.moves.iter().map_while(move |&s| heap.checked_sub(s))
    }

    pub fn on(&self, sizes: &[u64]) -> Heaps<'_> {
        Heaps {
            rules: self,
            sizes: sizes.into(),
        }
    }

    /// Replaces the last heap by the first of `choices` that makes the position lost.
    pub fn make_lost(&self, sizes: &mut [u64], mut choices: impl Iterator<Item = u64>) {
        if let Some((last, others)) = sizes.split_last_mut() {
            let needed = self.on(others).xor();
            *last = choices
                .find(|&heap| self.values[heap as usize] == needed)
                .unwrap_or(*last);
        }
    }
}

impl Input for Heaps<'_> {
    fn rows(&self) -> Vec<Vec<u64>> {
        vec![self.sizes.clone()]
    }

    fn in_bounds(&self) -> bool {
        fits(&self.sizes)
    }
}

impl Position for Heaps<'_> {
    const ANSWERS: [&'static str; 3] = ["L", "", "W"];

    fn moves(&self) -> impl Iterator<Item = Self> {
        self.sizes.iter().enumerate().flat_map(move |(at, &heap)| {
            self.rules.after(heap).map(move |left| {
                let mut next = self.clone();
                next.sizes[at] = left;
                next
            })
        })
    }

    fn outcome(&self) -> Outcome {
        self.search().unwrap_or_else(|| self.xor() != 0).into()
    }
}

impl Heaps<'_> {
    pub fn xor(&self) -> usize {
        self.sizes
            .iter()
            .fold(0, |sum, &heap| sum ^ self.rules.values[heap as usize])
    }

    /// Plays out every position below this one, unless there are too many.
    fn search(&self) -> Option<bool> {
        // A position is numbered with one digit for each heap.
        let (mut digits, mut count) = (Vec::new(), 1);
        for &heap in self.sizes.iter().filter(|&&heap| heap > 0) {
            digits.push((count, heap + 1));
            count = Some(count * (heap + 1)).filter(|&count| count <= SEARCH_LIMIT)?;
        }
        let mut won: Vec<bool> = Vec::new();
        for at in 0..count {
            won.push(digits.iter().any(|&(unit, base)| {
                let heap = at / unit % base;
                self.rules
                    .after(heap)
                    .any(|left| !won[(at - (heap - left) * unit) as usize])
            }));
        }
        won.pop()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn values_agree_with_the_search() {
        let mut rng = Rng(1);
        for _ in 0..1000 {
            let moves = [(); 4].map(|()| rng.range(1..=7));
            let heaps = [(); 3].map(|()| rng.range(0..=11));
            let rules = Rules::new(&moves, 11);
            let wins = rules.on(&heaps).xor() != 0;
            assert_eq!(rules.on(&heaps).search(), Some(wins), "{moves:?} {heaps:?}");
        }
    }
}
