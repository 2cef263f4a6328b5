//! The functions of the C file: their names and prototypes, and the bodies that are not Rust.

use super::decode::{Module, Signature};
use super::reader::{unsupported, Type};
use crate::Result;
use std::collections::BTreeSet;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee {
    Function(usize),
    /// Makes the indirect calls of the type with this index. Its last argument picks the function.
    Table(usize),
}

impl fmt::Display for Callee {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Callee::Function(index) => write!(formatter, "F{index}"),
            Callee::Table(index) => write!(formatter, "P{index}"),
        }
    }
}

/// a to z, then a1 to z1 and so on, which no keyword of C or C++ looks like.
pub fn variable(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    match index / 26 {
        0 => letter.into(),
        round => format!("{letter}{round}"),
    }
}

/// The statements of a function that the shim imports. `runtime.rs` explains their globals.
pub fn import(name: &[u8]) -> Result<&'static str> {
    Ok(match name {
        b"get" => "b=(U)fread(A+a,1,b,stdin);if(!b&&ferror(stdin))exit(1);return b;",
        b"put" => "if(fwrite(A+a,1,b,stdout)!=b)exit(1);",
        b"flush" => "if(fflush(stdout))exit(1);",
        b"quit" => "exit(fflush(stdout)?1:(I)a);",
        b"heap_end" => "return(U)B;",
        b"move_heap_end" => "B=a;Stack(G);",
        b"stack_floor" => "return Q-256;",
        b"flip_mark" => "E[a/128]=E[a/128]^1<<a/16%8;",
        b"is_marked" => "return E[a/128]>>a/16%8&1;",
        b"stack_size" => "",
        b"detach" => return unsupported(NO_THREADS),
        _ => return unsupported(&format!("the import {}", name.escape_ascii())),
    })
}

pub const NO_THREADS: &str = "real threads: only one that is started and then always joined";

impl Callee {
    pub fn signature(self, module: &Module) -> Signature {
        match self {
            Callee::Function(index) => module.functions[index].signature.clone(),
            Callee::Table(index) => {
                let mut signature = module.types[index].clone();
                // The table is small, so a 64-bit pointer to a function loses nothing here.
                signature.parameters.push(Type::I32);
                signature
            }
        }
    }

    pub fn prototype(self, module: &Module) -> String {
        let Signature { parameters, result } = self.signature(module);
        let parameters = parameters.iter().enumerate();
        let parameters = Vec::from_iter(
            parameters.map(|(at, kind)| format!("{} {}", kind.name(), variable(at))),
        );
        let parameters = if parameters.is_empty() {
            "void".into()
        } else {
            parameters.join(",")
        };
        let result = result.map_or("void", Type::name);
        // GCC would put a static entry inside `main`, which has one register less to use.
        let scope = if self == Callee::Function(module.entry) {
            ""
        } else {
            "S "
        };
        format!("{scope}{result} {self}({parameters})")
    }
}

/// The statements of `Callee::Table(index)`, and the functions that they call.
pub fn table(module: &Module, index: usize) -> (String, BTreeSet<Callee>) {
    let signature = &module.types[index];
    let count = signature.parameters.len();
    let arguments = Vec::from_iter((0..count).map(variable)).join(",");
    let (mut cases, mut calls) = (String::new(), BTreeSet::new());
    for &(pointer, function) in &module.table {
        if module.functions[function].signature == *signature {
            calls.insert(Callee::Function(function));
            cases += &match signature.result {
                Some(_) => format!("case {pointer}:return F{function}({arguments});"),
                None => format!("case {pointer}:F{function}({arguments});return;"),
            };
        }
    }
    (format!("switch({}){{{cases}}}X;", variable(count)), calls)
}
