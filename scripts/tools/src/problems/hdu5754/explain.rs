//! The reason for an outcome, and the words for a move.

use super::game::Piece::{King, Knight, Queen, Rook};
use super::*;
use crate::problems::poj1067::Piles;

impl Explained for Board {
    fn reason(&self) -> Vec<String> {
        let Board { piece, down, right } = *self;
        let (low, gap) = (down.min(right), down.abs_diff(right));
        let name = format!("{piece:?}").to_lowercase();
        let start = format!("The distances to the corner are ({down}, {right}): the {name} must go {down} down and {right} right.");
        let (pattern, here, outcome) = match piece {
            _ if (down, right) == (0, 0) => ("", "The player who moved here has won.".into(), Outcome::Lost),
            King => {
                let parity = |distance: u64| ["even", "odd"][distance as usize % 2];
                (
                    "If both distances are even, every move makes one odd. The other player then \
                     repeats that move, makes both even again, and in the end reaches (0, 0). \
                     If any distance is odd, one move makes both even.",
                    format!("Here {down} is {} and {right} is {}.", parity(down), parity(right)),
                    ((down | right) % 2 == 1).into(),
                )
            }
            Rook => (
                "If the distances are equal, every move makes them differ. The other player then \
                 lowers the larger one, makes them equal again, and in the end reaches (0, 0).",
                format!("Here they differ by {gap}."),
                (gap > 0).into(),
            ),
            Knight if self.moves().next().is_none() => ("", "No jump fits, so it is stuck.".into(), Outcome::Drawn),
            Knight => (
                "A jump lowers them by (1, 2) or (2, 1). At (3k, 3k), the other player answers \
                 each jump with the other one, and in the end reaches (0, 0). So (3k, 3k) is lost, \
                 and (3k + 1, 3k + 2) is won, in either order. From any other square, no jump \
                 reaches (3k, 3k), so you cannot win. But you can always avoid leaving a won square, \
                 so you need not lose. \
                 Both players go on like this until the knight is stuck.",
                match (gap, low % 3) {
                    (0, 0) => format!("Here they are (3k, 3k) with k = {}.", low / 3),
                    (1, 1) => format!("Here they are 3k + 1 and 3k + 2 with k = {}.", low / 3),
                    (_, rest) => format!("Here the smaller is 3 * {} + {rest}, and they differ by {gap}. That fits neither form.", low / 3),
                },
                match (gap, low % 3) {
                    (0, 0) => Outcome::Lost,
                    (1, 1) => Outcome::Won,
                    _ => Outcome::Drawn,
                },
            ),
            Queen => {
                let rule = "It lowers one distance, or both by the same amount. That is Wythoff's game.";
                return [vec![format!("{start} {rule}")], Piles([down, right]).reason()].concat();
            }
        };
        vec![
            format!("{start} {pattern}").trim_end().into(),
            format!("{here} {}", so(outcome)),
        ]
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
