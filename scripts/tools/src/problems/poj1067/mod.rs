//! POJ 1067, Wythoff's game: its format and bounds.

mod cases;
mod explain;
mod game;
#[cfg(test)]
mod mistakes;

use super::prelude::*;
pub use cases::{lost_and_beside, pair};
pub use game::Piles;

const PILES: Bounds = 0..=1_000_000_000;

pub static PROBLEM: Problem = Problem {
    name: "poj1067",
    judge: Judge {
        mirrors: &["hdu1527"],
        seconds: 1,
        kilobytes: 10_000,
        site: "POJ",
    },
    framing: Framing::ToTheEnd,
    read,
    generate: |scale, rng| any(cases::generate(scale, rng)),
    file_sizes: |_| FILE_SIZES,
    leak: None,
    ladders: cases::ladders,
    with_moves: None,
    fixtures: cases::fixtures,
    workloads: cases::workloads,
    picture: cases::picture,
};

fn read(numbers: &mut Numbers) -> Result<AnyCase> {
    let mut pile = |what| numbers.take(what, 0..=u64::MAX);
    Ok(any(Piles([pile("a pile")?, pile("a second pile")?])))
}
