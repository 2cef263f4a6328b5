//! `--source` on C and C++: the verdict that the named site would give.

use crate::programs::to_c;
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
        let script = format!("PATH=${{PATH#*:}}\n{command} \"$@\"");
        write_script(&folder.0.join(name), &script);
    }
    format!("{}:{}", folder.0.display(), std::env::var("PATH").unwrap())
}

pub const GCC: [&str; 2] = ["gcc", "g++"];
pub const CLANG: [&str; 2] = ["clang", "clang++"];

pub fn check_with(commands: [&str; 2], problem: &str, name: &str, source: &[u8]) -> Ran {
    check_in_words(commands, &[problem, PLENTY_OF_TIME], name, source)
}

fn check_in_words(commands: [&str; 2], words: &[&str], name: &str, source: &[u8]) -> Ran {
    let (folder, bin) = (scratch(), scratch());
    let path = folder.file(name, source).unwrap();
    let mut check = Command::new(TOOL);
    check.args(["check", "--source", name]).args(words);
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
        ("a.c", format!("{stdio}{WINNER} int getline, index; int main() {{ {LOOP} }}"), ""),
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
        let (words, seconds) = match verdict.starts_with("TLE") {
            true => (&["hdu1517"][..], 1),
            false => (&["hdu1517", PLENTY_OF_TIME][..], 60),
        };
        let source = format!("#include <stdio.h>\n{WINNER} int main() {{ {body} }}");
        let ran = check_in_words(GCC, words, "a.c", source.as_bytes());
        let (first, rest) = ran.stdout.split_once('\n').unwrap();
        let limits = format!("; {seconds} s, 65536 KB of memory, 2 MB of stack");
        assert!(
            first.contains("gcc -m32") && first.ends_with(&limits),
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
        "ZOJ's GCC is likely to refuse this file. It uses __int64\n",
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

/// Ends with 0, after it has used one row of a local table with this many rows of 4,000 bytes.
fn local_table(rows: u32) -> String {
    format!(
        "#include <iostream>\nvolatile int one = 1; int main() {{ int table[{rows}][1000];
        for (int i = 0; i < 1000; i++) table[0][i] = i; return table[0][one] - 1; }}"
    )
}

#[test]
fn poj_has_8_mb_of_stack_and_on_windows_all_of_a_local_array_counts() {
    let endless =
        "#include <iostream>\nint down(int n) { volatile int a = n; return down(n + 1) + a; }
        int main() { std::cerr << 1; return down(0); }";
    #[rustfmt::skip]
    let table = [
        ("poj1000", &*local_table(2000), 10_000, "8 MB of stack\nAC "),
        ("hdu1000", &local_table(1000), 10_000, "2 MB of stack\nRE "),
        ("poj1000", endless, 10_000, "a.cpp:2: stack overflow"),
        ("poj1000", &local_table(1500), 5000, "and so does all of a local array"),
        ("hdu1000", &local_table(490), 2500, "\nMLE "),
        ("poj1000", &local_table(1), 2500, "\nAC "),
    ];
    for commands in [GCC, CLANG] {
        for (name, source, kilobytes, part) in table {
            let limit = format!("--memory-limit={kilobytes}");
            let ran = check_one_fixture(commands, &[name, &limit], source, ["", ""]);
            assert_has(&ran.stdout, part);
        }
    }
}

#[test]
fn on_poj_generated_c_keeps_2_mb_of_stack_in_both_runs() {
    let c = to_c(&scratch(), &deep("Builder::new()")).stdout;
    let below_a_name = format!("/* My name. */\n// My school.\n{c}");
    let without_header = c.split_once("*/").unwrap().1;
    for source in [&c, &below_a_name, without_header] {
        let check = |name| check_one_fixture(GCC, &[name], source, ["60007", "7\n"]).stdout;
        let on_poj = check("poj1000");
        assert_has(&on_poj, "2 MB of stack\nRE ");
        assert_has(&on_poj, ": stack overflow");
        assert_has(&check("uva100"), "8 MB of stack\nAC ");
    }
    // This C has no recursion, and so no check of its stack.
    let shallow = format!("/* My name. */\n{}", c_file(WYTHOFF));
    let said = check_on_nothing(GCC, "poj1000", &shallow).stdout;
    assert_has(&said, "2 MB of stack\nAC ");
}

