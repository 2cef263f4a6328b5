//! Seeded cases, fixtures, bench workloads and the picture.

use super::game::Piece::{self, King, Knight, Queen, Rook};
use super::*;
use crate::problems::poj1067::{lost_and_beside, pair};

pub fn generate(scale: Scale, rng: &mut Rng) -> Board {
    let bounds = &scale.bounds(SIDES, 20);
    let (piece, side) = (rng.pick(&Piece::ALL), number(bounds, rng));
    let sides = match piece {
        _ if rng.one_in(4) => [side, number(bounds, rng)].map(u128::from),
        Queen => pair(&(0..=bounds.end() - 1), rng).map(|pile| pile + 1),
        King | Rook | Knight => [side, rng.near(side, 2, bounds.clone())].map(u128::from),
    };
    piece.on(either_way(sides, bounds, rng))
}

pub fn ladders() -> Vec<Ladder> {
    let every_piece = |sides| Piece::ALL.map(|piece| piece.on(sides));
    let diagonal =
        SIDES.flat_map(|n| (n.saturating_sub(2).max(1)..=n).flat_map(move |m| both_ways([n, m])));
    let queen = (1..=381).flat_map(lost_and_beside).flat_map(both_ways);
    vec![
        ladder(rising_pairs(SIDES).flat_map(every_piece)),
        ladder(diagonal.flat_map(every_piece)),
        ladder(queen.map(|[down, right]| Queen.at(down, right))),
    ]
}

pub fn fixtures() -> Vec<Fixture> {
    let every_piece = |sides: &[u64]| {
        Piece::ALL
            .map(|piece| Vec::from_iter(square(sides).map(|s| piece.on(s))))
            .concat()
    };
    let diagonal = (2..=60)
        .chain(960..=1000)
        .flat_map(|n| (0..=4).map(move |gap| [n, n + gap]));
    let queen =
        |side: usize| (1..=381).map(move |gap| lost_and_beside(gap)[side].map(|pile| pile + 1));
    let beside = queen(0)
        .chain(queen(2))
        .enumerate()
        .map(|(index, sides)| both_ways(sides)[index % 2]);
    let large = square(&Vec::from_iter(985..=1000)).rev();
    let large = large.flat_map(|sides| Piece::ALL.map(|piece| piece.on(sides)));
    vec![
        Fixture::new(
            "small",
            "A wrong rule for any piece; using N and M where the distances are N - 1 and M - 1",
            every_piece(&Vec::from_iter(2..=16)),
        ),
        Fixture::new(
            "edges",
            "A table that is one too short; sides stored in a byte",
            every_piece(&[2, 3, 4, 128, 256, 257, 258, 500, 997, 998, 999, 1000]),
        ),
        Fixture::new(
            "knight-draws",
            "No draws; forgetting that a player may choose a draw; only one side of the diagonal",
            diagonal.flat_map(both_ways).map(|sides| Knight.on(sides)),
        ),
        Fixture::new(
            "queen-lost",
            "Missing any lost square of the queen, as with 1.618 for the golden ratio",
            queen(1).flat_map(both_ways).map(|sides| Queen.on(sides)),
        ),
        Fixture::new(
            "queen-won",
            "Calling the neighbours of a lost square lost",
            beside.map(|sides| Queen.on(sides)),
        ),
        Fixture::new(
            "largest",
            "Filling the board again for each case, which is too slow; a table that is too short",
            large.take(1000),
        ),
        Fixture::random(seeded(generate).take(1000)),
    ]
}

pub fn workloads(rng: &mut Rng) -> Vec<Workload> {
    a_million(|| {
        rng.pick(&Piece::ALL)
            .on([rng.range(SIDES), rng.range(SIDES)])
    })
}

pub fn picture() -> Vec<Panel> {
    let panel = |piece: Piece| Panel {
        title: ["King", "Rook", "Knight", "Queen"][piece as usize],
        down: ("N", (1..=13).collect()),
        across: ("M", (1..=13).collect()),
        outcome: Box::new(move |n, m| Some(piece.on([n, m]).outcome())),
    };
    Piece::ALL.map(panel).into()
}
