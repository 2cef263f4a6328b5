//! What a program finds on 32-bit Windows with MinGW, and would not find here.

use super::{compiler::Call, verdict::ink};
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

/// On Windows, `scanf` wraps a number that is too large for its 32 bits. 32-bit glibc gives the
/// largest value instead. So this reads each such number in 64 bits, and then cuts it. A change
/// inside glibc would need a static build, and the sanitized one must read the same numbers.
const WRAPPING_SCANF: &str = r#"#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#define UNREAD (-0x7abcdef012345678LL)

/* Reads `text`, or else `file`. A bad pointer is the caller's fault, and is not reported here. */
__attribute__((no_sanitize("undefined")))
static int scan(FILE *file, const char *text, const char *format, va_list list) {
    size_t room = strlen(format) + 1, count = 0, at;
    char wide[2 * room], *end = wide;
    void *own[room / 2 + 1], *used[room / 2 + 1];
    long long numbers[room / 2 + 1];
    while (*format) {
        if ((*end++ = *format++) != '%') continue;
        int is_stored = *format != '*' && *format != '%';
        while (*format == '*' || (*format >= '0' && *format <= '9')) *end++ = *format++;
        const char *letter = format + (*format == 'l');
        int is_narrow = *letter && strchr("diouxX", *letter);
        if (is_narrow) *end++ = 'l', *end++ = 'l', format = letter;
        /* A set, such as [^]%], may hold any character. */
        const char *last = *format == '[' ? format + 1 + (format[1] == '^') : format;
        if (*format == '[' && *last) last += 1 + strcspn(last + 1, "]");
        while (*format && format <= last) *end++ = *format++;
        if (!is_stored) continue;
        own[count] = va_arg(list, void *);
        numbers[count] = UNREAD;
        used[count] = is_narrow ? &numbers[count] : own[count];
        count++;
    }
    *end = 0;
    /* On 32-bit x86, a va_list is the address of the arguments. */
    int result = text ? vsscanf(text, wide, (va_list)used) : vfscanf(file, wide, (va_list)used);
    for (at = 0; at < count; at++)
        if (numbers[at] != UNREAD) *(int *)own[at] = (int)numbers[at];
    return result;
}

#define SCAN(file, text) { va_list list; va_start(list, format); return scan(file, text, format, list); }
#define DEFINE(prefix) \
    int __wrap_##prefix##scanf(const char *format, ...) SCAN(stdin, 0) \
    int __wrap_##prefix##fscanf(FILE *file, const char *format, ...) SCAN(file, 0) \
    int __wrap_##prefix##sscanf(const char *text, const char *format, ...) SCAN(0, text)
#ifdef __cplusplus
extern "C" {
#endif
DEFINE() DEFINE(__isoc99_) DEFINE(__isoc23_)
#ifdef __cplusplus
}
#endif
"#;
/// glibc's headers choose among these names for each function.
const PREFIXES: [&str; 3] = ["", "__isoc99_", "__isoc23_"];

pub fn write_headers(call: &Call) -> Result<()> {
    let add = |(name, text)| call.add_file(&format!("{name}.h"), format!("#pragma once\n{text}\n"));
    HEADERS.into_iter().try_for_each(add)
}

/// File names on Windows have no letter case, so this turns `<Windows.h>` into `<windows.h>`.
/// A path stays as it is, since it may name a file of this system.
pub fn make_header_names_small(source: &mut [u8]) {
    for line in source.split_mut(|&byte| byte == b'\n') {
        let mut parts = line.split_mut(|byte| b"<\">".contains(byte));
        if let (Some(start), Some(name)) = (parts.next(), parts.next()) {
            if ink(start) == b"#include" && !name.contains(&b'/') {
                name.make_ascii_lowercase();
            }
        }
    }
}

/// The call, with `%I64d` as `%lld`, and a `scanf` that wraps as on Windows.
/// All else in `scanf` and `printf` stays as this system has it.
pub fn with_formats(call: &Call) -> Result<Call> {
    let mut call = call.clone();
    call.text = with_standard_formats(&call.text);
    // In 64 bits, `%d` wraps here too.
    if call.has("-m32") {
        let file = call.copy.replace("main", "scanf");
        call.add_file(&file, WRAPPING_SCANF)?;
        call.flags.push(file);
        let wrap = |it| format!("-Wl,--wrap={it}scanf,--wrap={it}fscanf,--wrap={it}sscanf");
        call.flags.extend(PREFIXES.map(wrap));
    }
    Ok(call)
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
