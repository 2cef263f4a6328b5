//! `--source` on C and C++: the verdict that the named site would give.

use crate::support::*;
use std::fs;
use std::process::Command;
use tools::project::Scratch;

/// The two parts of a right solution of poj2505.
pub const WINNER: &str = "static const char *winner(long long goal) {
    long long end = 9;
    for (; goal > 2 * end; end *= 18) {}
    return goal > end ? \"Ollie wins.\" : \"Stan wins.\";
}";
pub const LOOP: &str = "long long n; while (scanf(\"%lld\", &n) == 1) puts(winner(n));";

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

pub const GCC: [&str; 2] = ["gcc", "g++"];
pub const CLANG: [&str; 2] = ["clang", "clang++"];

pub fn check_with(commands: [&str; 2], problem: &str, name: &str, source: &[u8]) -> Ran {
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
        ("volatile char big[3 << 20]; for (int i = sizeof big; i--;) big[i] = 1;", ": stack overflow"),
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
fn each_site_has_its_own_stack_and_cpp() {
    let source = "int main() { volatile char big[3 << 20]; auto last = sizeof big - 1;
        for (big[0] = 0; last; last--) big[last] = 1; return big[0]; }";
    let table = [
        ("poj1000", "POJ", "CE "),
        ("hdu1000", "HDU", "RE "),
        ("uva100", "UVa", "AC "),
        ("zoj1001", "ZOJ", "AC "),
    ];
    for (name, site, verdict) in table {
        let ran = check_on_nothing(GCC, name, source);
        let lines = Vec::from_iter(ran.stdout.lines());
        assert_has(lines[0], &format!("the judge: {site},"));
        assert!(lines[1].starts_with(verdict), "{ran:?}");
    }
}

/// Checks a C++ file on one fixture, which has no input and no output.
fn check_on_nothing(commands: [&str; 2], name: &str, source: &str) -> Ran {
    let (folder, bin) = (scratch(), scratch());
    folder.file("a.cpp", source).unwrap();
    tools::project::write_pair(&folder.0.join("data"), "one", "", "").unwrap();
    let words = ["check", name, "--source", "a.cpp", "--fixtures", "data"];
    ran(tool_in(&folder.0, &words).env("PATH", compilers(&bin, commands)))
}

#[test]
fn a_name_with_no_site_gets_the_compilers_own_cpp_and_old_code_still_passes() {
    #[rustfmt::skip]
    let table = [
        ("#include <bits/stdc++.h>\nint main() { return [](auto n) { return n; }(0); }", "AC ", false),
        ("int main() { __int64 bytes = sizeof(long); return bytes != 4; }", "AC ", false),
        ("#include <bits/stdc++.h>\nusing namespace std; int next; int main() { return next; }", "AC ", true),
        ("int main() { auto n = 1; return unknown; }", "CE ", false),
    ];
    for commands in [GCC, CLANG] {
        for (source, verdict, is_old) in table {
            let ran = check_on_nothing(commands, "cf1a", source);
            let (first, rest) = ran.stdout.split_once('\n').unwrap();
            assert!(first.starts_with("No site is imitated") && first.ends_with("2 MB of stack"));
            assert_eq!(first.contains("-std="), is_old, "{ran:?}");
            assert!(
                rest.starts_with(verdict) && !ran.stdout.contains("POJ"),
                "{ran:?}"
            );
            assert_eq!(ran.stderr, "");
        }
    }
}

#[test]
fn only_the_real_main_counts() {
    #[rustfmt::skip]
    let table = [
        ("namespace a { void main() {} } int main() { a::main(); return 3; }", 3, false),
        ("struct A { void main(); }; void A::main() {} int main() { A().main(); return 3; }", 3, false),
        ("const char *text = \"\\\" void main(\"; char c = '{'; int main() { return 3; }", 3, false),
        ("typedef int avoid; avoid main() { return 3; }", 3, false),
        ("signed main() { static int n; if (n++) return 3; int end = 0; main(); return end; }", 0, false),
        ("namespace a { int main() { return 3; } } char c = '{'; void main() { a::main(); }", 0, true),
        ("#include <vector>\nextern \"C\" { void main() {} }", 0, true),
    ];
    for commands in [GCC, CLANG] {
        for (source, status, is_void) in table {
            let ran = check_on_nothing(commands, "poj1000", source);
            assert_has(
                &ran.stdout,
                if status == 0 {
                    "\nAC "
                } else {
                    "exit status: 3"
                },
            );
            assert_eq!(ran.stderr.contains("void main"), is_void, "{source}");
        }
    }
    let typeless = "namespace a { void main() {} } main() { a::main(); return 3; }";
    assert_has(
        &check_on_nothing(GCC, "poj1000", typeless).stdout,
        "exit status: 3",
    );
}

