//! The input and output contract of the README, on the built binaries.

use crate::support::*;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use tools::project;

const BLOCK: usize = 1 << 16;

fn solve(problem: &Problem, input: impl AsRef<[u8]>) -> Ran {
    feed(&debug_binary(problem), input)
}

fn clean(stdout: &str) -> Ran {
    Ran {
        status: 0,
        stdout: stdout.into(),
        stderr: String::new(),
    }
}

#[track_caller]
fn assert_rejected(problem: &Problem, input: &str, stdout: &str, message: &str) {
    let ran = solve(problem, input);
    assert_eq!((ran.status, ran.stdout.as_str()), (1, stdout), "{ran:?}");
    assert!(
        ran.stderr.starts_with(&format!("error: {message}")),
        "{ran:?}"
    );
    assert!(
        ran.stderr.lines().count() == 1 && ran.stderr.len() < 200,
        "{ran:?}"
    );
}

#[test]
fn a_sample_saved_in_another_way_reads_the_same() {
    for &problem in ALL {
        let [input, output] = fixture(problem, "sample");
        let mut variants = vec![
            input.trim_end().to_string(),
            format!("\u{feff}{input}"),
            format!("{}\x1a", input.trim_end()),
            format!("00{}", input.replace(' ', &format!(" {}", "0".repeat(40)))),
        ];
        variants
            .extend(["\r\n", "\r", " ", "\n\n \n", "\x0b\x0c"].map(|end| input.replace('\n', end)));
        variants.extend(
            [
                "\t",
                "  ",
                "\u{2003}",
                "\u{2009}",
                "\u{202f}",
                "\u{85}",
                "\u{a0}",
                "\u{3000}",
                " \u{a0}\u{3000}",
            ]
            .map(|gap| input.replace(' ', gap)),
        );
        for variant in variants {
            assert_eq!(solve(problem, &variant), clean(&output), "{variant:?}");
        }
    }
}

#[test]
fn anything_but_a_number_is_named_with_its_line_after_the_earlier_answers() {
    let expected = "line 3: expected a second pile from 0 to 18446744073709551615, found";
    let past_u64 = [
        "18446744073709551616",
        "99999999999999999999",
        "184467440737095516150",
        "18446744073709551620",
    ];
    let others = [
        "-3",
        "+3",
        "4.0",
        "2001-11-03",
        "Input",
        "1,2",
        "1e9",
        "007x",
        "7:",
        "/7",
        "\u{ff13}",
        "\u{53d6}\u{77f3}\u{5b50}",
    ];
    for word in past_u64.into_iter().chain(others) {
        for end in ["\n", "\r\n", "\r"] {
            let input = format!("1 2{end}{end}3 {word}{end}4 7{end}");
            assert_rejected(WYTHOFF, &input, "0\n", &format!("{expected} \"{word}\"\n"));
        }
    }
    assert_rejected(
        WYTHOFF,
        &"9".repeat(3 * BLOCK),
        "",
        "line 1: expected a pile",
    );
    // A long title is cut between two characters.
    let title = "\u{77f3}".repeat(10);
    assert_has(
        &solve(WYTHOFF, title.repeat(2)).stderr,
        &format!("found \"{title}\""),
    );
    for bytes in [&b"1 2\xc2"[..], b"1 \xa1\xa12\n"] {
        let ran = solve(WYTHOFF, bytes);
        assert!(
            ran.status == 1 && ran.stderr.contains("non-text bytes"),
            "{ran:?}"
        );
    }
}

