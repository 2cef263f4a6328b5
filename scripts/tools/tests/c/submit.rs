//! `make submit` writes only C that it has seen work, and loses nothing.

use crate::library::share_library;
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
    share_library(&home);
    home
}

/// Without the line of figures, which differ from run to run.
fn steady(mut ran: Ran) -> Ran {
    if ran.stdout.starts_with("extra1: on the fixtures") {
        ran.stdout = ran.stdout.split_once('\n').unwrap().1.into();
    }
    ran
}

fn submit(home: &Path) -> Ran {
    steady(ran(&mut tool_in(home, &["submit"])))
}

/// Runs a shell command in `home`, where make and the scripts use the tool that is under test.
fn shell(home: &Path, command: &str) -> Ran {
    let run = "PROJECT_ROOT=$COPY exec \"$TESTED\" \"$@\"";
    write_script(&home.join("scripts/tools/run"), run);
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).env_remove("MAKEFLAGS");
    shell.current_dir(home).env("COPY", home);
    steady(ran(shell.env("TESTED", TOOL)))
}

fn c(home: &Path) -> String {
    read(home.join("extra1/submit.c"))
}

fn edit(home: &Path, source: &str) {
    fs::write(home.join("extra1/src/main.rs"), source).unwrap();
}

#[test]
fn c_that_fails_a_fixture_replaces_nothing() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    for said in ["wrote extra1/submit.c\n", ""] {
        let ran = submit(&home);
        assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (0, said, ""));
    }
    succeeds(&mut tool_in(
        &home,
        &["submit", "extra1", "--usize-bits", "32"],
    ));
    let old = c(&home);
    #[rustfmt::skip]
    let table = [
        ("println!(\"{}\", (n * n > 0) as u8)", "prints other output", "32 bits"),
        ("println!(\"1\"); assert!(n * n > 0)", "ends with an error. The Rust passes it", "32 bits"),
        ("while n * n == 0 { println!(\"0\") } println!(\"1\")", "the C runs too long", "32 bits"),
        ("black_box(depth(n * 2)); println!(\"1\")", "ends with an error. The Rust passes it",
            "recursion is too deep for the C's stack.\nRun it in a thread with stack_size"),
        ("loop { println!(\"{n}\") }", "the C runs too long", "The Rust fails it too"),
        ("println!(\"{n}\")", "the C prints other output", "The Rust fails it too"),
        ("println!(\"1\"); assert!(n == 0)", "the C ends with an error", "The Rust fails it too"),
        ("println!(\"{}\", (n * n == 0) as u8)", "sample, the Rust prints other output", ""),
    ];
    for (body, difference, cause) in table {
        let source = format!(
            "#![allow(dead_code)] use std::hint::black_box;
            fn depth(n: usize) -> usize {{ if n == 0 {{ 1 }} else {{ depth(n - 1) / 3 + n }} }}
            fn work(n: usize) {{ {body} }}
            fn main() {{ work(black_box(1 << 16)) }}"
        );
        edit(&home, &source);
        let ran = submit(&home);
        assert_eq!((ran.status, &*ran.stdout), (1, ""), "{body}");
        for part in ["on the fixture sample", difference, cause] {
            assert_has(&ran.stderr, part);
        }
        let differs = difference.contains("other output") && !cause.contains("32 bits");
        assert_eq!(ran.stderr.contains("change the .out"), differs, "{body}");
        assert!(c(&home) == old);
    }
}

#[test]
fn rust_that_overflows_its_stack_is_told_of_the_stack_size_that_it_lacks() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    project::write_pair(&home.join("fixtures/extra1"), "sample", "90000007", "7\n").unwrap();
    for (builder, advice) in [
        (
            "Builder::new()",
            "\n    std::thread::Builder::new().stack_size(",
        ),
        ("Builder::new().stack_size(1 << 20)", "raise its stack_size"),
    ] {
        edit(&home, &deep(builder));
        let said = submit(&home).stderr;
        assert_has(&said, "the recursion is too deep");
        assert_has(&said, advice);
        assert!(
            !said.contains(".out") && said.matches("stack_size(").count() < 2,
            "{said}"
        );
    }
}

