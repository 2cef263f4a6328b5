//! POJ 2505, A multiplication game: its format and bounds.

mod cases;
mod explain;
mod game;
#[cfg(test)]
mod mistakes;

use super::prelude::*;
use game::*;

const GOALS: Bounds = 2..=4_294_967_294;

pub static PROBLEM: Problem = Problem {
    name: "poj2505",
    judge: Judge {
        mirrors: &["hdu1517", "uva847"],
        seconds: 1,
        kilobytes: 65_536,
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
    Ok(any(Goal::Needs(numbers.take("a goal", 1..=u64::MAX)?)))
}
