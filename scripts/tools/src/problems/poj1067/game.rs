//! The rule, a search of small piles, and Zeckendorf representations beyond it.

use super::*;
use std::sync::OnceLock;

const SEARCHED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piles(pub [u64; 2]);

impl Piles {
    /// Whether gap * phi is so near a whole number that rounding may change the answer.
    pub fn may_break_a_double(self) -> bool {
        let (low, gap) = (self.0[0].min(self.0[1]), self.0[0].abs_diff(self.0[1]));
        self.in_bounds() && (too_near_phi(low, gap) || too_near_phi(low + 1, gap))
    }
}

impl Input for Piles {
    fn rows(&self) -> Vec<Vec<u64>> {
        vec![self.0.into()]
    }

    fn in_bounds(&self) -> bool {
        self.0.iter().all(|pile| PILES.contains(pile))
    }
}

impl Position for Piles {
    const ANSWERS: [&'static str; 3] = ["0", "", "1"];

    fn moves(&self) -> impl Iterator<Item = Piles> {
        let [a, b] = self.0;
        let first = (1..=a).map(move |taken| [a - taken, b]);
        let second = (1..=b).map(move |taken| [a, b - taken]);
        let both = (1..=a.min(b)).map(move |taken| [a - taken, b - taken]);
        first.chain(second).chain(both).map(Piles)
    }

    fn outcome(&self) -> Outcome {
        static PARTNERS: OnceLock<Vec<u64>> = OnceLock::new();
        match self.0 {
            [a, b] if a.max(b) < SEARCHED as u64 => PARTNERS.get_or_init(search)[a as usize] != b,
            [a, b] => partner(a) != b.into(),
        }
        .into()
    }
}

/// For each first pile, the second pile that makes it lost: the least one with no move
/// to an earlier lost pair. Such a move keeps the second pile or the difference.
fn search() -> Vec<u64> {
    let (mut second, mut difference) = ([false; 4 * SEARCHED], [false; 4 * SEARCHED]);
    let partner = |a| {
        let b = (0..)
            .take_while(|&b| second[b] || difference[SEARCHED + b - a])
            .count();
        (second[b], difference[SEARCHED + b - a]) = (true, true);
        b as u64
    };
    (0..SEARCHED).map(partner).collect()
}

/// The one pile that makes a lost pair with this one. In such a pair the smaller pile's
/// representation ends in an even number of zeros, and the larger pile's has one more.
pub fn partner(pile: u64) -> u128 {
    match terms(pile).last() {
        Some(zeros) if zeros % 2 == 1 => shifted(pile) - u128::from(pile),
        _ => shifted(pile),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_representations_agree_with_the_search() {
        for (pile, searched) in (0..).zip(super::search()) {
            assert_eq!(super::partner(pile), searched.into(), "{pile}");
        }
    }
}
