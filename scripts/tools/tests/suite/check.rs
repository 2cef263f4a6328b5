//! `scripts/check`: every verdict is provoked, and every wrong call refused.

use crate::support::*;
use std::fs;
use std::process::Command;
use tools::project::{self, Scratch};

/// A folder with the one fixture `my cases/poj1067/two.in`.
fn folder() -> Scratch {
    let scratch = scratch();
    project::write_pair(
        &scratch.0.join("my cases/poj1067"),
        "two",
        "1 2\n2 2\n",
        "0\r\n1\r\n",
    )
    .unwrap();
    scratch
}

fn check(folder: &Scratch, words: &[&str]) -> Ran {
    tool(
        &folder.0,
        &[&["check", "--fixtures", "my cases"], words].concat(),
    )
}

#[test]
fn each_verdict_is_given_and_explained() {
    let waited = match cfg!(target_os = "linux") {
        true => "s on the CPU: the program waited",
        false => "s on the CPU: the machine was busy, or the program waited",
    };
    #[rustfmt::skip]
    let table = [
        ("printf '0\\n1\\n'", "AC ", ""),
        ("cat 'my cases/poj1067/two.out'", "AC ", ""),
        ("printf '0\\n1\\n'; sleep 600 &", "AC ", ""),
        ("printf '0\\n0\\n'", "WA ", "line 2, for the input 2 2\n      expected  1\\n\n      actual    0\\n\n"),
        ("echo 0", "WA ", "actual    (no line)"),
        ("printf '0\\n1\\n1\\n'", "WA ", "expected  (no line)"),
        ("yes", "WA ", "far more output"),
        ("printf '0 \\n1\\n'", "PE ", "actual    0\u{b7}\\n"),
        ("printf '0\\n1'", "PE ", "actual    1\n"),
        ("printf '0\\n1\\n'; echo oops >&2; exit 3", "RE ", "exit status: 3\n    stderr: oops"),
        ("kill -KILL $$", "RE ", "signal: 9"),
        ("sh -c 'kill -FPE $$'; exit", "RE ", "possible causes of signal 8: a division"),
        ("sleep 600 | cat", "TLE", waited),
        ("sleep 600", "TLE", "this file has 2 cases"),
        ("yes >&2", "TLE", "stopped after"),
    ];
    let folder = folder();
    for (command, verdict, detail) in table {
        let limit = if verdict == "TLE" { "0.2" } else { "60" };
        let ran = check(
            &folder,
            &["poj1067", "--cmd", command, "--time-limit", limit],
        );
        let failed = i32::from(verdict != "AC ");
        assert!(
            ran.stdout.starts_with(&format!("{verdict} poj1067/two ")),
            "{command}: {ran:?}"
        );
        assert!(
            ran.stdout
                .ends_with(&format!("\n{} passed, {failed} failed\n", 1 - failed)),
            "{ran:?}"
        );
        assert!(ran.status == failed && ran.stdout.len() < 1000, "{ran:?}");
        assert_has(&ran.stdout, detail);
    }
}

#[test]
fn with_no_problem_named_it_checks_those_in_the_folder() {
    let ran = check(&folder(), &[]);
    assert!(
        ran.status == 0 && ran.stdout.ends_with("\n1 passed, 0 failed\n"),
        "{ran:?}"
    );
}

#[test]
fn a_wrong_call_or_a_broken_folder_is_never_a_pass() {
    let folder = folder();
    let refused = |words: &[&str], message| {
        let ran = check(&folder, words);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{words:?}");
        assert_has(&ran.stderr, message);
    };
    refused(&["poj1076"], "unknown problem");
    refused(&["poj2505"], "no cases");
    refused(&["poj0", "--cmd", "cat"], "expected poj0/NAME.in");
    refused(&["../poj1067", "--cmd", "cat"], "unknown problem");
    folder.file("my.c", "").unwrap();
    refused(&["poj1067", "my.c"], "add --source my.c");
    refused(&["--fast"], "unknown option");
    refused(&["--cmd", "cat"], "exactly one problem");
    refused(&["poj1067", "--cmd"], "needs a value");
    refused(&["poj1067", "--cmd", "cat", "--source", "a.c"], "not both");
    refused(&["poj1067", "--source", "a.py"], "with --cmd");
    refused(&["poj1067", "--source", "a.c"], "a.c: No such file");
    refused(&["--memory-limit", "1MB"], "takes a whole number");
    refused(&["--time-limit", "0"], "takes seconds");
    refused(&["--time-limit=nan"], "takes seconds");
    let cases = folder.0.join("my cases");
    fs::remove_file(cases.join("poj1067/two.out")).unwrap();
    refused(&[], "two.in has no .out");
    fs::remove_file(cases.join("poj1067/two.in")).unwrap();
    refused(&[], "no cases");
    fs::rename(cases.join("poj1067"), cases.join("poj1076")).unwrap();
    refused(&[], "unknown problem");
    fs::remove_dir(cases.join("poj1076")).unwrap();
    refused(&[], "no cases");
}

