//! A report of `scripts/check` leads to the cause, and blames no input wrongly.

use crate::support::*;

/// The report on our fixtures for a command, in which `$RIGHT` is our solution.
fn report(problem: &Problem, command: &str) -> String {
    let (folder, words) = (scratch(), ["check", problem.name, "--cmd", command]);
    let mut check = std::process::Command::new(TOOL);
    let ran = ran(check
        .args(words)
        .current_dir(&folder.0)
        .env("FIXTURES", tools::project::root().join("fixtures"))
        .env("RIGHT", debug_binary(problem)));
    assert_eq!(ran.status, 1, "{ran:?}");
    ran.stdout
}

#[test]
fn both_ends_of_a_long_stderr_are_shown() {
    let report = report(
        EUCLID,
        "echo first >&2; seq 9000 >&2; echo LastError >&2; exit 1",
    );
    assert_has(&report, "stderr: first\n");
    assert_has(&report, "stderr: ...\n    stderr: 8998\n");
    assert_has(&report, "stderr: LastError\n");
}

#[test]
fn a_double_fails_one_fixture_which_says_that_the_judge_lets_it_pass() {
    let report = report(WYTHOFF, WYTHOFF_IN_A_DOUBLE);
    assert!(
        report.contains("WA  poj1067/double") && report.ends_with(" 1 failed\n"),
        "{report}"
    );
    assert_has(
        &report,
        "hint: your mistake may be another, but poj1067/double was made to catch: The golden ratio in a `double`. If that is the only mistake, POJ is known to let",
    );
}

#[test]
fn a_wrong_letter_shows_its_moves_and_heaps_unless_the_letters_are_shifted() {
    let wrong = report(S_NIM, "\"$RIGHT\" | sed s/^LWW$/LLW/");
    assert_has(&wrong, "line 1, for the moves 2 5 and the heaps 2 4 7\n");
    assert_has(&wrong, " poj2960 --moves 2,5 2 4 7\n");
    assert!(!report(S_NIM, "\"$RIGHT\" | sed s/^L//").contains("for the moves"));
}

#[test]
fn a_missing_line_is_traced_to_its_input() {
    let report = report(EUCLID, "grep -v '^1 2147483647$' | \"$RIGHT\"");
    assert_has(&report, "too few lines: 99, not 100");
    let mut blamed = report.lines().filter(|line| line.contains("for the input"));
    assert_has(blamed.next().unwrap(), "for the input 1 2147483647");
    assert!(
        blamed.all(|line| line.ends_with(" 1 2147483647")),
        "{report}"
    );
}

#[test]
fn lines_that_are_only_shifted_blame_no_input() {
    let table = [
        ("echo 0; \"$RIGHT\"", "too many lines"),
        ("\"$RIGHT\" | sed G", "too many lines"),
        ("\"$RIGHT\" | sed 's/$/ /'", "PE "),
    ];
    for (command, cause) in table {
        let report = report(WYTHOFF, command);
        assert!(
            report.contains(cause) && !report.contains("for the input"),
            "{report}"
        );
    }
}

#[test]
fn with_the_right_count_of_lines_an_input_is_blamed_even_if_they_look_shifted() {
    // Each goal gets the answer for the next one.
    let command = "awk '{ printf \"%.0f\\n\", $1 + 1 }' | \"$RIGHT\"";
    let report = report(MULTIPLICATION, command);
    let small = report.split_once("WA  poj2505/small").unwrap().1;
    assert_eq!(small.lines().nth(1), Some("    line 8, for the input 9"));
    assert!(!report.contains("shift"), "{report}");
}

#[test]
fn white_space_hides_no_wrong_answer() {
    // The answer for the goal 9, in line 8, is wrong.
    let wrong = "sed 's/^9$/10/' | \"$RIGHT\"";
    for spacing in ["s/$/ /", "s/^/ /", "s/ /  /", "G", "s/$/ /;$G"] {
        let report = report(MULTIPLICATION, &format!("{wrong} | sed '{spacing}'"));
        let small = report.split_once("WA  poj2505/small").unwrap().1;
        let first = small.lines().find(|line| line.starts_with("    line "));
        assert_eq!(first, Some("    line 8, for the input 9"), "{spacing}");
        assert_has(small, " poj2505 9\n");
        assert!(!report.contains("shift"), "{report}");
    }
    let letters = report(S_NIM, "\"$RIGHT\" | sed 's/^LWW$/LLW/; s/./& /g'");
    assert_has(&letters, "line 1, for the moves 2 5 and the heaps 2 4 7\n");
    let missing = "grep -v '^1 2147483647$' | \"$RIGHT\" | sed 's/$/ /'";
    assert_has(&report(EUCLID, missing), "for the input 1 2147483647\n");
}

/// The place and the two excerpts that are shown for one wrong line of a user's own data.
fn diff(expected: &str, printed: &str) -> [String; 3] {
    let folder = scratch();
    let [expected, printed] = [expected, printed].map(|line| format!("{line}\n"));
    tools::project::write_pair(&folder.0, "one", &printed, &expected).unwrap();
    let words = ["check", "poj1000", "--cmd", "cat", "--fixtures", "."];
    let said = tool(&folder.0, &words).stdout.replace('\u{b7}', " ");
    ["    line 1, ", "      expected  ", "      actual    "].map(|start| {
        let line = said.lines().find_map(|line| line.strip_prefix(start));
        line.expect(&said).into()
    })
}

