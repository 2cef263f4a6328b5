//! What every game has: positions, moves and outcomes.

use std::fmt::Debug;

/// How a game ends for the player to move, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Lost,
    Drawn,
    Won,
}

impl From<bool> for Outcome {
    fn from(wins: bool) -> Outcome {
        [Outcome::Lost, Outcome::Won][usize::from(wins)]
    }
}

impl Outcome {
    /// The same end, as the other player sees it.
    pub fn reversed(self) -> Outcome {
        [Outcome::Won, Outcome::Drawn, Outcome::Lost][self as usize]
    }
}

/// What positions and cases share: both are numbers in the judge's input.
pub trait Input: Debug {
    /// Its numbers, line by line.
    fn rows(&self) -> Vec<Vec<u64>>;

    /// Whether the judge could ask it.
    fn in_bounds(&self) -> bool;

    /// How hard it is to work out by hand. Shrinking makes this small.
    fn size(&self) -> u64 {
        self.rows().into_iter().flatten().max().unwrap_or(0)
    }
}

pub trait Position: Input + Sized {
    /// What the judge wants printed for a lost, a drawn and a won position.
    const ANSWERS: [&'static str; 3];

    /// The game's rule: the position that each legal move leaves.
    fn moves(&self) -> impl Iterator<Item = Self>;

    /// The reference solver. It searches the game as far as a search can go, and
    /// beyond that uses an exact method that the submission does not.
    fn outcome(&self) -> Outcome;
}

pub fn spaced(numbers: &[u64]) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ")
}
