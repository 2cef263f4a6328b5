//! The committed C files as 32-bit Windows programs: `make -C scripts test-windows`.

#[path = "suite/support.rs"]
#[allow(dead_code)]
mod support;

use std::process::Command;
use std::process::Stdio;
use support::*;

#[test]
fn each_file_passes_the_fixtures_as_a_32_bit_windows_program() {
    // An idle shell keeps wine's services up, so that each run need not start them.
    let mut shell = Command::new("wine");
    shell.arg("cmd").stdin(Stdio::piped()).stdout(Stdio::null());
    let mut shell = shell.spawn().expect("cannot run wine");
    for &problem in ALL {
        let (c, scratch) = (c_file(problem), scratch());
        for compiler in [
            "i686-w64-mingw32-gcc -O1 -fno-asm -DONLINE_JUDGE",
            "i686-w64-mingw32-g++ -static -x c++",
        ] {
            compile(&scratch, &c, compiler);
            assert_passes_fixtures(problem, "wine submit.exe", &scratch.0);
        }
    }
    drop(shell.stdin.take());
    shell.wait().unwrap();
}
