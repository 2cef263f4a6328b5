//! Puts the C file together: memory, helpers, the translated functions and `main`.

use super::decode::{Body, Module};
use super::reader::{damaged, lookup, unsupported};
use super::translate;
use crate::Result;
use std::collections::BTreeMap;

/// POJ's tightest limit is 10,000 KB, and the C library needs some of it.
const MEMORY_LIMIT: u64 = 8000 * 1024;
const LINE_WIDTH: usize = 80;

/// X is a panic. The pragma is only for a judge that does not optimise, where it makes up for -O0.
const PRELUDE: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if defined __BYTE_ORDER__ && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "little-endian machines only"
#endif
#if defined __GNUC__ && !defined __clang__ && !defined __OPTIMIZE__
#pragma GCC optimize("O2")
#endif
#ifdef __GNUC__
#define H static __inline__ __attribute__((always_inline))
#else
#define H static
#endif
#define X exit(101)
typedef unsigned U;typedef int I;
typedef unsigned long long W;typedef long long L;
"#;

/// Each is written only if it is called, and calls none that comes after it.
/// R reads and S stores; `memcpy` makes an access right whatever its alignment and type.
const HELPERS: [(&str, &str); 12] = [
    (
        "R2(",
        "H U R2(U a){unsigned short v;memcpy(&v,M+a,2);return v;}",
    ),
    ("R4(", "H U R4(U a){U v;memcpy(&v,M+a,4);return v;}"),
    ("R8(", "H W R8(U a){W v;memcpy(&v,M+a,8);return v;}"),
    ("S1(", "H void S1(U a,W v){M[a]=(unsigned char)v;}"),
    ("S2(", "H void S2(U a,W v){memcpy(M+a,&v,2);}"),
    ("S4(", "H void S4(U a,W v){U u=(U)v;memcpy(M+a,&u,4);}"),
    ("S8(", "H void S8(U a,W v){memcpy(M+a,&v,8);}"),
    ("Copy(", "H void Copy(U a,U b,U n){memmove(M+a,M+b,n);}"),
    ("Fill(", "H void Fill(U a,U v,U n){memset(M+a,v&255,n);}"),
    (
        "Pop(",
        "static U Pop(W v){v-=v>>1&~0ULL/3;v=(v&~0ULL/5)+(v>>2&~0ULL/5);\
         return(U)((v+(v>>4)&~0ULL/17)*(~0ULL/255)>>56);}",
    ),
    ("Ctz(", "static U Ctz(W v){return Pop(~v&v-1);}"),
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
    let mut parts: Vec<String> = definitions.into_values().collect();
    parts.insert(0, prototypes);
    for (call, helper) in HELPERS.iter().rev() {
        if parts.iter().any(|part| part.contains(call)) {
            parts.insert(0, helper.to_string());
        }
    }
    let mut storage = format!("static unsigned char M[{}];", module.memory_bytes);
    for (index, value) in module.globals.iter().enumerate() {
        if parts.iter().any(|part| part.contains(&format!("G{index}"))) {
            storage += &format!("static U G{index}={value}u;");
        }
    }
    parts.insert(0, storage);
    parts.push(main_function(module));
    Ok(PRELUDE.to_string() + &parts.iter().map(|part| wrapped(part)).collect::<String>())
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
        if column + piece.len() > LINE_WIDTH && !piece.starts_with('=') {
            text.push('\n');
            column = 0;
        }
        text += piece;
        column += piece.len();
    }
    text + "\n"
}
