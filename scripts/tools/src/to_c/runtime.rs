//! Puts the C file together: memory, helpers, the translated functions and `main`.

use super::decode::{Body, Module};
use super::reader::{damaged, lookup, unsupported};
use super::translate;
use crate::Result;
use std::collections::BTreeMap;

/// POJ's tightest limit is 10,000 KB, and the C library needs some of it.
const MEMORY_LIMIT: u64 = 8000 * 1024;
const LINE_WIDTH: usize = 80;

/// X is a panic. V marks the variables: without `-O`, GCC keeps no others in registers.
/// Y lets a type be read at any address, whatever was stored there. It is for the
/// compilers that would assume otherwise; Visual C++ and tcc do not.
/// There is no `#pragma GCC optimize`, since GCC 4.4.0 for MinGW crashes on it.
const PRELUDE: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if defined __BYTE_ORDER__ && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "little-endian machines only"
#endif
#if defined __GNUC__ || defined __clang__
#define Y __attribute__((may_alias,aligned(1)))
#else
#define Y
#endif
#if defined __cplusplus && __cplusplus >= 201103L
#define V
#else
#define V register
#endif
#define X exit(101)
typedef unsigned U;typedef int I;
typedef unsigned long long W;typedef long long L;
"#;

/// Each is written only if it is used, and uses none that comes after it.
/// R2, R4 and R8 are that many bytes of memory, to read or to assign.
const HELPERS: [(&str, &str); 9] = [
    (
        "R2(",
        "typedef unsigned short Y T2;\n#define R2(a) (*(T2*)&M[a])",
    ),
    ("R4(", "typedef U Y T4;\n#define R4(a) (*(T4*)&M[a])"),
    ("R8(", "typedef W Y T8;\n#define R8(a) (*(T8*)&M[a])"),
    ("Copy(", "#define Copy(a,b,n) memmove(&M[a],&M[b],n)"),
    ("Fill(", "#define Fill(a,v,n) memset(&M[a],(v)&255,n)"),
    (
        "Pop(",
        "static U Pop(W v){v-=v>>1&~0ULL/3;v=(v&~0ULL/5)+(v>>2&~0ULL/5);\n\
         return(U)((v+(v>>4)&~0ULL/17)*(~0ULL/255)>>56);}",
    ),
    ("Ctz8(", "static U Ctz8(W v){return Pop(~v&v-1);}"),
    (
        "Ctz4(",
        "#ifdef __GNUC__\n\
         static U Ctz4(U v){return v?__builtin_ctz(v):32;}\n\
         #else\n\
         static U Ctz4(U v){return Pop(~v&v-1);}\n\
         #endif",
    ),
    (
        "Clz(",
        "static U Clz(W v){U n;for(n=1;n<64;n*=2)v|=v>>n;return Pop(~v);}",
    ),
];

/// The body of a function that `shim.rs` imports.
fn import(name: &[u8]) -> Result<&'static str> {
    Ok(match name {
        b"get" => "{b=(U)fread(M+a,1,b,stdin);if(!b&&ferror(stdin))exit(1);return b;}",
        b"put" => "{if(fwrite(M+a,1,b,stdout)!=b||fflush(stdout))exit(1);}",
        b"quit" => "{exit((I)a);}",
        _ => return unsupported(&format!("the import {}", name.escape_ascii())),
    })
}

/// The C program for a module, less the header comment.
pub fn program(module: &Module) -> Result<String> {
    if module.memory_bytes > MEMORY_LIMIT {
        let (needed, limit) = (module.memory_bytes / 1024, MEMORY_LIMIT / 1024);
        return Err(format!(
            "the program needs {needed} KB of memory, over the limit of {limit} KB"
        ));
    }
    if !lookup(&module.functions, module.entry)?
        .signature
        .parameters
        .is_empty()
    {
        return damaged("`start` takes arguments");
    }
    let (mut definitions, mut wanted) = (BTreeMap::new(), vec![module.entry]);
    let mut prototypes = String::new();
    while let Some(index) = wanted.pop() {
        if definitions.contains_key(&index) {
            continue;
        }
        let function = lookup(&module.functions, index)?;
        let prototype = translate::prototype(index, &function.signature);
        let definition = match function.body {
            Body::Imported(name) => prototype.clone() + import(name)?,
            Body::Code(code) => {
                let translated = translate::function(module, index, code)?;
                wanted.extend(translated.calls);
                translated.definition
            }
        };
        prototypes += &(prototype + ";");
        definitions.insert(index, definition);
    }
    let mut c: String = [prototypes]
        .into_iter()
        .chain(definitions.into_values())
        .map(|part| wrapped(&part))
        .collect();
    for (call, helper) in HELPERS.iter().rev() {
        if c.contains(call) {
            c = format!("{helper}\n{c}");
        }
    }
    let mut storage = format!("static unsigned char M[{}];", module.memory_bytes);
    for (index, value) in module.globals.iter().enumerate() {
        if c.contains(&format!("G{index}")) {
            storage += &format!("static U G{index}={value}u;");
        }
    }
    let main = wrapped(&main_function(module));
    Ok(format!("{PRELUDE}{storage}\n{c}{main}"))
}

/// Fills in the data, but for its long runs of zeros, and calls the entry.
fn main_function(module: &Module) -> String {
    let (mut arrays, mut copies) = (String::new(), String::new());
    let mut runs: Vec<(u64, Vec<u8>)> = Vec::new();
    for &(address, bytes) in &module.data {
        for (at, &byte) in (u64::from(address)..)
            .zip(bytes)
            .filter(|byte| *byte.1 != 0)
        {
            match runs.last_mut() {
                Some((start, run))
                    if (0..24).contains(&at.wrapping_sub(*start + run.len() as u64)) =>
                {
                    run.resize((at - *start) as usize, 0);
                    run.push(byte);
                }
                _ => runs.push((at, vec![byte])),
            }
        }
    }
    for (index, (start, run)) in runs.iter().enumerate() {
        let bytes: Vec<String> = run.iter().map(u8::to_string).collect();
        arrays += &format!(
            "static const unsigned char D{index}[]={{{}}};",
            bytes.join(",")
        );
        copies += &format!("memcpy(M+{start},D{index},{});", run.len());
    }
    format!(
        "{arrays}int main(void){{{copies}F{}();return 0;}}",
        module.entry
    )
}

/// Breaks C into short lines, after characters that end a token.
fn wrapped(c: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for piece in c.split_inclusive([';', ',', ':', '(', ')', '[', '{', '?', '*', '^']) {
        if column + piece.len() > LINE_WIDTH {
            text.push('\n');
            column = 0;
        }
        text += piece;
        column += piece.len();
    }
    text + "\n"
}
