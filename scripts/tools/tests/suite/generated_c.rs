//! What can be said of the C files without a C compiler or the WebAssembly target.

use crate::support::*;
use std::process::Command;
use tools::{commands::submit_file, project};

#[test]
fn each_generated_submit_c_was_made_from_the_current_main_rs_by_the_current_to_c() {
    for name in project::crates().unwrap() {
        assert!(
            !submit_file::is_stale(&name).unwrap(),
            "{name}/submit.c is out of date: run make -C scripts submit ONLY={name}"
        );
    }
}

/// POJ's limit, on the file as committed and as a browser sends it, with CRLF.
#[test]
fn each_submit_c_fits_the_judge() {
    for &problem in ALL {
        assert!(
            c_file(problem).replace('\n', "\r\n").len() <= 30_000,
            "{}",
            problem.name
        );
    }
}

#[test]
fn without_the_target_it_names_the_command_to_run() {
    // `true` stands for a rustc that knows no folder for the target.
    let ran = ran(Command::new(TOOL)
        .args(["to-c", "poj1067"])
        .env("WASM_RUSTC", "true"));
    assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    assert_has(&ran.stderr, "rustup target add wasm32-unknown-unknown");
}
