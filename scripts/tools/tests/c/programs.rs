//! `scripts/to-c` on users' programs: the C is right, or it is refused, or it exits with 101.

use crate::generated::COMPILERS;
use crate::library::{built_library, share_library};
use crate::support::*;
use std::path::Path;
use std::process::Command;
use tools::{project::Scratch, rng::Rng};

/// The values of `--usize-bits`.
pub const WIDTHS: [&str; 2] = ["64", "32"];

pub fn to_c_with(scratch: &Scratch, source: &str, options: &[&str]) -> Ran {
    built_library();
    scratch.file("my file.rs", source).unwrap();
    tool(&scratch.0, &[&["to-c", "my file.rs"], options].concat())
}

pub fn to_c(scratch: &Scratch, source: &str) -> Ran {
    to_c_with(scratch, source, &[])
}

/// What to-c does at each width.
fn at_each_width(source: &str) -> [Ran; 2] {
    WIDTHS.map(|bits| to_c_with(&scratch(), source, &["--usize-bits", bits]))
}

/// The C at each width.
pub fn c_of(source: &str) -> [String; 2] {
    at_each_width(source).map(|ran| {
        assert_eq!(ran.status, 0, "{}\n{source}", ran.stderr);
        ran.stdout
    })
}

/// Gives the exit status that rustc's own build and every build of the C share.
pub fn same_as_rustc(source: &str, input: &[u8]) -> i32 {
    each_does_what_rustc_does(&c_of(source), source, input)
}

fn each_does_what_rustc_does(files: &[String], source: &str, input: &[u8]) -> i32 {
    let output = |binary: &Path| {
        let output = Command::new(binary).stdin(file_of(input)).output().unwrap();
        (output.status.code(), output.stdout)
    };
    let scratch = scratch();
    let expected = output(&native(&scratch, source));
    assert!(!expected.1.is_empty());
    for (c, bits) in files.iter().zip(WIDTHS) {
        for compiler in COMPILERS {
            assert!(
                output(&compile(&scratch, c, compiler)) == expected,
                "{bits} bits, {compiler}\n{source}"
            );
        }
    }
    expected.0.unwrap()
}

pub fn program(name: &str) -> String {
    read(format!("scripts/tools/tests/programs/{name}.rs"))
}

#[test]
fn every_integer_operation_does_what_it_does_in_rust() {
    let edges = [0, 7, 8, 15, 16, 31, 32, 63].map(|bit| 1u64 << bit);
    let mut numbers = Vec::from_iter(
        edges
            .iter()
            .flat_map(|&edge| [edge - 1, edge, edge.wrapping_neg()]),
    );
    let mut rng = Rng(5);
    numbers.extend((0..20).map(|_| rng.word()));
    let pairs = numbers
        .iter()
        .flat_map(|a| numbers.iter().flat_map(move |b| [a, b]));
    let input = Vec::from_iter(pairs.flat_map(|number| number.to_le_bytes()));
    assert_eq!(same_as_rustc(&program("operations"), &input), 101);
}

#[test]
fn ordinary_contest_rust_does_what_it_does_in_rust() {
    let mut rng = Rng(8);
    let mut number = || rng.word() as i64 >> rng.range(3..=63);
    let lines = Vec::from_iter((0..2000).map(|_| format!("{} {}", number(), number())));
    let input = lines.join("\r\n");
    for (name, status) in [
        ("formats", 0),
        ("collections", 0),
        ("sorting", 0),
        ("traits", 1),
        ("effects", 7),
        ("temporaries", 0),
        ("template", 0),
    ] {
        assert_eq!(
            same_as_rustc(&program(name), input.as_bytes()),
            status,
            "{name}"
        );
    }
    assert_eq!(same_as_rustc(&program("traits"), b"5\n\xff\n"), 1);
}

/// The C between the helpers and `main`, in one line.
fn translated_functions(c: &str) -> String {
    let c = c.replace('\n', "").replace("S void Full", "");
    let code = c.split_once("S void F").unwrap().1;
    code.split_once("int main(void)").unwrap().0.into()
}