#[test]
fn a_problem_with_no_known_limits_gets_the_most_memory_and_time_of_both_programs() {
    // The C reads 40 MB on one fixture. On another, only the Rust works for 300 ms.
    let source = "fn main() { let lines = std::io::stdin().lines().count();
        if lines == 1 && !cfg!(unix) { assert!(!std::hint::black_box(vec![0u8; 40_000 << 10]).contains(&1)) }
        #[cfg(unix)] extern \"C\" { fn clock() -> std::ffi::c_long; }
        #[cfg(unix)] while lines == 2 && unsafe { clock() } < 301_000 {}
        println!(\"1\") }";
    let scratch = scratch();
    let home = home(&scratch, source);
    for (name, input) in [("a", "\n"), ("b", "\n\n"), ("c", "")] {
        project::write_pair(&home.join("fixtures/extra1"), name, input, "1\n").unwrap();
    }
    let said = succeeds(&mut tool_in(&home, &["submit"]));
    let (c, rust) = said.split_once(", and the ").unwrap();
    let number = |text, part| word_after(text, part).parse::<u32>().unwrap();
    assert!(
        (40_000..50_000).contains(&number(c, "the C took up to ")),
        "{said}"
    );
    assert!(
        number(rust, "Rust ") < 10_000 && number(rust, "KB and ") >= 300,
        "{said}"
    );
    assert!(c.ends_with(" ms") && rust.ends_with(" ms\nwrote extra1/submit.c\n"));
}

#[test]
fn the_advised_command_raises_a_limit_and_then_it_is_kept() {
    let table = [
        ("black_box(vec![1u8; 99 << 20]);", "--memory-limit"),
        ("black_box([1u8; 6 << 20]); static mut A: [u8; 90 << 20] = [0; 90 << 20]; black_box(&raw mut A);", "--memory-limit"),
        ("fn down(n: u32) -> u32 { if n == 0 { 0 } else { down(n - 1) / 3 + n } }
          let builder = std::thread::Builder::new().stack_size(500 << 20);
          black_box(builder.spawn(|| down(black_box(7_000_000))).unwrap().join().unwrap());", "--memory-limit"),
        ("black_box(black_box(\"a\").to_uppercase());", "--size-limit"),
    ];
    for (body, option) in table {
        let scratch = scratch();
        let source = format!("use std::hint::black_box; fn main() {{ {body} println!(\"1\") }}");
        let home = home(&scratch, &source);
        let refused = submit(&home);
        assert!(refused.status == 1 && !home.join("extra1/submit.c").exists());
        assert_eq!(refused.stderr.contains("judge"), option == "--size-limit");
        let advice = refused.stderr.lines().last().unwrap();
        assert_has(
            advice,
            &format!("scripts submit ONLY=extra1 OPTIONS='{option} "),
        );
        assert_eq!(shell(&home, advice).status, 0);

        edit(&home, &format!("{source} // Edited."));
        let ran = submit(&home);
        assert_eq!(
            (ran.status, ran.stdout),
            (0, replaced("extra1/submit.c", 1))
        );
        assert_has(&c(&home), &format!("keeps: {option} "));
    }
}

#[test]
fn a_program_whose_stack_size_does_not_work_here_is_told_so_and_gets_no_other_advice() {
    let (scratch, bin) = (scratch(), scratch());
    let home = home(&scratch, &deep(WITH_STACK_SIZE));
    project::write_pair(&home.join("fixtures/extra1"), "sample", "2000007", "7\n").unwrap();
    // Another processor, no memory for a stack, and a stack that is too small.
    for edit in [
        "s/__i386__/__arm__/",
        "s/malloc(n+/calloc(n,n+/",
        "s/malloc(n+/n>9999999?0:&/",
    ] {
        let gcc = format!("[ ! -f main.c ] || sed -i '{edit}' main.c; gcc");
        let ran = ran(tool_in(&home, &["submit"]).env("PATH", compilers(&bin, [&gcc, "g++"])));
        assert_eq!((ran.status, &*ran.stdout), (1, ""), "{edit}");
        assert_has(
            &ran.stderr,
            "stack_size gives the C too little stack on this machine",
        );
        assert!(
            !ran.stderr.contains("limit") && !ran.stderr.contains("Builder"),
            "{ran:?}"
        );
    }
}

#[test]
fn c_that_is_over_the_problems_memory_limit_replaces_nothing() {
    let scratch = scratch();
    let home = checkout(&scratch);
    let [source, file] = ["src/main.rs", "submit.c"].map(|it| home.join(WYTHOFF.name).join(it));
    let original = read(&source);
    // Only the Rust is built for Unix.
    let with_tables = |in_rust: u32, in_c: u32| {
        let bytes = format!("if cfg!(unix) {{ {in_rust} }} else {{ {in_c} }}");
        let start = format!("fn main() {{ std::hint::black_box(vec![1u8; {bytes}]);");
        fs::write(&source, original.replacen("fn main() {", &start, 1)).unwrap();
        ran(&mut tool_in(&home, &["submit", WYTHOFF.name]))
    };
    let refused = with_tables(2_000_000, 20_000_000);
    assert!(refused.status == 1 && read(&file) == c_file(WYTHOFF));
    let peak = word_after(&refused.stderr, "the C uses ");
    assert!((19_000..30_000).contains(&peak.parse().unwrap()), "{peak}");
    assert_has(&refused.stderr, "over POJ's limit of 10000 KB");

    let taken = with_tables(20_000_000, 2_000_000);
    assert!(taken.status == 0 && read(&file) != c_file(WYTHOFF));
    assert_eq!(taken.stdout, replaced("poj1067/submit.c", 1));
}

#[test]
fn a_table_of_2000_by_2000_needs_no_option() {
    let source = "fn main() {
        let mut paths = vec![vec![1usize; 2000]; 2000];
        for i in 1..2000 { for j in 1..2000 { paths[i][j] = (paths[i - 1][j] + paths[i][j - 1]) % 7 } }
        println!(\"{}\", std::hint::black_box(paths)[1999][7]);
    }";
    let scratch = scratch();
    let home = home(&scratch, source);
    // By Lucas' theorem: 2006 is 5564 in base 7, so C(2006, 7) leaves C(6, 1).
    project::write_pair(&home.join("fixtures/extra1"), "sample", "", "6\n").unwrap();
    let ran = submit(&home);
    assert_eq!((ran.status, &*ran.stderr), (0, ""));
    assert!(!c(&home).contains("Options"));
}

#[test]
fn only_names_one_crate_and_its_options_join_the_recorded_ones() {
    let scratch = scratch();
    let home = with_seventh_crate(&scratch, RIGHT, "2021");
    share_library(&home);
    fs::write(home.join("poj1067/src/main.rs"), "not Rust").unwrap();
    let make = |words| shell(&home, &format!("make -s -C scripts submit {words}"));
    assert_eq!(make("ONLY=extra1").stdout, "wrote extra1/submit.c\n");
    fs::write(
        home.join("extra1/submit.c"),
        format!("/* Li */\n{}", c(&home)),
    )
    .unwrap();
    #[rustfmt::skip]
    let table = [
        ("ONLY=extra1 OPTIONS='--usize-bits 32'", "--usize-bits 32"),
        ("ONLY=extra1 OPTIONS=--memory-limit=9000", "--memory-limit 9000 --usize-bits 32"),
        ("ONLY=extra1", "--memory-limit 9000 --usize-bits 32"),
        ("ONLY=extra1 OPTIONS='--usize-bits 64 --memory-limit 7000'", "--memory-limit 7000"),
    ];
    for (words, recorded) in table {
        assert_eq!(make(words).status, 0, "{words}");
        assert_has(&c(&home), &format!("keeps: {recorded}\n"));
        let printed = succeeds(&mut tool_in(&home, &["to-c", "extra1"]));
        assert!(c(&home) == format!("/* Li */\n{printed}"));
    }
    let old = c(&home);
    for (words, why) in [
        ("OPTIONS='--size-limit 40000'", "name one with ONLY"),
        ("ONLY='extra1;true'", "unknown problem \"extra1;true\""),
        ("ONLY=extra1 OPTIONS='--memory-limit 1'", "over the limit"),
        ("ONLY=extra1 OPTIONS=--fast", "see scripts/to-c --help"),
    ] {
        let ran = make(words);
        assert!(ran.status != 0 && c(&home) == old);
        assert_has(&ran.stderr, why);
    }
}

#[test]
fn a_variable_that_is_only_exported_does_not_reach_make_submit() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    let exports = "export ONLY=other OPTIONS='--usize-bits 32'";
    for (words, said) in [("", "wrote extra1/submit.c\n"), ("ONLY=extra1", "")] {
        let command = format!("{exports}; make -s -C scripts submit {words}");
        let ran = shell(&home, &command);
        assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (0, said, ""));
        assert!(!c(&home).contains("Options"));
    }
}

