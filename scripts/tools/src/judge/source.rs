//! Builds a user's source file as a site with old compilers would.

use super::target::Site;
use crate::project::{self, Scratch};
use crate::terminal::{complain, printable};
use crate::Result;
use std::path::Path;
use std::process::Command;

/// None of the checks and assumptions that newer compilers add.
const LENIENT: &str = "-I. -fwrapv -fno-stack-protector -U_FORTIFY_SOURCE";
/// What was only a warning in C.
const OLD_C: &str = "-w -Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wno-return-type -Wno-return-mismatch";
/// With these, a C++ function may end without its `return`, as in GCC 4.4.
const OLD_GCC: &str = "-w -fsanitize=unreachable -fsanitize-undefined-trap-on-error";
/// The same for clang. Its warnings stay on, because it only warns of much C++11.
const OLD_CLANG: &str = "-fno-strict-return -Wno-narrowing -Wno-reserved-user-defined-literal";

/// Old code uses these without including them.
const FORGOTTEN_HEADERS: [&str; 3] = ["stdio", "stdlib", "string"];
/// Names that those headers take on Unix, and leave free on Windows.
const UNIX_NAMES: [&str; 3] = ["getline", "index", "random"];

/// Follows a `void main`, which may take arguments, under another name.
const CALL_VOID_MAIN: &str = "\n\n#undef main\nint main(int count, char **words) {\n\
    void (*volatile start)(int, char **) = (void (*)(int, char **))void_main;\n\
    start(count, words);\nreturn 0;\n}\n";

/// The headers of C++ before namespaces, and the names that they declared.
#[rustfmt::skip]
const OLD_HEADERS: [(&str, &str); 3] = [
    ("iostream", "cin cout cerr endl ends flush ws dec hex oct ios istream ostream"),
    ("iomanip", "setw setfill setprecision setbase setiosflags resetiosflags"),
    ("fstream", "fstream ifstream ofstream"),
];

#[derive(Default)]
pub struct Build {
    /// The compiler and the flags that matter.
    pub how: String,
    /// What the compiler said, if it made no binary.
    pub error: Option<String>,
    /// Whether C++11 would have mended that error.
    pub needs_cpp_11: bool,
    /// What the file needed from us, and the site is unlikely to give.
    pub habits: Vec<&'static str>,
}

/// A file to build. A copy of it becomes `scratch/main`.
pub struct Source<'a> {
    pub compiler: &'static str,
    copy: &'static str,
    file: &'a str,
    text: Vec<u8>,
    scratch: &'a Scratch,
}

