//! The four chess pieces, searched from the corner. The queen is Wythoff's game.

use super::{wythoff, Outcome};
use std::sync::OnceLock;

pub const KING: u64 = 1;
pub const ROOK: u64 = 2;
pub const KNIGHT: u64 = 3;
pub const QUEEN: u64 = 4;

const SIDE: usize = 1000;

/// The outcome of every square, by its distances to the corner.
fn search(piece: u64) -> Vec<[Outcome; SIDE]> {
    let (steps, reach): (&[(usize, usize)], usize) = match piece {
        KING => (&[(0, 1), (1, 0), (1, 1)], 1),
        ROOK => (&[(0, 1), (1, 0)], SIDE),
        KNIGHT => (&[(1, 2), (2, 1)], 1),
        _ => (&[(0, 1), (1, 0), (1, 1)], SIDE),
    };
    // A square is lost until a square that it can move to offers better.
    let mut board = vec![[Outcome::Lost; SIDE]; SIDE];
    for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE).map(move |b| (a, b))) {
        if a + b > 0 && steps.iter().all(|&(da, db)| da > a || db > b) {
            board[a][b] = Outcome::Drawn;
        }
        let offer = match board[a][b] {
            Outcome::Lost => Outcome::Won,
            Outcome::Drawn => Outcome::Drawn,
            Outcome::Won => continue,
        };
        for (da, db) in steps {
            let sources = (1..=reach).map(|times| (a + times * da, b + times * db));
            for (x, y) in sources.take_while(|&(x, y)| x < SIDE && y < SIDE) {
                board[x][y] = board[x][y].max(offer);
            }
        }
    }
    board
}

/// The outcome with `a` rows and `b` columns to go.
pub fn outcome(piece: u64, a: u64, b: u64) -> Outcome {
    static BOARDS: OnceLock<[OnceLock<Vec<[Outcome; SIDE]>>; 4]> = OnceLock::new();
    if a.max(b) >= SIDE as u64 {
        return beyond_search(piece, a, b);
    }
    let board = &BOARDS.get_or_init(Default::default)[piece as usize - 1];
    board.get_or_init(|| search(piece))[a as usize][b as usize]
}

/// Far from the edges, the king's board repeats along rows and columns, and the
/// rook's and the knight's repeat along the diagonal and are constant away from it.
/// So a far square has the outcome of a searched one.
fn beyond_search(piece: u64, a: u64, b: u64) -> Outcome {
    let fold = |distance: u64| distance.min(60 + distance % 60);
    let (low, gap) = (fold(a.min(b)), a.abs_diff(b).min(60));
    match piece {
        KING => outcome(piece, fold(a), fold(b)),
        ROOK | KNIGHT => outcome(piece, low, low + gap),
        _ => wythoff::mover_wins(a, b).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_methods_for_far_squares_agree_with_the_search() {
        for piece in KING..=QUEEN {
            for (a, b) in (0..400).flat_map(|a| (0..700).map(move |b| (a, b))) {
                assert_eq!(
                    beyond_search(piece, a, b),
                    outcome(piece, a, b),
                    "{piece} {a} {b}"
                );
            }
        }
    }

    #[test]
    fn lost_piles_are_lost() {
        for gap in 0..380 {
            let low = wythoff::lost_pile(gap) as u64;
            assert_eq!(outcome(QUEEN, low, low + gap), Outcome::Lost, "{gap}");
        }
    }
}
