//! Checks that the fixtures reject plausible wrong solutions. Each folder lists its own.

use super::game::{Outcome, Position};
use super::{AnyCase, Problem};

/// The fixture, the mistake, and a solver that makes it.
type Mistake<'a, Solver> = (&'a str, &'a str, &'a Solver);

pub const PHI: f64 = 1.618_033_988_749_895;

/// The cases and the output of a committed fixture.
pub fn fixture(problem: &Problem, name: &str) -> (Vec<AnyCase>, String) {
    let folder = crate::project::root().join("fixtures").join(problem.name);
    let read = |end| std::fs::read_to_string(folder.join(format!("{name}.{end}"))).unwrap();
    (problem.cases(&read("in")).unwrap(), read("out"))
}

#[track_caller]
pub fn assert_rejected(
    problem: &Problem,
    name: &str,
    mistake: &str,
    solver: impl Fn(&[AnyCase]) -> String,
) {
    let (cases, output) = fixture(problem, name);
    let given = solver(&cases);
    assert!(
        given != output,
        "{}/{name} lets this through: {mistake}",
        problem.name
    );
    // A solver that is simply broken would prove nothing.
    let right = answers(&given).zip(answers(&output)).any(|(a, b)| a == b);
    assert!(
        right || answers(&output).count() == 1,
        "never right: {mistake}"
    );
}

/// An answer is a line, or one letter of S-Nim's line.
pub fn answers(output: &str) -> impl Iterator<Item = &str> {
    output
        .lines()
        .flat_map(|line| line.split_inclusive(['W', 'L']))
}

/// For a problem whose case is one position `P`, written as N numbers.
pub fn assert_all_rejected<P: Position, const N: usize, T: Into<Outcome>>(
    problem: &Problem,
    mistakes: &[Mistake<dyn Fn([u64; N]) -> T + '_>],
) {
    for (name, mistake, solver) in mistakes {
        let answer = |case: &AnyCase| {
            let outcome = solver(case.rows().concat().try_into().unwrap()).into();
            P::ANSWERS[outcome as usize].to_string() + "\n"
        };
        assert_rejected(problem, name, mistake, |cases| {
            cases.iter().map(answer).collect()
        });
    }
}

#[test]
#[should_panic(expected = "never right")]
fn a_solver_with_every_letter_wrong_does_not_count() {
    assert_rejected(&super::poj2960::PROBLEM, "sample", "", |_| {
        "WLL\nLLW\n".into()
    });
}
