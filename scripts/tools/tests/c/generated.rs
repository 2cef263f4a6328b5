//! The committed C files, and `scripts/to-c` from end to end.

use crate::support::*;
use std::path::Path;
use std::process::Command;
use tools::problems::sampling::Scale;
use tools::project;
use tools::rng::Rng;
use tools::to_c;

const COMPILERS: [&str; 5] = [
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
        let (c, source) = (made(), read(project::source(problem.name)));
        assert!(c.is_ascii());
        assert!(c.lines().all(|line| line.len() <= 100) && !c.contains("#pragma"));
        let header = source.lines().map_while(|line| line.strip_prefix("//!"));
        let header = Vec::from_iter(header.map(|line| line.strip_prefix(' ').unwrap_or(line)));
        assert!(c.starts_with(&format!("/* {}\n", header.join("\n"))));
        assert_has(&c, &format!("{}/src/main.rs", problem.name));
        let includes = Vec::from_iter(c.lines().filter_map(|line| line.strip_prefix("#include ")));
        assert_eq!(includes, ["<stdio.h>", "<stdlib.h>", "<string.h>"]);
        assert!(c == made());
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

#[test]
fn every_integer_operation_does_what_it_does_in_rust() {
    let edges = [0, 7, 8, 15, 16, 31, 32, 63].map(|bit| 1u64 << bit);
    let mut numbers = Vec::from_iter(
        edges
            .iter()
            .flat_map(|&edge| [edge - 1, edge, edge.wrapping_neg()]),
    );
    let mut rng = Rng(5);
    numbers.extend((0..20).map(|_| rng.word()));
    let pairs = numbers
        .iter()
        .flat_map(|a| numbers.iter().flat_map(move |b| [a, b]));
    let input = Vec::from_iter(pairs.flat_map(|number| number.to_le_bytes()));
    let output = |binary: &Path| {
        let output = Command::new(binary)
            .stdin(file_of(&input))
            .output()
            .unwrap();
        (output.status.code(), output.stdout)
    };

    let (source, scratch) = (
        project::root().join("scripts/tools/tests/programs/operations.rs"),
        scratch(),
    );
    let native = scratch.0.join("native");
    succeeds(
        Command::new("rustc")
            .args(["--edition=2021", "-o"])
            .arg(&native)
            .arg(&source),
    );
    let expected = output(&native);
    assert!(expected.0 == Some(101) && expected.1.len() > input.len());
    let c = to_c::convert("operations.rs", &read(source)).unwrap();
    for compiler in COMPILERS {
        assert!(
            output(&compile(&scratch, &c, compiler)) == expected,
            "{compiler}"
        );
    }
}

#[test]
fn an_unsupported_part_of_std_is_named() {
    for (statement, named) in [("println!();", "println"), ("std::fs::read(\"x\");", "fs")] {
        let error = to_c::convert("main.rs", &format!("fn main() {{ {statement} }}")).unwrap_err();
        assert_has(&error, "the part of std that to-c supports");
        assert_has(&error, &format!("`{named}`"));
    }
}
