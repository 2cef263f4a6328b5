//! `scripts/check`: every verdict is provoked, and every wrong call refused.

use crate::support::*;
use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};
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
        ("sleep 600 | cat", "TLE", "stopped after"),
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
    refused(&["--fast"], "unknown option");
    refused(&["--cmd", "cat"], "exactly one problem");
    refused(&["poj1067", "--cmd"], "needs a value");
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
fn stopping_the_checker_stops_the_program() {
    let folder = folder();
    succeeds(Command::new("mkfifo").arg(folder.0.join("alive")));
    let mut checker = Command::new(TOOL);
    checker.args([
        "check",
        "poj1067",
        "--cmd",
        "exec >alive; sleep 1; kill $PPID; sleep 30; echo survived",
    ]);
    let mut checker = checker
        .stdout(Stdio::null())
        .current_dir(&folder.0)
        .spawn()
        .unwrap();
    let mut said = String::new();
    fs::File::open(folder.0.join("alive"))
        .unwrap()
        .read_to_string(&mut said)
        .unwrap();
    assert_eq!((said.as_str(), checker.wait().unwrap().code()), ("", None));
}

#[test]
fn every_script_has_help_from_any_folder() {
    for name in ["check", "stress", "bench", "to-c"] {
        let script = project::root().join("scripts").join(name);
        let help = succeeds(Command::new(script).arg("--help").current_dir("/"));
        assert!(
            help.starts_with(&format!("usage: scripts/{name} ")),
            "{help}"
        );
    }
}
