//! Generated C as 32-bit Windows programs: `make -C scripts test-windows`.

#[path = "suite/support.rs"]
#[allow(dead_code)]
mod support;

use std::process::Command;
use std::process::Stdio;
use support::*;

const COMPILERS: [&str; 2] = [
    "i686-w64-mingw32-gcc -O1 -fno-asm -DONLINE_JUDGE",
    "i686-w64-mingw32-g++ -static -x c++",
];

#[test]
fn each_file_passes_the_fixtures_as_a_32_bit_windows_program() {
    // An idle shell keeps wine's services up, so that each run need not start them.
    let mut shell = Command::new("wine");
    shell.arg("cmd").stdin(Stdio::piped()).stdout(Stdio::null());
    let mut shell = shell.spawn().expect("cannot run wine");
    for &problem in ALL {
        let (c, scratch) = (c_file(problem), scratch());
        for compiler in COMPILERS {
            compile(&scratch, &c, compiler);
            assert_passes_fixtures(problem, "wine submit.exe", &scratch.0);
        }
    }
    drop(shell.stdin.take());
    shell.wait().unwrap();
}

/// At the highest limit, a 32-bit program has no room for a stack as large as its memory.
#[test]
fn stack_size_gives_a_large_stack_at_the_default_and_at_the_highest_memory_limit() {
    let scratch = scratch();
    scratch.file("deep.rs", deep(WITH_STACK_SIZE)).unwrap();
    for limit in ["96000", "1048576"] {
        let c = tool(&scratch.0, &["to-c", "deep.rs", "--memory-limit", limit]);
        assert_eq!(c.status, 0, "{}", c.stderr);
        for compiler in COMPILERS {
            let mut wine = Command::new("wine");
            wine.arg(compile(&scratch, &c.stdout, compiler));
            assert_eq!(succeeds(wine.stdin(file_of(b"500007"))), "7\r\n");
        }
    }
}
