//! Builds a program, runs it within limits, and finds the verdict and its cause.

mod attempts;
pub mod cause;
pub mod compiler;
pub mod data;
pub mod finding;
mod habits;
mod headers;
pub mod program;
mod read_pages;
pub mod run;
pub mod sanitizer;
pub mod source;
pub mod supervise;
pub mod target;
mod tokens;
pub mod verdict;
pub mod warnings;
mod windows;
