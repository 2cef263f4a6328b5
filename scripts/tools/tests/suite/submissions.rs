//! What holds for every main.rs: its text, and its answers beyond the judge's bounds.

use crate::support::*;
use tools::commands::{pictures, sync_io};
use tools::problems::sampling::Scale;
use tools::rng::Rng;
use tools::{problems::output, project};

#[test]
fn the_input_and_output_block_is_the_same_in_all_six() {
    let block = |problem| sync_io::parts(problem).unwrap()[1].clone();
    assert_has(block(WYTHOFF).lines().next().unwrap(), "helpers above");
    for &problem in ALL {
        let (name, same) = (problem.name, block(problem) == block(WYTHOFF));
        assert!(
            same,
            "{name} and poj1067 differ: run make -C scripts sync-io FROM=<the one you edited>"
        );
    }
}

#[test]
fn the_code_is_ascii_and_names_no_floating_point_type() {
    for &problem in ALL {
        let source = read(project::source(problem.name));
        assert!(source.is_ascii(), "{problem}");
        for line in source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
        {
            assert!(
                !line.contains("f32") && !line.contains("f64"),
                "{problem}: {line}"
            );
        }
    }
}

#[test]
fn debug_and_release_builds_match_the_references_up_to_the_largest_numbers() {
    for &problem in ALL {
        let count = match problem.name {
            "poj2960" => 3,
            "poj2505" => 1000,
            _ => 20_000,
        };
        let cases = problem.generated(Scale::Extreme, count, &mut Rng(3));
        let expected = output(&cases);
        for binary in [debug_binary(problem), project::build(problem.name).unwrap()] {
            let ran = feed(&binary, problem.input(&cases));
            assert_eq!(
                (ran.status, ran.stderr.as_str(), ran.stdout.len()),
                (0, "", expected.len())
            );
            for ((actual, expected), case) in ran.stdout.lines().zip(expected.lines()).zip(&cases) {
                assert_eq!(actual, expected, "{problem} {case:?}");
            }
        }
    }
}

#[test]
fn the_pictures_are_current() {
    for &problem in ALL {
        let current = read(pictures::path(problem)) == pictures::svg(problem);
        assert!(current, "{problem}: run make -C scripts pictures");
    }
}

#[test]
fn a_long_answer_and_formatted_text_come_out_in_order() {
    let [source, input, output] = edited_euclid();
    assert!(feed(&native(&scratch(), &source), input).stdout == output);
}
