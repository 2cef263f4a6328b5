//! The sections of a WebAssembly module, as far as rustc uses them.

use super::reader::{unsupported, Reader, Type};
use crate::Result;

#[derive(Clone, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
}

#[derive(PartialEq)]
pub enum Body<'a> {
    Imported(&'a [u8]),
    /// Decoded only if something calls it.
    Code(&'a [u8]),
}

pub struct Function<'a> {
    pub signature: Signature,
    pub body: Body<'a>,
}

pub struct Module<'a> {
    pub types: Vec<Signature>,
    pub functions: Vec<Function<'a>>,
    /// What a function pointer may hold, and the function that this means.
    pub table: Vec<(usize, usize)>,
    /// The function that `start!` exports.
    pub entry: usize,
    /// The function that multiplies 128 bits.
    pub product: Option<usize>,
    /// The type of an address, and so of `usize`.
    pub address: Type,
    pub memory_bytes: u64,
    /// Bytes that memory starts with, by address.
    pub data: Vec<(u32, &'a [u8])>,
}

pub fn module(bytes: &[u8]) -> Result<Module<'_>> {
    let mut file = Reader(bytes);
    if file.bytes(8)? != b"\0asm\x01\0\0\0" {
        return unsupported("this version of WebAssembly");
    }
    let (mut types, mut declared, mut bodies, mut exports) = (vec![], vec![], vec![], vec![]);
    let (mut functions, mut memories, mut table, mut data) = (vec![], vec![], vec![], vec![]);
    while !file.0.is_empty() {
        let id = file.byte()?;
        let section = &mut Reader(file.sized()?);
        let typed = |reader: &mut Reader| Ok(Signature::clone(&types[reader.index()?]));
        match id {
            1 => types = section.list(signature)?,
            2 => {
                functions = section.list(|import| {
                    let (_module, name) = (import.sized()?, import.sized()?);
                    import.expect(0, "imports other than functions")?;
                    Ok(Function {
                        signature: typed(import)?,
                        body: Body::Imported(name),
                    })
                })?;
            }
            3 => declared = section.list(typed)?,
            5 => memories = section.list(memory)?,
            7 => {
                exports =
                    section.list(|export| Ok((export.sized()?, export.byte()?, export.index()?)))?
            }
            10 => bodies = section.list(Reader::sized)?,
            11 => {
                data = section.list(|segment| {
                    segment.expect(0, "passive data")?;
                    Ok((constant(segment)?, segment.sized()?))
                })?;
            }
            9 => {
                let segments = section.list(|segment| {
                    segment.expect(0, "passive elements")?;
                    Ok(Vec::from_iter(
                        (constant(segment)? as usize..).zip(segment.list(Reader::index)?),
                    ))
                })?;
                table = segments.concat();
            }
            // Names, the table's size, the globals' first values, and the data count.
            0 | 4 | 6 | 12 => {}
            _ => return unsupported(&format!("section {id}")),
        }
    }
    let defined = declared.into_iter().zip(bodies);
    functions.extend(defined.map(|(signature, code)| Function {
        signature,
        body: Body::Code(code),
    }));
    let exported = |name: &[u8]| Some(exports.iter().find(|export| export.0 == name)?.2);
    let (Some(entry), &[(address, pages)]) = (exported(b"to_c_start"), &memories[..]) else {
        return unsupported("a module without our entry and one memory");
    };
    Ok(Module {
        functions,
        entry,
        product: exported(b"__multi3"),
        address,
        memory_bytes: pages << 16,
        types,
        table,
        data,
    })
}

fn signature(reader: &mut Reader) -> Result<Signature> {
    reader.expect(0x60, "types other than functions")?;
    let parameters = reader.list(Reader::value_type)?;
    match reader.list(Reader::value_type)?[..] {
        [] => Ok(Signature {
            parameters,
            result: None,
        }),
        [result] => Ok(Signature {
            parameters,
            result: Some(result),
        }),
        _ => unsupported("functions with several results"),
    }
}

/// The type of its addresses, and its count of pages.
fn memory(reader: &mut Reader) -> Result<(Type, u64)> {
    let address = match reader.byte()? {
        0 => Type::I32,
        4 => Type::I64,
        _ => return unsupported("a memory with a maximum"),
    };
    Ok((address, reader.unsigned()?))
}

/// A place in the memory or the table. A program with one past 32 bits is over every limit.
fn constant(reader: &mut Reader) -> Result<u32> {
    const WHAT: &str = "initial values other than integer constants";
    if !matches!(reader.byte()?, 0x41 | 0x42) {
        return unsupported(WHAT);
    }
    let value = reader.signed()? as u32;
    reader.expect(0x0b, WHAT).map(|()| value)
}
