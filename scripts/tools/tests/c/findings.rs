//! `--source` shows the line where a C or C++ program goes wrong, and no fault that it lacks.

use crate::source::{check_with, compilers, CLANG, GCC, LOOP, WINNER};
use crate::support::*;
use std::process::Command;
use tools::project;

/// The lines of the report that name the file, or guess. The input is 5000, and 1 is expected.
fn findings(commands: [&str; 2], name: &str, source: &str) -> Vec<String> {
    let (folder, bin) = (scratch(), scratch());
    folder.file(name, source).unwrap();
    for fixture in ["one", "two"] {
        project::write_pair(&folder.0.join("data"), fixture, "5000\n", "1\n").unwrap();
    }
    let words = ["check", "poj1000", "--source", name, "--fixtures", "data"];
    let ran = ran(tool_in(&folder.0, &words).env("PATH", compilers(&bin, commands)));
    assert!(ran.stdout.ends_with("\n0 passed, 2 failed\n"), "{ran:?}");
    let lines = ran.stdout.lines().map(str::trim);
    let told = lines.filter(|line| line.starts_with(name) || line.starts_with("possible causes"));
    told.map(String::from).collect()
}

/// Line 1 of each program is `top`, and `body` starts in line 2.
#[track_caller]
fn assert_finds(table: &[(&str, &str, &[&str])]) {
    for (top, body, expected) in table {
        let source = format!(
            "#include <cstdio>\n#include <vector>\n#line 1\n{top}\n\
             int main() {{ int n; scanf(\"%d\", &n); {body} }}"
        );
        for commands in [GCC, CLANG] {
            let found = findings(commands, "my $1.cpp", &source);
            assert_eq!(
                found.len(),
                expected.len(),
                "{commands:?} {source}\n{found:#?}"
            );
            for (line, part) in found.iter().zip(*expected) {
                assert_has(line, &format!("my $1.cpp:{part}"));
            }
        }
    }
}

/// 5000 calls fit in 2 MB if SIZE is small, but not with the sanitizers' frames.
const DEEP: &str = "int f(int n, int *p) { int a[SIZE], b[1], c[1], d[1], e[1], g[1]; \
    sscanf(\"\", \"%d%d%d%d%d%d\", a, b, c, d, e, g); return n ? f(n - 1, p) / 2 + 7 : *p; }";

#[test]
fn a_fault_is_shown_once_with_its_line() {
    #[rustfmt::skip]
    assert_finds(&[
        ("", "printf(\"%d\\n\", n * n * n);", &["2: signed integer overflow: "]),
        ("int a[9];", "a[n / 500] = 1;\nreturn a[n * 99999];", &["2: index 10 out", "3: index 499995000 out"]),
        ("", "return n / (n - 5000);", &["2: division by zero"]),
        ("", "std::vector<int> v(n);\nprintf(\"%d\\n\", v[n] == 1 ? 2 : 3);", &["3: an index or pointer outside a vector"]),
        ("", "std::vector<int> v(n);\nreturn v.at(n);", &["3: the program aborts here"]),
        ("", "sscanf(\"7\", \"%d\", (int *)n);", &["2: crash at a bad address"]),
    ]);
}

#[test]
fn a_harmless_fault_does_not_hide_the_one_that_ends_the_run() {
    let overflows =
        "printf(\"%d\", n * n * n);\nprintf(\"%d\", n * n * 999);\nreturn n % (n - 5000);";
    #[rustfmt::skip]
    assert_finds(&[
        ("", overflows, &["3: signed integer overflow", "4: division by zero"]),
        ("int a[5000], b[9], *p = a;", "printf(\"%d\", p[n]);\nreturn 1 / (n - 5000);", &["2: an index or pointer outside a global", "3: division by zero"]),
    ]);
}

#[test]
fn a_stack_overflow_is_named_only_if_the_real_stack_overflows() {
    let [small, large] = ["60", "200"].map(|size| DEEP.replace("SIZE", size));
    #[rustfmt::skip]
    assert_finds(&[
        (&large, "return f(n, &n);", &["1: stack overflow"]),
        (&small, "return f(-1, &n);", &["1: stack overflow"]),
        ("", "volatile int a[9999][9999]; a[0][0] = n;", &["2: stack overflow"]),
        (&small, "printf(\"%d\\n\", f(n, &n));", &[]),
        (&small, "return f(n, (int *)(n - 5000));", &["1: load of null pointer"]),
        ("void f(int *p, int n) { for (int i = 0; i < n; i++) sscanf(\"0\", \"%d\", p + i); }",
            "int a[9]; f(a, n * n);", &["1: an index or pointer outside a local array"]),
    ]);
}

