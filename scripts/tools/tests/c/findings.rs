//! `--source` shows the line where a C or C++ program goes wrong, and no fault that it lacks.

use crate::source::{check_with, compilers, CLANG, GCC, LOOP, WINNER};
use crate::support::*;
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
fn a_passing_program_is_not_built_again_whatever_its_faults() {
    let gcc = "case \"$*\" in *address*) exit 1; esac; gcc";
    let source = format!("{WINNER} volatile int big = 1 << 30; int main() {{ big *= 2; {LOOP} }}");
    let ran = check_with([gcc, "g++"], "poj2505", "a.c", source.as_bytes());
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    let wrong = check_with([gcc, "g++"], "poj2505", "a.c", b"int main() {}");
    assert_eq!(wrong.stderr.matches("its sanitizers").count(), 1);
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
