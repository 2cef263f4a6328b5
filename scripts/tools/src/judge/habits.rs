//! The habits of code that was written for old compilers: finding them, and allowing them.

use super::{compiler::Call, target::Site};
use crate::Result;

/// Old code uses these without including them.
const FORGOTTEN_HEADERS: [&str; 3] = ["stdio", "stdlib", "string"];
/// Names that those headers take on Unix, and leave free on Windows.
const UNIX_NAMES: [&str; 3] = ["getline", "index", "random"];

/// Follows a `void main`, which may take arguments, under another name.
/// The `#line` and the attribute keep a sanitizer from blaming the user for it.
const CALL_VOID_MAIN: &str = "\n\n#line 1 \"start\"\n#undef main\n\
    __attribute__((no_sanitize(\"undefined\"))) int main(int count, char **words) {\n\
    void (*volatile start)(int, char **) = (void (*)(int, char **))void_main;\n\
    start(count, words);\nreturn 0;\n}\n";

/// The headers of C++ before namespaces, and the names that they declared.
#[rustfmt::skip]
const OLD_HEADERS: [(&str, &str); 3] = [
    ("iostream", "cin cout cerr endl ends flush ws dec hex oct ios istream ostream"),
    ("iomanip", "setw setfill setprecision setbase setiosflags resetiosflags"),
    ("fstream", "fstream ifstream ofstream"),
];
/// A name that only our stand-ins for those declare. A library may have files of the same names.
const STAND_IN: &str = "our_stand_in_header";

/// Habits are looked for after the preprocessor, where comments and unused `#if`s are gone.
pub struct Habits {
    preprocessed: String,
    /// The same in pieces, without its `#` lines.
    tokens: Vec<String>,
    /// The name by which the preprocessor knows the user's file.
    copy: &'static str,
}

/// A build in which the habits were allowed.
pub struct Attempt {
    pub call: Call,
    /// What the compiler said, if it made no binary.
    pub error: Option<String>,
    /// Whether it needed a header that the file does not include.
    forgot_header: bool,
}

impl Habits {
    pub fn of(call: &Call) -> Result<Habits> {
        for (header, names) in OLD_HEADERS {
            let names = names.split(' ').map(|name| format!("using std::{name};"));
            let names = String::from_iter(names);
            let text = format!("#include <{header}>\n{names} struct {STAND_IN};\n");
            call.add_file(&format!("{header}.h"), text)?;
        }
        let preprocessed = call.preprocessed()?;
        let lines = preprocessed.lines().filter(|line| !line.starts_with('#'));
        let tokens = lines.flat_map(tokens).map(String::from).collect();
        Ok(Habits {
            preprocessed,
            tokens,
            copy: call.copy,
        })
    }

    /// How often these tokens stand together.
    fn count(&self, wanted: &[&str]) -> usize {
        let places = self.tokens.windows(wanted.len());
        places.filter(|place| *place == wanted).count()
    }

    fn has(&self, wanted: &[&str]) -> bool {
        self.count(wanted) > 0
    }

    fn includes(&self, header: &str) -> bool {
        self.preprocessed.contains(&format!("/{header}.h\""))
    }

    /// The token before the program's real `main`, which is in no namespace and no class.
    fn before_main(&self) -> Option<&str> {
        let (mut depth, mut last) = (0usize, ";");
        for (token, next) in self.tokens.iter().zip(self.tokens.iter().skip(1)) {
            match token.as_str() {
                // `extern "C" {` opens no scope.
                "{" if !last.starts_with('"') => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                "main" if depth == 0 && last != ":" && next == "(" => return Some(last),
                _ => {}
            }
            last = token;
        }
        None
    }

    fn void_main(&self) -> bool {
        self.before_main() == Some("void")
    }

    /// Whether `main` has no type, and a macro that adds one would change nothing else.
    fn typeless_main(&self) -> bool {
        matches!(self.before_main(), Some(";" | "}")) && self.count(&["main"]) == 1
    }

    /// Whether it uses `__int64` and does not define it.
    fn int64(&self) -> bool {
        self.has(&["__int64"]) && !self.has(&["__int64", ";"]) && !self.has(&["__int64", "="])
    }

    /// Whether a string has a format such as `%I64d`.
    fn int64_format(&self) -> bool {
        let has_it = |token: &String| token.contains("%I64") || token.starts_with("\"I64");
        self.tokens.iter().any(has_it)
    }