#[test]
fn every_script_has_help_from_any_folder_through_a_link_and_with_a_cargo_target() {
    let links = scratch();
    for name in ["check", "stress", "explain", "bench", "to-c"] {
        let (script, link) = (
            project::root().join("scripts").join(name),
            links.0.join(name),
        );
        succeeds(Command::new("ln").arg("-s").args([&script, &link]));
        for script in [script, link] {
            let mut script = Command::new(script);
            let help = succeeds(
                script
                    .arg("--help")
                    .current_dir("/")
                    .env("CARGO_BUILD_TARGET", "i686-pc-windows-gnu"),
            );
            assert!(
                help.starts_with(&format!("usage: scripts/{name} ")),
                "{help}"
            );
        }
    }
}

#[test]
fn memory_is_shown_and_limited_only_when_asked() {
    let hog = "dd if=/dev/zero of=/dev/null bs=30000000 count=1 2>&-; printf '0\\n1\\n'";
    let free = check(&folder(), &["hdu1527", "--cmd", hog]);
    let line = Vec::from_iter(free.stdout.split_whitespace().take(6));
    assert!(
        matches!(line[..], ["AC", "poj1067/two", _, "ms", peak, "KB"] if peak.len() == 5),
        "{free:?}"
    );
    let limited = check(
        &folder(),
        &["poj1067", "--cmd", hog, "--memory-limit", "20000"],
    );
    assert!(
        limited.status == 1 && limited.stdout.starts_with("MLE poj1067/two"),
        "{limited:?}"
    );
}

#[test]
fn a_rust_source_is_built_once_and_gets_the_judges_limits() {
    let folder = folder();
    let slow_first_start = r#"fn main() {
        if std::fs::create_dir("warm").is_ok() { loop { std::thread::park() } }
        print!("0\n1\n")
    }"#;
    let table = [
        (r#"fn main() { print!("0\n1\n") }"#, "\nAC  poj1067/two"),
        (slow_first_start, "\nAC  poj1067/two"),
        (
            "fn main() { std::hint::black_box(vec![1u8; 30 << 20]); }",
            "\nMLE poj1067/two",
        ),
        ("fn main() { nothing }", "\nCE  my 1.RS\n    error[E0425]"),
    ];
    for (source, verdict) in table {
        folder.file("my 1.RS", source).unwrap();
        let ran = check(&folder, &["poj1067", "--source", "my 1.RS"]);
        let first = ran.stdout.lines().next().unwrap();
        assert!(first.starts_with("POJ takes no Rust: convert"), "{ran:?}");
        assert_has(first, "rustc -O --edition 2021; 1 s, 10000 KB");
        assert_has(&ran.stdout, verdict);
        assert!(!ran.stdout.contains("only read"), "{ran:?}");
        assert_eq!(ran.status, i32::from(!verdict.contains("AC")));
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }
    let old = r#"fn main() { let async = 1; print!("0\n{}\n", async) }"#;
    folder.file("old.rs", old).unwrap();
    let ran = check(&folder, &["poj1067", "--source", "old.rs"]);
    assert!(
        ran.status == 0 && ran.stdout.contains("--edition 2015"),
        "{ran:?}"
    );
}

