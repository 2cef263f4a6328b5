//! `--source` on C and C++: the verdict that the named site would give.

use crate::support::*;
use std::fs;
use std::process::Command;
use tools::project::Scratch;

/// The two parts of a right solution of poj2505.
const WINNER: &str = "static const char *winner(long long goal) {
    long long end = 9;
    for (; goal > 2 * end; end *= 18) {}
    return goal > end ? \"Ollie wins.\" : \"Stan wins.\";
}";
const LOOP: &str = "long long n; while (scanf(\"%lld\", &n) == 1) puts(winner(n));";

/// A PATH on which `gcc` and `g++` are these shell commands.
pub fn compilers(folder: &Scratch, commands: [&str; 2]) -> String {
    for (name, command) in ["gcc", "g++"].into_iter().zip(commands) {
        folder
            .file(
                "script",
                format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{command} \"$@\"\n"),
            )
            .unwrap();
        succeeds(
            Command::new("install")
                .args(["script", name])
                .current_dir(&folder.0),
        );
    }
    format!("{}:{}", folder.0.display(), std::env::var("PATH").unwrap())
}

const GCC: [&str; 2] = ["gcc", "g++"];
const CLANG: [&str; 2] = ["clang", "clang++"];

fn check_with(commands: [&str; 2], problem: &str, name: &str, source: &[u8]) -> Ran {
    let (folder, bin) = (scratch(), scratch());
    let path = folder.file(name, source).unwrap();
    let mut check = Command::new(TOOL);
    check.args(["check", problem, "--source", name]);
    let ran = ran(check
        .current_dir(&folder.0)
        .env("PATH", compilers(&bin, commands)));
    assert_eq!(fs::read(path).unwrap(), source);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    ran
}

fn check(problem: &str, name: &str, source: impl AsRef<[u8]>) -> Ran {
    check_with(GCC, problem, name, source.as_ref())
}

#[test]
fn the_habits_of_old_windows_code_pass_with_a_warning_if_the_site_lacks_them() {
    let stdio = "#include <stdio.h>\n";
    #[rustfmt::skip]
    let table = [
        ("a.cpp", format!("#include <iostream.h>\n{WINNER} int count;\nvoid\nmain() {{ __int64 n; while (cin >> n) cout << winner(n) << endl; return; }}"), "a header such as <iostream.h>; void main"),
        ("a.cc", format!("{WINNER} int index[9], random; main() {{ memset(index, 0, 9); {LOOP} }}"), "a name without its #include"),
        ("a.cpp", format!("{stdio}{WINNER} int div; /* void main() */ int main() {{ {LOOP} }}"), ""),
        ("a.cpp", format!("{stdio}{WINNER} int solve() {{ {LOOP} }} int main() {{ solve(); }}"), ""),
        ("a.c", format!("{stdio}{WINNER} int getline; int main() {{ {LOOP} }}"), ""),
        ("a.c", format!("#define F \"%\" \"I64u\"\n{WINNER} void main(int c, char **v) {{ unsigned __int64 n = -1; while (scanf(F, &n) == 1) puts(winner(n)); }}"), ""),
        ("a.c", format!("{WINNER} int new, *class; main() {{ __int64 n = -1; class = malloc(4); while (scanf(\"%20I64d\", &n) == 1) puts(winner(n)); }}"), ""),
        ("it's -a.C", format!("\u{feff}{stdio}{WINNER}\r\nint main() {{\r\n#ifndef ONLINE_JUDGE\r\nfreopen(\"in.txt\", \"r\", stdin);\r\n#endif\r\nfopen(\"log\", \"w\"); {LOOP} }}\x1a"), ""),
        ("a.c", format!("{stdio}typedef long long __int64; {WINNER} int main() {{ __int64 n; while (scanf(\"%I64d\", &n) == 1) puts(winner(n)); }}"), ""),
        ("a.cc", format!("{stdio}#define __int64 long long\n{WINNER} int main() {{ __int64 unused; {LOOP} }}"), ""),
        ("a.cc", format!("{stdio}#define int long long\n{WINNER} main() {{ {LOOP} }}"), ""),
        ("a.c", format!("{WINNER} int f() {{ return; }} void main() {{ f(); {LOOP} return 0; }}"), ""),
        ("a.c", format!("{WINNER} int main() {{ {LOOP} return EOF + 1; }}"), "a name without its #include"),
        ("a.cpp", format!("#include <bits/stdc++.h>\n{WINNER} int main() {{ {LOOP} }}"), "<bits/stdc++.h>"),
    ];
    for (name, source, habits) in table {
        // The comment is Chinese, in GBK.
        let source = source.replacen("static", "/*@*/ static", 1);
        let source = source
            .split('@')
            .map(str::as_bytes)
            .collect::<Vec<_>>()
            .join(&b"\xb2\xa9"[..]);
        let compiler = if name.contains(".cc") || name.contains(".cpp") {
            "G++"
        } else {
            "GCC"
        };
        let warning =
            format!("warning: POJ's {compiler} is likely to refuse this file. It uses {habits}\n");
        let warning = if habits.is_empty() { "" } else { &warning };
        for commands in [GCC, CLANG] {
            let ran = check_with(commands, "poj2505", name, &source);
            let source = source.escape_ascii();
            assert_eq!(
                (ran.status, &*ran.stderr),
                (0, warning),
                "{commands:?} {source}\n{}",
                ran.stdout
            );
        }
    }
}

