//! The logic behind the scripts. `../README.md` has a map of the modules.

pub mod args;
pub mod bench;
pub mod check;
pub mod fixtures;
pub mod generate;
pub mod picture;
pub mod problem;
pub mod project;
pub mod reference;
pub mod rng;
pub mod run;
pub mod shrink;
pub mod stress;
pub mod sys;
pub mod to_c;
pub mod verdict;

/// An error is a sentence for the user.
pub type Result<T> = std::result::Result<T, String>;
