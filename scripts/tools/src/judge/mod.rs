//! Builds a program, runs it within limits, and finds the verdict and its cause.

pub mod cause;
pub mod compiler;
pub mod data;
pub mod finding;
mod habits;
pub mod program;
pub mod run;
pub mod sanitizer;
pub mod source;
pub mod supervise;
pub mod target;
pub mod verdict;
pub mod warnings;
mod windows;
