//! `scripts/stress`: it finds, shrinks and saves each kind of failure.

use crate::support::*;
use std::process::Command;
use tools::project::{self, Scratch};

/// Runs stress on a command, with `home` as the checkout that it saves in.
fn stress(home: &Scratch, problem: &str, command: &str, limit: &str) -> Ran {
    let words = [
        "stress",
        problem,
        "--cmd",
        command,
        "--rounds",
        "300",
        "--time-limit",
        limit,
    ];
    let mut stress = Command::new(TOOL);
    let stress = stress
        .args(words)
        .current_dir(&home.0)
        .env("PROJECT_ROOT", &home.0);
    let ran = ran(stress.env(
        "RIGHT",
        debug_binary(ALL.iter().find(|known| known.name == problem).unwrap()),
    ));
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

#[test]
fn our_solutions_pass() {
    for &problem in ALL {
        let ran = tool(
            &project::root(),
            &["stress", problem.name, "--rounds", "12"],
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
    let ran = stress(&home, "poj1067", WYTHOFF_IN_A_DOUBLE, "60");
    assert!(ran.stdout.starts_with("WA poj1067 in round"), "{ran:?}");
    assert_has(&ran.stdout, "--seed 1");
    assert_eq!(shown_input(&ran).len(), 1);
    assert_eq!(ran, stress(&home, "poj1067", WYTHOFF_IN_A_DOUBLE, "60"));

    let replay = ran
        .stdout
        .lines()
        .find_map(|line| line.strip_prefix("replay: scripts/"))
        .unwrap();
    let mut shell = Command::new("sh");
    let replayed = self::ran(
        shell
            .args(["-c", &format!("\"$0\" {replay}"), TOOL])
            .current_dir(&home.0),
    );
    assert!(
        replayed.status == 1 && replayed.stdout.ends_with("\n0 passed, 1 failed\n"),
        "{replayed:?}"
    );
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
    succeeds(tool_in(&home.0, &words).env("RIGHT", debug_binary(CALENDAR)));
    let fixtures = (CALENDAR.fixtures)().into_iter();
    let with_it = fixtures.filter(|made| CALENDAR.input(&made.cases).contains("2001 11 4"));
    assert_eq!(Vec::from_iter(with_it.map(|made| made.name)), ["goal-date"]);
}
