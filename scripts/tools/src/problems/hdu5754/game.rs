//! The rules of the four pieces, and a search outwards from the corner.

use super::*;
use crate::problems::poj1067::Piles;
use std::sync::OnceLock;
use Piece::{King, Knight, Queen, Rook};

const SIDE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    King,
    Rook,
    Knight,
    Queen,
}

/// A piece, and how far it still has to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub piece: Piece,
    pub down: u64,
    pub right: u64,
}

impl Piece {
    /// In the order of the judge's numbers.
    pub const ALL: [Piece; 4] = [King, Rook, Knight, Queen];

    pub fn on(self, [rows, columns]: [u64; 2]) -> Board {
        self.at(rows - 1, columns - 1)
    }

    pub fn at(self, down: u64, right: u64) -> Board {
        Board {
            piece: self,
            down,
            right,
        }
    }

    /// Its steps, and how many times one move may repeat a step.
    fn steps(self) -> (&'static [(u64, u64)], u64) {
        match self {
            King => (&[(0, 1), (1, 0), (1, 1)], 1),
            Rook => (&[(0, 1), (1, 0)], u64::MAX),
            Knight => (&[(1, 2), (2, 1)], 1),
            Queen => (&[(0, 1), (1, 0), (1, 1)], u64::MAX),
        }
    }
}

impl Input for Board {
    fn rows(&self) -> Vec<Vec<u64>> {
        vec![vec![self.piece as u64 + 1, self.down + 1, self.right + 1]]
    }

    fn in_bounds(&self) -> bool {
        SIDES.contains(&(self.down + 1)) && SIDES.contains(&(self.right + 1))
    }
}

impl Position for Board {
    const ANSWERS: [&'static str; 3] = ["G", "D", "B"];

    fn moves(&self) -> impl Iterator<Item = Board> {
        let (steps, reach) = self.piece.steps();
        steps.iter().flat_map(move |(rows, columns)| {
            (1..=reach).map_while(move |times| {
                let down = self.down.checked_sub(times * rows)?;
                Some(
                    self.piece
                        .at(down, self.right.checked_sub(times * columns)?),
                )
            })
        })
    }

    fn outcome(&self) -> Outcome {
        static BOARDS: OnceLock<[OnceLock<Vec<[Outcome; SIDE]>>; 4]> = OnceLock::new();
        if self.down.max(self.right) >= SIDE as u64 {
            return beyond_search(*self);
        }
        let board = &BOARDS.get_or_init(Default::default)[self.piece as usize];
        board.get_or_init(|| search(self.piece))[self.down as usize][self.right as usize]
    }
}

/// The outcome of every square, by its distances to the corner.
fn search(piece: Piece) -> Vec<[Outcome; SIDE]> {
    let (steps, reach) = piece.steps();
    // A square is lost until a square that it can move to offers better.
    let mut board = vec![[Outcome::Lost; SIDE]; SIDE];
    for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE).map(move |b| (a, b))) {
        if a + b > 0 && piece.at(a as u64, b as u64).moves().next().is_none() {
            board[a][b] = Outcome::Drawn;
        }
        let offer = board[a][b].reversed();
        for (da, db) in steps.iter().filter(|_| offer > Outcome::Lost) {
            let sources = (1..=reach).map(|n| (a + (n * da) as usize, b + (n * db) as usize));
            for (x, y) in sources.take_while(|&(x, y)| x < SIDE && y < SIDE) {
                board[x][y] = board[x][y].max(offer);
            }
        }
    }
    board
}

/// Far from the edges, the king's board repeats along rows and columns, and the
/// rook's and the knight's repeat along the diagonal and are constant away from it.
/// So a far square has the outcome of a searched one.
fn beyond_search(Board { piece, down, right }: Board) -> Outcome {
    let fold = |distance: u64| distance.min(60 + distance % 60);
    let (low, gap) = (fold(down.min(right)), down.abs_diff(right).min(60));
    match piece {
        King => piece.at(fold(down), fold(right)).outcome(),
        Rook | Knight => piece.at(low, low + gap).outcome(),
        Queen => Piles([down, right]).outcome(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::golden::times_phi;

    #[test]
    fn the_methods_for_far_squares_agree_with_the_search() {
        for piece in Piece::ALL {
            for board in (0..400).flat_map(|a| (0..700).map(move |b| piece.at(a, b))) {
                assert_eq!(beyond_search(board), board.outcome(), "{board:?}");
            }
        }
    }

    #[test]
    fn lost_piles_are_lost() {
        for gap in 0..380 {
            let low = times_phi(gap) as u64;
            assert_eq!(Queen.at(low, low + gap).outcome(), Outcome::Lost, "{gap}");
        }
    }
}