#[test]
fn no_signed_comparison_stands_before_a_question_mark() {
    let source = "use std::hint::black_box as b; fn main() {
        let (n, wide) = (b(-9i32), b(-9i64));
        b([n.min(100), n.clamp(-5, 7), n.saturating_add(b(3))]);
        b((wide.max(4), (n as i8).min(3), (n as i16).max(3)));
    }";
    for c in c_of(source) {
        let code = translated_functions(&c);
        let conditions = code.split(';').filter_map(|line| line.rsplit_once('?'));
        let conditions = Vec::from_iter(conditions.map(|parts| parts.0));
        assert!(conditions.len() >= 6, "{code}");
        for condition in conditions {
            assert!(
                !condition.contains("<(I)") && !condition.contains(">(I)"),
                "{condition}"
            );
            assert!(!condition.contains("(L)"), "{condition}");
        }
    }
}

#[test]
fn only_a_name_or_a_number_follows_a_signed_cast() {
    for c in c_of(&program("operations")) {
        let code = translated_functions(&c);
        for cast in ["(I)", "(L)", "(short)", "(signed char)"] {
            assert!(!code.contains(&format!("{cast}(")), "{cast}");
        }
        assert!(code.contains("(I)") && code.contains("(L)"));
    }
}

#[test]
fn a_loop_over_the_bits_of_a_wide_number_has_the_guarded_shift() {
    let source = "use std::hint::black_box; fn main() {
        let (bits, count) = black_box((0x5_8000_0001u64, 35));
        for at in (0..count).rev() { print!(\"{}\", bits >> at & 1) }
    }";
    for c in c_of(source) {
        let c = c.replace('\n', "");
        assert!(c.contains("&D)") && c.contains("U D=63;"), "{c}");
    }
    assert_eq!(same_as_rustc(source, b""), 0);
}

#[test]
fn a_remainder_and_the_least_number_have_their_guards() {
    let table = [
        ("b(4_000_000_000u32) % b(-3i8) as u32", "+D-63)"),
        (
            "b(i64::MIN).saturating_sub(7)",
            "9223372036854775808ULL+D-63",
        ),
        (
            "if b(true) { i32::MIN } else { print!(\"a\"); 5 } < b(0)",
            "=2147483648u+D-63;",
        ),
    ];
    for (value, guard) in table {
        let source =
            format!("use std::hint::black_box as b; fn main() {{ print!(\"{{}}\", {value}) }}");
        let files = c_of(&source);
        files
            .iter()
            .for_each(|c| assert_has(&c.replace('\n', ""), guard));
        assert_eq!(each_does_what_rustc_does(&files, &source, b""), 0);
    }
}

/// No compiler that CI has deletes the stores that GCC 4.4.0 does, so today's take its version.
#[test]
fn only_gcc_4_4_gets_volatile_memory_and_the_c_then_still_works() {
    let version = |major, minor| {
        format!("#undef __GNUC__\n#undef __GNUC_MINOR__\n#define __GNUC__ {major}\n#define __GNUC_MINOR__ {minor}\n")
    };
    // The system's headers must see the true version.
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
    let scratch = scratch();
    let source = program("blocks");
    let expected = feed(&native(&scratch, &source), "");
    for c in c_of(&source) {
        let on = |major, minor| [headers, &version(major, minor), &c].concat();
        for compiler in COMPILERS[..2].iter().map(|it| format!("{it} -Werror")) {
            assert_eq!(feed(&compile(&scratch, &on(4, 4), &compiler), ""), expected);
        }
        let volatile_lines = |c: &str| {
            let text = read(compile(&scratch, c, "gcc -E -P"));
            let ours = text.split_once("typedef unsigned U;").unwrap().1;
            ours.lines().filter(|it| it.contains("volatile")).count()
        };
        // One for M, and one for each type by which a macro such as R4 reaches it.
        assert_eq!(
            volatile_lines(&on(4, 4)),
            1 + c.matches("\n#define R").count()
        );
        for other in [c.clone(), on(4, 3), on(4, 5), on(5, 4)] {
            assert_eq!(volatile_lines(&other), 0);
        }
    }
}

/// Today's compilers take a wide index too, but only this form was tried on GCC 4.4.0.
#[test]
fn a_wide_address_is_cut_wherever_it_indexes_memory() {
    let c = to_c(&scratch(), &program("sorting")).stdout;
    assert_has(&c, "memmove(A+(U)(a),A+(U)(b),n)");
    assert_has(&translated_functions(&c), "M[(U)");
    let code = c.split_once("#define Stack").unwrap().1.replace('\n', "");
    let code = code.split_once("int main(void)").unwrap().0;
    assert_eq!(code.matches("M[").count(), code.matches("M[(U)").count());
}

#[test]
fn gcc_has_no_warning_for_a_program_that_prints_text() {
    let source = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    let scratch = scratch();
    for c in c_of(source) {
        let binary = compile(&scratch, &c, "gcc -m32 -O1 -Werror");
        assert_eq!(feed(&binary, "text").stdout, "text");
    }
}

#[test]
fn both_limits_can_be_moved() {
    let scratch = scratch();
    let source = "fn main() { let text = std::hint::black_box(\"a\".repeat(9 << 20));
        print!(\"{}\", text[..2].to_uppercase()) }";
    let refused = to_c(&scratch, source);
    assert_eq!((refused.status, refused.stdout.as_str()), (1, ""));
    assert!(refused.stderr.contains("--size-limit") && refused.stderr.contains("to_uppercase"));
    let with = |memory| {
        to_c_with(
            &scratch,
            source,
            &["--size-limit", "65536", "--memory-limit", memory],
        )
    };
    let run = |memory| feed(&compile(&scratch, &with(memory).stdout, COMPILERS[0]), "");
    assert_eq!(run("10000").stdout, "AA");
    assert_has(&run("9000").stderr, "memory is full: 9000 KB");
    assert_has(&refused.stderr, "If the judge allows it, try --size-limit ");
    assert_has(&with("1").stderr, "more memory, try --memory-limit ");
    assert_eq!(
        ["1", "0", "1048577"].map(|memory| with(memory).status),
        [1, 2, 2]
    );
}

/// With rustc 1.95, the level that is tried last does not give this program's shortest C.
#[test]
fn c_that_is_too_long_is_refused_with_the_least_limit_that_takes_it() {
    let with_limit = |bytes: usize| {
        let words = ["to-c", S_NIM.name, "--size-limit", &bytes.to_string()];
        tool(&tools::project::root(), &words)
    };
    let refused = with_limit(10_000).stderr;
    let least = word_after(&refused, "would be ").parse().unwrap();
    assert_eq!(with_limit(least - 1).status, 1);
    assert_eq!(with_limit(least).stdout.replace('\n', "\r\n").len(), least);
}

#[test]
fn a_table_of_one_value_costs_a_few_bytes() {
    assert_eq!(same_as_rustc(&program("tables"), b""), 0);
    let [long, short] = ["20001", "101"].map(|it| c_of(&program("tables").replace("2001", it)));
    for (long, short) in long.iter().zip(short) {
        assert!(long.len() < short.len() + 200);
    }
}

#[test]
fn only_32_bits_get_a_word_about_usize() {
    let [wide, narrow] = at_each_width("fn main() {}");
    assert_eq!(wide, to_c(&scratch(), "fn main() {}"));
    assert!(wide.stderr.is_empty() && !wide.stdout.contains("usize"));
    assert!(narrow.stderr.contains("32 bits") && narrow.stderr.lines().count() == 1);
    assert_has(&narrow.stdout, "--usize-bits 32\nHere usize has 32 bits");

    let [wide, narrow] = at_each_width("fn main() { let n: usize = 1 << 40; print!(\"{n}\") }");
    assert_eq!((wide.status, narrow.status), (0, 1));
    assert_has(&narrow.stderr, "32-bit usize");
    let unknown = to_c(&scratch(), "fn main() { std::env::temp_dir(); }");
    assert!(unknown.status == 1 && !unknown.stderr.contains("usize"));
    assert_eq!(to_c_with(&scratch(), "", &["--usize-bits", "16"]).status, 2);
}

#[test]
fn by_default_usize_and_isize_have_64_bits() {
    let source = "use std::hint::black_box; fn main() {
        let (n, list) = black_box((\"a\".repeat(100_000).len(), vec![7u8; 9]));
        println!(\"{} {} {}\", n * n, -(n as isize).pow(3) / 7, black_box(usize::MAX) >> 1);
        let (far, steps) = black_box(((1 << 32) + 2, [usize::isqrt, usize::swap_bytes]));
        println!(\"{} {}\", list.get(far).is_none(), steps[far % 4 - 1](far));
        println!(\"{}\", match far { 0 => 5, 1 => n, 2 => 9, 3 => n / 3, _ => 1 });
        println!(\"{}\", list[far]);
    }";
    let c = to_c(&scratch(), source).stdout;
    assert_eq!(each_does_what_rustc_does(&[c], source, b""), 101);
}

#[test]
fn the_users_file_is_built_as_stable_rust() {
    let source = "fn main() { print!(\"{}\", option_env!(\"RUSTC_BOOTSTRAP\").is_some()) }";
    assert_eq!(same_as_rustc(source, b""), 0);
}

#[test]
fn a_file_that_windows_saved_gives_the_same_c() {
    let source = "//! A title.\nfn main() {}\n";
    let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    assert_eq!(c_of(&saved), c_of(source));
}

#[test]
fn a_thread_runs_when_it_is_joined() {
    let source = "use std::{io::*, thread::spawn}; fn main() {
        let mut lock = stdout().lock();
        let inner = spawn(|| print!(\"b\"));
        let outer = spawn(|| inner.join().map(|()| print!(\"c\")).is_ok());
        write!(lock, \"a\").unwrap();
        drop(lock);
        println!(\"{}\", outer.join().unwrap());
    }";
    assert_eq!(same_as_rustc(source, b""), 0);
}

#[test]
fn each_thread_has_its_own_locals_and_drops_them_at_its_end_or_at_exit() {
    let source = program("locals");
    let options = WIDTHS.map(|bits| ["--usize-bits", bits, "--size-limit", "65536"]);
    let files = options.map(|options| to_c_with(&scratch(), &source, &options).stdout);
    for (input, status) in [("", 5), ("\n", 5), ("\n\n\n", 0)] {
        let same = each_does_what_rustc_does(&files, &source, input.as_bytes());
        assert_eq!(same, status);
    }
}

#[test]
fn a_lazy_value_has_its_declared_type_and_may_return_early() {
    let source = "use std::{cell::*, error::Error, fmt::Display, thread::spawn};
    struct Late;
    impl Drop for Late {
        fn drop(&mut self) { println!(\"{:>20}\", LATE.try_with(|_| ()).unwrap_err()) }
    }
    thread_local! {
        static WORDS: Vec<&'static [u8]> = vec![b\"a\", b\"bc\"];
        static STEP: Cell<fn(u32) -> u32> = Cell::new(u32::swap_bytes);
        static SQUARE: Box<dyn Fn(u32) -> u32> = Box::new(|n| n.pow(2));
        static SHOWN: Box<dyn Display> = { if WORDS.with(Vec::len) == 2 { return Box::new(5) } Box::new('x') };
        static EARLY: u8 = { if WORDS.with(Vec::len) == 2 { return 1 } 2 };
        static LATE: Late = Late;
    }
    fn main() -> Result<(), Box<dyn Error>> {
        spawn(|| LATE.with(|_| ())).join().unwrap();
        SHOWN.with(|shown| print!(\"{shown} {} \", EARLY.with(|early| *early)));
        Ok(println!(\"{}\", SQUARE.try_with(|square| square(STEP.get()(3 << 24)))?))
    }";
    assert_eq!(same_as_rustc(source, b""), 0);
}

#[test]
fn only_a_program_that_uses_a_thread_local_pays_for_it() {
    let sizes = |main: &str| {
        let source = format!(
            "thread_local!(static ONE: u8 = 1);
            fn work() {{ print!(\"a\"); std::process::exit(3) }} fn main() {{ {main} }}"
        );
        c_of(&source).map(|c| c.split_once("#include <stdio.h>").unwrap().1.len())
    };
    // The values would need the heap, which alone takes 2,000 bytes.
    let unused = sizes("std::thread::spawn(work).join().unwrap()");
    assert!(unused.iter().all(|&size| size < 1000), "{unused:?}");
    let used = sizes("ONE.with(|_| work())");
    assert!(used.iter().all(|&size| size > 3000), "{used:?}");
}

#[test]
fn a_single_file_gets_the_newest_edition_that_takes_it() {
    // Before 2021, an array's `into_iter` gives references.
    let table = [
        ("let async = 1; print!(\"{}\", async)", "1"),
        (
            "let _: &std::fmt::Debug = &0; print!(\"{}\", *[2].into_iter().max().unwrap())",
            "2",
        ),
        ("if let Some(n) = Some(3) && n > 0 { print!(\"{n}\") }", "3"),
    ];
    let scratch = scratch();
    for (body, output) in table {
        for c in c_of(&format!("fn main() {{ {body} }}")) {
            assert_eq!(feed(&compile(&scratch, &c, "tcc"), "").stdout, output);
        }
    }
}

#[test]
fn a_second_file_is_refused_even_if_our_std_has_one_of_its_name() {
    for item in ["mod other;", "mod heap;", "include!(\"other.rs\");"] {
        let ran = to_c(&scratch(), &format!("{item} fn main() {{}}"));
        assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
        assert_has(&ran.stderr, "to-c takes one file");
    }
}

#[test]
fn a_file_that_rustc_refuses_too_is_not_blamed_on_our_std() {
    for source in ["fn main() { let thread: f64 = \"\"; }", "fn start() {}"] {
        let ran = to_c(&scratch(), source);
        assert!(ran.status == 1 && !ran.stderr.contains("to-c"), "{ran:?}");
        assert_has(
            &ran.stderr,
            "plain rustc refuses this file too, on edition 2021",
        );
    }
}

#[test]
fn a_long_answer_and_formatted_text_come_out_in_order() {
    let [source, input, _] = edited_euclid();
    assert_eq!(same_as_rustc(&source, input.as_bytes()), 0);
}

#[test]
fn what_is_left_out_is_refused_by_its_name() {
    let table = [
        (
            "let n = black_box(3); print!(\"{}\", (n as f64 * 1.6) as u64)",
            "floating point (f32, f64): use integers",
        ),
        (
            "print!(\"{}\", 5f64.sqrt())",
            "floating point (f32, f64): use integers",
        ),
        ("HashMap::new().insert(1, 2);", "HashMap: use BTreeMap"),
        (
            "let _: HashSet<u8> = (1..3).collect();",
            "HashSet: use BTreeSet",
        ),
        ("thread::spawn(|| ());", "real threads"),
        ("std::sync::mpsc::channel::<u8>();", "real threads"),
        (
            "std::sync::Mutex::new(1);",
            "locks: for a global value, use thread_local!",
        ),
        ("std::fs::read(\"x\");", "files: use stdin"),
        ("std::time::Instant::now();", "clocks"),
        ("black_box([0u8; 99 << 20]);", "KB of memory"),
    ];
    let imports = "use std::{collections::{HashMap, HashSet}, hint::black_box, thread};";
    c_of(&format!("{imports} fn main() {{}}"));
    for (body, message) in table {
        for ran in at_each_width(&format!("{imports} fn main() {{ {body} }}")) {
            assert_eq!((ran.status, ran.stdout.as_str()), (1, ""), "{body}");
            assert_has(&ran.stderr, message);
        }
    }
}

#[test]
fn no_comment_of_the_users_becomes_code() {
    let source =
        "//! a */ b ??/\n//! *\\\n//! / \u{77f3}\n/* c */ fn main() { print!(\"*/ ??= \\\\\") }";
    assert_eq!(same_as_rustc(source, b""), 0);
}

#[test]
fn a_seventh_crate_is_built_in_its_own_edition() {
    let scratch = scratch();
    let copy = with_seventh_crate(
        &scratch,
        "fn main() { let async = 1; println!(\"{}\", async) }",
        "2015",
    );
    share_library(&copy);
    let manifest = copy.join("extra1/Cargo.toml");
    let (own, top) = (read(&manifest), read(copy.join("Cargo.toml")));
    let with_edition = |setting: &str| {
        std::fs::write(&manifest, own.replace("edition = \"2015\"", setting)).unwrap();
        ran(&mut tool_in(&copy, &["to-c", "extra1"]))
    };
    for setting in ["edition = \"2015\"", "", "metadata.mine.edition = '2021'"] {
        let c = with_edition(setting).stdout;
        assert_eq!(feed(&compile(&scratch, &c, "tcc"), "").stdout, "1\n");
    }
    assert_has(&with_edition("  edition='2021'").stderr, "on edition 2021:");
    let own_target = "edition = '2015'\n[[bin]]\nname = 'extra1'\nedition = '2018'";
    assert_has(&with_edition(own_target).stderr, "on edition 2018:");
    assert_has(
        &with_edition("edition = 7").stderr,
        "Cargo gives no edition",
    );
    let dotted = "edition.workspace = true";
    #[rustfmt::skip]
    let table = [
        ("[workspace.package]\r\nedition = \"2018\"\r\n", dotted),
        ("# edition = '2021'\npackage.edition = '2018'", dotted),
        ("package = { version = '1.0.0', \"edition\" = '2018' }", "edition = { workspace = true }"),
    ];
    for (shared, setting) in table {
        std::fs::write(copy.join("Cargo.toml"), format!("{top}{shared}")).unwrap();
        assert_has(&with_edition(setting).stderr, "on edition 2018:");
    }
}

#[test]
fn before_edition_2021_a_panic_takes_any_value() {
    // An array's `into_iter` shows the edition: before 2021 it gives references.
    let source = "const fn half(n: u8) -> u8 { if n > 9 { panic!(\"{\") } n / 2 }
    fn main() {
        print!(\"{}\", std::mem::size_of_val(&[half(2)].into_iter().next().unwrap()) > 1);
        let n = std::io::stdin().lines().count();
        assert!(n != 1, format!(\"{}\", n));
        debug_assert!(n < 9, n.to_string());
        match n {
            2 => panic!(format!(\"{}\", n)),
            3 => std::panic!({ print!(\"!\"); n },),
            4 => unreachable!(format!(\"{}\", n)),
            5 => panic!(\"{} {}\", n, n),
            6 => panic!(),
            _ => {}
        }
    }";
    let scratch = scratch();
    let on_2015 = format!("{source} fn async() {{}}");
    for c in [c_of(source), c_of(&on_2015)].concat() {
        let binary = compile(&scratch, &c, "tcc");
        for lines in 0..=6 {
            let ran = feed(&binary, "\n".repeat(lines));
            assert_eq!(ran.status, if lines == 0 { 0 } else { 101 });
            assert_eq!(ran.stdout, if lines == 3 { "true!" } else { "true" });
        }
    }
}

#[test]
fn before_edition_2021_importing_a_prelude_leaves_one_panic() {
    let scratch = scratch();
    for prelude in ["v1", "rust_2018", "rust_2021"] {
        // Only edition 2018 takes both functions.
        let source = format!(
            "use std::prelude::{prelude}::*; fn _a(_: &std::fmt::Debug) {{}} async fn _b() {{}}
            fn main() {{ panic!(7) }}"
        );
        for c in c_of(&source) {
            assert_eq!(feed(&compile(&scratch, &c, "tcc"), "").status, 101);
        }
    }
}