/// Checks a C++ file on one fixture, which has no input and no output.
fn check_on_nothing(commands: [&str; 2], name: &str, source: &str) -> Ran {
    check_for_output(commands, name, source, "")
}

/// The same, where the fixture expects this output.
fn check_for_output(commands: [&str; 2], name: &str, source: &str, output: &str) -> Ran {
    check_one_fixture(commands, &[name], source, ["", output])
}

fn check_one_fixture(commands: [&str; 2], words: &[&str], source: &str, pair: [&str; 2]) -> Ran {
    let (folder, bin) = (scratch(), scratch());
    folder.file("a.cpp", source).unwrap();
    tools::project::write_pair(&folder.0.join("data"), "one", pair[0], pair[1]).unwrap();
    let mut check = tool_in(&folder.0, &["check", "--source=a.cpp", "--fixtures=data"]);
    ran(check.args(words).env("PATH", compilers(&bin, commands)))
}

/// Each row is a problem's name, a C++ file, and how the line of its verdict starts.
#[track_caller]
fn assert_verdicts(table: &[(&str, &str, &str)]) {
    for commands in [GCC, CLANG] {
        for (name, source, verdict) in table {
            let ran = check_on_nothing(commands, name, source);
            let line = ran.stdout.lines().nth(1).unwrap_or_default();
            assert!(
                line.starts_with(verdict),
                "{commands:?} {name} {source}\n{ran:?}"
            );
        }
    }
}

#[test]
fn a_name_with_no_site_gets_a_native_build_of_cpp_17() {
    let ran = check_on_nothing(GCC, "cf1a", "int main() { __int64 n = 0; return n; }");
    let first = ran.stdout.lines().next().unwrap();
    assert!(first.starts_with("No site is imitated") && first.ends_with("8 MB of stack"));
    assert_has(first, " -O2 -std=gnu++17 ");
    assert_eq!((ran.status, &*ran.stderr), (0, ""));
    let old =
        "#include <bits/stdc++.h>\nusing namespace std; int next; int main() { return next; }";
    #[rustfmt::skip]
    assert_verdicts(&[
        ("cf1a", "int main() { __int128 n = 1L << 40; int a[1] = {0}; auto [b] = a; return n >> 40 != 1; }", "AC"),
        ("cf1a", old, "CE"),
        ("poj1000", old, "AC"),
    ]);
}

#[test]
fn scanf_wraps_a_number_that_is_too_large() {
    let source = "#include <stdio.h>\nint main() { int a; unsigned b; long long c;
        sscanf(\"4294967294 4294967297 4294967298\", \"%d %u %lld\", &a, &b, &c);
        return !(a == -2 && b == 1 && c == 4294967298LL); }";
    assert_verdicts(&[("poj1000", source, "AC"), ("hdu1000", source, "AC")]);
    let narrow =
        format!("{WINNER} int main() {{ int n; while (scanf(\"%d\", &n) == 1) puts(n < 0 ? \"\" : winner(n)); }}");
    assert_has(
        &check("poj2505", "a.c", narrow).stdout,
        "WA  poj2505/wide-numbers",
    );
}

