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

/// 5000 calls fit in 8 MB if SIZE is small, but not with the sanitizers' frames.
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
fn a_repeated_fault_names_its_own_line() {
    let folder = scratch();
    let source = "int *volatile nowhere;
        int up(int n) { volatile int a = n; return up(n + 1) + a; }
        int down(int n) { volatile int a = n; return down(n - 1) + a; }
        int main() { int n; scanf(\"%d\", &n); return n < 0 ? down(n) : n ? up(n) : *nowhere; }";
    folder.file("a.c", source).unwrap();
    for (name, input) in [("a", "1"), ("b", "0"), ("c", "1"), ("d", "-1"), ("e", "0")] {
        project::write_pair(&folder.0.join("data"), name, input, "").unwrap();
    }
    let words = ["check", "poj1000", "--source=a.c", "--fixtures=data"];
    let said = ran(&mut tool_in(&folder.0, &words)).stdout;
    let told = Vec::from_iter(said.lines().filter(|line| line.contains("a.c:")));
    let expected = [
        "a.c:2: stack overflow",
        "a.c:4: load of null pointer",
        "the same fault as before: a.c:2",
        "a.c:3: stack overflow",
        "the same fault as before: a.c:4",
    ];
    assert_eq!(told.len(), expected.len(), "{said}");
    for (line, part) in told.iter().zip(expected) {
        assert_has(line, part);
    }
}

#[test]
fn a_table_that_is_ten_times_too_short_crashes_as_it_does_without_our_files() {
    let source = "int table[1000];\nint main() { int n, i; scanf(\"%d\", &n);
        for (i = 0; i < 2 * n; i++) table[i] = i; return puts(\"1\") < table[0]; }";
    for commands in [GCC, CLANG] {
        assert_has(
            &findings(commands, "a.c", source)[0],
            "a.c:3: index 1000 out",
        );
    }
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
    let [small, large] = ["380", "800"].map(|size| DEEP.replace("SIZE", size));
    #[rustfmt::skip]
    assert_finds(&[
        (&large, "return f(n, &n);", &["1: stack overflow"]),
        (&small, "return f(-1, &n);", &["1: stack overflow"]),
        ("", "volatile int a[2048][2048]; a[0][0] = n;", &["2: stack overflow"]),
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
        ("if (n == 400) sink = a[nine];", "index 9 out of bounds"),
        ("sink = nine << 30; sink = nine * 999999999; sink = a[nine];", "index 9 out of bounds"),
        ("std::vector<int> v; v.reserve(99); v.push_back(1); sink = v[nine];", "an index or pointer past the size of a vector"),
        ("int *volatile p = new int[9]; delete[] p; sink = p[5];", "a pointer to memory that has been freed"),
        ("sink = nine << 30; sink = nine * 999999999; sink = (int)(1e99 * nine);", ""),
        ("std::vector<int> v; qsort(&v[0], 0, 4, (int (*)(const void *, const void *))puts);", ""),
        ("fprintf(stderr, \"%2000d\", nine);", ""),
        ("if (getenv(\"PADDING\")) sscanf(\"7\", \"%d\", (int *)(long)(nine * 4));", "crash at a bad address"),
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
            assert_has(&ran.stderr, "the judge may differ, because its memory");
            assert_eq!(ran.stderr.lines().count(), 2, "{ran:?}");
        }
    }
}

#[test]
fn a_global_with_the_name_of_a_unix_function_does_not_stop_the_sanitizers() {
    let names = "int mmap[4][4], munmap, mprotect, madvise, sigaction, readlink;";
    let source = format!("{names}\n{}", right_but("mmap[0][nine - 5] = 1;"));
    for commands in [GCC, CLANG] {
        let ran = check_with(commands, "poj2505", "a.cpp", source.as_bytes());
        assert_has(&ran.stderr, "warning: a.cpp:7: index 4 out of bounds");
        assert_eq!((ran.status, ran.stderr.lines().count()), (0, 2), "{ran:?}");
    }
}

#[test]
fn our_own_c_hears_nothing() {
    for &problem in ALL {
        let c = project::root().join(problem.name).join("submit.c");
        let mut check = tool_in(&project::root(), &["check", problem.name, PLENTY_OF_TIME]);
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
        ("for (;;) nine = 9;", "took too long, and was stopped"),
    ];
    for (rest, words) in table {
        let said = one_note("", "poj1000", &format!("nine = a[nine]; {rest}"), words);
        assert_has(&said, "warning: a.c:5: index 9 out of bounds");
    }
    let fills_a_file = "for (runs = fopen(\"log\", \"w\");;) fprintf(runs, \"%999d\", 1);";
    for body in ["abort();", fills_a_file] {
        one_note("ulimit -c 0", "poj1000", body, "broke off");
    }
    let fills_memory = "for (int i = 0; i < 700 << 20; i += 4096) { static volatile char big[700 << 20]; big[i] = 1; }";
    one_note("", "uva100", fills_memory, "used too much memory");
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

/// As with a compiler that is installed in a folder of the user's.
#[test]
fn the_second_run_finds_its_libraries_and_its_symbolizer_by_the_users_variables() {
    let (folder, bin) = (scratch(), scratch());
    let library = compile(&bin, "int mine;", "gcc -m32 -shared");
    std::fs::rename(library, bin.0.join("libmine.so")).unwrap();
    let flags = format!("-L{:?} -Wl,--no-as-needed -lmine", bin.0);
    let clang = format!("case \"$*\" in *address*) set -- \"$@\" {flags}; esac; clang");
    let (symbolizer, mark) = (folder.0.join("llvm-symbolizer"), folder.0.join("used"));
    write_script(
        &symbolizer,
        &format!(": >{mark:?}; exec llvm-symbolizer \"$@\""),
    );
    let source = "int a[9], b[99], *volatile p = a;\nint main() { return p[9] + 7; }";
    folder.file("a.c", source).unwrap();
    project::write_pair(&folder.0.join("data"), "one", "", "").unwrap();
    let words = ["check", "poj1000", "--source", "a.c", "--fixtures", "data"];
    let ran = ran(tool_in(&folder.0, &words)
        .env("PATH", compilers(&bin, [&clang, "clang++"]))
        .env("LD_LIBRARY_PATH", &bin.0)
        .env("ASAN_SYMBOLIZER_PATH", symbolizer));
    assert_has(&ran.stdout, "a.c:2: an index or pointer outside a global");
    assert!(mark.exists());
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
    let words = ["stress", "poj2505", "--source", "a.c", "--rounds", "50"];
    let ran = ran(tool_in(&folder.0, &words).arg(PLENTY_OF_TIME));
    assert_has(
        &ran.stdout,
        "why:\n    a.c:7: signed integer overflow: 52489 * 65536",
    );
}

#[test]
fn stress_blames_the_count_of_cases_only_if_it_finds_no_fault() {
    for (fault, is_blamed) in [("", true), ("count *= 2000000000;", false)] {
        let folder = scratch();
        let source = format!(
            "#define main solve\n{}#undef main
            volatile int count; int main() {{ scanf(\"%d\", (int *)&count); rewind(stdin);
            if (count > 1) {{ {fault} for (;;) sleep(1); }} return solve(); }}",
            c_file(CHESS)
        );
        folder.file("a.c", source).unwrap();
        let words = ["stress", "hdu5754", "--source", "a.c", "--rounds", "9"];
        let said = ran(&mut tool_in(&folder.0, &words)).stdout;
        assert_has(&said, "\nTLE ");
        let reasons = ["the statement allows", "overflow"].map(|it| said.contains(it));
        assert_eq!(reasons, [is_blamed, !is_blamed], "{said}");
    }
}

#[test]
fn a_pass_shows_two_findings_so_that_a_harmless_one_hides_no_other() {
    let extra = "sink = a[nine];\nif (n == 400) { sink = b[nine * 11];\nsink = b[nine * 11 + 1]; }";
    for commands in [GCC, CLANG] {
        let said = check_with(commands, "poj2505", "a.cpp", right_but(extra).as_bytes()).stderr;
        let lines = Vec::from_iter(said.lines().step_by(2).map(|line| &line[..23]));
        assert_eq!(
            lines,
            ["warning: a.cpp:7: index", "warning: a.cpp:8: index"]
        );
    }
}

/// These land in other good memory, so only GCC's check of an object's size sees them.
#[test]
fn a_pointer_that_jumps_past_the_guards_is_found() {
    for (access, words) in [
        ("sink = *p;", "load of address"),
        ("*p = 0;", "store to address"),
    ] {
        let extra = format!(
            "static int x[999], y[9], z[999]; sink = x[nine]++ + z[nine]++;\
            int *p = y; p += nine * 50; {access} sink = y[nine - 1]++;"
        );
        let ran = check_with(GCC, "poj2505", "a.cpp", right_but(&extra).as_bytes());
        assert_has(&ran.stderr, &format!("warning: a.cpp:7: {words}"));
    }
}

#[test]
fn an_overlapping_copy_is_not_blamed_on_the_layout_of_memory() {
    let extra = "static char s[99] = \"abcdef\"; char *volatile t = s + 1; __builtin_strcpy(s, t);";
    for commands in [GCC, CLANG] {
        let ran = check_with(commands, "poj2505", "a.cpp", right_but(extra).as_bytes());
        let said = "warning: a.cpp:7: strcpy-param-overlap\n    \
            poj2505/sample passed here, but the judge may differ\n";
        assert_eq!((ran.status, &*ran.stderr), (0, said));
    }
}

#[test]
fn a_programs_own_text_is_no_finding() {
    let text = r#"const char *s = "main.cpp:1:1: runtime error: index 5 out of bounds\n    #0 0x1 in main main.cpp:1\n==1==ERROR: AddressSanitizer: SEGV on 0\nmain.cpp:1:1: runtime error: "; int a[9], b[99];"#;
    let prints = "fputs(s, stdout); fflush(stdout); fputs(s, stderr);";
    let then_fails = format!("{prints} printf(\"%d\", a[n / 500]);");
    assert_finds(&[
        (text, prints, &[]),
        (text, &then_fails, &["2: index 10 out"]),
    ]);
}

#[test]
fn the_sanitized_run_reads_the_numbers_that_the_real_one_read() {
    let body = "sscanf(\"4294967306\", \"%d\", &n); printf(\"%d\", a[n]);";
    assert_finds(&[("int a[9], b[99];", body, &["2: index 10 out"])]);
}

#[test]
fn a_common_array_is_guarded_and_a_failed_allocation_has_its_line() {
    let source = "int a[9], b[99], *volatile p = a;\nint main() { return p[9] + 7; }";
    let found = findings(["gcc -fcommon", "g++"], "a.c", source);
    assert_has(&found[0], "a.c:2: an index or pointer outside a global");
    // It fails at once, in a library's line. A vector would first fill gigabytes.
    let library = "#line 1 \"library.h\"
        char *volatile kept; __attribute__((noinline)) void take(unsigned n) { kept = new char[n]; }
        #line 1 \"main.cpp\"\n";
    assert_finds(&[(library, "take(n * 858000u);", &["2: "])]);
}

#[test]
fn a_sanitized_build_that_takes_too_long_is_stopped_with_the_one_note() {
    let gcc = "case \"$*\" in *-g1*address*) while :; do :; done; esac; gcc";
    let source = format!("{WINNER} int main() {{ {LOOP} }}");
    let ran = check_with([gcc, "g++"], "poj2505", "a.c", source.as_bytes());
    assert_eq!((ran.status, ran.stderr.lines().count()), (0, 1));
    assert_has(&ran.stderr, "the build with sanitizers took over 20 s");
}

#[test]
fn a_run_that_we_stopped_gets_one_short_run_with_no_note() {
    for endless in ["for (;;) sink = 0;", "for (;;) puts(\"more\");"] {
        let folder = scratch();
        let runs = folder.file("runs", "").unwrap();
        let extra = format!(
            "if (n == 9 || n == 400) {{ if (getenv(\"PADDING\")) {{ FILE *runs = fopen({runs:?}, \"a\"); \
            putc('x', runs); fclose(runs); }} sink = nine * 999999999; {endless} }}
            if (n == 17) sink = a[nine];"
        );
        folder.file("a.cpp", right_but(&extra)).unwrap();
        for (name, input) in [("a", "9\n2\n"), ("b", "400\n2\n"), ("c", "17\n")] {
            project::write_pair(&folder.0.join("data"), name, input, "Ollie wins.\n").unwrap();
        }
        let words = [
            "check",
            "poj2505",
            "--source",
            "a.cpp",
            "--fixtures",
            "data",
        ];
        let ran = ran(tool_in(&folder.0, &words).arg("--time-limit=0.3"));
        assert_has(&ran.stdout, "    a.cpp:7: signed integer overflow");
        assert!(
            !ran.stdout.contains("cases") && !ran.stderr.contains("note"),
            "{ran:?}"
        );
        assert_has(&ran.stderr, "warning: a.cpp:8: index 9");
        assert_eq!(read(runs), "x");
    }
}

#[test]
fn a_failure_shows_up_to_two_warnings_once_and_a_pass_none() {
    let (format, unset) = ("printf(\"%.0s\", 0);", "int x; sink = x;");
    let no_return = "struct S { static int f() { sink = 1; } }; S::f();";
    let all = format!("{format}\n{unset}\n{no_return}");
    #[rustfmt::skip]
    let table: [(&str, &[&str]); 5] = [
        (format, &["format"]),
        (unset, &["uninitialized"]),
        (no_return, &["non-void"]),
        (&all, &["", ""]),
        ("int unused; if (sink = 0) sink == 1;", &[]),
    ];
    for commands in [GCC, CLANG] {
        for (extra, expected) in table {
            let source = right_but(&format!(
                "if (nine < 0) {{ {extra} }} if (n == 400) n = 200;"
            ));
            let said = check_with(commands, "poj2505", "a.cpp", source.as_bytes()).stdout;
            let warnings = Vec::from_iter(said.lines().filter(|line| line.contains("warns")));
            assert_eq!(warnings.len(), expected.len(), "{said}");
            for (warning, words) in warnings.iter().zip(expected) {
                assert!(
                    warning.starts_with("    the compiler warns: a.cpp:")
                        && warning.contains(words),
                    "{said}"
                );
            }
            assert_eq!(said.contains("hint"), expected.is_empty(), "{said}");
        }
        let right = right_but(&format!("if (nine < 0) {{ {all} }}"));
        let ran = check_with(commands, "poj2505", "a.cpp", right.as_bytes());
        assert!(ran.status == 0 && !(ran.stdout + &ran.stderr).contains("warn"));

        let crashes = "int f() { }\nint g() { return; } int main() { f(); abort(); }";
        let said = check_with(commands, "poj2505", "a.c", crashes.as_bytes()).stdout;
        assert_eq!(
            said.matches("the compiler warns: a.c:1: ").count(),
            1,
            "{said}"
        );
        assert!(!said.contains("warns: a.c:2"), "{said}");
    }
}
