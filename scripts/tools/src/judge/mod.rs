//! Builds a program, runs it within limits, judges its output, and shrinks a failing input.

pub mod build;
pub mod data;
pub mod reduce;
pub mod report;
pub mod run;
pub mod shrink;
mod source;
pub mod supervise;
pub mod tester;
pub mod verdict;