#[test]
fn the_judges_word_size_stack_memory_and_time_apply() {
    #[rustfmt::skip]
    let table = [
        ("long long n; while (scanf(\"%lld\", &n) == 1) puts(winner((long)(4 * n) / 4));", "WA  poj2505/wide-numbers"),
        ("volatile char big[3 << 20]; for (int i = sizeof big; i--;) big[i] = 1;", "a stack overflow"),
        ("static volatile char big[80 << 20]; for (int i = 0; i < sizeof big; i += 512) big[i] = 1;", "MLE poj2505/small"),
        ("long long n; while (scanf(\"%lld\", &n) == 1) { while (n == 34012226) getchar(); puts(winner(n)); }", "TLE poj2505/sample"),
    ];
    for (body, verdict) in table {
        let ran = check(
            "hdu1517",
            "a.c",
            format!("#include <stdio.h>\n{WINNER} int main() {{ {body} }}"),
        );
        let (first, rest) = ran.stdout.split_once('\n').unwrap();
        assert!(
            first.contains("gcc -m32") && first.ends_with("1 s, 65536 KB of memory, 2 MB of stack"),
            "{first}"
        );
        assert!(ran.status == 1 && rest.contains(verdict), "{ran:?}");
    }
}

#[test]
fn cpp_11_is_a_compile_error_except_on_hdu() {
    let source = "int main() {\nauto zero = [] { return 0; }; return zero(); }";
    let ran = check("poj1067", "new.cpp", source);
    assert!(
        ran.status == 1 && ran.stdout.ends_with("\n0 passed, 1 failed\n"),
        "{ran:?}"
    );
    assert_has(&ran.stdout, "\nCE  new.cpp\n");
    assert_has(&ran.stdout, "new.cpp:2:");
    assert_has(
        &check("hdu5754", "new.cpp", source).stdout,
        "WA  hdu5754/sample",
    );
}

#[test]
fn the_name_chooses_the_site() {
    let source = format!(
        "#include <bits/stdc++.h>\n{WINNER} int main() {{ auto m = 4L; long n;
        while (scanf(\"%ld\", &n) == 1) puts(winner(m * n / m)); }}"
    );
    let table = [
        (
            "poj2505",
            "POJ, with g++ -m32",
            "it builds as C++11, but POJ has only C++98",
        ),
        ("HDU1517", "HDU, with g++ -m32", "WA  poj2505/wide-numbers"),
        (
            "uva847",
            "UVa, with g++ -static -O2 -std=gnu++11",
            " passed, 0 failed",
        ),
    ];
    for commands in [GCC, CLANG] {
        for (name, site, result) in table {
            let ran = check_with(commands, name, "a.cpp", source.as_bytes());
            assert_has(ran.stdout.lines().next().unwrap(), site);
            assert_has(&ran.stdout, result);
            assert_eq!(
                ran.stdout.contains("the defaults are POJ's"),
                name != "poj2505"
            );
            assert_eq!(ran.stderr, "");
        }
    }
    assert!(!check("poj2505", "a.cpp", "int main() { x; }")
        .stdout
        .contains("C++11"));
    let windows = "#include <stdio.h>\nint main() { __int64 n; scanf(\"%I64d\", &n); }";
    let ran = check("zoj1913", "a.c", windows);
    assert_has(&ran.stdout, "8 MB of stack\n");
    assert_has(
        &ran.stderr,
        "ZOJ's GCC is likely to refuse this file. It uses __int64; %I64d\n",
    );
}

#[test]
fn a_crash_gets_one_cause() {
    let deep =
        "int f(int n) { volatile char a[999]; a[0] = 0; return n ? f(n - STEP) + a[0] : 0; }";
    let table = [
        (deep.replace("STEP", "1"), "a stack overflow"),
        (deep.replace("STEP", "0"), "a stack overflow"),
        (
            "volatile int a[9]; int f(int n) { return a[n * 9999]; }".into(),
            "a bad index",
        ),
    ];
    for (f, cause) in table {
        let source = format!("{f} volatile int n = 5000; int main() {{ return f(n); }}");
        let report = check("poj2505", "a.c", source).stdout;
        assert_eq!(
            report.matches(cause).count(),
            report.matches("\nRE ").count()
        );
        assert_has(&report, cause);
        assert!(
            report.contains("overflow") != report.contains("index"),
            "{report}"
        );
    }
}

#[test]
fn without_32_bits_it_names_the_package_and_goes_on() {
    let folder = scratch();
    let path = compilers(&folder, ["case \"$*\" in *-m32*) exit 1; esac; gcc", "g++"]);
    folder
        .file(
            "a.c",
            format!("#include <stdio.h>\n{WINNER} int main() {{ {LOOP} }}"),
        )
        .unwrap();
    let ran = ran(tool_in(
        &folder.0,
        &["stress", "poj2505", "--source", "a.c", "--rounds", "3"],
    )
    .env("PATH", path));
    assert!(ran.status == 0 && !ran.stdout.contains("-m32"), "{ran:?}");
    assert_has(&ran.stderr, "install gcc-multilib");
}
