//! The six C files, as committed and as `scripts/to-c` makes them now.

use crate::support::*;
use std::process::Command;
use tools::problems::sampling::Scale;
use tools::project;
use tools::rng::Rng;

pub const COMPILERS: [&str; 5] = [
    "gcc -m32 -O1 -std=c89 -pedantic-errors -Wno-long-long -fno-asm",
    "g++ -m32 -std=c++98 -x c++",
    "gcc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all",
    "g++ -O2 -std=c++17 -Werror=register -x c++",
    "tcc",
];

#[test]
fn each_file_is_small_plain_and_the_same_every_time() {
    for &problem in ALL {
        let made = || succeeds(Command::new(TOOL).args(["to-c", problem.name]));
        let (c, source) = (
            made(),
            project::read_text(&project::source(problem.name)).unwrap(),
        );
        assert!(c.is_ascii());
        assert!(c.lines().all(|line| line.len() <= 100) && !c.contains("#pragma"));
        let header = source.lines().map_while(|line| line.strip_prefix("//!"));
        let header = Vec::from_iter(header.map(|line| line.strip_prefix(' ').unwrap_or(line)));
        assert!(c.starts_with(&format!("/* {}\n", header.join("\n"))));
        assert_has(&c, &format!("{}/src/main.rs", problem.name));
        let includes = Vec::from_iter(c.lines().filter_map(|line| line.strip_prefix("#include ")));
        assert_eq!(includes, ["<stdio.h>", "<stdlib.h>", "<string.h>"]);
        assert!(c == made());
        let memory = match problem.name {
            "poj2960" => "--memory-limit 8000 ",
            _ => "",
        };
        assert_has(&c, &format!("keeps: {memory}--usize-bits 32\n"));
        assert_has(&c_file(problem), &tools::to_c::fingerprint(&source));
        let scratch = scratch();
        crate::library::built_library();
        let wide = succeeds(Command::new(TOOL).args(["to-c", problem.name, "--usize-bits=64"]));
        assert!(!wide.contains("usize has 32 bits"));
        for c in [c, wide] {
            compile(&scratch, &c, "tcc");
            assert_passes_fixtures(problem, "./submit.exe", &scratch.0);
        }
    }
}

#[test]
fn each_file_passes_the_fixtures_and_does_what_the_rust_does() {
    for &problem in ALL {
        let (rng, sample) = (&mut Rng(4), &fixture(problem, "sample")[0]);
        let count = if problem.name == "poj2960" { 4 } else { 20_000 };
        let scales = [
            Scale::Tiny,
            Scale::Judge,
            Scale::Extreme,
            Scale::Extreme,
            Scale::Extreme,
        ];
        let mut inputs =
            Vec::from(scales.map(|scale| problem.input(&problem.generated(scale, count, rng))));
        inputs.extend((0..sample.len()).map(|length| sample[..length].to_string()));
        for odd in [
            "\u{a0}",
            "\u{3000}\u{feff}",
            "\r\n\x1a",
            " -",
            "\0",
            " 18446744073709551616 ",
            &" 0".repeat(9),
        ] {
            inputs.extend([sample.replace(' ', odd), format!("{sample}{odd}")]);
        }
        inputs.push(sample.replace(' ', &format!(" {}", "0".repeat(70_000))));
        let rust = project::build(problem.name).unwrap();
        let expected = Vec::from_iter(inputs.iter().map(|input| Ran {
            stderr: String::new(),
            ..feed(&rust, input)
        }));

        let (c, scratch) = (c_file(problem), scratch());
        for compiler in COMPILERS {
            let binary = compile(&scratch, &c, compiler);
            assert_passes_fixtures(problem, "./submit.exe", &scratch.0);
            for (index, (input, expected)) in inputs.iter().zip(&expected).enumerate() {
                let actual = feed(&binary, input);
                assert!(
                    actual == *expected,
                    "{problem}, {compiler}, input {index}: {}",
                    actual.stderr
                );
            }
        }
    }
}

/// The C has words of 32 bits, so its sieve changes its method at other lengths than the Rust's.
#[test]
fn s_nim_matches_the_reference_on_both_sides_of_each_switch() {
    let mut sets = Vec::from([31, 32, 33, 64, 255].map(|count| Vec::from_iter(1..=count)));
    for edge in [32, 64, 128, 300] {
        let mut set = Vec::from_iter(1..if edge == 300 { 28 } else { 10 });
        set.extend([edge - 1, edge, edge + 1]);
        sets.push(set);
    }
    let heaps = [0, 9, 310, 311, 330, 2000, 9000, 9001, 12_000].map(|heap| heap..heap + 40);
    let positions = Vec::from_iter(
        heaps
            .into_iter()
            .flatten()
            .flat_map(|heap| [2, heap, heap / 3]),
    );
    let cases = Vec::from_iter(sets.iter().map(|set| {
        let numbers = [
            &[set.len() as u64],
            &set[..],
            &[positions.len() as u64 / 3],
            &positions,
        ];
        S_NIM.case(&numbers.concat()).unwrap()
    }));
    let scratch = scratch();
    let binary = compile(&scratch, &c_file(S_NIM), COMPILERS[0]);
    assert!(feed(&binary, S_NIM.input(&cases)).stdout == tools::problems::output(&cases));
}

#[test]
fn memory_is_reused_from_case_to_case() {
    let scratch = scratch();
    let growing = "2 1 700 1 6 1 11 101 1001 10001 1000000\n".repeat(30);
    let binary = compile(&scratch, &c_file(S_NIM), COMPILERS[0]);
    let kilobytes = peak(
        vec![binary.into()],
        &(growing + &"1 1 1 1 100\n".repeat(100_000)),
    );
    assert!(kilobytes < 5000, "{kilobytes}");
}
