//! Plausible wrong solutions, each with the fixture that must reject it.

use super::game::Piece::{self, King, Knight, Queen, Rook};
use super::*;
use crate::problems::game::{
    Outcome::{self, Drawn, Lost, Won},
    Position,
};
use crate::problems::mistakes::{assert_all_rejected, fixture, PHI};
use std::collections::HashSet;

#[test]
fn each_is_rejected() {
    let at = |number: u64, a, b| Piece::ALL[number as usize - 1].at(a, b).outcome();
    let right = |[piece, n, m]: [u64; 3]| at(piece, n - 1, m - 1);
    // Right but for one piece, whose rule takes the distances to the corner.
    let but = |wrong_piece: Piece, rule: fn(u64, u64) -> Outcome| {
        move |[piece, n, m]: [u64; 3]| {
            if piece == wrong_piece as u64 + 1 {
                rule(n - 1, m - 1)
            } else {
                right([piece, n, m])
            }
        }
    };
    fn knight(a: u64, b: u64) -> Outcome {
        Knight.at(a, b).outcome()
    }
    fn queen(a: u64, b: u64, phi: f64) -> Outcome {
        ((a.abs_diff(b) as f64 * phi) as u64 != a.min(b)).into()
    }
    #[rustfmt::skip]
    assert_all_rejected::<Board, 3, _>(&PROBLEM, &[
        ("small", "sides for distances", &|[piece, n, m]| at(piece, n, m)),
        ("small", "rook and knight swapped", &|[piece, n, m]| right([[1, 3, 2, 4][piece as usize - 1], n, m])),
        ("small", "no diagonal for the king", &but(King, |a, b| ((a + b) % 2 == 1).into())),
        ("small", "one even distance loses", &but(King, |a, b| (a * b % 2 == 1).into())),
        ("small", "the rook takes one step", &but(Rook, |a, b| ((a + b) % 2 == 1).into())),
        ("small", "the queen as a rook", &but(Queen, |a, b| (a != b).into())),
        ("edges", "a table one short", &|case| if case.contains(&1000) { Lost } else { right(case) }),
        ("edges", "sides in a byte", &|[piece, n, m]| at(piece, (n - 1) % 256, (m - 1) % 256)),
        ("knight-draws", "a stuck knight loses", &but(Knight, |a, b| (knight(a, b) == Won).into())),
        ("knight-draws", "the knight in one direction", &but(Knight, |a, b| if a > b { Drawn } else { knight(a, b) })),
        ("knight-draws", "nobody steers for a draw", &but(Knight, |a, b| {
            if (a + b) % 3 == 0 && a <= 2 * b && b <= 2 * a { ((a + b) % 2 == 1).into() } else { Drawn }
        })),
        ("knight-draws", "the whole diagonal is lost", &but(Knight, |a, b| if a == b { Lost } else { knight(a, b) })),
        ("knight-draws", "all beside the diagonal is won", &but(Knight, |a, b| if a.abs_diff(b) == 1 { Won } else { knight(a, b) })),
        ("knight-draws", "remainders alone", &but(Knight, |a, b| knight(a % 3, b % 3))),
        ("queen-lost", "the queen in one direction", &but(Queen, |a, b| if a > b { Won } else { Queen.at(a, b).outcome() })),
        ("queen-lost", "phi as 1.618", &but(Queen, |a, b| queen(a, b, 1.618))),
        ("queen-lost", "phi as 1.6181", &but(Queen, |a, b| queen(a, b, 1.6181))),
        ("queen-lost", "a list of 381 pairs, one short", &but(Queen, |a, b| if a.abs_diff(b) > 380 { Won } else { queen(a, b, PHI) })),
        ("queen-won", "any square within 1", &but(Queen, |a, b| ((a.abs_diff(b) as f64 * PHI - a.min(b) as f64).abs() >= 1.0).into())),
        ("largest", "a table one short", &|case| if case.contains(&1000) { Lost } else { right(case) }),
    ]);
}

/// A slow solution gives right answers, so this tests the size that makes it slow.
#[test]
fn the_largest_file_has_1000_different_large_boards_with_every_piece() {
    let (cases, _) = fixture(&PROBLEM, "largest");
    let boards = HashSet::<_>::from_iter(cases.iter().map(|case| case.rows().concat()));
    assert_eq!(boards.len(), 1000);
    assert!(boards.iter().all(|board| board[1].min(board[2]) > 980));
    assert!((1..=4).all(|piece| boards.contains(&vec![piece, 1000, 1000])));
}
