//! `--source` shows the line where a Rust program goes wrong.

use crate::support::*;
use std::process::Command;
use tools::project::{self, Scratch};

/// Prints 1, after it has used that much stack.
const FIVE_MEGABYTES: &str = "println!(\"{}\", std::hint::black_box(&mut [1u8; 5 << 20])[9])";

/// `body` starts in line 3, where `n` is 5000.
fn draft(body: &str) -> String {
    format!(
        "fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut n: i32 = text.trim().parse().unwrap();\n{body} }}"
    )
}

/// The command that checks it on two fixtures that expect 1.
fn command(folder: &Scratch, problem: &str, body: &str) -> Command {
    folder.file("my $1.rs", draft(body)).unwrap();
    for name in ["one", "two"] {
        project::write_pair(&folder.0.join("data"), name, "5000\n", "1\n").unwrap();
    }
    let words = ["check", problem, "--fixtures=data", "--source", "my $1.rs"];
    tool_in(&folder.0, &words)
}

fn check(folder: &Scratch, body: &str, limit: &str) -> Ran {
    ran(command(folder, "poj1000", body).arg(limit))
}

fn findings(ran: &Ran) -> Vec<&str> {
    let lines = ran.stdout.lines();
    Vec::from_iter(lines.filter_map(|line| line.strip_prefix("    my $1.rs:")))
}

#[test]
fn a_failure_keeps_its_verdict_and_shows_its_first_panic_once() {
    let own_text =
        r#"print!("thread 'main' panicked at main.rs:1:1:\nattempt to add with overflow\n");"#;
    #[rustfmt::skip]
    let table: [(&str, &str, &[&str]); 7] = [
        ("print!(\"{}\", n * n * n)", "WA", &["3: attempt to multiply with overflow"]),
        ("\nprint!(\"{}\", vec![n * n; 999].iter().sum::<i32>())", "WA", &["4: attempt to add with overflow"]),
        ("std::thread::spawn(move ||\n[0][n as usize - 5001]).join().unwrap();", "RE", &["4: attempt to subtract with overflow"]),
        ("vec![0][n as usize];", "RE", &["3: index out of bounds: the len is 1 but the index is 5000"]),
        ("print!(\"{}\", n.wrapping_pow(9))", "WA", &[]),
        (own_text, "WA", &[]),
        (&format!("{own_text} print!(\"{{}}\", n << n)"), "WA", &["3: attempt to shift left with overflow"]),
    ];
    for (body, verdict, expected) in table {
        let ran = check(&scratch(), body, PLENTY_OF_TIME);
        assert_eq!(
            (findings(&ran), &*ran.stderr),
            (expected.into(), ""),
            "{body}"
        );
        assert_has(&ran.stdout, &format!("\n{verdict}  poj1000/two"));
        let overflows = expected.iter().filter(|it| it.ends_with("with overflow"));
        assert_eq!(
            ran.stdout.matches("may be harmless").count(),
            overflows.count()
        );
    }
}

#[test]
fn alone_an_overflow_that_makes_a_loop_endless_has_its_line() {
    let body = "while std::hint::black_box(n) < i32::MAX {\nn *= 18 }";
    let ran = check(&scratch(), body, "--time-limit=0.2");
    assert_eq!(findings(&ran), ["4: attempt to multiply with overflow"]);
    assert_eq!((ran.stdout.matches("\nTLE").count(), &*ran.stderr), (2, ""));
}

