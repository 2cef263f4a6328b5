//! The reason for an outcome, and the words for a move.

use super::game::Piece::{King, Knight, Queen, Rook};
use super::*;
use crate::problems::poj1067::Piles;

const KING: &str = "If both distances are even, every move makes one odd. The other player then \
    repeats that move, makes both even again, and in the end reaches (0, 0). If any distance is \
    odd, one move makes both even.";
const ROOK: &str = "If the distances are equal, every move makes them differ. The other player \
    then lowers the larger one, makes them equal again, and in the end reaches (0, 0).";
const KNIGHT: &str = "A jump lowers them by (1, 2) or (2, 1). At (3k, 3k), the other player \
    answers each jump with the other one, and in the end reaches (0, 0). So (3k, 3k) is lost, and \
    (3k + 1, 3k + 2) is won, in either order. From any other square, no jump reaches (3k, 3k), so \
    you cannot win. But you can always avoid leaving a won square, so you need not lose. Both \
    players go on like this until the knight is stuck.";
const QUEEN: &str = "It lowers one distance, or both by the same amount. That is Wythoff's game.";

impl Explained for Board {
    fn reason(&self) -> Vec<String> {
        let Board { piece, down, right } = *self;
        let (low, gap) = (down.min(right), down.abs_diff(right));
        let (k, rest, name) = (low / 3, low % 3, format!("{piece:?}").to_lowercase());
        let parity =
            |distance: u64| format!("{distance} is {}", ["even", "odd"][(distance % 2) as usize]);
        let mut lines = vec![format!(
            "The distances to the corner are ({down}, {right}): \
             the {name} must go {down} down and {right} right."
        )];
        lines.extend(match (piece, gap, rest) {
            _ if (down, right) == (0, 0) => {
                vec!["The player who moved here has won.".into(), so(false)]
            }
            _ if self.moves().next().is_none() => vec!["It is stuck.".into(), so(Outcome::Drawn)],
            (King, ..) => vec![
                KING.into(),
                format!("Here {} and {}.", parity(down), parity(right)),
                so((down | right) % 2 == 1),
            ],
            (Rook, ..) => vec![
                ROOK.into(),
                format!("Here they differ by {gap}."),
                so(gap > 0),
            ],
            (Knight, 0, 0) => vec![
                KNIGHT.into(),
                format!("Here they are (3k, 3k) with k = {k}."),
                so(false),
            ],
            (Knight, 1, 1) => vec![
                KNIGHT.into(),
                format!("Here they are 3k + 1 and 3k + 2 with k = {k}."),
                so(true),
            ],
            (Knight, ..) => vec![
                KNIGHT.into(),
                format!("Here the smaller is 3 * {k} + {rest}, and they differ by {gap}."),
                format!("That fits neither form. {}", so(Outcome::Drawn)),
            ],
            (Queen, ..) => [vec![QUEEN.into()], Piles([down, right]).reason()].concat(),
        });
        lines
    }

    fn words(&self, to: &Board) -> String {
        match (self.down - to.down, self.right - to.right) {
            (down, 0) => format!("go {down} down"),
            (0, right) => format!("go {right} right"),
            (down, right) => format!("go {down} down and {right} right"),
        }
    }

    fn candidates(&self) -> Vec<Board> {
        let Board { piece, down, right } = *self;
        match piece {
            King | Knight => self.moves().collect(),
            Rook => {
                Vec::from_iter((down != right).then(|| Rook.at(down.min(right), down.min(right))))
            }
            Queen => Piles([down, right])
                .candidates()
                .iter()
                .map(|to| Queen.at(to.0[0], to.0[1]))
                .collect(),
        }
    }
}