    /// The headers come only in a second try, because they may clash with a program's own names.
    pub fn build(&self, call: &Call) -> Result<Attempt> {
        let mut call = self.allowed_in(call);
        let (mut error, mut forgot_header) = (call.error()?, false);
        if error.is_some() {
            let own_headers = FORGOTTEN_HEADERS
                .into_iter()
                .filter(|name| self.includes(name));
            let with_own = with_headers(&call, "own.h", own_headers)?;
            call = with_headers(&call, "all.h", FORGOTTEN_HEADERS.into_iter())?;
            error = call.error()?;
            // If its own headers are enough, it only met a Unix name.
            forgot_header = error.is_none() && with_own.with("-fsyntax-only").error()?.is_some();
        }
        Ok(Attempt {
            call,
            error,
            forgot_header,
        })
    }

    fn allowed_in(&self, call: &Call) -> Call {
        let mut call = call.with("-lm");
        call.text = with_standard_formats(&call.text);
        if self.int64() {
            call.flags.push("-D__int64=long long".into());
        }
        if self.void_main() {
            call.text.extend(CALL_VOID_MAIN.bytes());
            call.flags.push("-Dmain=void_main".into());
        } else if call.is_cpp() && self.typeless_main() {
            // clang wants a type, and `int` may be a macro.
            call.flags.push("-Dmain=signed main".into());
        }
        call
    }

    /// What the build needed from us, and the site is unlikely to give.
    pub fn refused_by(&self, site: &Site, build: &Attempt) -> Vec<&'static str> {
        let habits = [
            (build.forgot_header, "a name without its #include"),
            (self.has(&[STAND_IN]), "a header such as <iostream.h>"),
            (self.void_main() && build.call.is_cpp(), "void main"),
            (
                site.name == Some("POJ") && self.includes("bits/stdc++"),
                "<bits/stdc++.h>",
            ),
            (!site.windows && self.int64(), "__int64"),
            (!site.windows && self.int64_format(), "%I64d"),
        ];
        let used = habits.into_iter().filter(|(is_used, _)| *is_used);
        used.map(|(_, habit)| habit).collect()
    }

    /// The first line of the user's own code that has this name.
    pub fn line_with(&self, wanted: &str) -> Option<usize> {
        let (mut number, mut is_own) = (0, false);
        for line in self.preprocessed.lines() {
            // `# 12 "main.c"` says where the next line comes from.
            if let Some((next, file)) = line.strip_prefix("# ").and_then(|it| it.split_once(' ')) {
                (number, is_own) = (
                    next.parse().ok()?,
                    file.split('"').nth(1) == Some(self.copy),
                );
            } else if is_own && tokens(line).any(|token| token == wanted) {
                return Some(number);
            } else {
                number += 1;
            }
        }
        None
    }
}

/// The pieces of a line of C: names, numbers, whole strings and characters, and single signs.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    std::iter::from_fn(move || {
        line = line.trim_start();
        let first = line.chars().next()?;
        let end = match first {
            '"' | '\'' => end_of_quote(line, first),
            // Such as 1'000.
            '0'..='9' => line.find(|c| !is_in_name(c) && c != '\''),
            _ if is_in_name(first) => line.find(|c| !is_in_name(c)),
            _ => Some(first.len_utf8()),
        };
        let (token, rest) = line.split_at(end.unwrap_or(line.len()));
        line = rest;
        Some(token)
    })
}

/// The length of the string or character at the start of `text`, with both its quotes.
fn end_of_quote(text: &str, quote: char) -> Option<usize> {
    let mut inside = text.char_indices().skip(1);
    loop {
        match inside.next()? {
            (_, '\\') => drop(inside.next()),
            (at, c) if c == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// The call, with these headers first and their Unix names hidden. They go in the file `name`.
fn with_headers<'a>(
    call: &Call,
    name: &str,
    headers: impl Iterator<Item = &'a str>,
) -> Result<Call> {
    let hide = UNIX_NAMES.map(|name| format!("#define {name} unix_{name}\n"));
    let include = String::from_iter(headers.map(|header| format!("#include <{header}.h>\n")));
    let free = UNIX_NAMES.map(|name| format!("#undef {name}\n"));
    call.add_file(name, hide.concat() + &include + &free.concat())?;
    Ok(call.with(&format!("-include {name}")))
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
