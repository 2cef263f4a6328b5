//! The habits of code that was written for old compilers: finding them, and allowing them.

use super::{compiler::Call, target::Site, windows};
use crate::Result;
use std::collections::HashMap;

/// Old code uses these without including them.
const FORGOTTEN_HEADERS: [&str; 3] = ["stdio", "stdlib", "string"];

/// Follows a `void main`, which may take arguments, under another name.
/// The attribute keeps a sanitizer from blaming the user for the cast.
const CALL_VOID_MAIN: &str = "\
    __attribute__((no_sanitize(\"undefined\"))) int main(int count, char **words) {\n\
    void (*volatile start)(int, char **) = (void (*)(int, char **))our_void_main;\n\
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
    first_lines: HashMap<String, usize>,
    site: &'static Site,
}

/// Old code uses this type. Some files define it themselves, and then the macro breaks them.
const INT64: &str = "-D__int64=long long";

/// A build in which the habits were allowed.
pub struct Attempt {
    pub call: Call,
    /// What the compiler said, if it made no binary.
    pub error: Option<String>,
    /// Whether it needed a header that the file does not include.
    forgot_header: bool,
}

impl Habits {
    pub fn of(call: &Call, site: &'static Site) -> Result<Habits> {
        for (header, names) in OLD_HEADERS {
            // The user may have made one a macro, as in `#define endl '\n'`.
            let using = |name| format!("#ifndef {name}\nusing std::{name};\n#endif\n");
            let names = String::from_iter(names.split(' ').map(using));
            let text = format!("#include <{header}>\n{names}struct {STAND_IN};\n");
            call.add_file(&format!("{header}.h"), text)?;
        }
        if site.windows {
            windows::add_headers(call)?;
        }
        let preprocessed = call.preprocessed()?;
        let lines = preprocessed.lines().filter(|line| !line.starts_with('#'));
        let tokens = lines.flat_map(tokens).map(String::from).collect();
        Ok(Habits {
            first_lines: first_lines(&preprocessed, call.copy),
            preprocessed,
            tokens,
            site,
        })
    }

    fn count(&self, wanted: &str) -> usize {
        self.tokens.iter().filter(|token| *token == wanted).count()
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
        matches!(self.before_main(), Some(";" | "}")) && self.count("main") == 1
    }

    /// Builds the file as it is. What may clash with its own names comes only if that fails.
    pub fn build(&self, call: &Call) -> Result<Attempt> {
        let call = self.allowed_in(call)?;
        let plain = self.attempt(&call)?;
        let Some(error) = &plain.error else {
            return Ok(plain);
        };
        let calls = self.with_and_without_int64(call, error);
        for call in &calls {
            for added in [&[][..], &FORGOTTEN_HEADERS] {
                let next = self.with_headers(call, added)?;
                if next.flags == plain.call.flags {
                    continue;
                }
                let mut attempt = self.attempt(&next)?;
                if attempt.error.is_none() {
                    attempt.forgot_header = !added.is_empty();
                    return Ok(attempt);
                }
            }
        }
        let error = self.own_error(&self.with_headers(&calls[0], &[])?)?;
        Ok(Attempt { error, ..plain })
    }

    fn allowed_in(&self, call: &Call) -> Result<Call> {
        let mut call = call.with("-lm");
        if self.site.windows {
            call = windows::with_formats(&call)?;
        }
        if self.void_main() {
            call.flags.push("-Dmain=our_void_main".into());
        } else if call.is_cpp() && self.typeless_main() {
            // clang wants a type, and `int` may be a macro.
            call.flags.push("-Dmain=signed main".into());
        }
        Ok(call)
    }

    fn attempt(&self, call: &Call) -> Result<Attempt> {
        let mut call = call.clone();
        if self.void_main() {
            // Any word of our code may be one of the user's macros, even `int`.
            let is_name = |token: &&str| token.starts_with(|c: char| c.is_alphabetic() || c == '_');
            let names = tokens(CALL_VOID_MAIN).filter(is_name);
            let undefine = String::from_iter(names.map(|name| format!("#undef {name}\n")));
            let start = format!("\n\n#line 1 \"start\"\n{undefine}{CALL_VOID_MAIN}");
            call.text.extend(start.bytes());
        }
        Ok(Attempt {
            error: call.error()?,
            call,
            forgot_header: false,
        })
    }