#[test]
fn a_redirect_onto_submit_c_is_never_advised_and_gets_a_warning() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    let to_c = |words: &str| shell(&home, &format!("scripts/to-c {words}"));
    for word in ["extra1", "extra1/src/main.rs"] {
        let quiet = to_c(word);
        assert_eq!((quiet.status, &*quiet.stderr), (0, ""));
        let ran = to_c(&format!("{word} > extra1/submit.c"));
        assert!(ran.status == 0 && c(&home) == quiet.stdout);
        for part in ["text and options", "git may have", "submit ONLY=extra1\n"] {
            assert_has(&ran.stderr, part);
        }
    }
    edit(&home, "not Rust");
    assert_has(&to_c("extra1 > extra1/submit.c").stderr, "are gone");
    for text in [to_c("--help").stdout, read("scripts/README.md")] {
        assert!(text.contains("make submit") && !text.contains("> submit.c"));
    }
}

#[test]
fn a_hand_edit_of_the_c_is_kept_aside() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    submit(&home);
    let (made, edited) = (c(&home), c(&home) + "/* Mine. */\n");
    fs::write(home.join("extra1/submit.c"), &edited).unwrap();
    assert_eq!(submit(&home).stdout, replaced("extra1/submit.c", 1));
    assert!(c(&home) == made && read(home.join(".replaced/1/extra1/submit.c")) == edited);
}