#[test]
fn our_imitation_and_leaks_are_no_findings() {
    let source = "#include <stdio.h>\n#include <stdlib.h>\nvoid *volatile kept;
        int f() { kept = malloc(9); kept = 0; puts(\"0\"); }\nvoid main() { f(); }";
    for commands in [GCC, CLANG] {
        for name in ["a.c", "a.cpp"] {
            assert_eq!(findings(commands, name, source), [""; 0]);
        }
    }
}

#[test]
fn without_sanitizers_a_signal_gets_its_possible_causes() {
    let gcc = "case \"$*\" in *address*) exit 1; esac; gcc";
    let source = "volatile int zero; int main() { return 7 / zero; }";
    let found = findings([gcc, "g++"], "a.c", source);
    assert_has(&found[0], "possible causes of signal 8: a division");
}

#[test]
fn a_wrong_answer_lists_a_bad_index_before_an_earlier_overflow() {
    let body =
        "printf(\"%d\", n * n * n);\nprintf(\"%d\", n * n * 999);\nprintf(\"%d\", a[n / 500]);";
    let order = ["4: index 10 out", "2: signed integer overflow"];
    assert_finds(&[("int a[9], b[99];", body, &order)]);
}

/// A right solution of poj2505 that does `extra`, in line 7, before each answer.
fn right_but(extra: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <vector>\n#line 1\n{WINNER}
        volatile int nine = 9, sink; int a[9], b[99]; int main() {{ long long n;
        while (scanf(\"%lld\", &n) == 1) {{ {extra} puts(winner(n)); }} }}"
    )
}

#[test]
fn a_program_that_passes_is_warned_once_of_a_bad_index_or_pointer_and_of_nothing_else() {
    #[rustfmt::skip]
    let table = [
        ("sink = a[nine];\nsink = b[nine * 11];", "index 9 out of bounds"),
        ("if (n == 400) sink = a[nine];", "index 9 out of bounds"),
        ("sink = nine << 30; sink = nine * 999999999; sink = a[nine];", "index 9 out of bounds"),
        ("std::vector<int> v; v.reserve(99); v.push_back(1); sink = v[nine];", "an index or pointer past the size of a vector"),
        ("int *volatile p = new int[9]; delete[] p; sink = p[5];", "heap-use-after-free"),
        ("sink = nine << 30; sink = nine * 999999999; sink = (int)(1e99 * nine);", ""),
        ("std::vector<int> v; qsort(&v[0], 0, 4, (int (*)(const void *, const void *))puts);", ""),
        ("fprintf(stderr, \"%2000d\", nine);", ""),
    ];
    for (extra, fault) in table {
        for commands in [GCC, CLANG] {
            let ran = check_with(commands, "poj2505", "a.cpp", right_but(extra).as_bytes());
            assert!(ran.status == 0 && !ran.stdout.contains("a.cpp"), "{ran:?}");
            if fault.is_empty() {
                assert_eq!(ran.stderr, "", "{extra}");
                continue;
            }
            assert_has(&ran.stderr, &format!("warning: a.cpp:7: {fault}"));
            assert_has(&ran.stderr, "the judge may differ");
            assert_eq!(ran.stderr.lines().count(), 2, "{ran:?}");
        }
    }
}

#[test]
fn our_own_c_hears_nothing() {
    for &problem in ALL {
        let c = project::root().join(problem.name).join("submit.c");
        let mut check = tool_in(
            &project::root(),
            &["check", problem.name, "--time-limit", "60"],
        );
        let ran = ran(check.arg("--source").arg(c));
        assert_eq!((ran.status, &*ran.stderr), (0, ""), "{}", ran.stdout);
    }
}

#[test]
fn a_fault_is_shown_with_the_failure_that_has_it_and_then_there_is_no_hint() {
    let wrong = "if (n == 400) n = 200;";
    for (extra, faults, hints) in [("", 0, 1), ("sink = a[nine];", 1, 0)] {
        let source = right_but(&format!("{extra} {wrong}"));
        let ran = check_with(GCC, "poj2505", "a.cpp", source.as_bytes());
        assert!(
            ran.stdout.ends_with(" 1 failed\n") && ran.stderr.is_empty(),
            "{ran:?}"
        );
        let counts = ["a.cpp:7: index", "hint"].map(|part| ran.stdout.matches(part).count());
        assert_eq!(counts, [faults, hints], "{ran:?}");
    }
}

/// Asserts that there is one note with these words, and that no run follows it. Gives all text.
#[track_caller]
fn one_note(limit: &str, name: &str, body: &str, words: &str) -> String {
    let folder = scratch();
    let runs = folder.file("runs", "").unwrap();
    let source = format!(
        "#include <stdio.h>\n#include <stdlib.h>\nvolatile int nine = 9, a[9], b[99];
        int main() {{ puts(\"1\"); if (!getenv(\"PADDING\")) return 0;
        FILE *runs = fopen({runs:?}, \"a\"); putc('x', runs); fclose(runs); {body} }}"
    );
    folder.file("a.c", source).unwrap();
    for (fixture, expected) in [("a", "1\n"), ("b", "2\n"), ("c", "1\n")] {
        project::write_pair(&folder.0.join("data"), fixture, "", expected).unwrap();
    }
    let check = format!("{limit}\nexec \"$0\" check {name} --source a.c --fixtures data");
    let ran = ran(Command::new("sh")
        .args(["-c", &check, TOOL])
        .current_dir(&folder.0));
    assert!(ran.stdout.ends_with("\n2 passed, 1 failed\n"), "{ran:?}");
    assert_eq!(ran.stderr.matches("note: ").count(), 1, "{ran:?}");
    assert_has(&ran.stderr, words);
    assert!(read(runs).len() <= 1);
    ran.stdout + &ran.stderr
}

#[test]
fn a_sanitized_run_that_does_not_reach_its_end_gets_one_note_and_keeps_its_findings() {
    #[rustfmt::skip]
    let table = [
        ("for (;;) fprintf(stderr, \"%999d\", 1);", "wrote too much, and was stopped"),
        ("for (;;) printf(\"%999d\", 1);", "wrote too much, and was stopped"),
        ("for (;;) sleep(1);", "took too long, and was stopped"),
    ];
    for (rest, words) in table {
        let said = one_note("", "poj1000", &format!("nine = a[nine]; {rest}"), words);
        assert_has(&said, "warning: a.c:5: index 9 out of bounds");
    }
    let fills_a_file = "for (runs = fopen(\"log\", \"w\");;) fprintf(runs, \"%999d\", 1);";
    for body in ["abort();", fills_a_file] {
        one_note("ulimit -c 0", "poj1000", body, "broke off");
    }
    one_note("ulimit -v 4000000", "uva100", "", "cannot start");
}

#[test]
fn a_build_without_sanitizers_gets_one_note_whatever_the_verdict() {
    let gcc = "case \"$*\" in *address*) exit 1; esac; gcc";
    for (body, status) in [(LOOP, 0), ("", 1)] {
        let source = format!("{WINNER} int main() {{ {body} }}");
        let ran = check_with([gcc, "g++"], "poj2505", "a.c", source.as_bytes());
        assert_eq!((ran.status, ran.stderr.lines().count()), (status, 1));
        assert_has(&ran.stderr, "cannot build this file with its sanitizers");
    }
}

#[test]
fn a_fault_is_shown_even_if_its_line_is_not_known() {
    let no_lines = "f() { g++ \"$@\" -g0; }; f";
    let source = right_but("int *volatile p = new int[9]; sink = p[nine]; delete[] p;");
    let ran = check_with(["gcc", no_lines], "poj2505", "a.cpp", source.as_bytes());
    assert_has(
        &ran.stderr,
        "warning: a.cpp: in an unknown line: an index or pointer outside",
    );
}

#[test]
fn stress_shows_the_fault_on_the_smallest_input() {
    let folder = scratch();
    let source = format!(
        "{WINNER}\nint main() {{ long long n; while (scanf(\"%lld\", &n) == 1)
        puts(winner(n > 99999 ? n : (int)n * 65536 >> 16)); }}"
    );
    folder.file("a.c", source).unwrap();
    let ran = ran(&mut tool_in(
        &folder.0,
        &["stress", "poj2505", "--source", "a.c", "--rounds", "50"],
    ));
    assert_has(
        &ran.stdout,
        "why:\n    a.c:7: signed integer overflow: 52489 * 65536",
    );
}