    /// The errors of the file without our code after it. If it has none, those of the linker.
    fn own_error(&self, call: &Call) -> Result<Option<String>> {
        let error = match call.with("-fsyntax-only").error()? {
            None => self.attempt(call)?.error,
            error => error,
        };
        Ok(error.map(|error| error.replace("our_void_main", "main")))
    }

    /// The calls to try after this `error`, the likelier one first.
    fn with_and_without_int64(&self, call: Call, error: &str) -> Vec<Call> {
        let Some(line) = self.line_with("__int64") else {
            return vec![call];
        };
        let mut with_macro = call.clone();
        with_macro.flags.push(INT64.into());
        // In a file that defines the type, the first line with that name has no error.
        match error.lines().any(|it| call.line_of(it) == Some(line)) {
            true => vec![with_macro, call],
            false => vec![call, with_macro],
        }
    }

    /// The call with the `added` headers first. On Windows, the names that are free there are
    /// hidden from those headers, and from the ones that the file includes itself.
    fn with_headers(&self, call: &Call, added: &[&str]) -> Result<Call> {
        let is_used = |name: &&str| self.site.windows && self.line_with(name).is_some();
        let names = Vec::from_iter(windows::FREE_NAMES.split(' ').filter(is_used));
        if names.is_empty() && added.is_empty() {
            return Ok(call.clone());
        }
        let own = windows::HEADERS_OF_FREE_NAMES.split(' ');
        let own = own.filter(|header| !names.is_empty() && self.includes(header));
        let mut text = String::new();
        text.extend(names.iter().map(|it| format!("#define {it} unix_{it}\n")));
        text.extend(
            own.chain(added.iter().copied())
                .map(|it| format!("#include <{it}.h>\n")),
        );
        text.extend(names.iter().map(|it| format!("#undef {it}\n")));
        call.add_file("first.h", text)?;
        let mut call = call.with("-include first.h");
        // clang knows some of them without any header.
        call.flags
            .extend(names.iter().map(|it| format!("-fno-builtin-{it}")));
        Ok(call)
    }

    /// What the build needed from us, and the site is unlikely to give.
    pub fn refused(&self, build: &Attempt) -> Vec<&'static str> {
        let is_linux_site = self.site.name.is_some() && !self.site.windows;
        let has_int64 = build.call.flags.iter().any(|flag| flag == INT64);
        let habits = [
            (build.forgot_header, "a name without its #include"),
            (self.count(STAND_IN) > 0, "a header such as <iostream.h>"),
            (self.void_main() && build.call.is_cpp(), "void main"),
            (
                self.site.name == Some("POJ") && self.includes("bits/stdc++"),
                "<bits/stdc++.h>",
            ),
            (is_linux_site && has_int64, "__int64"),
        ];
        let used = habits.into_iter().filter(|(is_used, _)| *is_used);
        used.map(|(_, habit)| habit).collect()
    }

    /// The first line of the user's own code that has this name.
    pub fn line_with(&self, wanted: &str) -> Option<usize> {
        self.first_lines.get(wanted).copied()
    }
}

/// The first line with each token, in the file that the preprocessor knows as `copy`.
fn first_lines(preprocessed: &str, copy: &str) -> HashMap<String, usize> {
    let (mut lines, mut number, mut is_own) = (HashMap::new(), 0, false);
    for line in preprocessed.lines() {
        // `# 12 "main.c"` says where the next line comes from.
        if let Some((next, file)) = line.strip_prefix("# ").and_then(|it| it.split_once(' ')) {
            let Ok(next) = next.parse() else { break };
            (number, is_own) = (next, file.split('"').nth(1) == Some(copy));
            continue;
        }
        if is_own {
            for token in tokens(line) {
                lines.entry(token.into()).or_insert(number);
            }
        }
        number += 1;
    }
    lines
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
