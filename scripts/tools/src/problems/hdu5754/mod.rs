//! HDU 5754, Life Winner Bo: its format and bounds.

mod cases;
mod explain;
mod game;
#[cfg(test)]
mod mistakes;

use super::prelude::*;
use game::*;

const SIDES: Bounds = 2..=1000;

pub static PROBLEM: Problem = Problem {
    name: "hdu5754",
    judge: Judge {
        mirrors: &[],
        seconds: 1,
        kilobytes: 131_072,
        site: "HDU",
    },
    framing: Framing::CountFirst { most: 1000 },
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
    let piece = Piece::ALL[numbers.take("a piece", 1..=4)? as usize - 1];
    let mut side = |what| numbers.take(what, 1..=u64::MAX);
    Ok(any(piece.on([
        side("a count of rows")?,
        side("a count of columns")?,
    ])))
}
