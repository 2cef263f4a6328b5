//! `make submit` writes only C that it has seen work, and loses nothing.

use crate::source::compilers;
use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tools::project::{self, Scratch};

const RIGHT: &str = "fn main() { println!(\"1\") }";

/// A checkout whose only crate is extra1.
fn home(scratch: &Scratch, source: &str) -> PathBuf {
    let home = with_seventh_crate(scratch, source, "2021");
    for name in project::crates().unwrap() {
        fs::remove_dir_all(home.join(name)).unwrap();
    }
    let workspace = "[workspace]\nmembers = ['extra1']\nresolver = '2'";
    fs::write(home.join("Cargo.toml"), workspace).unwrap();
    home
}

fn submit(home: &Path) -> Ran {
    ran(&mut tool_in(home, &["submit"]))
}

fn c(home: &Path) -> String {
    read(home.join("extra1/submit.c"))
}

fn edit(home: &Path, source: &str) {
    fs::write(home.join("extra1/src/main.rs"), source).unwrap();
}

#[test]
fn c_that_differs_from_the_rust_replaces_nothing() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    for said in ["wrote extra1/submit.c\n", ""] {
        let ran = submit(&home);
        assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (0, said, ""));
    }
    let old = c(&home);
    #[rustfmt::skip]
    let table = [
        ("println!(\"{}\", (n * n > 0) as u8)", "prints other output", "32 bits"),
        ("println!(\"1\"); assert!(n * n > 0)", "another exit status", "32 bits"),
        ("while n * n == 0 { println!(\"0\") }", "the C ran too long", "32 bits"),
        ("println!(\"{}\", depth(n * 4) % 2)", "another exit status", "recursion is too deep"),
        ("loop { println!(\"{n}\") }", "the Rust ran too long", ""),
    ];
    for (body, difference, cause) in table {
        let source = format!(
            "#![allow(dead_code)] use std::{{hint::black_box, thread}};
            fn depth(n: usize) -> usize {{ if n == 0 {{ 1 }} else {{ depth(n - 1) / 3 + n }} }}
            fn work(n: usize) {{ {body} }}
            fn main() {{ let builder = thread::Builder::new().stack_size(99 << 20);
                builder.spawn(|| work(black_box(1 << 16))).unwrap().join().unwrap() }}"
        );
        edit(&home, &source);
        let ran = submit(&home);
        assert_eq!((ran.status, &*ran.stdout), (1, ""), "{body}");
        for part in ["on the fixture sample", difference, cause] {
            assert_has(&ran.stderr, part);
        }
        assert!(c(&home) == old);
    }
}

#[test]
fn the_advised_command_raises_a_limit_and_then_it_is_kept() {
    let table = [
        ("black_box(vec![1u8; 16 << 20]);", "--memory-limit"),
        ("black_box([1u8; 6 << 20]); static mut A: [u8; 6 << 20] = [0; 6 << 20]; black_box(&raw mut A);", "--memory-limit"),
        ("black_box(black_box(\"a\").to_uppercase());", "--size-limit"),
    ];
    for (body, option) in table {
        let scratch = scratch();
        let source = format!("use std::hint::black_box; fn main() {{ {body} println!(\"1\") }}");
        let home = home(&scratch, &source);
        let refused = submit(&home);
        assert!(refused.status == 1 && !home.join("extra1/submit.c").exists());
        let (_, advice) = refused.stderr.split_once("    scripts/").unwrap();
        assert!(
            advice.starts_with(&format!("to-c extra1 {option} ")),
            "{advice}"
        );
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\" {advice}"), TOOL]);
        succeeds(shell.current_dir(&home).env("PROJECT_ROOT", &home));

        edit(&home, &format!("{source} // Edited."));
        let ran = submit(&home);
        assert_eq!(
            (ran.status, &*ran.stdout),
            (0, "wrote extra1/submit.c\n"),
            "{ran:?}"
        );
        assert_has(&c(&home), &format!("keeps: {option} "));
    }
}

