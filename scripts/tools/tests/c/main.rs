//! The tests that need C compilers or the WebAssembly target: `make -C scripts test-c`.

mod findings;
mod generated;
mod library;
mod memory;
mod programs;
mod source;
mod submit;
#[path = "../suite/support.rs"]
#[allow(dead_code)]
mod support;
