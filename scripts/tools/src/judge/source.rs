//! Builds a user's source file as a 32-bit Windows judge with old compilers would.

use crate::project::{self, Scratch};
use crate::terminal::{complain, printable};
use crate::Result;
use std::path::Path;
use std::process::Command;

/// MinGW's default stack, in KB.
const STACK: u64 = 2048;

/// No warnings, and none of the checks and assumptions that newer compilers add. With the
/// two sanitize flags, g++ lets a function end without its `return`, as GCC 4.4 did.
const LENIENT: &str = "-w -I. -fwrapv -fno-stack-protector -U_FORTIFY_SOURCE \
    -fsanitize=unreachable -fsanitize-undefined-trap-on-error";

/// Old code uses these without including them. Windows leaves three of their names free.
const FORGOTTEN_HEADERS: &str = "\
#define getline unix_getline
#define index unix_index
#define random unix_random
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef getline
#undef index
#undef random
";

/// Follows a `void main`, which may take arguments, under another name.
const CALL_VOID_MAIN: &str = "\n\n#undef main\nint main(int count, char **words) {\n\
    void (*volatile start)(int, char **) = (void (*)(int, char **))void_main;\n\
    start(count, words);\nreturn 0;\n}\n";

/// The headers of C++ before namespaces, and the names that they declared.
const OLD_HEADERS: [(&str, &str); 3] = [
    (
        "iostream",
        "cin cout cerr endl ends flush ws dec hex oct ios istream ostream",
    ),
    (
        "iomanip",
        "setw setfill setprecision setbase setiosflags resetiosflags",
    ),
    ("fstream", "fstream ifstream ofstream"),
];

pub struct Build {
    /// The compiler and the flags that matter.
    pub how: String,
    /// In KB.
    pub stack: Option<u64>,
    /// What the compiler said, if it made no binary.
    pub error: Option<String>,
}

/// Builds a copy of `file` into `scratch/main`. `cpp` is the year of the C++ standard.
pub fn build(file: &str, cpp: u8, scratch: &Scratch) -> Result<Build> {
    let path = Path::new(file);
    let (compiler, standard, copy) = match project::ending(path).as_str() {
        "c" => ("gcc", "gnu99 -fgnu89-inline".into(), "main.c"),
        "cc" | "cpp" => ("g++", format!("gnu++{cpp}"), "main.cpp"),
        "rs" => ("rustc", String::new(), "main.rs"),
        _ => {
            return Err(format!(
                "--source takes a .c, .cc, .cpp or .rs file; run {file:?} with --cmd"
            ))
        }
    };
    let text = project::read_saved(path)?;
    // `None` if the command succeeds, or else what it says.
    let fails = |command: &str, more: &[&str]| {
        let mut words = command.split(' ').filter(|word| !word.is_empty()).skip(1);
        let mut build = Command::new(compiler);
        let output = build
            .args(&mut words)
            .args(more)
            .args(["-o", "main"])
            .current_dir(&scratch.0)
            .output();
        let output = output.map_err(|error| format!("cannot run {compiler}: {error}"))?;
        let message = String::from_utf8_lossy(&output.stderr)
            .replace(&format!("{copy}:"), &format!("{}:", printable(file, 200)));
        Ok::<_, String>((!output.status.success()).then_some(message))
    };
    if compiler == "rustc" {
        scratch.file(copy, text)?;
        let how = "rustc -O --edition 2021";
        return Ok(Build {
            how: how.into(),
            stack: None,
            error: fails(how, &["-Awarnings", copy])?,
        });
    }

    // A static binary is nearest to the judge's in memory.
    scratch.file(copy, "#include <stdlib.h>\nint main(void) { return 0; }\n")?;
    let runs = || {
        Command::new(scratch.0.join("main"))
            .status()
            .is_ok_and(|status| status.success())
    };
    let mut width = "";
    for flags in ["-m32 -static ", "-m32 "] {
        if width.is_empty() && fails(&format!("{compiler} {flags}{copy}"), &[])?.is_none() && runs()
        {
            width = flags;
        }
    }
    if width.is_empty() {
        complain(&format!(
            "warning: cannot build or run 32-bit programs here, so this one has 64 bits, and \
             `long` is wider than on the judge. On Debian, install {compiler}-multilib."
        ));
    }

    for (header, names) in OLD_HEADERS {
        let names = Vec::from_iter(names.split(' ').map(|name| format!("using std::{name};\n")));
        scratch.file(
            &format!("{header}.h"),
            format!("#include <{header}>\n{}", names.concat()),
        )?;
    }
    scratch.file("forgotten.h", FORGOTTEN_HEADERS)?;
    let text = with_standard_formats(&text);
    scratch.file(copy, &text)?;
    let how = format!("{compiler} {width}-O1 -std={standard} -DONLINE_JUDGE");
    let mut more = vec!["-D__int64=long long", copy, "-lm"];
    if compiler == "gcc" {
        more.extend([
            "-Wno-implicit",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
            "-Wno-return-type",
        ]);
    }
    // With -E, the compiler's output is the source after its preprocessor.
    if fails(&format!("{how} {LENIENT} -E -P"), &more)?.is_none()
        && has_void_main(&String::from_utf8_lossy(&project::read(
            &scratch.0.join("main"),
        )?))
    {
        scratch.file(copy, [&text, CALL_VOID_MAIN.as_bytes()].concat())?;
        more.push("-Dmain=void_main");
    }
    // The headers come only in a second try, because they may clash with a program's own names.
    let mut error = fails(&format!("{how} {LENIENT}"), &more)?;
    if error.is_some() {
        error = fails(&format!("{how} {LENIENT} -include forgotten.h"), &more)?;
    }
    Ok(Build {
        how,
        stack: Some(STACK),
        error,
    })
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

/// Whether `main` is declared `void`. Comments and unused `#if` branches must be gone.
fn has_void_main(preprocessed: &str) -> bool {
    let words = preprocessed.split(|c: char| c.is_whitespace() || ";}(".contains(c));
    Vec::from_iter(words.filter(|word| !word.is_empty()))
        .windows(2)
        .any(|pair| pair == ["void", "main"])
}
