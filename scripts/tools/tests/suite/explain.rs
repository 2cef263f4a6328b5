//! `scripts/explain`: every move that it shows is legal, and keeps the outcome.

use crate::support::*;
use tools::problems::{sampling::Scale, AnyCase};
use tools::{project, rng::Rng};

/// The rules of the statements, on the judge's numbers. `moves` is S-Nim's set.
fn is_legal(problem: &Problem, moves: &[u64], from: &[u64], to: &[u64]) -> bool {
    let taken = Vec::from_iter(
        from.iter()
            .zip(to)
            .map(|(&a, &b)| i128::from(a) - i128::from(b)),
    );
    let queen = |a, b| a >= 0 && b >= 0 && a + b > 0 && (a == 0 || b == 0 || a == b);
    from.len() == to.len()
        && match (problem.name, from, &taken[..]) {
            ("poj1082", &[y, m, d], _) => {
                let month_ends = problem.case(&[y, m, d + 1]).is_err();
                let next = |day| [y + m / 12, m % 12 + 1, day];
                to == [y, m, d + 1] || to == next(d) || month_ends && to == next(1)
            }
            ("poj2505", [goal], _) => (2..=9).any(|factor| to == [goal.div_ceil(factor)]),
            ("poj2348", &[a, b], &[x, 0] | &[0, x]) => {
                x > 0
                    && x % i128::from(a.min(b)) == 0
                    && from[usize::from(taken[0] == 0)] == a.max(b)
            }
            ("poj1067", _, &[a, b]) | ("hdu5754", [4, ..], &[0, a, b]) => queen(a, b),
            ("hdu5754", [1, ..], &[0, a, b]) => queen(a, b) && a.max(b) == 1,
            ("hdu5754", [2, ..], &[0, a, b]) => queen(a, b) && a.min(b) == 0,
            ("hdu5754", [3, ..], &[0, 1, 2] | &[0, 2, 1]) => true,
            ("poj2960", _, _) => {
                let changes = Vec::from_iter(taken.iter().filter(|&&beads| beads != 0));
                moves.iter().any(|&s| changes == [&s.into()])
            }
            _ => false,
        }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split([' ', ','])
        .map_while(|word| word.parse().ok())
        .collect()
}

fn assert_explained(problem: &Problem, case: &AnyCase) {
    let (text, arguments) = (case.explanation(), case.arguments());
    let (moves, from) = match arguments
        .strip_prefix("--moves ")
        .and_then(|rest| rest.split_once(' '))
    {
        Some((moves, heaps)) => (numbers(moves), numbers(heaps)),
        None => (vec![], numbers(&arguments)),
    };
    let outcome = |position: &[u64]| match problem.with_moves {
        Some(explain) => explain(&moves, position).unwrap()[..3].to_string(),
        // After a move, the goal 1 has been reached.
        None if problem.name == "poj2505" && position == [1] => "Los".into(),
        None => problem.case(position).unwrap().explanation()[..3].into(),
    };
    let step = |from: &[u64], text: &str, left: &str| {
        let to = numbers(text);
        assert!(
            is_legal(problem, &moves, from, &to),
            "{arguments} -> {text}"
        );
        assert_eq!(outcome(&to), left, "{arguments} -> {text}");
        to
    };
    let word = text.split(' ').next().unwrap();
    assert!(
        text.lines()
            .next()
            .unwrap()
            .ends_with(&format!(": {}", case.answer())),
        "{text}"
    );
    assert_has(
        &text,
        &format!("So this position is {}.", word.to_lowercase()),
    );
    let best = text
        .lines()
        .find_map(|line| line.strip_prefix("move: ")?.split(" -> ").nth(1));
    match (word, best) {
        ("Won", Some(to)) => drop(step(&from, to, "Los")),
        ("Drawn", Some(to)) => drop(step(&from, to, "Dra")),
        ("Drawn", None) => assert!(from[1].min(from[2]) == 1 || from[1..] == [2, 2], "{text}"),
        ("Lost", None) => {
            for line in text.lines().filter(|line| line.starts_with("  ")) {
                let [_, first, second] = Vec::from_iter(line.split(" -> ")).try_into().unwrap();
                step(&step(&from, first, "Won"), second, "Los");
            }
        }
        _ => panic!("{arguments}: {text}"),
    }
}

