//! Tests that run the built programs and the scripts, or read the repository's files.

mod bench;
mod causes;
mod check;
mod explain;
mod fixtures;
mod generated_c;
mod input;
mod make;
mod overflow;
mod processes;
mod stress;
mod submissions;
#[allow(dead_code)]
mod support;