#[test]
fn the_rust_leaves_the_comment_to_make_room_for_the_users_text() {
    let scratch = scratch();
    let home = home(&scratch, &("// In the Rust.\n".repeat(1000) + RIGHT));
    submit(&home);
    assert_has(&c(&home), "In the Rust");
    let notes = "// My notes.\n".repeat(1000);
    fs::write(home.join("extra1/submit.c"), notes.clone() + &c(&home)).unwrap();
    assert_eq!(submit(&home).status, 0);
    assert!(c(&home).starts_with(&notes) && !c(&home).contains("In the Rust"));
}

#[test]
fn a_difference_on_the_last_fixture_counts_too() {
    let source = "fn main() { let n = std::io::stdin().lines().count();
        println!(\"{}\", (n == 0 || cfg!(unix)) as u8) }";
    let scratch = scratch();
    let home = home(&scratch, source);
    for (name, input) in [("a", ""), ("z", "wide\n")] {
        project::write_pair(&home.join("fixtures/extra1"), name, input, "1\n").unwrap();
    }
    let ran = submit(&home);
    assert!(ran.status == 1 && !home.join("extra1/submit.c").exists());
    assert_has(&ran.stderr, "on the fixture z, the C prints other output");
    assert!(!ran.stderr.contains("32 bits"), "{ran:?}");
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
    assert_has(&warning(), "extra1/submit.c is out of date");
    let wrote = submit(&home);
    assert_eq!(
        (&*wrote.stdout, &*wrote.stderr),
        (&*replaced("extra1/submit.c", 1), "")
    );
    let new = succeeds(&mut tool_in(&home, &["to-c", "extra1"]));
    assert!(fs::read(&file).unwrap() == [b"/* \xb2\xa9 */\n", new.as_bytes()].concat());
    assert_eq!(warning(), "");

    let long = "// My notes.\n".repeat(2200) + &old;
    fs::write(&file, &long).unwrap();
    let refused = submit(&home);
    assert!(refused.status == 1 && c(&home) == long);
    assert_has(
        &refused.stderr,
        "would fit without your text above its header",
    );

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
fn c_of_another_version_of_to_c_is_out_of_date_and_keeps_its_options_and_text() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    let warning = || ran(&mut tool_in(&home, &["stale", "extra1"])).stderr;
    succeeds(&mut tool_in(
        &home,
        &["submit", "extra1", "--size-limit=40000"],
    ));
    let new = format!("/* Li */\n{}", c(&home));
    let version = format!(
        ", to-c {}",
        word_after(&new, ", to-c ").split(')').next().unwrap()
    );
    for other in ["", ", to-c 1", &format!("{version}0")] {
        fs::write(home.join("extra1/submit.c"), new.replace(&version, other)).unwrap();
        assert_has(
            &warning(),
            "out of date, because its main.rs or to-c has changed",
        );
        assert_eq!(submit(&home).status, 0);
        assert!(c(&home) == new && warning().is_empty());
    }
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
    assert_eq!(submit(&home).stdout, replaced("extra1/submit.c", 1));
}

#[test]
fn c_that_cannot_be_run_is_written_with_one_line_that_says_so() {
    let (scratch, bin) = (scratch(), scratch());
    let home = home(&scratch, RIGHT);
    let without_gcc =
        || ran(tool_in(&home, &["submit"]).env("PATH", compilers(&bin, ["false"; 2])));
    let no_gcc = without_gcc();
    edit(&home, "fn main() {}");
    assert_has(
        &without_gcc().stderr,
        "sample, the Rust prints other output",
    );
    fs::remove_file(home.join("extra1/submit.c")).unwrap();
    fs::remove_dir_all(home.join("fixtures/extra1")).unwrap();
    for (ran, why) in [(no_gcc, "is no gcc"), (submit(&home), "are no fixtures")] {
        let warning = format!("warning: extra1: the C was not run, because there {why}\n");
        assert_eq!((ran.status, &*ran.stdout), (0, "wrote extra1/submit.c\n"));
        assert_eq!(ran.stderr, warning);
    }
}

#[test]
fn more_memory_is_advised_only_if_the_problems_limit_then_holds() {
    let scratch = scratch();
    let home = checkout(&scratch);
    let source = home.join("poj1067/src/main.rs");
    let original = read(&source);
    #[rustfmt::skip]
    let table = [
        ("vec![1u8; 100 << 20]", false),
        ("{ static mut ALL: [u8; 100 << 20] = [0; 100 << 20]; unsafe { (*&raw mut ALL).fill(1) } &raw mut ALL }", false),
        // It is never touched. The first raise would be too small.
        ("vec![0u8; 500 << 20]", true),
    ];
    for (value, helps) in table {
        let start = format!("fn main() {{ std::hint::black_box({value});");
        fs::write(&source, original.replacen("fn main() {", &start, 1)).unwrap();
        let said = ran(&mut tool_in(&home, &["submit", "poj1067"])).stderr;
        assert!(read(home.join("poj1067/submit.c")) == c_file(WYTHOFF));
        assert_eq!(said.contains("--memory-limit"), helps, "{said}");
        match helps {
            true => assert_eq!(shell(&home, said.lines().last().unwrap()).status, 0),
            false => assert_has(&said, "over POJ's limit of 10000 KB"),
        }
    }
}

#[test]
fn the_advised_check_shows_how_the_rust_fails() {
    let scratch = scratch();
    let home = home(&scratch, RIGHT);
    #[rustfmt::skip]
    let table = [
        ("println!(\"{}\", [1][n as usize])", "main.rs:2: index out of bounds"),
        ("println!(\"{}\", n * n)", "main.rs:2: attempt to multiply with overflow"),
    ];
    for (body, shown) in table {
        edit(
            &home,
            &format!("fn main() {{ let n = std::hint::black_box(1 << 20);\n{body} }}"),
        );
        let said = submit(&home).stderr;
        let advice = said.lines().find_map(|it| it.strip_prefix("See how: "));
        assert_has(&shell(&home, advice.unwrap()).stdout, shown);
    }
    edit(&home, "fn main() { print!(\"1\") }");
    assert_has(&submit(&home).stderr, "See how: scripts/check extra1\n");
}
