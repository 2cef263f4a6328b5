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

pub trait Position: Debug + Sized {
    /// What the judge wants printed for a lost, a drawn and a won position.
    const ANSWERS: [&'static str; 3];

    /// The position as the judge writes it.
    fn numbers(&self) -> Vec<u64>;

    fn judge_allows(&self) -> bool;

    /// How hard it is to work out by hand.
    fn effort(&self) -> u64 {
        self.numbers().into_iter().max().unwrap_or(0)
    }

    /// The game's rule: the position that each legal move leaves.
    fn moves(&self) -> impl Iterator<Item = Self>;

    /// The reference solver. It searches the game as far as a search can go, and
    /// beyond that uses an exact method that the submission does not.
    fn outcome(&self) -> Outcome;
}
