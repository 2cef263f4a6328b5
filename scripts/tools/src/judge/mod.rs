//! Runs a program within limits, judges its output, and shrinks a failing input.

pub mod run;
pub mod shrink;
pub mod verdict;