#[test]
fn other_peoples_data_is_taken_as_it_comes() {
    let folder = scratch();
    fs::create_dir_all(folder.0.join("my cases/secret")).unwrap();
    #[rustfmt::skip]
    let files = [
        ("B.IN", "1 2\n"), ("B.OUT", "0\n"),
        ("a.in", "\u{feff}1 2\r\n"), ("a.ans", "\u{feff}0\r\n"),
        ("secret/\x1b.1.in", "1 2\n"), ("secret/\x1b.1.Ans", "0"),
        ("notes.txt", ""),
    ];
    for (name, text) in files {
        folder.file(&format!("my cases/{name}"), text).unwrap();
    }
    let ran = check(&folder, &["poj1067", "--cmd", "sed 's/^1 2$/0/'"]);
    let names = Vec::from_iter(
        ran.stdout
            .lines()
            .filter_map(|line| Some(line.strip_prefix("AC  poj1067/")?[..10].trim())),
    );
    assert_eq!(
        (ran.status, names),
        (0, vec!["B", "a", "secret/ .1"]),
        "{ran:?}"
    );
    assert_has(&ran.stderr, "skipped \"my cases/notes.txt\"");
    let no_end = check(&folder, &["poj1067", "--cmd", "printf 0"]).stdout;
    assert!(
        no_end.contains("AC  poj1067/secret") && no_end.contains("PE  poj1067/B"),
        "{no_end}"
    );
    assert_has(&check(&folder, &[]).stderr, "name the problem");
    folder.file("my cases/B.OUT", b"\xff\xfe0\0\n\0").unwrap();
    assert_has(
        &check(&folder, &["poj1067"]).stderr,
        "B.OUT is not plain text; if it is UTF-16",
    );
}

#[test]
fn a_name_that_is_no_crate_needs_only_a_program_and_its_data() {
    let (folder, words) = (scratch(), ["poj0", "--cmd", "cat"]);
    for place in ["my cases", "my cases/POJ0"] {
        project::write_pair(&folder.0.join(place), "a", "1\n", "1\n").unwrap();
        let ran = check(&folder, &words);
        assert!(
            ran.status == 0 && ran.stdout.starts_with("AC  poj0/a "),
            "{ran:?}"
        );
    }
    assert_has(&check(&folder, &["poj0"]).stderr, "unknown problem");
    let no_data = tool(&folder.0, &[&["check"], &words[..]].concat());
    assert_has(&no_data.stderr, "unknown problem");
}

#[test]
fn a_count_that_the_statement_allows_is_no_excuse_under_the_judges_limit() {
    let folder = scratch();
    project::write_pair(&folder.0.join("my cases"), "a", "2 1 2 2 1 2 2", "B\nB\n").unwrap();
    for (limit, remark) in [
        ("1", "the statement allows 1000"),
        ("0.2", "may have fewer"),
    ] {
        let words = ["hdu5754", "--cmd", "sleep 600", "--time-limit", limit];
        assert_has(&check(&folder, &words).stdout, remark);
    }
}

#[test]
fn alone_after_a_slow_sample_no_count_of_cases_is_named_and_a_loop_only_if_it_did_not_wait() {
    let folder = scratch();
    for name in ["a", "sample"] {
        project::write_pair(&folder.0.join("my cases"), name, "2 1 2 2 1 2 2", "B\nB\n").unwrap();
    }
    for (command, limit, guesses) in [
        (ENDLESS_LOOP, "1", 1),
        (ENDLESS_LOOP, "0.2", 1),
        ("sleep 600", "1", 0),
    ] {
        let words = ["hdu5754", "--cmd", command, "--time-limit", limit];
        let said = check(&folder, &words).stdout;
        assert_eq!(said.matches("TLE").count(), 2, "{said}");
        assert_eq!(said.matches("an endless loop").count(), guesses, "{said}");
        assert_eq!(said.matches("a slow start").count(), 1, "{said}");
        assert!(!said.contains("cases"), "{said}");
    }
}

#[test]
fn alone_a_slow_run_with_all_its_answers_is_not_blamed_on_the_count_of_cases() {
    for (rest, guesses) in [(ENDLESS_LOOP, 1), ("sleep 600", 0)] {
        let command = format!("--cmd=printf '0\\n1\\n'; {rest}");
        let said = check(&folder(), &["poj1067", &command, "--time-limit=1"]).stdout;
        assert_has(&said, "all its answers are right");
        assert_eq!(said.matches("an endless loop").count(), guesses, "{said}");
        assert!(!said.contains("cases"), "{said}");
    }
}

#[test]
fn an_out_and_an_ans_must_agree() {
    let folder = folder();
    folder.file("my cases/poj1067/two.ANS", "0\n1").unwrap();
    let same = check(&folder, &[]);
    assert_eq!((same.status, same.stderr.as_str()), (0, ""));
    folder.file("my cases/poj1067/two.out", "1\n1\n").unwrap();
    let ran = check(&folder, &["poj1067", "--cmd", "echo 1; echo 1"]);
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert_has(
        &ran.stderr,
        "two.ANS\" and \"my cases/poj1067/two.out\" disagree",
    );
}