#[test]
fn rust_that_passes_gets_no_second_run() {
    let folder = scratch();
    let runs = folder.file("runs", "").unwrap();
    let body = format!(
        "let runs = std::fs::read_to_string({runs:?}).unwrap();
        std::fs::write({runs:?}, runs + \"x\").unwrap(); println!(\"{{}}\", n * n * n % 2 + 1)"
    );
    let ran = check(&folder, &body, PLENTY_OF_TIME);
    assert_eq!((ran.status, &*ran.stderr, &*read(runs)), (0, "", "xx"));
}

#[test]
fn a_second_run_that_is_stopped_gets_one_note() {
    let body =
        "while std::env::var(\"PADDING\").is_ok() { println!(\"{}\", \"x\".repeat(1 << 16)) }";
    let said = check(&scratch(), body, PLENTY_OF_TIME).stderr;
    assert_has(&said, "note: the run with overflow checks wrote too much");
    assert_eq!(said.lines().count(), 1);
}

#[test]
fn an_abort_gets_the_cause_that_rust_gives_for_it() {
    let deep = "fn down(n: i32) -> i32 { std::hint::black_box(down(n)) } down(n);";
    let large = "std::hint::black_box(vec![1u8; (n as usize) << 48]);";
    for (body, cause) in [
        (deep, "stack overflow: the recursion is too deep"),
        (large, "signal 6: a vector that is far too large"),
    ] {
        let ran = check(&scratch(), body, PLENTY_OF_TIME);
        assert_has(&ran.stdout, cause);
        assert!(
            !ran.stdout.contains("assert") && ran.stderr.is_empty(),
            "{ran:?}"
        );
    }
}

#[test]
fn stress_shows_the_overflow_on_the_smallest_input() {
    let folder = scratch();
    let source = "fn main() { for line in std::io::stdin().lines() {
        let (goal, mut end) = (line.unwrap().parse::<u64>().unwrap(), 9);
        while goal > 2 * end { end *= 18 } let goal = (goal as u32 * 512 / 512) as u64;
        println!(\"{} wins.\", if goal > end { \"Ollie\" } else { \"Stan\" }) } }";
    folder.file("a.rs", source).unwrap();
    let words = ["stress", "poj2505", "--source", "a.rs", "--rounds", "50"];
    let said = ran(tool_in(&folder.0, &words).arg(PLENTY_OF_TIME)).stdout;
    assert_has(&said, "\n    a.rs:3: attempt to multiply with overflow\n");
}

#[test]
fn no_variable_of_the_users_shell_changes_a_verdict_or_a_line() {
    let deep = format!("std::thread::spawn(|| {{ {FIVE_MEGABYTES} }}).join().unwrap();");
    #[rustfmt::skip]
    let table = [
        ("RUST_BACKTRACE", "1", "vec![0][n as usize];", "my $1.rs:3: index out of bounds"),
        ("RUST_MIN_STACK", "99000000", &deep, "stack overflow"),
        ("MINE", "1", "assert!(std::env::var(\"MINE\").is_ok());", "my $1.rs:3: assertion failed"),
    ];
    for (name, value, body, cause) in table {
        let folder = scratch();
        let mut check = command(&folder, "poj1000", body);
        check.args([PLENTY_OF_TIME, "--memory-limit=10000"]);
        let said = ran(check.env(name, value)).stdout;
        assert_has(&said, "\nRE  poj1000/one");
        assert_has(&said, cause);
    }
}

#[test]
fn rust_gets_the_sites_stack_and_is_told_how_to_get_more() {
    let in_thread = |size: &str| {
        let builder = format!("std::thread::Builder::new().stack_size({size})");
        format!("{builder}.spawn(|| {FIVE_MEGABYTES}).unwrap().join().unwrap();")
    };
    #[rustfmt::skip]
    let table = [
        ("poj1000", 2, FIVE_MEGABYTES, "RE", [true, false]),
        ("hdu1000", 2, &in_thread("1 << 20"), "RE", [false, true]),
        ("hdu1000", 2, &in_thread("16 << 20"), "AC", [false; 2]),
        ("uva100", 8, FIVE_MEGABYTES, "AC", [false; 2]),
    ];
    for (problem, megabytes, body, verdict, advice) in table {
        let said = ran(command(&scratch(), problem, body).arg(PLENTY_OF_TIME)).stdout;
        assert_has(&said, &format!(", {megabytes} MB of stack\n{verdict} "));
        let given =
            ["stack_size(64 << 20).spawn", "raise its stack_size"].map(|it| said.contains(it));
        assert_eq!(given, advice, "{said}");
    }
}

#[test]
fn a_hard_limit_below_the_sites_stack_is_shown_and_a_soft_one_is_raised() {
    let table = [
        ("uva100", "-s 5000", FIVE_MEGABYTES, "4.9 MB", "RE"),
        ("uva100", "-S -s 5000", FIVE_MEGABYTES, "8 MB", "AC"),
        ("poj1000", "-s 5000", "println!(\"1\")", "2 MB", "AC"),
    ];
    for (problem, limit, body, stack, verdict) in table {
        let (folder, is_cut) = (scratch(), verdict == "RE");
        let check = command(&folder, problem, body);
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit {limit} && exec \"$0\" \"$@\""), TOOL]);
        let ran = ran(shell.args(check.get_args()).current_dir(&folder.0));
        assert_has(&ran.stdout, &format!(", {stack} of stack\n{verdict} "));
        let is_warned = ran.stderr.contains("only 5000 KB, not 8192 KB");
        assert_eq!(
            (is_warned, ran.stderr.lines().count()),
            (is_cut, is_cut.into())
        );
    }
}

