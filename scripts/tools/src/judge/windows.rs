//! What a program finds on 32-bit Windows with MinGW, and would not find here.

use super::compiler::Call;
use crate::Result;

/// Stand-ins for the headers that contest code includes, mostly from habit.
/// A judge has no keyboard, so `getch` reads nothing.
#[rustfmt::skip]
const HEADERS: [(&str, &str); 7] = [
    ("conio", "static int getch(void) { return -1; }\nstatic int _getch(void) { return -1; }"),
    ("windows", "#include <stdlib.h>\n#include <string.h>"),
    ("process", "#include <stdlib.h>"),
    ("tchar", "#define _tmain main\ntypedef char _TCHAR;"),
    ("direct", ""),
    ("dos", ""),
    ("io", ""),
];

/// Everyday words that glibc's headers declare, and MinGW's `<bits/stdc++.h>` leaves free.
/// Both declare `y1`, `j0` and their kin.
pub const FREE_NAMES: &str = "access acct alarm basename bcopy brk bzero clone close crypt \
    daemon drem dup dup2 exp10 fadd fdiv ffs fmul fork fsub gamma getdate getline getopt getpid \
    gettext index iszero kill link nextdown nextup nice pause pipe profil random read revoke \
    rindex select sleep sync truncate uint ulong ushort write";
/// The headers that declare them.
pub const HEADERS_OF_FREE_NAMES: &str = "stdio stdlib string math time signal sched unistd libintl";

/// `scanf` wraps a number that is too large for its type, where 32-bit glibc gives the largest
/// value. These replace the two functions that it calls, which only a static build allows.
/// So the sanitized build still reads the largest value.
const WRAPPING_SCANF: &str = r#"#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
long __wrap___strtol_internal(const char *text, char **end, int base, int grouped) {
    return (long)strtoll(text, end, base);
}
unsigned long __wrap___strtoul_internal(const char *text, char **end, int base, int grouped) {
    return (unsigned long)strtoull(text, end, base);
}
#ifdef __cplusplus
}
#endif
"#;

pub fn add_headers(call: &Call) -> Result<()> {
    let add = |(name, text)| call.add_file(&format!("{name}.h"), format!("#pragma once\n{text}\n"));
    HEADERS.into_iter().try_for_each(add)
}

/// The call, with `scanf` and `printf` as they are on Windows.
pub fn with_formats(call: &Call) -> Result<Call> {
    let mut call = call.clone();
    call.text = with_standard_formats(&call.text);
    let has = |wanted| call.flags.iter().any(|flag| flag == wanted);
    if !has("-m32") || !has("-static") {
        return Ok(call);
    }
    let file = call.copy.replace("main", "scanf");
    call.add_file(&file, WRAPPING_SCANF)?;
    Ok(call
        .with(&file)
        .with("-Wl,--wrap=__strtol_internal,--wrap=__strtoul_internal"))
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