#[test]
fn numbers_out_of_range_and_missing_numbers_are_errors() {
    #[rustfmt::skip]
    let table = [
        (CALENDAR, "", "", "line 1: expected a count of dates"),
        (CALENDAR, "2\n2001 11 3\n", "YES\n", "line 2: expected a year from 1900 to 2001, found the end"),
        (CALENDAR, "1\n1899 12 31", "", "line 2: expected a year from 1900 to 2001, found \"1899\""),
        (CALENDAR, "1\n2002 1 1", "", "line 2: expected a year"),
        (CALENDAR, "1\n2000 13 1", "", "line 2: expected a month from 1 to 12"),
        (CALENDAR, "1\n2000 0 1", "", "line 2: expected a month from 1 to 12"),
        (CALENDAR, "1\n2001 12 1", "", "line 2: expected a month from 1 to 11"),
        (CALENDAR, "1\n2001 11 5", "", "line 2: expected a day from 1 to 4"),
        (CALENDAR, "1\n1900 2 29", "", "line 2: expected a day from 1 to 28"),
        (CALENDAR, "1\n1950 4 31\n", "", "line 2: expected a day from 1 to 30"),
        (S_NIM, "256 1", "", "line 1: expected a count of moves from 0 to 255"),
        (S_NIM, "1 0", "", "line 1: expected a move from 1"),
        (S_NIM, "1 1\n2\n1 1\n1 1000001", "W\n", "line 4: expected a heap from 0 to 1000000"),
        (S_NIM, "1 1\n1\n1 1\n1 1\n2\n", "W\n", "line 5: expected a count of heaps"),
        (MULTIPLICATION, "2\n0\n", "Stan wins.\n", "line 2: expected a goal from 1"),
        (EUCLID, "1 1\n0\n", "Stan wins\n", "line 2: expected a second number"),
        (WYTHOFF, "1 2\n3", "0\n", "line 2: expected a second pile"),
        (CHESS, "", "", "line 1: expected a count of cases"),
        (CHESS, "2\n1 5 5\n5 5 5", "G\n", "line 3: expected a piece from 1 to 4"),
        (CHESS, "1\n1 0 5", "", "line 2: expected a count of rows from 1"),
        (CHESS, "1\n1 5 0", "", "line 2: expected a count of columns from 1"),
    ];
    for (problem, input, stdout, message) in table {
        assert_rejected(problem, input, stdout, message);
    }
}

#[test]
fn the_corners_of_each_range_have_answers() {
    #[rustfmt::skip]
    let table = [
        (CALENDAR, "0", ""),
        (S_NIM, "", ""),
        (S_NIM, "1 1 0 1 18446744073709551615 2 0 1 1000000", "\nLL\n"),
        (S_NIM, "1 1000000 2 1 999999 1 1000000", "LW\n"),
        (MULTIPLICATION, "", ""),
        (MULTIPLICATION, "1 18446744073709551615", "Stan wins.\nStan wins.\n"),
        (EUCLID, "", ""),
        (EUCLID, "0 5 5 0", "Ollie wins\nOllie wins\n"),
        (WYTHOFF, " \n", ""),
        (WYTHOFF, "0 0 0 1", "0\n1\n"),
        (CHESS, "4 1 1 1 2 1 1 3 1 1 4 1 1", "G\nG\nG\nG\n"),
    ];
    for (problem, input, stdout) in table {
        assert_eq!(solve(problem, input), clean(stdout), "{problem} {input}");
    }
}

#[test]
fn a_long_position_of_s_nim_counts_each_heap_once() {
    // With the move 1, the player to move wins if an odd count of the heaps is odd.
    // So a single odd heap wins, in whichever place and part of the position it stands.
    for count in [99, 100, 101, 200, 301] {
        let position = |odd: &[usize]| {
            let heap = |at| format!(" {}", 2 * at + usize::from(odd.contains(&at)));
            format!(" {count}{}", String::from_iter((0..count).map(heap)))
        };
        let one_odd = String::from_iter((0..count).map(|at| position(&[at])));
        let two_odd = position(&[0, count - 1]);
        let input = format!("1 1 {}{one_odd}{two_odd} 0", count + 1);
        let ran = feed(&debug_binary(S_NIM), input);
        assert_eq!((ran.status, ran.stdout), (0, "W".repeat(count) + "L\n"));
    }
}