#[test]
fn rusts_advice_to_set_a_variable_is_shown_only_where_that_works() {
    let (folder, body) = (scratch(), "panic!(\"mine\")");
    let said = check(&folder, body, PLENTY_OF_TIME).stdout;
    assert!(
        said.contains("stderr: mine\n") && !said.contains("RUST_BACKTRACE"),
        "{said}"
    );
    native(&folder, &draft(body));
    let words = ["check", "poj1000", "--fixtures=data", "--cmd=./native"];
    let ran = ran(tool_in(&folder.0, &words).env_remove("RUST_BACKTRACE"));
    assert_has(&ran.stdout, "stderr: note: run with `RUST_BACKTRACE=1`");
}

#[test]
fn the_second_build_gets_the_users_variables_as_the_first_does() {
    let (folder, body) = (scratch(), "print!(\"{}{}\", env!(\"MINE\"), n * n * n)");
    let ran = ran(command(&folder, "poj1000", body).env("MINE", "1"));
    assert_eq!(findings(&ran), ["3: attempt to multiply with overflow"]);
}

#[test]
fn alone_a_panic_counts_even_if_its_run_is_stopped_before_it_ends() {
    let body = "let say = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |it| { say(it); loop { std::thread::park() } }));
        while std::hint::black_box(n) < i32::MAX { n *= 18 }";
    let ran = check(&scratch(), body, "--time-limit=0.2");
    assert_eq!(findings(&ran), ["5: attempt to multiply with overflow"]);
}

#[test]
fn of_two_equal_places_the_one_that_overflows_is_named() {
    #[rustfmt::skip]
    let table = [
        "let all = b(vec![n * n; 999]);
         let head: i32 = all[..2].iter().sum();
         let tail: i32 = all[2..].iter().sum();
         b(head ^ tail);",
        "b(n.pow(b(1)));\nb(n.pow(b(2)));\nb(n.pow(b(3)));\nb(n.pow(b(4)));",
        "let all = b(vec![n * n; 999]);
         #[inline(never)] fn first(all: &[i32]) -> i32 { all.iter().sum() }
         #[inline(never)] fn second(all: &[i32]) -> i32 { all.iter().sum() }
         b(first(b(&all[..2]))); b(second(b(&all)));",
    ];
    for body in table {
        let body = format!("use std::hint::black_box as b; {body}");
        let ran = check(&scratch(), &body, PLENTY_OF_TIME);
        assert!(
            matches!(findings(&ran)[..], [it] if it.starts_with("5: attempt to ")),
            "{ran:?}"
        );
    }
}

#[test]
fn a_line_is_found_inside_the_library_with_a_rustc_that_makes_no_tables_by_itself() {
    let (folder, bin) = (scratch(), scratch());
    let old_rustc = "case \"$*\" in *panic=abort*) set -- -Cforce-unwind-tables=no \"$@\"; esac
        PATH=${PATH#*:} exec rustc \"$@\"";
    write_script(&bin.0.join("rustc"), old_rustc);
    let path = format!("{}:{}", bin.0.display(), std::env::var("PATH").unwrap());
    let mut check = command(&folder, "poj1000", "");
    // The usual draft's reading of its input would bring in the tables anyway.
    let source = "fn main() {\n\nstd::hint::black_box(i32::pow as fn(i32, u32) -> i32)(5000, 9); }";
    folder.file("my $1.rs", source).unwrap();
    let ran = ran(check.arg(PLENTY_OF_TIME).env("PATH", path));
    assert_eq!(findings(&ran), ["3: attempt to multiply with overflow"]);
}

#[test]
fn an_overflow_alone_does_not_explain_an_abort() {
    let body = "std::hint::black_box(vec![1u8; (n as usize - 5001) / 4]);";
    let ran = check(&scratch(), body, PLENTY_OF_TIME);
    assert_eq!(findings(&ran), ["3: attempt to subtract with overflow"]);
    assert_has(&ran.stdout, "signal 6: a vector that is far too large");
}