impl<'a> Source<'a> {
    /// `None` for a language that we do not build.
    pub fn read(file: &'a str, scratch: &'a Scratch) -> Result<Option<Source<'a>>> {
        let (compiler, copy) = match project::ending(Path::new(file)).as_str() {
            "c" => ("gcc", "main.c"),
            "cc" | "cpp" => ("g++", "main.cpp"),
            "rs" => ("rustc", "main.rs"),
            _ => return Ok(None),
        };
        let text = project::read_saved(Path::new(file))?;
        Ok(Some(Source {
            compiler,
            copy,
            file,
            text,
            scratch,
        }))
    }

    pub fn build(&self, site: &Site) -> Result<Build> {
        if self.compiler == "rustc" {
            let (how, mut build) = ("-O --edition 2021", Build::default());
            build.error = self.fails(&self.text, how, &["-Awarnings"])?;
            build.how = format!("rustc {how}");
            return Ok(build);
        }
        for (header, names) in OLD_HEADERS {
            let names = Vec::from_iter(names.split(' ').map(|name| format!("using std::{name};")));
            let text = format!("#include <{header}>\n{}\n", names.concat());
            self.scratch.file(&format!("{header}.h"), text)?;
        }
        let machine = self.machine(site)?;
        let mut build = self.build_as(site, machine, site.cpp)?;
        if build.error.is_some() && self.compiler == "g++" && site.cpp == 98 {
            build.needs_cpp_11 = self.build_as(site, machine, 11)?.error.is_none();
        }
        Ok(build)
    }

    /// `None` if `text` compiles, or else what the compiler says.
    fn fails(&self, text: &[u8], flags: &str, more: &[&str]) -> Result<Option<String>> {
        let (compiler, copy) = (self.compiler, self.copy);
        self.scratch.file(copy, text)?;
        let mut build = Command::new(compiler);
        build
            .args([copy, "-o", "main"])
            .args(flags.split(' '))
            .args(more);
        let output = build.current_dir(&self.scratch.0).output();
        let output = output.map_err(|error| format!("cannot run {compiler}: {error}"))?;
        let own = printable(self.file, 200) + ":";
        let message = String::from_utf8_lossy(&output.stderr).replace(&format!("{copy}:"), &own);
        let refused = !output.status.success() || message.contains("[-Wc++11-extensions]");
        Ok(refused.then_some(message))
    }

    /// The flags nearest to the site's that work here. A static binary is nearest in memory.
    fn machine(&self, site: &Site) -> Result<&'static str> {
        let (choices, fallback): (&[_], _) = match site.windows {
            true => (&["-m32 -static -O1", "-m32 -O1"], "-O1"),
            false => (&["-static -O2"], "-O2"),
        };
        let probe = b"#include <stdlib.h>\nint main(void) { return 0; }\n";
        let run = || Command::new(self.scratch.0.join("main")).status();
        for flags in choices {
            if self.fails(probe, flags, &[])?.is_none() && run().is_ok_and(|end| end.success()) {
                return Ok(flags);
            }
        }
        if site.windows {
            complain(&format!(
                "warning: cannot build or run 32-bit programs here, so this one has 64 bits, and \
                 `long` is wider than on the judge. On Debian, install {}-multilib.",
                self.compiler
            ));
        }
        Ok(fallback)
    }

    fn build_as(&self, site: &Site, machine: &str, cpp: u8) -> Result<Build> {
        let is_cpp = self.compiler == "g++";
        let (standard, old) = match is_cpp {
            false => ("99 -fgnu89-inline".into(), OLD_C),
            true if self.fails(b"", OLD_CLANG, &["-E"])?.is_none() => {
                (format!("++{cpp}"), OLD_CLANG)
            }
            true => (format!("++{cpp}"), OLD_GCC),
        };
        let how = format!("{machine} -std=gnu{standard} -DONLINE_JUDGE");
        let flags = format!("{how} {LENIENT} {old}");

        // Habits are looked for after the preprocessor, where comments and unused `#if`s are gone.
        let mut seen = String::new();
        if self.fails(&self.text, &flags, &["-E"])?.is_none() {
            seen = String::from_utf8_lossy(&project::read(&self.scratch.0.join("main"))?).into();
        }
        let seen = seen.replace("__int64_t", ""); // C's own headers have this name.
        let code = seen.lines().filter(|line| !line.starts_with('#'));
        let code = String::from(";") + &String::from_iter(code.flat_map(str::split_whitespace));
        let has = |parts: &[&str]| parts.iter().any(|part| code.contains(part));
        let void_main = has(&["voidmain("]);
        let int64 = has(&["__int64"]) && !has(&["__int64;", "using__int64="]);

        let (mut text, mut more) = (with_standard_formats(&self.text), vec!["-lm"]);
        more.extend(int64.then_some("-D__int64=long long"));
        if void_main {
            text.extend(CALL_VOID_MAIN.bytes());
            more.push("-Dmain=void_main");
        } else if has(&[";main(", "}main("]) && !has(&["intmain("]) && is_cpp {
            more.push("-Dmain=signed main"); // clang wants a type, and `int` may be a macro.
        }
        let includes = |name: &str| seen.contains(&format!("/{name}.h\""));
        let fails_after = |headers: &dyn Fn(&str) -> bool, only: &str| {
            let hide = UNIX_NAMES.map(|name| format!("#define {name} unix_{name}\n"));
            let free = UNIX_NAMES.map(|name| format!("#undef {name}\n"));
            let add = FORGOTTEN_HEADERS.map(|name| match headers(name) {
                true => format!("#include <{name}.h>\n"),
                false => String::new(),
            });
            self.scratch
                .file("first.h", [hide, add, free].concat().concat())?;
            self.fails(&text, &format!("{flags} -include first.h{only}"), &more)
        };
        // The headers come only in a second try, because they may clash with a program's own names.
        let (mut error, mut forgot) = (self.fails(&text, &flags, &more)?, false);
        if error.is_some() {
            error = fails_after(&|_| true, "")?;
            // If its own headers are enough, it only met a Unix name.
            forgot = error.is_none() && fails_after(&includes, " -fsyntax-only")?.is_some();
        }

        let old_header = OLD_HEADERS.iter().any(|old| includes(old.0));
        let habits = [
            (forgot, "a name without its #include"),
            (old_header, "a header such as <iostream.h>"),
            (void_main && is_cpp, "void main"),
            (site.cpp == 98 && includes("bits/stdc++"), "<bits/stdc++.h>"),
            (!site.windows && int64, "__int64"),
            (!site.windows && has(&["%I64", "\"I64"]), "%I64d"),
        ];
        Ok(Build {
            how: format!("{} {how}", self.compiler),
            error,
            needs_cpp_11: false,
            habits: Vec::from_iter(habits.iter().filter(|it| it.0).map(|it| it.1)),
        })
    }
}

/// The source with `%I64d` as `%lld`. It stays bytes, since a comment may be in any encoding.
fn with_standard_formats(source: &[u8]) -> Vec<u8> {
    let mut new = Vec::new();
    for &byte in source {
        if let (Some(before), true) = (new.strip_suffix(b"I64"), b"diuoxX".contains(&byte)) {
            let start = before
                .iter()
                .rfind(|byte| !b"0123456789+-#*. ".contains(byte));
            if matches!(start, Some(b'%' | b'"')) {
                new.splice(before.len().., *b"ll");
            }
        }
        new.push(byte);
    }
    new
}
