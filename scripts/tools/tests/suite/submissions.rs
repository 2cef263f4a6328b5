//! What holds for every main.rs: its text, and its answers beyond the judge's bounds.

use crate::support::*;
use tools::generate::{cases, Scale};
use tools::problem::Problem;
use tools::rng::Rng;
use tools::{picture, project, reference};

#[test]
fn the_input_and_output_block_is_the_same_in_all_six() {
    let block = |problem| {
        let source = read(project::source(problem));
        let start = source.find("\n// ---- Input and output").unwrap();
        source[start..source.find("\n// ---- Tests").unwrap()].to_string()
    };
    for problem in Problem::ALL {
        let (name, same) = (problem.name(), block(problem) == block(Problem::Wythoff));
        assert!(
            same,
            "{name} and poj1067 differ: run make -C scripts sync-io FROM=<the one you edited>"
        );
    }
}

#[test]
fn the_code_is_ascii_and_names_no_floating_point_type() {
    for problem in Problem::ALL {
        let source = read(project::source(problem));
        assert!(source.is_ascii(), "{problem:?}");
        for line in source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
        {
            assert!(
                !line.contains("f32") && !line.contains("f64"),
                "{problem:?}: {line}"
            );
        }
    }
}

#[test]
fn debug_and_release_builds_match_the_references_up_to_the_largest_numbers() {
    for problem in Problem::ALL {
        let count = match problem {
            Problem::SNim => 3,
            Problem::Multiplication => 1000,
            _ => 20_000,
        };
        let cases = cases(problem, Scale::Extreme, count, &mut Rng(3));
        let expected = reference::output(problem, &cases).unwrap();
        for binary in [debug_binary(problem), project::build(problem).unwrap()] {
            let ran = feed(&binary, problem.input(&cases));
            assert_eq!(
                (ran.status, ran.stderr.as_str(), ran.stdout.len()),
                (0, "", expected.len())
            );
            for ((actual, expected), case) in ran.stdout.lines().zip(expected.lines()).zip(&cases) {
                assert_eq!(actual, expected, "{problem:?} {case:?}");
            }
        }
    }
}

#[test]
fn the_pictures_are_current() {
    for problem in Problem::ALL {
        let current = read(picture::path(problem)) == picture::svg(problem).unwrap();
        assert!(current, "{problem:?}: run make -C scripts pictures");
    }
}