#[test]
fn utf_16_is_named() {
    for &problem in ALL {
        for start in ["\u{feff}", "\u{feff}\n", ""] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let text = format!("{start}{}", fixture(problem, "sample")[0]);
                let ran = solve(problem, Vec::from_iter(text.encode_utf16().flat_map(order)));
                assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
                assert_has(&ran.stderr, "UTF-16");
            }
        }
    }
}

#[test]
fn input_after_the_last_case_costs_only_a_warning() {
    for problem in [CALENDAR, S_NIM, EUCLID, CHESS] {
        let [input, output] = fixture(problem, "sample");
        let stderr = format!(
            "warning: line {}: extra input ignored\n",
            input.lines().count() + 1
        );
        assert_eq!(
            solve(problem, input + "1 junk\n2\n"),
            Ran {
                stderr,
                ..clean(&output)
            }
        );
    }
}

#[test]
fn a_read_may_end_at_any_byte() {
    let text = "\u{feff}433494436\u{a0}701408732\r\n18446744073709551615\u{3000}007\r\r\n5 x";
    for split in 0..=text.len() {
        let input = "\n".repeat(BLOCK - split) + text;
        assert_rejected(
            WYTHOFF,
            &input,
            "0\n1\n",
            &format!("line {}: ", BLOCK - split + 4),
        );
    }
}

#[test]
fn output_may_outgrow_its_block_between_reads() {
    let input = "9 10 ".repeat(BLOCK);
    assert!(solve(MULTIPLICATION, input) == clean(&"Stan wins.\nOllie wins.\n".repeat(BLOCK)));
}

#[test]
fn each_answer_shows_before_the_program_waits() {
    let mut command = Command::new(debug_binary(WYTHOFF));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    for (typed, answer) in [
        (&b"1 2\n"[..], "0"),
        (b"1 1\n6 1", "1"),
        (b"0\n4\xe3", "0"),
        (b"\x80\x808\n", "1"),
    ] {
        stdin.write_all(typed).unwrap();
        assert_eq!(
            answers.recv_timeout(Duration::from_secs(60)).unwrap(),
            answer
        );
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let mut command = Command::new(debug_binary(MULTIPLICATION));
    command.stdin(file_of("9 ".repeat(4 * BLOCK).as_bytes()));
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 5])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn unreadable_input_is_an_error() {
    let ran = ran(Command::new(debug_binary(WYTHOFF)).stdin(File::open(project::root()).unwrap()));
    assert_eq!(ran.status, 1);
    assert_has(&ran.stderr, "cannot read the input");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn unwritable_output_is_an_error_and_no_panic() {
    let full = || File::options().write(true).open("/dev/full").unwrap();
    let mut command = Command::new(debug_binary(WYTHOFF));
    let first = ran(command.stdin(file_of(b"1 2\n")).stdout(full()));
    assert_eq!(first.status, 1);
    assert_has(&first.stderr, "cannot write the answers");
    assert_eq!(
        ran(command.stdin(file_of(b"1 2\n")).stderr(full())).status,
        1
    );
}

#[test]
fn memory_stays_under_4_mb_however_long_a_line_or_a_token_is() {
    let many = |text: &str| text.repeat(2_000_000);
    let table = [
        (CALENDAR, format!("2000000 {}", many("2000 1 1 "))),
        (
            S_NIM,
            format!("1 1 2000001 {} 2000000 {}", many("1 7 "), many("9 ")),
        ),
        (S_NIM, "2 1 700 1 1 1000 ".repeat(20_000)),
        (MULTIPLICATION, many("10\n")),
        (EUCLID, many("5 3 ")),
        (WYTHOFF, format!("{}1{}2", many("000"), many("   "))),
        (CHESS, format!("2000000 {}", many("4 5 5 "))),
    ];
    for (problem, input) in table {
        let kilobytes = peak(vec![project::build(problem.name).unwrap().into()], &input);
        assert!(
            (100..4000).contains(&kilobytes),
            "{problem} took {kilobytes} KB"
        );
    }
}