#[test]
fn only_our_stand_ins_count_as_old_headers() {
    // As libc++ has it.
    let library = scratch();
    fs::create_dir(library.0.join("__fwd")).unwrap();
    let inner = library.file("__fwd/fstream.h", "struct Inner;").unwrap();
    for commands in [GCC, CLANG] {
        for (header, is_old) in [
            (format!("{inner:?}"), false),
            ("\"fstream.h\"".into(), true),
        ] {
            let source = format!("#include {header}\nint main() {{}}");
            let ran = check_on_nothing(commands, "poj1000", &source);
            assert_eq!(
                (ran.status, ran.stderr.contains("<iostream.h>")),
                (0, is_old)
            );
        }
    }
}

#[test]
fn poj_refuses_what_gpp_4_4_refuses_and_takes_what_it_only_warns_of() {
    let table = [
        (
            "int f() { int a[1] = {0}; for (int x : a) return x; return 1; }",
            false,
        ),
        ("int f() { return []() { return 0; }(); }", false),
        ("struct S { int a = 1; };", false),
        (
            "struct A { virtual void f() {} }; struct B : A { void f() override {} };",
            false,
        ),
        ("int *p = nullptr;", false),
        ("using x = int;", false),
        ("enum class E { a };", false),
        ("#include <vector>\nstd::vector<int> v{1, 2, 3};", false),
        (
            "#include <string>\nint a{3};\nstd::string s = std::to_string(3);",
            false,
        ),
        ("int a{3}; struct S { int b = 1; };", false),
        ("struct S { int a, b; } s; void f() { s = {1, 2}; }", true),
        ("void f() { int a{3}; }", true),
        ("template <class... T> void f(T...) {}", true),
        ("struct S { S() = default; };", true),
        (
            "char *text = \"only available with\"; unsigned char byte[] = {300};",
            true,
        ),
    ];
    for commands in [GCC, CLANG] {
        for (feature, is_taken) in table {
            let source = format!("{feature}\nint main() {{}}");
            let said = check_on_nothing(commands, "poj1000", &source).stdout;
            let verdicts = ["\nAC ", "it builds as C++11"].map(|part| said.contains(part));
            assert_eq!(
                verdicts,
                [is_taken, !is_taken],
                "{commands:?} {feature}\n{said}"
            );
        }
    }
}

#[test]
fn char_is_signed_and_a_parameter_may_lack_its_type() {
    // This acts like the gcc of ARM Linux, and like GCC 14, which refuses `void f(a);` by default.
    let gcc = "case \"$*\" in *-Wno-declaration-missing-parameter-type*) ;;
        *ONLINE_JUDGE*) exit 1; esac; gcc -funsigned-char";
    let source = format!(
        "{WINNER} void f(a); char c = -1; int main() {{ if (c < 0) {{ {LOOP} }} return 0; }}"
    );
    let ran = check_with([gcc, "g++"], "poj2505", "a.c", source.as_bytes());
    assert_eq!(ran.status, 0, "{ran:?}");
}

#[test]
fn freopen_is_named_if_it_is_called_whatever_the_verdict() {
    #[rustfmt::skip]
    let table = [
        ("freopen(\"log\", \"w\", stderr);", 0, true),
        ("char c = '\"'; OPEN;", 1, true),
        ("/* freopen(\"a\", \"w\", stdout); */ return 0;", 1, false),
        ("const char *my_freopen = \"\\\" freopen(\";", 0, false),
    ];
    for (statement, status, is_named) in table {
        let source = format!(
            "#include <cstdio>\n#define OPEN std::freopen(\"a\", \"w\", stdout)\n{WINNER}
            int main() {{ {statement} {LOOP} }}"
        );
        for commands in [GCC, CLANG] {
            let ran = check_with(commands, "poj2505", "a.cpp", source.as_bytes());
            assert_eq!(ran.status, status, "{ran:?}");
            assert_eq!(
                ran.stderr.contains("a.cpp:8 calls freopen"),
                is_named,
                "{ran:?}"
            );
            assert_eq!((ran.stdout + &ran.stderr).contains("freopen"), is_named);
        }
    }
}

/// The fixtures reach the judges' bounds.
#[test]
fn long_long_is_enough_for_the_tests_in_the_proofs() {
    #[rustfmt::skip]
    let table = [
        (WYTHOFF, "puts(0 <= d * b - a * a && d * b - a * a <= 2 * a - d ? \"0\" : \"1\");"),
        (EUCLID, "if (b) puts(a == b || b * d > a * a ? \"Stan wins\" : \"Ollie wins\");"),
    ];
    for (problem, answer) in table {
        let c = format!(
            "#include <stdio.h>\nint main() {{ long long x, y; while (scanf(\"%lld%lld\", &x, &y) == 2) {{
                long long a = x < y ? x : y, b = x + y - a, d = b - a; {answer} }} }}"
        );
        let scratch = scratch();
        compile(
            &scratch,
            &c,
            "gcc -m32 -fsanitize=undefined -fno-sanitize-recover=all",
        );
        assert_passes_fixtures(problem, "./submit.exe", &scratch.0);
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