#[test]
fn a_difference_on_the_last_fixture_counts_too() {
    let source = "fn main() { let n = std::io::stdin().lines().count();
        println!(\"{}\", (n == 0 || usize::BITS == 64) as u8) }";
    let scratch = scratch();
    let home = home(&scratch, source);
    for (name, input) in [("a", ""), ("z", "wide\n")] {
        project::write_pair(&home.join("fixtures/extra1"), name, input, "1\n").unwrap();
    }
    let ran = submit(&home);
    assert!(ran.status == 1 && !home.join("extra1/submit.c").exists());
    assert_has(&ran.stderr, "on the fixture z, the C prints other output");
}

#[test]
fn text_above_the_header_stays_and_does_not_hide_that_the_c_is_old() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    let file = home.join("extra1/submit.c");
    let warning = || ran(&mut tool_in(&home, &["stale", "extra1"])).stderr;
    submit(&home);
    // A name in GBK, in a file with CRLF.
    let old = c(&home).replace('\n', "\r\n");
    fs::write(&file, [b"/* \xb2\xa9 */\r\n", old.as_bytes()].concat()).unwrap();
    assert_eq!(warning(), "");

    edit(&home, &format!("{RIGHT} // Edited."));
    assert_has(&warning(), "extra1/submit.c is older");
    let wrote = submit(&home);
    assert_eq!(
        (&*wrote.stdout, &*wrote.stderr),
        ("wrote extra1/submit.c\n", "")
    );
    let new = succeeds(&mut tool_in(&home, &["to-c", "extra1"]));
    assert!(fs::read(&file).unwrap() == [b"/* \xb2\xa9 */\n", new.as_bytes()].concat());
    assert_eq!(warning(), "");

    let long = "// My notes.\n".repeat(2200) + &old;
    fs::write(&file, &long).unwrap();
    let refused = submit(&home);
    assert!(refused.status == 1 && c(&home) == long);
    assert_has(&refused.stderr, "with your text above its header");

    fs::write(
        &file,
        Vec::from_iter(old.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    let left = submit(&home);
    assert_eq!((left.status, &*left.stdout), (0, ""));
    assert!(left.stderr.contains("UTF-16") && warning().contains("UTF-16"));
}

#[test]
fn hand_written_c_is_left_alone_but_an_empty_file_is_not() {
    let scratch = scratch();
    let home = home(&scratch, "fn main() { println!(\"{}\", 1f64.sqrt()) }");
    let own = "/* Mine. */ int main() { puts(\"1\"); }";
    fs::write(home.join("extra1/submit.c"), own).unwrap();
    let ran = submit(&home);
    assert_eq!((ran.status, &*ran.stdout, &*c(&home)), (0, "", own));
    assert!(ran.stderr.contains("left alone") && ran.stderr.lines().count() == 1);

    fs::write(home.join("extra1/submit.c"), "").unwrap();
    edit(&home, RIGHT);
    assert_eq!(submit(&home).stdout, "wrote extra1/submit.c\n");
}

#[test]
fn c_that_cannot_be_run_is_written_with_one_line_that_says_so() {
    let (scratch, bin) = (scratch(), scratch());
    let home = home(&scratch, RIGHT);
    let no_gcc = ran(tool_in(&home, &["submit"]).env("PATH", compilers(&bin, ["false"; 2])));
    fs::remove_file(home.join("extra1/submit.c")).unwrap();
    fs::remove_dir_all(home.join("fixtures/extra1")).unwrap();
    for (ran, why) in [(no_gcc, "is no gcc"), (submit(&home), "are no fixtures")] {
        let warning = format!("warning: extra1: the C was not run, because there {why}\n");
        assert_eq!((ran.status, &*ran.stdout), (0, "wrote extra1/submit.c\n"));
        assert_eq!(ran.stderr, warning);
    }
}
