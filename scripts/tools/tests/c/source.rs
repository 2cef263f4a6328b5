//! `--source` on C and C++: the verdict that a 32-bit Windows judge would give.

use crate::support::*;
use std::fs;
use std::process::Command;

/// The two parts of a right solution of poj2505.
const WINNER: &str = "static const char *winner(long long goal) {
    long long end = 9;
    for (; goal > 2 * end; end *= 18) {}
    return goal > end ? \"Ollie wins.\" : \"Stan wins.\";
}";
const LOOP: &str = "long long n; while (scanf(\"%lld\", &n) == 1) puts(winner(n));";

fn check(problem: &str, name: &str, source: impl AsRef<[u8]>) -> Ran {
    let folder = scratch();
    let path = folder.file(name, &source).unwrap();
    let ran = tool(&folder.0, &["check", problem, "--source", name]);
    assert_eq!(fs::read(path).unwrap(), source.as_ref());
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    ran
}

#[test]
fn the_habits_of_old_windows_code_pass() {
    let stdio = "#include <stdio.h>\n";
    #[rustfmt::skip]
    let table = [
        ("a.cpp", format!("#include <iostream.h>\n{WINNER} int count;\nvoid\nmain() {{ __int64 n; while (cin >> n) cout << winner(n) << endl; return; }}")),
        ("a.cc", format!("{WINNER} int index[9], random; main() {{ memset(index, 0, 9); {LOOP} }}")),
        ("a.cpp", format!("{stdio}{WINNER} int div; /* void main() */ int main() {{ {LOOP} }}")),
        ("a.cpp", format!("{stdio}{WINNER} int solve() {{ {LOOP} }} int main() {{ solve(); }}")),
        ("a.c", format!("{stdio}{WINNER} int getline; int main() {{ {LOOP} }}")),
        ("a.c", format!("#define F \"%\" \"I64u\"\n{WINNER} void main(int c, char **v) {{ unsigned __int64 n = -1; while (scanf(F, &n) == 1) puts(winner(n)); }}")),
        ("a.c", format!("{WINNER} int new, *class; main() {{ __int64 n = -1; class = malloc(4); while (scanf(\"%20I64d\", &n) == 1) puts(winner(n)); }}")),
        ("it's -a.C", format!("\u{feff}{stdio}{WINNER}\r\nint main() {{\r\n#ifndef ONLINE_JUDGE\r\nfreopen(\"in.txt\", \"r\", stdin);\r\n#endif\r\nfopen(\"log\", \"w\"); {LOOP} }}\x1a")),
    ];
    for (name, source) in table {
        // The comment is Chinese, in GBK.
        let source = source.replacen("static", "/*@*/ static", 1);
        let source = source
            .split('@')
            .map(str::as_bytes)
            .collect::<Vec<_>>()
            .join(&b"\xb2\xa9"[..]);
        let ran = check("poj2505", name, &source);
        assert_eq!(
            (ran.status, ran.stderr.as_str()),
            (0, ""),
            "{}\n{}",
            source.escape_ascii(),
            ran.stdout
        );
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
fn without_32_bits_it_names_the_package_and_goes_on() {
    let folder = scratch();
    let gcc = "#!/bin/sh\ncase \"$*\" in *-m32*) exit 1; esac\nPATH=${PATH#*:} exec gcc \"$@\"\n";
    folder.file("script", gcc).unwrap();
    succeeds(
        Command::new("install")
            .args(["script", "gcc"])
            .current_dir(&folder.0),
    );
    folder
        .file(
            "a.c",
            format!("#include <stdio.h>\n{WINNER} int main() {{ {LOOP} }}"),
        )
        .unwrap();
    let path = format!("{}:{}", folder.0.display(), std::env::var("PATH").unwrap());
    let ran = ran(tool_in(
        &folder.0,
        &["stress", "poj2505", "--source", "a.c", "--rounds", "3"],
    )
    .env("PATH", path));
    assert!(ran.status == 0 && !ran.stdout.contains("-m32"), "{ran:?}");
    assert_has(&ran.stderr, "install gcc-multilib");
}
