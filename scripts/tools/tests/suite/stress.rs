//! `scripts/stress`: it finds, shrinks and saves each kind of failure.

use crate::support::*;
use std::process::Command;
use tools::judge::target::Target;
use tools::project::{self, Scratch};

/// Runs stress on a command, with `home` as the checkout that it saves in.
fn run(home: &Scratch, problem: &str, command: &str, options: &[&str]) -> Ran {
    let right = debug_binary(Target::named(problem).unwrap().problem.unwrap());
    ran(tool_in(&home.0, &["stress", problem, "--cmd", command])
        .args(options)
        .env("RIGHT", right))
}

/// The same, where it must fail.
fn stress(home: &Scratch, problem: &str, command: &str, limit: &str) -> Ran {
    let ran = run(
        home,
        problem,
        command,
        &["--rounds", "300", "--time-limit", limit],
    );
    assert_eq!(ran.status, 1, "{ran:?}");
    ran
}

fn shown_input(ran: &Ran) -> Vec<&str> {
    let lines = ran
        .stdout
        .lines()
        .skip_while(|&line| line != "input:")
        .skip(1);
    lines.map_while(|line| line.strip_prefix("    ")).collect()
}

#[track_caller]
fn assert_replays(home: &Scratch, stress: &Ran, verdict: &str) {
    let mut lines = stress.stdout.lines();
    let replay = lines.find_map(|line| line.strip_prefix("replay: scripts/"));
    let (mut shell, command) = (Command::new("sh"), format!("\"$0\" {}", replay.unwrap()));
    let ran = ran(shell.args(["-c", &command, TOOL]).current_dir(&home.0));
    assert!(
        ran.status == 1 && ran.stdout.starts_with(verdict),
        "{ran:?}"
    );
    assert!(ran.stdout.ends_with("\n0 passed, 1 failed\n"), "{ran:?}");
}

