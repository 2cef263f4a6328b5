//! The fixture folder: right, current, fair to any solution, small and described.

use crate::support::*;
use tools::problem::Problem;
use tools::{check, fixtures, project, reference};

#[test]
fn generated_fixtures_are_what_the_generators_make_today() {
    for problem in Problem::ALL {
        for (name, cases) in fixtures::generated(problem) {
            let current = fixture(problem, name)[0] == problem.input(&cases);
            assert!(current, "{problem:?} {name}: run make -C scripts fixtures");
        }
    }
}

/// For the samples, this checks the references against the statements.
#[test]
fn every_fixture_is_in_the_judges_format_and_bounds_and_has_the_references_answers() {
    let (manual, mut bytes) = (read("fixtures/README.md"), 0);
    for problem in Problem::ALL {
        for path in
            check::inputs_in(&project::root().join("fixtures").join(problem.name())).unwrap()
        {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let [input, output] = fixture(problem, name);
            let cases = problem.cases(&input).unwrap();
            assert!(
                problem.judge_allows(&cases) && problem.input(&cases) == input,
                "{path:?}"
            );
            assert!(
                reference::output(problem, &cases).unwrap() == output,
                "{path:?}"
            );
            let folder = if ["sample", "random"].contains(&name) {
                "*"
            } else {
                problem.name()
            };
            assert_has(&manual, &format!("| `{folder}/{name}` |"));
            bytes += input.len() + output.len();
        }
    }
    assert!(bytes < 1_000_000);
}

#[test]
fn the_bounds_turn_away_what_a_judge_would_not_hold() {
    let table = [
        (Problem::Calendar, "1 2001 11 5"),
        (Problem::SNim, "1 1 1 1 10001 0"),
        (Problem::SNim, "1 1 0 0"),
        (Problem::Multiplication, "4294967295"),
        (Problem::Euclid, "0 1 0 0"),
        (Problem::Wythoff, "1 1000000001"),
        (Problem::Chess, "1 1 1 2"),
        (Problem::Chess, &format!("1001 {}", "1 2 2 ".repeat(1001))),
    ];
    for (problem, input) in table {
        assert!(
            !problem.judge_allows(&problem.cases(input).unwrap()),
            "{input}"
        );
    }
}
