//! The logic behind the scripts. `../README.md` has a map of the modules.

pub mod commands;
pub mod judge;
pub mod os;
pub mod problems;
pub mod project;
pub mod rng;
pub mod stress;
pub mod terminal;
pub mod to_c;

/// An error is a sentence for the user.
pub type Result<T> = std::result::Result<T, String>;