#[test]
fn a_long_wraps_too_and_so_does_a_number_from_a_file() {
    let source = "#include <stdio.h>\nint main() { long a; int b; FILE *file = tmpfile();
        fputs(\"4294967293\", file); rewind(file);
        sscanf(\"4294967294\", \"%ld\", &a); fscanf(file, \"%d\", &b);
        return !(a == -2 && b == -3); }";
    assert_verdicts(&[("poj1000", source, "AC")]);
}

#[test]
fn only_a_named_site_lets_a_function_end_without_its_return() {
    for body in ["sink = 1;", "if (sink) return 1;"] {
        let source = &format!("volatile int sink;\nint f() {{ {body} }}\nint main() {{ f(); }}");
        assert_verdicts(&[("poj1000", source, "AC"), ("uva100", source, "AC")]);
        for commands in [GCC, CLANG] {
            let said = check_on_nothing(commands, "cf1a", source).stdout;
            assert_has(&said, "\nRE ");
            assert_has(&said, "    a.cpp:2: execution reached the end");
            assert_has(&said, "the compiler warns: a.cpp:2: ");
        }
    }
}

#[test]
fn only_poj_lets_the_last_line_end_be_left_out() {
    #[rustfmt::skip]
    let table = [
        ("poj1000", "1\\n2", "AC"), ("poj1000", "1\\n2\\n", "AC"), ("poj1000", "1\\n2 ", "PE"),
        ("poj1000", "1 2", "PE"), ("poj1000", "1\\n2\\n\\n", "PE"), ("poj1000", "1\\n3", "WA"),
        ("hdu1000", "1\\n2", "PE"), ("uva100", "1\\n2", "PE"), ("cf1a", "1\\n2", "PE"),
    ];
    for (name, text, verdict) in table {
        let source = format!("#include <stdio.h>\nint main() {{ printf(\"{text}\"); }}");
        let said = check_for_output(GCC, name, &source, "1\n2\n").stdout;
        assert_has(&said, &format!("\n{verdict}  {name}/one"));
    }
    let folder = scratch();
    let source = format!(
        "{WINNER} int main() {{ long long n; const char *end = \"\";
        for (; scanf(\"%lld\", &n) == 1; end = \"\\n\") printf(\"%s%s\", end, winner(n)); }}"
    );
    folder.file("a.c", source).unwrap();
    for (name, status) in [("poj2505", 0), ("hdu1517", 1)] {
        let words = ["stress", name, "--source", "a.c", "--rounds", "3"];
        let ran = ran(tool_in(&folder.0, &words).arg(PLENTY_OF_TIME));
        assert_eq!(ran.status, status);
    }
}

#[test]
fn the_output_of_a_crash_gets_no_last_line_end() {
    let source = "#include <stdio.h>\nint main() { printf(\"1\\n2\"); return 3; }";
    let said = check_for_output(GCC, "poj1000", source, "1\n2\n").stdout;
    assert_has(&said, "lines printed: 1.");
}

#[test]
fn printing_with_lf_gets_a_warning_only_as_cpp_on_poj() {
    let source = "#include <stdio.h>\nint main() { double x = 1; char s[99];
        scanf(\"%lf\", &x); /* printf(\"%lf\", x); */ sprintf(s, \"%f %Lf %%lf %lld\", x, 1.L, 1LL);
        if (x < 0) printf(\"%.2lf %lf\", x, x);
        sprintf(s, \"%lf\", x); return 0; }";
    let poj = check_on_nothing(GCC, "poj1000", source);
    assert_eq!((poj.status, poj.stderr.lines().count()), (0, 1));
    assert_has(&poj.stderr, "warning: a.cpp:4, a.cpp:5: POJ's G++ is rep");
    assert_has(&poj.stderr, "%f is right");
    for name in ["hdu1000", "uva100", "cf1a"] {
        let ran = check_on_nothing(GCC, name, source);
        assert_eq!((ran.status, &*ran.stderr), (0, ""));
    }
    assert_eq!(check_on_nothing(CLANG, "poj1000", source).status, 0);
    assert!(!check("poj2505", "a.c", source).stderr.contains("%lf"));
}

#[test]
fn a_pe_shows_the_compilers_warnings() {
    let source = "#include <stdio.h>\nint main() { printf(\"%I64d\\n\", 7LL); }";
    for commands in [GCC, CLANG] {
        let said = check_for_output(commands, "uva100", source, "7\n").stdout;
        assert_has(&said, "\nPE ");
        assert_has(&said, "the compiler warns: a.cpp:2: ");
    }
}

#[test]
fn on_windows_a_headers_name_has_no_case_and_exp10_is_free() {
    let capitals = "#include <Windows.h>\n # include \"CONIO.H\"\n#include<Stdio.h> // <A>
        int main() { return strcmp(\"A\", \"a\") == 0; }";
    #[rustfmt::skip]
    assert_verdicts(&[
        ("poj1000", capitals, "AC"),
        ("uva100", capitals, "CE"),
        ("poj1000", "#include <cmath>\nint exp10[9]; int main() { return exp10[1]; }", "AC"),
        ("hdu1000", "#include <bits/stdc++.h>\nint exp10(double) { return 0; } int main() { return exp10(2); }", "AC"),
    ]);
}

#[test]
fn a_header_with_a_folder_keeps_its_capitals() {
    let folder = scratch();
    let header = folder.file("Mine.h", "int zero;").unwrap();
    let source = format!("#include {header:?}\nint main() {{ return zero; }}");
    assert_verdicts(&[("poj1000", &source, "AC")]);
}

#[test]
fn every_other_part_of_a_format_works_as_the_library_has_it() {
    let source = r#"#include <stdio.h>
        #include <string.h>
        int main() { int a = 7, b = 7, c = 7, used = 0; short h[2] = {0, 9}; long l; char x, s[9], t[9]; double d;
        int count = sscanf("12345 %d] 8 z 0x1f -3 1.5 ab%d c", "%2d%hd %[]%d] %*d %c %i%ld%lf %[^%]%%d%n%d",
            &a, h, s, &x, &b, &l, &d, t, &used, &c);
        return !(count == 8 && a == 12 && h[0] == 345 && h[1] == 9 && !strcmp(s, "%d]") && x == 'z'
            && b == 31 && l == -3 && d == 1.5 && !strcmp(t, "ab") && used == 30 && c == 7
            && scanf("%d", &c) == EOF && fscanf(stdin, "%d%", &c) == EOF && c == 7); }"#;
    // As UVa, it has the library's own `scanf`.
    assert_verdicts(&[("uva100", source, "AC"), ("poj1000", source, "AC")]);
}

#[test]
fn a_signed_overflow_wraps_only_on_the_sites_that_optimise_less() {
    let source = "volatile int most = 2147483647; int main() { int n = most; return n + 1 > n; }";
    #[rustfmt::skip]
    assert_verdicts(&[("poj1000", source, "AC"), ("hdu1000", source, "AC"), ("uva100", source, "RE"), ("cf1a", source, "RE")]);
}

#[test]
fn the_format_of_windows_is_rewritten_only_for_windows() {
    let source =
        "#include <stdio.h>\nint main() { char s[99]; return sprintf(s, \"%I64d\", 7LL) != 1; }";
    assert_verdicts(&[
        ("hdu1000", source, "AC"),
        ("uva100", source, "RE"),
        ("cf1a", source, "RE"),
    ]);
    let unused = check_on_nothing(GCC, "uva100", "const char *f = \"%I64d\"; int main() {}");
    assert_eq!((unused.status, &*unused.stderr), (0, ""));
}

#[test]
fn cpp_17_is_refused_by_every_site_and_is_not_called_cpp_11() {
    for body in [
        "int a[1] = {0}; auto [b] = a;",
        "if constexpr (true) {}",
        "if (int a = 0; a) {}",
    ] {
        for commands in [GCC, CLANG] {
            for name in ["poj1000", "hdu1000", "uva100"] {
                let said =
                    check_on_nothing(commands, name, &format!("int main() {{ {body} }}")).stdout;
                assert!(
                    said.contains("\nCE ") && !said.contains("it builds"),
                    "{said}"
                );
            }
        }
    }
    assert_verdicts(&[(
        "uva100",
        "int main() { return [n = 0] { return n; }(); }",
        "AC",
    )]);
}

#[test]
fn no_macro_of_the_users_reaches_our_code() {
    #[rustfmt::skip]
    assert_verdicts(&[
        ("poj1000", "#define int long long\nvoid main() {}", "AC"),
        ("poj1000", "#include <iostream>\n#define endl '\\n'\n#include <iostream.h>\nint main() { cerr << endl; }", "AC"),
        ("poj1000", "#define count 1\n#define words(a)\n#define start ;\n#define char int\nint void_main; void main() {}", "AC"),
    ]);
}

#[test]
fn a_failed_build_decides_whether_int64_is_ours_to_define() {
    #[rustfmt::skip]
    assert_verdicts(&[
        ("poj1000", "typedef long long __int64, ll;\nint main() { __int64 n = 0; return n; }", "AC"),
        ("poj1000", "typedef long long __int64, ll; int main() { return strlen(\"\"); }", "AC"),
        ("poj1000", "unsigned __int64\nf() { return strlen(\"\"); } int main() { return f(); }", "AC"),
        ("poj1000", "int f(__int64 = 0); int main() {}", "AC"),
    ]);
}

#[test]
fn the_names_and_headers_of_mingw_count_only_on_windows() {
    let names = "#include <bits/stdc++.h>\ntypedef long long ulong; int link[2], pipe, select, kill, gamma, clone;
        int main() { std::string s; getline(std::cin, s); return link[1] + pipe + select + kill + gamma + clone; }";
    let headers = "#include <conio.h>\n#include <windows.h>\n#include <tchar.h>\n#include <conio.h>
        int _tmain(int, _TCHAR **) { getch(); return strlen(\"\"); }";
    #[rustfmt::skip]
    assert_verdicts(&[
        ("hdu1000", names, "AC"),
        ("uva100", names, "CE"),
        ("hdu1000", "#include <math.h>\nint index, y1; int main() {}", "CE"),
        ("poj1000", headers, "AC"),
        ("uva100", headers, "CE"),
    ]);
}

#[test]
fn a_compile_error_shows_only_the_errors_of_the_users_file() {
    // Each has its one error in line 3.
    #[rustfmt::skip]
    let table = [
        ("a.c", "#include <stdio.h>\nint div;\nint main() { return 0 }"),
        ("a.cpp", "#include <stdio.h>\nint div[9];\nint main() { memset(div, 0, 9); }"),
        ("a.cpp", "typedef long long __int64;\n__int64 n;\nint main() { return m; }"),
        ("a.cpp", "__int64 n;\n\nint main() { return m; }"),
        ("a.cpp", "#include <string.h>\nint index;\nint main() { return m; }"),
        ("a.cpp", "\n\nvoid main() { for (;;) {}"),
    ];
    for commands in [GCC, CLANG] {
        for (name, source) in table {
            let said = check_with(commands, "poj2505", name, source.as_bytes()).stdout;
            let errors = Vec::from_iter(said.lines().filter(|line| line.contains("error:")));
            let place = format!("    {name}:3:");
            assert!(errors.len() == 1 && errors[0].starts_with(&place), "{said}");
            for ours in ["-Wno", "first.h", "void_main", "start", "At top"] {
                assert!(!said.contains(ours), "{said}");
            }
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
fn without_32_bits_or_their_kernel_headers_it_names_the_package_and_goes_on() {
    let folder = scratch();
    let source = format!("#include <stdio.h>\n{WINNER} int main() {{ {LOOP} }}");
    folder.file("a.c", source).unwrap();
    fs::create_dir(folder.0.join("asm")).unwrap();
    folder.file("asm/unistd.h", "#error missing\n").unwrap();
    for failure in ["exit 1", &format!("set -- -I{:?} \"$@\"", folder.0)] {
        let gcc = format!("case \"$*\" in *-m32*) {failure}; esac; gcc");
        let words = ["stress", "poj2505", "--source", "a.c", "--rounds", "3"];
        let ran = ran(tool_in(&folder.0, &words)
            .arg(PLENTY_OF_TIME)
            .env("PATH", compilers(&folder, [&gcc, "g++"])));
        assert!(ran.status == 0 && !ran.stdout.contains("-m32"), "{ran:?}");
        assert_has(&ran.stderr, "install gcc-multilib");
    }
}

/// The peak that `check` shows for a C++ file that prints this output.
pub fn megabytes_on(commands: [&str; 2], name: &str, source: &str, output: &str) -> u32 {
    let ran = check_for_output(commands, name, source, output);
    assert_eq!((ran.status, &*ran.stderr), (0, ""), "{ran:?}");
    let (line, _) = ran.stdout.rsplit_once(" KB\n").unwrap();
    line.rsplit(' ').next().unwrap().parse::<u32>().unwrap() / 1024
}

#[test]
fn on_windows_memory_counts_from_its_first_read_and_only_once() {
    let own_names = "int open, read, close, mincore, prctl, syscall, getpagesize;";
    let huge_pages = "madvise((void *)(((size_t)zeros + 4095) & ~4095), 199 * MB, MADV_HUGEPAGE);
        scan(zeros, 200 * MB, MB);";
    #[rustfmt::skip]
    let table = [
        ("poj1000", "", "scan(zeros, 40 * MB, 512);", 40),
        ("hdu1000", own_names, "scan(zeros + 150 * MB, 40 * MB, 512);", 40),
        ("poj1000", "", "scan((char *)calloc(90, MB), 40 * MB, 512); puts(\"0\"); exit(0);", 40),
        ("poj1000", "", "scan(zeros, 40 * MB, 512); for (int i = 0; i < 40 * MB; i += 512) zeros[i] = 1;", 40),
        ("poj1000", "char table[20 << 20] = {1};", "scan(table + 1, 9, 1);", 0),
        ("poj1000", "#include <sys/mman.h>", huge_pages, 0),
        ("uva100", "", "scan(zeros, 40 * MB, 512);", 0),
        ("cf1a", "", "scan(zeros, 40 * MB, 512);", 0),
    ];
    for commands in [GCC, CLANG] {
        for (name, globals, body, least) in table {
            let source = format!(
                "#include <stdio.h>\n#include <stdlib.h>\n{globals}
                const int MB = 1 << 20; char zeros[200 << 20]; int sum;
                void scan(volatile char *at, int size, int step) {{ for (int i = 0; i < size; i += step) sum += at[i]; }}
                int main() {{ {body} printf(\"%d\\n\", sum); }}"
            );
            let peak = megabytes_on(commands, name, &source, "0\n");
            assert!(
                (least..least + 5).contains(&peak),
                "{peak} MB: {name} {body}"
            );
        }
    }
}

#[test]
fn nothing_is_counted_where_every_page_seems_to_be_present() {
    let library = scratch();
    // As gVisor answers.
    let fake = "#include <string.h>\n#include <sys/syscall.h>\nlong __real_syscall(long, ...);
        long __wrap_syscall(long call, long a, long b, long c, long d, long e, long f) {
            if (call != SYS_mincore) return __real_syscall(call, a, b, c, d, e, f);
            memset((char *)c, 1, (b + 4095) / 4096); return 0; }";
    let object = compile(&library, fake, "gcc -m32 -c");
    let gpp =
        format!("case \"$*\" in *pages*) set -- {object:?} -Wl,--wrap=syscall \"$@\"; esac; g++");
    let source = "char zeros[100 << 20]; int main() { return zeros[0]; }";
    assert!(megabytes_on(["gcc", &gpp], "poj1000", source, "") < 5);
}

#[test]
fn our_files_put_no_room_behind_the_users_last_global() {
    // `end` is the end of all static data, of which the C library has some 16 KB.
    let source = "#include <stdio.h>\nextern char end; char last[9];
        int main() { int n = scanf(\"%s\", last); return printf(\"%ld \", (long)(&end - last)) + n; }";
    for commands in [GCC, CLANG] {
        let said = check_on_nothing(commands, "poj1000", source).stdout;
        let with_ours: u32 = word_after(&said, "stdout: ").parse().unwrap();
        let scratch = scratch();
        let compiler = format!("{} -m32 -static -O1 -x c++", commands[1]);
        let alone = feed(&compile(&scratch, source, &compiler), "").stdout;
        let alone: u32 = alone.trim().parse().unwrap();
        assert!(with_ours.abs_diff(alone) < 256, "{with_ours}, not {alone}");
    }
}

#[test]
fn c_that_reads_more_than_the_limit_is_an_mle_in_either_width() {
    let source = format!(
        "{WINNER} volatile char zeros[40 << 20]; int main() {{ int i, sum = 0; {LOOP}
        for (i = 0; i < sizeof zeros; i += 512) sum += zeros[i]; return sum; }}"
    );
    for gcc in ["gcc", "case \"$*\" in *-m32*) exit 1; esac; gcc"] {
        let words = ["poj2505", PLENTY_OF_TIME, "--memory-limit=32768"];
        let ran = check_in_words([gcc, "g++"], &words, "a.c", source.as_bytes());
        assert_has(&ran.stdout, "\nMLE poj2505/sample");
        assert_has(&ran.stdout, "memory that is only read counts too");
    }
    let writes = source.replace("sum += zeros[i]", "zeros[i] = 1");
    let words = ["uva847", PLENTY_OF_TIME, "--memory-limit=32768"];
    let said = check_in_words(GCC, &words, "a.c", writes.as_bytes()).stdout;
    assert!(
        said.contains("\nMLE ") && !said.contains("only read"),
        "{said}"
    );
}
