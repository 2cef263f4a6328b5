//! The library for a 64-bit `usize` is built once, and is whole or absent.

use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use tools::project::{self, Scratch};

const NOTE: &str = "note: building Rust's library";

/// The folder of this checkout's libraries. Tests wait here, so that only one builds.
pub fn built_library() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let scratch = scratch();
        let file = scratch.file("a.rs", "fn main() {}").unwrap();
        succeeds(Command::new(TOOL).arg("to-c").arg(file));
        project::root().join("target/wasm64")
    })
}

/// Spares a copy of the checkout that build.
pub fn share_library(copy: &Path) {
    std::os::unix::fs::symlink(built_library(), copy.join("target/wasm64")).unwrap();
}

/// to-c in the empty checkout `home`, with a rustc that first runs these branches of a `case`
/// on its words. Where it would build the library, it copies the one that is built.
fn to_c(home: &Scratch, branches: &str) -> Command {
    let script = format!(
        "case \"$*\" in {branches} esac
        case \"$*\" in *--cap-lints*)
            for out; do :; done
            mkdir -p \"$out\" && exec cp \"$BUILT\"/lib/rustlib/*/lib/* \"$out\"
        esac
        exec \"$REAL\" \"$@\""
    );
    let rustc = home.0.join("rustc");
    write_script(&rustc, &script);
    home.file("a.rs", "fn main() { print!(\"{}\", usize::BITS) }")
        .unwrap();

    let mut to_c = tool_in(&home.0, &["to-c", "a.rs"]);
    to_c.env("WASM_RUSTC", rustc).env("REAL", real_rustc());
    to_c.env("BUILT", built_library().join(name_of_library()));
    to_c
}

fn real_rustc() -> String {
    std::env::var("WASM_RUSTC").unwrap_or("rustc".into())
}

/// The name that to-c gives the library of today's compiler. Others may be beside it.
fn name_of_library() -> String {
    let [version, home] = ["--version", "--print=sysroot"].map(|word| {
        succeeds(Command::new(real_rustc()).arg(word))
            .trim()
            .to_string()
    });
    format!("{:08x}", project::checksum(&format!("{version} {home}")))
}

#[test]
fn a_build_that_is_killed_is_made_again_and_a_whole_one_is_not() {
    let home = scratch();
    let killed = ran(&mut to_c(
        &home,
        "*'--crate-name alloc'*) kill -9 $PPID; exit ;;",
    ));
    assert!(
        killed.status == -1 && killed.stderr.starts_with(NOTE),
        "{killed:?}"
    );

    let [first, second] = [(); 2].map(|()| ran(&mut to_c(&home, "")));
    assert!(first.stderr.starts_with(NOTE) && first.stderr.lines().count() == 1);
    assert_eq!((second.status, &*second.stderr), (0, ""));
    assert_eq!(first.stdout, second.stdout);
    assert_eq!(feed(&compile(&home, &first.stdout, "tcc"), "").stdout, "64");

    let other = "--version) echo 'rustc 1.99.0'; exit ;;";
    assert!(ran(&mut to_c(&home, other)).stderr.starts_with(NOTE));
}

#[test]
fn two_builds_at_once_both_succeed() {
    let home = scratch();
    // Each goes on only when the other has begun, or after a minute.
    let meet = "*'--crate-name core'*) touch began-$$; for _ in $(seq 600); do
        [ $(ls began-* | wc -l) = 2 ] && break; sleep 0.1; done ;;";
    let both = [(); 2].map(|()| to_c(&home, meet));
    let both = both.map(|mut to_c| std::thread::spawn(move || ran(&mut to_c)));
    let [a, b] = both.map(|thread| thread.join().unwrap());
    assert!(
        a == b && a.status == 0 && a.stderr.starts_with(NOTE),
        "{a:?}\n{b:?}"
    );
    assert_eq!(
        fs::read_dir(home.0.join("target/wasm64")).unwrap().count(),
        1
    );
}

#[test]
fn a_rust_that_cannot_build_it_gets_the_cure_and_no_c() {
    let fails_as = |version| {
        format!("--version) echo 'rustc {version}'; exit ;; *'--crate-name alloc'*) exit 1 ;;")
    };
    #[rustfmt::skip]
    let table = [
        ("--version) echo 'rustc 1.88.0'; exit ;;", "rustup update"),
        ("'--print sysroot') pwd; exit ;;", "Run:\n    rustup component add rust-src"),
        (&fails_as("1.89.0"), "rustup toolchain install 1.95.0"),
        (&fails_as("1.95.0"), "such as a full disk"),
    ];
    for (branch, cure) in table {
        let home = scratch();
        let ran = ran(&mut to_c(&home, branch));
        assert_eq!((ran.status, &*ran.stdout), (1, ""));
        assert_has(&ran.stderr, cure);
        assert_eq!(ran.stderr.contains("install"), cure.contains("install"));
        assert!(!home.0.join("target/wasm64").exists());
    }
}

#[test]
fn a_rust_without_its_linker_is_told_so_at_both_widths() {
    let home = scratch();
    let no_linker = "*cdylib*) exec \"$REAL\" \"$@\" -Clinker=./rust-lld ;;";
    for bits in ["64", "32"] {
        let ran = ran(to_c(&home, no_linker).args(["--usize-bits", bits]));
        assert_eq!((ran.status, &*ran.stdout), (1, ""));
        assert_has(&ran.stderr, "is missing from this Rust. rustup's Rust has");
        assert!(!ran.stderr.contains("part of std"), "{ran:?}");
    }
}
