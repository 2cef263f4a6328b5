//! POJ 1082, Calendar Game: its format and bounds.

mod cases;
mod explain;
mod game;
#[cfg(test)]
mod mistakes;

use super::prelude::*;
use game::*;

pub static PROBLEM: Problem = Problem {
    name: "poj1082",
    judge: Judge {
        mirrors: &["hdu1079", "uva1557"],
        seconds: 1,
        kilobytes: 10_000,
        site: "POJ",
    },
    framing: Framing::CountFirst { most: usize::MAX },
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
    let year = numbers.take("a year", 1900..=2001)?;
    let month = numbers.take("a month", 1..=12)?;
    let day = numbers.take("a day", 1..=31)?;
    Date::new(year, month, day).map(any).ok_or_else(|| {
        format!("{year}-{month:02}-{day:02} is not a date from 1900-01-01 to 2001-11-04")
    })
}
