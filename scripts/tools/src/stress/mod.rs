//! The search for a failure: its rounds, a slow program's pace, and the smallest failing input.

pub mod pace;
pub mod rounds;
pub mod smallest;
