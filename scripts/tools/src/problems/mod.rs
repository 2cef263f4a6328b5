//! One folder for each problem, and what the folders share.

mod case;
mod explanation;
pub mod game;
pub mod golden;
#[cfg(test)]
mod mistakes;
mod problem;
pub mod sampling;
pub mod shrink;

pub mod hdu5754;
pub mod poj1067;
pub mod poj1082;
pub mod poj2348;
pub mod poj2505;
pub mod poj2960;

pub use {case::*, problem::*};

/// What a problem's folder builds on.
mod prelude {
    pub use super::{
        case::*, explanation::*, game::*, golden::*, problem::*, sampling::*, shrink::*,
    };
    pub use crate::{rng::Rng, Result};
}

pub static ALL: &[&Problem] = &[
    &poj1082::PROBLEM,
    &poj2960::PROBLEM,
    &poj2505::PROBLEM,
    &poj2348::PROBLEM,
    &poj1067::PROBLEM,
    &hdu5754::PROBLEM,
];

pub fn names() -> String {
    Vec::from_iter(ALL.iter().map(|problem| problem.name)).join(", ")
}
