//! POJ 2348, Euclid's Game: its format and bounds.

mod cases;
mod explain;
mod game;
#[cfg(test)]
mod mistakes;

use super::prelude::*;
use game::*;

/// POJ gives no bound. This is Kattis's.
const NUMBERS: Bounds = 1..=(1 << 31) - 1;

pub static PROBLEM: Problem = Problem {
    name: "poj2348",
    judge: Judge {
        mirrors: &["hdu1525", "uva10368", "zoj1913"],
        seconds: 1,
        kilobytes: 65_536,
        site: "POJ",
    },
    framing: Framing::EndedBy(&[0, 0]),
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
    let mut number = |what| numbers.take(what, 0..=u64::MAX);
    match [number("a number")?, number("a second number")?] {
        [0, 0] => Err("0 0 is not a position: it ends the input".into()),
        pair => Ok(any(Pair(pair))),
    }
}
