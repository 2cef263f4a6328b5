//! The fixture folder: right, current, fair to any solution, small and described.

use crate::support::*;
use tools::commands::fixtures;
use tools::{problems::output, project};

#[test]
fn generated_fixtures_and_their_table_are_what_the_generators_make_today() {
    for &problem in ALL {
        for made in (problem.fixtures)() {
            let current = fixture(problem, made.name)[0] == problem.input(&made.cases);
            assert!(
                current,
                "{}/{}: run make -C scripts fixtures",
                problem.name, made.name
            );
        }
    }
    assert_eq!(
        project::read_text(&project::root().join("fixtures/README.md")).unwrap(),
        fixtures::manual().unwrap(),
        "run make -C scripts fixtures"
    );
}

/// For the samples, this checks the references against the statements. A fixture that a
/// user adds is left to `scripts/check`.
#[test]
fn our_fixtures_are_in_the_judges_format_and_bounds_and_have_the_references_answers() {
    let mut bytes = 0;
    for &problem in ALL {
        for name in (problem.fixtures)()
            .iter()
            .map(|made| made.name)
            .chain(["sample"])
        {
            let [input, expected] = fixture(problem, name);
            let (cases, name) = (problem.cases(&input).unwrap(), (problem.name, name));
            assert!(
                problem.in_bounds(&cases) && problem.input(&cases) == input,
                "{name:?}"
            );
            assert!(output(&cases) == expected, "{name:?}");
            bytes += input.len() + expected.len();
        }
    }
    assert!(bytes < 1_000_000);
}

#[test]
fn a_date_that_is_not_in_the_game_is_no_case() {
    for input in ["1 2001 11 5", "1 1900 2 29"] {
        assert_eq!(CALENDAR.cases(input), None);
    }
}

#[test]
fn the_bounds_turn_away_what_a_judge_would_not_hold() {
    let table = [
        (S_NIM, "1 1 1 1 10001 0"),
        (S_NIM, "1 1 0 0"),
        (MULTIPLICATION, "4294967295"),
        (EUCLID, "0 1 0 0"),
        (WYTHOFF, "1 1000000001"),
        (CHESS, "1 1 1 2"),
        (CHESS, &format!("1001 {}", "1 2 2 ".repeat(1001))),
    ];
    for (problem, input) in table {
        assert!(
            !problem.in_bounds(&problem.cases(input).unwrap()),
            "{input}"
        );
    }
}
