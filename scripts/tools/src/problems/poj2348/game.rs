//! The rule, and a search along the steps of Euclid's algorithm.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(pub [u64; 2]);

impl Pair {
    pub fn sorted(self) -> (u64, u64) {
        let [a, b] = self.0;
        (a.min(b), a.max(b))
    }
}

impl Input for Pair {
    fn rows(&self) -> Vec<Vec<u64>> {
        vec![self.0.into()]
    }

    fn in_bounds(&self) -> bool {
        self.0.iter().all(|number| NUMBERS.contains(number))
    }
}

impl Position for Pair {
    const ANSWERS: [&'static str; 3] = ["Ollie wins", "", "Stan wins"];

    /// The largest multiple comes first.
    fn moves(&self) -> impl Iterator<Item = Pair> {
        let ([a, b], (low, high)) = (self.0, self.sorted());
        let multiples = (1..=high.checked_div(low).unwrap_or(0)).rev();
        multiples.map(move |k| {
            Pair(if a > b {
                [a - k * b, b]
            } else {
                [a, b - k * a]
            })
        })
    }

    /// The moves lead to the chain (low, rest + k * low), in which each pair can move to
    /// all before it. So at most one pair of the chain is lost. If the first is won, the
    /// second is lost, because its only move is to the first.
    fn outcome(&self) -> Outcome {
        let mut moves = self.moves();
        let first_is_lost = moves.next().is_some_and(|to| to.outcome() == Outcome::Lost);
        (first_is_lost || moves.next().is_some()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_search_of_every_move() {
        let mut won = vec![[false; 300]; 300];
        for high in 1..300 {
            for low in 1..=high {
                let wins = (1..=high / low).any(|k| !won[low][high - k * low]);
                (won[low][high], won[high][low]) = (wins, wins);
                assert_eq!(
                    Pair([low as u64, high as u64]).outcome(),
                    wins.into(),
                    "{low} {high}"
                );
            }
        }
    }
}
