//! Slow, plain solvers. They search the game where that reaches, and beyond it use
//! an exact method that the submission does not.

pub mod board;
pub mod calendar;
pub mod euclid;
pub mod multiplication;
pub mod s_nim;
pub mod wythoff;

use crate::problem::{Case, Problem};
use crate::Result;

/// How a game ends for the player to move, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Lost,
    Drawn,
    Won,
}

impl From<bool> for Outcome {
    fn from(wins: bool) -> Outcome {
        if wins {
            Outcome::Won
        } else {
            Outcome::Lost
        }
    }
}

/// The outcome of each position in a case: one, but for S-Nim.
pub fn outcomes(problem: Problem, case: &Case) -> Result<Vec<Outcome>> {
    let outcome = match (problem, &case[0][..]) {
        (Problem::SNim, moves) => {
            let wins = s_nim::mover_wins(moves, &case[1..]);
            return Ok(wins.into_iter().map(Outcome::from).collect());
        }
        (Problem::Calendar, &[y, m, d]) => calendar::mover_wins([y, m, d]).map(Outcome::from),
        (Problem::Multiplication, &[goal @ 1..=u64::MAX]) => {
            Some(multiplication::mover_wins(goal).into())
        }
        (Problem::Euclid, &[a, b]) => Some(euclid::mover_wins(a, b).into()),
        (Problem::Wythoff, &[a, b]) => Some(board::outcome(board::QUEEN, a, b)),
        (Problem::Chess, &[piece @ 1..=4, rows, columns]) if rows > 0 && columns > 0 => {
            Some(board::outcome(piece, rows - 1, columns - 1))
        }
        _ => None,
    };
    let outcome =
        outcome.ok_or_else(|| format!("the {} reference fails on {case:?}", problem.name()))?;
    Ok(vec![outcome])
}

/// What the judge wants printed for an outcome.
pub fn word(problem: Problem, outcome: Outcome) -> &'static str {
    let (won, lost) = match problem {
        Problem::Calendar => ("YES", "NO"),
        Problem::SNim => ("W", "L"),
        Problem::Multiplication => ("Stan wins.", "Ollie wins."),
        Problem::Euclid => ("Stan wins", "Ollie wins"),
        Problem::Wythoff => ("1", "0"),
        Problem::Chess => ("B", "G"),
    };
    [lost, "D", won][outcome as usize]
}

/// The text of the right output for these cases.
pub fn output(problem: Problem, cases: &[Case]) -> Result<String> {
    let mut text = String::new();
    for case in cases {
        text.extend(
            outcomes(problem, case)?
                .into_iter()
                .map(|outcome| word(problem, outcome)),
        );
        text.push('\n');
    }
    Ok(text)
}