#[test]
fn a_long_line_shows_its_first_wrong_word_in_both_excerpts() {
    let zeros = " 0".repeat(60);
    for before in ["", &zeros] {
        for (right, wrong) in [("10", "1"), ("1", "10"), ("10", "100000"), ("70 7", "7 70")] {
            // The count of words is right, or one too many.
            for end in ["", " ", " 0 0"] {
                let expected = format!("{before} {right}{zeros}");
                let [_, wanted, got] = diff(&expected, &format!("{before} {wrong}{zeros}{end}"));
                assert_has(&wanted, &format!(" {right} 0"));
                assert_has(&got, &format!(" {wrong} 0"));
                assert_eq!(wanted.find(['1', '7']), got.find(['1', '7']));
            }
        }
    }
    let [place, wanted, got] = diff(&format!("5{zeros} 8"), &format!("5{zeros}  "));
    assert!(place == "column 122" && wanted.ends_with(" 8\\n") && got.ends_with("0  \\n"));
}

#[test]
fn each_excerpt_has_its_own_column_if_the_spaces_differ_too() {
    let [letters, spaced, zeros] = ["L", "L ", " 0"].map(|piece| piece.repeat(80));
    #[rustfmt::skip]
    let table = [
        (format!("{letters}W{letters}"), format!("{spaced}? {spaced}"), 161),
        (format!("{letters}W{letters}"), format!("{spaced}?"), 161),
        (format!("{letters}W{letters}"), format!("{letters}?{letters} "), 81),
        (format!("1{zeros} W{zeros}"), format!("1{} ?{zeros}", zeros.replace(' ', "  ")), 243),
        (format!("Case:{zeros} W"), format!("Case:{} ?", zeros.trim()), 166),
    ];
    for (expected, printed, column) in table {
        let [place, wanted, got] = diff(&expected, &printed);
        assert_eq!(place, format!("column {column}"));
        assert_eq!([wanted.find('W'), got.find('?')], [Some(33); 2]);
    }
}

#[test]
fn the_lines_that_are_not_shown_are_counted_by_their_kind() {
    let command = "\"$RIGHT\" | sed '1,5s/^/?/; 6,9s/$/ /'";
    let counts = "and 6 more, 4 of them only in white space\n";
    assert_has(&report(WYTHOFF, command), counts);
}

#[test]
fn a_flood_has_no_count_of_lines_and_a_shift_is_only_a_guess() {
    for flood in ["yes", "yes ''", "yes | tr -d '\\n'"] {
        let report = report(WYTHOFF, &format!("\"$RIGHT\"; {flood}"));
        assert_has(&report, "expected\n    does it miss the end of the input?");
        assert!(!report.contains("lines") && !report.contains("shift"));
    }
    for (command, guess) in [
        ("\"$RIGHT\"; echo 0", "last: does it miss the end"),
        ("echo 7; \"$RIGHT\"", "An extra line may shift"),
        ("\"$RIGHT\" | sed 1d", "A missing line may shift"),
    ] {
        assert_has(&report(WYTHOFF, command), guess);
    }
}

#[test]
fn no_output_is_not_blamed_on_code_that_we_have_not_seen() {
    let report = report(CHESS, "true");
    assert_has(&report, "no output at all");
    assert!(!report.contains("freopen") && !report.contains("hint"));
}

#[test]
fn a_hint_comes_at_the_end_and_only_for_the_one_fixture_with_wrong_answers() {
    let table = [
        ("small", "sed 1s/./7/", true),
        ("small random", "sed 1s/./7/", true),
        ("random", "sed 1s/./7/", false),
        ("small edges", "sed 1s/./7/", false),
        ("small sample", "sed 1s/./7/", false),
        ("small", "sed 1d", false),
        ("small", "sed 's/$/ /'", false),
    ];
    for (names, edit, has_hint) in table {
        let command = format!(
            "cat >input; for name in {names}; do
                cmp -s input \"$FIXTURES/poj1067/$name.in\" && \"$RIGHT\" <input | {edit} && exit
            done; \"$RIGHT\" <input"
        );
        let report = report(WYTHOFF, &command);
        let end = Vec::from_iter(report.lines().rev().take(2));
        assert_has(end[0], &format!(" {} failed", names.split(' ').count()));
        assert_eq!(report.matches("hint").count(), has_hint.into(), "{report}");
        assert_eq!(end[1].contains("poj1067/small was made to catch"), has_hint);
    }
}

#[test]
fn right_lines_that_end_too_soon_are_named() {
    assert_has(
        &report(WYTHOFF, "head -n 1 | \"$RIGHT\""),
        "does it stop reading too soon?",
    );
}

#[test]
fn a_crash_shows_the_end_of_the_output_and_no_hint() {
    let report = report(EUCLID, "seq 900; kill -SEGV $$");
    assert_has(
        &report,
        "possible causes of signal 11: a bad index or pointer, or a stack overflow",
    );
    assert_has(&report, "lines printed: 900.");
    assert_has(&report, "stdout: 899\n    stdout: 900\n");
    assert!(
        !report.contains("hint") && !report.contains("stdout: 1\n"),
        "{report}"
    );
}
