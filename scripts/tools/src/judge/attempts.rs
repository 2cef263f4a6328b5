//! Builds a file again and again, each time allowing more of the habits of old code.

use super::habits::{has_typeless_main, has_void_main, INT64};
use super::tokens::{tokens, Code};
use super::{compiler::Call, headers, read_pages, target::Site, windows};
use crate::Result;

/// Old code uses these without including them.
const FORGOTTEN_HEADERS: [&str; 3] = ["stdio", "stdlib", "string"];

/// Follows a `void main`, which may take arguments, under another name.
/// The attribute keeps a sanitizer from blaming the user for the cast.
const CALL_VOID_MAIN: &str = "\
    __attribute__((no_sanitize(\"undefined\"))) int main(int count, char **words) {\n\
    void (*volatile start)(int, char **) = (void (*)(int, char **))our_void_main;\n\
    start(count, words);\nreturn 0;\n}\n";

/// A build in which the habits were allowed.
pub struct Attempt {
    pub call: Call,
    /// What the compiler said, if it made no binary.
    pub error: Option<String>,
    /// Whether it needed a header that the file does not include.
    pub forgot_header: bool,
}

/// Makes the attempts for one file on one site.
pub struct Builder<'a> {
    pub code: &'a Code,
    pub site: &'a Site,
}

impl Builder<'_> {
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
                let next = headers::write_first(call, self.code, self.site, added)?;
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
        let likeliest = headers::write_first(&calls[0], self.code, self.site, &[])?;
        let error = self.find_own_error(&likeliest)?;
        Ok(Attempt { error, ..plain })
    }

    fn allowed_in(&self, call: &Call) -> Result<Call> {
        let mut call = call.with("-lm");
        if self.site.windows {
            call = read_pages::with_counter(&windows::with_formats(&call)?)?;
        }
        if has_void_main(self.code) {
            call.flags.push("-Dmain=our_void_main".into());
        } else if call.is_cpp() && has_typeless_main(self.code) {
            // clang wants a type, and `int` may be a macro.
            call.flags.push("-Dmain=signed main".into());
        }
        Ok(call)
    }

    fn attempt(&self, call: &Call) -> Result<Attempt> {
        let mut call = call.clone();
        if has_void_main(self.code) {
            // Any word of our code may be one of the user's macros, even `int`.
            let is_name = |token: &&str| token.starts_with(|c: char| c.is_alphabetic() || c == '_');
            let names = tokens(CALL_VOID_MAIN).filter(is_name);
            let undefine = String::from_iter(names.map(|name| format!("#undef {name}\n")));
            let start = format!("\n\n#line 1 \"start\"\n{undefine}{CALL_VOID_MAIN}");
            call.text.extend(start.bytes());
        }
        Ok(Attempt {
            error: call.compile_for_error()?,
            call,
            forgot_header: false,
        })
    }

    /// The errors of the file without our code after it. If it has none, those of the linker.
    fn find_own_error(&self, call: &Call) -> Result<Option<String>> {
        let error = match call.with("-fsyntax-only").compile_for_error()? {
            None => self.attempt(call)?.error,
            error => error,
        };
        Ok(error.map(|error| error.replace("our_void_main", "main")))
    }

    /// The calls to try after this `error`, the likelier one first.
    fn with_and_without_int64(&self, call: Call, error: &str) -> Vec<Call> {
        let Some(line) = self.code.line_with("__int64") else {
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
}
