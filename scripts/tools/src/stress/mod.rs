//! The search for a failure: its rounds, a slow program's pace, and the smallest failing input.

mod pace;
mod rounds;
pub mod search;
pub mod smallest;