#[test]
fn every_small_position_and_seeded_ones_up_to_the_largest() {
    for &problem in ALL {
        let (small, large) = match problem.name {
            "poj1082" => (37_197, 0),
            "poj2960" => (60, 6),
            "poj2505" => (3000, 40),
            _ => (8000, 3000),
        };
        let mut cases = Vec::from_iter((problem.ladders)().remove(0).take(small));
        for scale in [Scale::Judge, Scale::Extreme] {
            cases.extend(problem.generated(scale, large, &mut Rng(6)));
        }
        for case in cases {
            // A large S-Nim position costs a whole table each time.
            let columns = 0..if case.size() > 100 {
                1
            } else {
                case.answer().len()
            };
            let parts = Vec::from_iter(columns.filter_map(|column| case.part(column)));
            for position in if parts.is_empty() { vec![case] } else { parts } {
                assert_explained(problem, &position);
            }
        }
    }
}

#[test]
fn the_corners_of_each_range() {
    const TOP: u64 = u64::MAX;
    let pairs = [
        [0, 1],
        [1, 0],
        [TOP, TOP],
        [TOP, 0],
        [1, TOP],
        [TOP - 1, TOP],
    ];
    let mut table = vec![(CALENDAR, vec![2001, 11, 4]), (WYTHOFF, vec![0, 0])];
    table.extend([1, TOP].map(|goal| (MULTIPLICATION, vec![goal])));
    for [a, b] in pairs {
        table.extend([EUCLID, WYTHOFF].map(|problem| (problem, vec![a, b])));
        table.extend((1..=4).map(|piece| (CHESS, vec![piece, a.max(1), b.max(1)])));
    }
    for (problem, numbers) in table {
        assert_explained(problem, &problem.case(&numbers).unwrap());
    }
}

fn explain(words: &str) -> Ran {
    tool(
        &project::root(),
        &Vec::from_iter(["explain"].into_iter().chain(words.split_whitespace())),
    )
}

#[test]
fn each_page_shows_a_true_example() {
    for problem in ALL {
        let page = read(format!("{problem}/README.md"));
        let (_, example) = page.split_once("$ scripts/explain ").unwrap();
        let (words, shown) = example
            .split("```")
            .next()
            .unwrap()
            .split_once('\n')
            .unwrap();
        assert_eq!(explain(words).stdout, shown);
    }
}

#[test]
fn a_lost_position_with_few_moves_shows_the_answer_to_each() {
    let text = explain("poj1067 3 5").stdout;
    assert_eq!(
        text.lines()
            .filter(|line| line.contains(", then take"))
            .count(),
        3 + 5 + 3
    );
}

#[test]
fn with_no_numbers_it_prints_a_table() {
    assert_has(&explain("poj1067").stdout, "\n   3  .  .  .  .  .  L  .");
    assert_has(&explain("hdu5754").stdout, "\n   2  D  D  .  D");
    assert_has(
        &explain("poj2960 --moves 5,2").stdout,
        "\nvalue   0  0  1  1  0  2  1  0",
    );
}

#[test]
fn a_position_that_does_not_exist_is_refused() {
    let table = [
        ("", "name a problem"),
        ("poj1082 1900 2 29", "not a date"),
        ("poj1082 2001 11 5", "not a date"),
        ("poj1067 1", "expected a second pile"),
        ("poj1067 1 2 3", "no more numbers, found 3"),
        ("poj1067 -1 2", "found \"-1\""),
        ("poj1067 --moves 1 1 2", "takes no --moves"),
        ("poj2348 0 0", "ends the input"),
        ("poj2505 0", "expected a goal from 1"),
        ("poj2505 18446744073709551616", "expected a whole number"),
        ("hdu5754 5 2 2", "expected a piece from 1 to 4"),
        ("poj2960 5", "needs its moves"),
        ("poj2960 --moves 0,1", "expected a move from 1"),
        ("poj2960 --moves 1 1000001", "expected a heap"),
    ];
    for (words, message) in table {
        let ran = explain(words);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{words}");
        assert_has(&ran.stderr, message);
    }
}