#[test]
fn our_solutions_pass() {
    for &problem in ALL {
        let ran = tool(
            &project::root(),
            &["stress", problem.name, "--rounds", "12", PLENTY_OF_TIME],
        );
        assert!(
            ran.status == 0 && ran.stdout.ends_with("\n12 passed, 0 failed\n"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_golden_ratio_in_a_double_gets_a_one_line_input_that_check_replays() {
    let home = scratch();
    let ran = stress(&home, "hdu1527", WYTHOFF_IN_A_DOUBLE, "60");
    assert_has(&ran.stdout, "replay: scripts/check hdu1527 ");
    assert!(ran.stdout.starts_with("WA poj1067 in round"), "{ran:?}");
    assert_has(&ran.stdout, "--seed 1");
    assert_eq!(shown_input(&ran), ["165580140 267914295"]);
    let doubt = "POJ is known to let that mistake pass, but only if no smaller pair fails";
    assert_has(&ran.stdout.replace('\n', " "), doubt);
    assert_eq!(ran, stress(&home, "hdu1527", WYTHOFF_IN_A_DOUBLE, "60"));

    assert_has(&ran.stdout, " --time-limit 60 ");
    assert_replays(&home, &ran, "WA  ");
}

#[test]
fn state_that_leaks_between_cases_leaves_two() {
    let leaks = "\"$RIGHT\" | awk '/Ollie/ { stuck = 1 } { print stuck ? \"Ollie wins.\" : $0 }'";
    assert_eq!(
        shown_input(&stress(&scratch(), "poj2505", leaks, "60")).len(),
        2
    );
}

#[test]
fn a_pe_hides_no_wrong_answer_and_is_shown_if_there_is_none() {
    let short_phi = WYTHOFF_IN_A_DOUBLE.replace("(1 + sqrt(5)) / 2", "1.618");
    for spacing in ["s/$/ /", "G"] {
        let home = scratch();
        let command = format!("{short_phi} | sed '{spacing}'");
        let wrong = stress(&home, "poj1067", &command, "60");
        assert_eq!(shown_input(&wrong), ["376 609"]);
        assert_has(&wrong.stdout, "round 1 was a PE");
        assert_has(&wrong.stdout, "line 1, for the input 376 609");
        assert!(wrong.stdout.ends_with("\n0 passed, 1 failed\n"));
        assert_replays(&home, &wrong, "WA  ");
    }
    let late = "\"$RIGHT\" | sed '2s/$/ /'";
    let ran = run(
        &scratch(),
        "poj1067",
        late,
        &["--rounds", "9", PLENTY_OF_TIME],
    );
    assert!(ran.stdout.starts_with("PE poj1067 in round 2 "), "{ran:?}");
    assert!(ran.status == 1 && ran.stdout.ends_with("\n1 passed, 1 failed\n"));
    assert_eq!(shown_input(&ran).len(), 2);
}

#[test]
fn of_two_pes_the_first_is_shown() {
    // Only the second and the third run are wrong, so shrinking cannot turn one into the other.
    let command =
        "echo >>runs; case $(($(wc -l <runs))) in 2) edit='s/^/ /' ;; 3) edit='s/$/ /' ;; esac
        \"$RIGHT\" | sed \"$edit\"";
    let said = run(
        &scratch(),
        "poj1067",
        command,
        &["--rounds", "4", PLENTY_OF_TIME],
    )
    .stdout;
    assert!(said.starts_with("PE poj1067 in round 2 "), "{said}");
    assert_has(&said, "actual    \u{b7}");
}

#[test]
fn a_flood_has_no_count_of_lines() {
    let said = stress(&scratch(), "poj2505", "\"$RIGHT\"; yes", "60").stdout;
    assert_has(&said, "does it miss the end of the input?");
    assert!(!said.contains("lines"), "{said}");
}

#[test]
fn a_wrong_call_is_refused() {
    for words in [
        &["stress"][..],
        &["stress", "poj1067", "--rounds", "0"],
        &["stress", "poj1067", "--seed", "x"],
    ] {
        assert_eq!(tool(&project::root(), words).status, 2, "{words:?}");
    }
}

#[test]
fn the_date_that_the_statement_leaves_open_is_never_asked() {
    let command = "cat >input; ! grep -q '2001 11 4' input && \"$RIGHT\" <input";
    let (home, words) = (
        scratch(),
        ["stress", "poj1082", "--rounds", "40", "--cmd", command],
    );
    succeeds(
        tool_in(&home.0, &words)
            .arg(PLENTY_OF_TIME)
            .env("RIGHT", debug_binary(CALENDAR)),
    );
    let always_wrong = stress(&home, "poj1082", "echo MAYBE", "60");
    assert_eq!(shown_input(&always_wrong), ["1", "2001 11 3"]);
    let fixtures = (CALENDAR.fixtures)().into_iter();
    let with_it = fixtures.filter(|made| CALENDAR.input(&made.cases).contains("2001 11 4"));
    assert_eq!(Vec::from_iter(with_it.map(|made| made.name)), ["goal-date"]);
}

#[test]
fn it_ends_on_the_least_wrong_case_and_its_explanation() {
    let flip = |condition| {
        format!("tee input | \"$RIGHT\" >output; awk '{condition} {{ getline answer <\"output\"; print wrong ? \"?\" : answer }}' input")
    };
    let short_phi = WYTHOFF_IN_A_DOUBLE.replace("(1 + sqrt(5)) / 2", "1.618");
    #[rustfmt::skip]
    let table = [
        ("poj1067", short_phi, "376 609"),
        ("poj2348", flip("!$1 { exit } { wrong = $1 != $2 && $1 >= 2^30 && $2 >= 2^30 }"), "1073741824 1073741825"),
        ("poj2505", flip("{ wrong = $1 > 5000 && $1 % 7 == 3 }"), "5001"),
        ("poj2348", flip("!$1 { exit } { wrong = $1 > 150 && $1 == $2 }"), "151 151"),
        ("hdu5754", flip("NR == 1 { next } { wrong = $1 == 2 && $2 > 300 && $2 == $3 }"), "2 301 301"),
        ("poj1082", flip("NR == 1 { next } { wrong = $1 < 1990 && $3 == 31 }"), "1989 12 31"),
    ];
    for (problem, command, least) in table {
        let ran = stress(&scratch(), problem, &command, "60");
        let cases = shown_input(&ran)
            .into_iter()
            .filter(|line| !["1", "0 0"].contains(line));
        assert_eq!(Vec::from_iter(cases), [least]);
        let words = Vec::from_iter(["explain", problem].into_iter().chain(least.split(' ')));
        let (report, _summary) = ran.stdout.trim_end().rsplit_once('\n').unwrap();
        assert!(
            report.ends_with(tool(&project::root(), &words).stdout.trim_end()),
            "{report}"
        );
    }
}

#[test]
fn a_failure_that_comes_and_goes_keeps_an_input_that_did_fail() {
    let command = "cat >input; grep -q '^3 ' input && [ ! -e small ] && { cp input failed
        [ $(wc -l <input) = 2 ] && touch small; exit 9; }; \"$RIGHT\" <input";
    let home = scratch();
    let ran = stress(&home, "hdu5754", command, "60");
    assert_eq!(
        shown_input(&ran),
        Vec::from_iter(read(home.0.join("failed")).lines())
    );
    assert!(
        shown_input(&ran).len() == 2 && ran.stdout.contains("comes and goes"),
        "{ran:?}"
    );
}

#[test]
fn an_s_nim_case_is_shrunk_inside() {
    let command = "cat >input; grep -Eq '^(1[1-9]|[2-9][0-9]) ' input && exit 9; \"$RIGHT\" <input";
    let ran = stress(&scratch(), "poj2960", command, "60");
    let numbers = Vec::from_iter(
        shown_input(&ran)
            .into_iter()
            .flat_map(|line| line.split(' ')),
    );
    let not_least = numbers.iter().filter(|number| !["0", "1"].contains(number));
    assert_eq!(Vec::from_iter(not_least), [&"11"], "{ran:?}");
}

#[test]
fn a_letter_too_many_is_shrunk_to_a_case_that_the_judge_could_ask() {
    let ran = stress(&scratch(), "poj2960", "\"$RIGHT\" | sed 's/$/W/'", "60");
    let cases = S_NIM.cases(&shown_input(&ran).join(" ")).unwrap();
    assert!(S_NIM.in_bounds(&cases), "{ran:?}");
    assert_has(&ran.stdout, "So this position is");
}

/// Right, at 4 ms per case.
const SLOW_CASES: &str =
    "cat >input; sleep $(awk 'END { print NR / 250 }' input); \"$RIGHT\" <input";

#[test]
fn a_crash_and_a_hang_are_shrunk_too() {
    for (action, limit, verdict) in [("exit 9", "60", "RE "), ("sleep 600", "1", "TLE ")] {
        let command = format!("cat >input; grep -q '^3 ' input && {action}; \"$RIGHT\" <input");
        let ran = stress(&scratch(), "hdu5754", &command, limit);
        assert!(ran.stdout.starts_with(verdict), "{ran:?}");
        assert!(
            matches!(shown_input(&ran)[..], ["1", case] if case.starts_with("3 ")),
            "{ran:?}"
        );
    }
}

#[test]
fn a_slow_start_and_a_long_file_are_no_tle() {
    let options = ["--rounds", "5", "--time-limit", "1"];
    let slow_start = "[ -e warm ] || { touch warm; sleep 600; }; \"$RIGHT\"";
    let first = run(&scratch(), "poj2505", slow_start, &options);
    assert!(
        first.status == 0 && !first.stdout.contains("slow"),
        "{first:?}"
    );
    let home = scratch();
    let second = run(&home, "poj2505", SLOW_CASES, &options);
    assert!(
        second.status == 0 && second.stdout.contains("ms per case. Going on"),
        "{second:?}"
    );
    assert_has(second.stdout.lines().nth_back(1).unwrap(), "was excused");
    // The last round would have had 1000 cases.
    assert!(read(home.0.join("input")).lines().count() < 100);
}

#[test]
fn a_count_that_the_statement_allows_is_no_excuse_under_the_judges_limit() {
    let ran = stress(&scratch(), "hdu5754", SLOW_CASES, "1");
    assert!(ran.stdout.starts_with("TLE "), "{ran:?}");
    assert_has(&ran.stdout, "the statement allows 1000");
}

#[test]
fn a_hang_that_needs_several_cases_is_still_a_tle() {
    let command = "cat >input; [ $(wc -l <input) -gt 20 ] && sleep 600; \"$RIGHT\" <input";
    assert!(stress(&scratch(), "poj2505", command, "0.5")
        .stdout
        .starts_with("TLE "));
}

/// The search takes a few cases for a hang here, and they pass within the whole limit.
#[test]
fn a_slow_program_that_hangs_on_a_long_file_is_a_tle_on_a_long_file() {
    let command = "cat >input; sleep $(awk 'END { print (NR > 20 ? 600 : NR * 0.03) }' input); \"$RIGHT\" <input";
    let home = scratch();
    let ran = stress(&home, "poj2505", command, "0.5");
    assert!(ran.stdout.starts_with("TLE "), "{ran:?}");
    assert_replays(&home, &ran, "TLE ");
}

#[test]
fn it_says_when_time_runs_out() {
    // After its first failure it hangs, so no shrinking can end.
    let command = "[ -e failed ] && sleep 600; \"$RIGHT\" | tee output | wc -l | grep -qw 300 \
        && touch failed || cat output";
    assert_has(
        &stress(&scratch(), "poj2505", command, "1").stdout,
        "shrinking stopped early",
    );
}

#[test]
fn alone_only_an_answer_that_is_wrong_or_missing_is_explained() {
    let guess = "an endless loop, such as one that misses the end of the input";
    #[rustfmt::skip]
    let table = [
        (&*format!("\"$RIGHT\"; {ENDLESS_LOOP}"), "0.5", "all its answers are right", false),
        (ENDLESS_LOOP, "0.5", "a slow start, such as building large tables, raise --time-limit", true),
        ("\"$RIGHT\"; sleep 600", "3", "all its answers are right", false),
        ("sleep 600", "0.5", "even the first small file is too slow", true),
        ("\"$RIGHT\"; exit 9", "60", "exit status: 9", false),
        ("\"$RIGHT\"; yes", "60", "far more output", false),
        ("\"$RIGHT\" | sed 's/^/\\\n/'", "60", "too many lines", false),
        ("echo 7; exit 9", "60", "exit status: 9", true),
    ];
    for (command, limit, why, is_explained) in table {
        let said = stress(&scratch(), "poj1067", command, limit).stdout;
        assert_has(&said, why);
        assert_eq!(said.contains(guess), command.contains("while"), "{said}");
        assert_eq!(
            said.contains("the right answer for"),
            is_explained,
            "{said}"
        );
    }
}
