//! Puts a position into words: its outcome, the reason, and what to play.

use super::game::{spaced, Outcome, Position};

/// A lost position with at most this many moves shows the answer to each.
const FEW_MOVES: usize = 12;

pub trait Explained: Position {
    /// The game's pattern, and where this position stands in it. Each sentence gets a line.
    fn reason(&self) -> Vec<String>;

    /// The move that leaves `to`.
    fn words(&self, to: &Self) -> String;

    /// Some legal moves, among them a best one. A game with very many must choose.
    fn candidates(&self) -> Vec<Self> {
        self.moves().collect()
    }
}

/// How a reason ends. A test holds it against the reference.
pub fn so(outcome: impl Into<Outcome>) -> String {
    format!(
        "So this position is {}.",
        ["lost", "drawn", "won"][outcome.into() as usize]
    )
}

fn written<P: Explained>(from: &P, to: &P) -> String {
    format!("{} -> {}", from.words(to), spaced(&to.rows().concat()))
}

/// A move that keeps a win or a draw, as the reference sees it.
fn best_move<P: Explained>(from: &P) -> Option<String> {
    let wanted = Some(from.outcome().reversed()).filter(|&left| left != Outcome::Won)?;
    let to = from
        .candidates()
        .into_iter()
        .find(|to| to.outcome() == wanted)?;
    Some(written(from, &to))
}

/// What `scripts/explain` prints.
pub fn explanation<P: Explained>(from: &P) -> String {
    let outcome = from.outcome();
    let answer = P::ANSWERS[outcome as usize];
    let mut lines = vec![format!(
        "{outcome:?} for the player to move. The judge's answer: {answer}"
    )];
    lines.extend(from.reason().iter().map(|text| text.replace(". ", ".\n")));
    let moves = Vec::from_iter(from.moves().take(FEW_MOVES + 1));
    if outcome == Outcome::Lost && (1..=FEW_MOVES).contains(&moves.len()) {
        lines.push("Whatever you play, the other player has an answer:".into());
        for to in &moves {
            let answer = best_move(to).unwrap_or_default();
            lines.push(format!("  {}, then {answer}", written(from, to)));
        }
        lines.dedup();
    }
    lines.extend(best_move(from).map(|best| format!("move: {best}")));
    lines.join("\n") + "\n"
}
