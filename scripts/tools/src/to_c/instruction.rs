//! Decodes the integer instructions that LLVM emits for WebAssembly.

use super::reader::Type::{I32, I64};
use super::reader::{unsupported, Reader, Type, NO_FLOATS};
use crate::Result;

#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Operator { Or, Xor, And, Eq, Ne, Lt, Gt, Le, Ge, Shl, Shr, Add, Sub, Mul, Div, Rem }

#[derive(Clone, Copy)]
pub enum Count {
    LeadingZeros,
    TrailingZeros,
    Ones,
}

/// An operation on two values of one type.
#[derive(Clone, Copy)]
pub enum Binary {
    Unsigned(Operator),
    Signed(Operator),
    RotateLeft,
    RotateRight,
}

pub enum Instruction {
    Unreachable,
    Nop,
    Block {
        is_loop: bool,
        has_result: bool,
    },
    End,
    Branch(usize),
    BranchIf(usize),
    BranchTable(Vec<usize>, usize),
    Return,
    Call(usize),
    /// Calls an entry of the table, which has the type with this index.
    CallIndirect(usize),
    Drop,
    Select,
    LocalGet(usize),
    LocalSet(usize),
    LocalTee(usize),
    StackGet,
    StackSet,
    Load {
        to: Type,
        bytes: u8,
        signed: bool,
        offset: u64,
    },
    Store {
        bytes: u8,
        offset: u64,
    },
    Constant(Type, u64),
    IsZero,
    Count(Count),
    Binary(Binary),
    /// Changes the type, first extending the sign of the low `signed_bytes`, if any.
    Convert {
        to: Type,
        signed_bytes: Option<u8>,
    },
    MemoryCopy,
    MemoryFill,
}

use self::Binary::{RotateLeft, RotateRight, Signed as S, Unsigned as U};
use self::Operator::*;

/// In the order of their opcodes, which is the same for both types.
#[rustfmt::skip]
const COMPARISONS: [Binary; 10] = [
    U(Eq), U(Ne), S(Lt), U(Lt), S(Gt), U(Gt), S(Le), U(Le), S(Ge), U(Ge),
];
#[rustfmt::skip]
const ARITHMETIC: [Binary; 15] = [
    U(Add), U(Sub), U(Mul), S(Div), U(Div), S(Rem), U(Rem), U(And), U(Or), U(Xor),
    U(Shl), S(Shr), U(Shr), RotateLeft, RotateRight,
];
const COUNTS: [Count; 3] = [Count::LeadingZeros, Count::TrailingZeros, Count::Ones];

pub fn decode(code: &mut Reader) -> Result<Instruction> {
    use Instruction::*;
    let opcode = code.byte()?;
    let after = |first: u8| usize::from(opcode - first);
    let offset = |code: &mut Reader| {
        let _alignment = code.index()?;
        code.unsigned()
    };
    let convert = |to, signed_bytes| Convert { to, signed_bytes };
    Ok(match opcode {
        0x00 => Unreachable,
        0x01 => Nop,
        0x02 | 0x03 => Block {
            is_loop: opcode == 0x03,
            has_result: code.byte()? != 0x40,
        },
        0x0b => End,
        0x0c => Branch(code.index()?),
        0x0d => BranchIf(code.index()?),
        0x0e => BranchTable(code.list(Reader::index)?, code.index()?),
        0x0f => Return,
        0x10 => Call(code.index()?),
        0x11 => {
            let (signature, _table) = (code.index()?, code.index()?);
            CallIndirect(signature)
        }
        0x1a => Drop,
        0x1b => Select,
        0x20 => LocalGet(code.index()?),
        0x21 => LocalSet(code.index()?),
        0x22 => LocalTee(code.index()?),
        // The stack pointer is the only global that code uses.
        0x23 | 0x24 if code.index()? != 0 => return unsupported("a second global"),
        0x23 => StackGet,
        0x24 => StackSet,
        0x28 => Load {
            to: I32,
            bytes: 4,
            signed: false,
            offset: offset(code)?,
        },
        0x29 => Load {
            to: I64,
            bytes: 8,
            signed: false,
            offset: offset(code)?,
        },
        0x2c..=0x35 => Load {
            to: if opcode < 0x30 { I32 } else { I64 },
            bytes: [1, 2, 1, 2, 4][after(0x2c) / 2],
            signed: opcode % 2 == 0,
            offset: offset(code)?,
        },
        0x36 | 0x37 => Store {
            bytes: [4, 8][after(0x36)],
            offset: offset(code)?,
        },
        0x3a..=0x3e => Store {
            bytes: [1, 2, 1, 2, 4][after(0x3a)],
            offset: offset(code)?,
        },
        0x41 => Constant(I32, code.signed()? & 0xffff_ffff),
        0x42 => Constant(I64, code.signed()?),
        0x45 | 0x50 => IsZero,
        0x46..=0x4f => Binary(COMPARISONS[after(0x46)]),
        0x51..=0x5a => Binary(COMPARISONS[after(0x51)]),
        0x67..=0x69 => Count(COUNTS[after(0x67)]),
        0x6a..=0x78 => Binary(ARITHMETIC[after(0x6a)]),
        0x79..=0x7b => Count(COUNTS[after(0x79)]),
        0x7c..=0x8a => Binary(ARITHMETIC[after(0x7c)]),
        0xa7 => convert(I32, None),
        0xac => convert(I64, Some(4)),
        0xad => convert(I64, None),
        0xc0 | 0xc1 => convert(I32, Some(1 << after(0xc0))),
        0xc2..=0xc4 => convert(I64, Some(1 << after(0xc2))),
        // Both name memory 0.
        0xfc => match code.index()? {
            0..=7 => return unsupported(NO_FLOATS),
            10 => code.bytes(2).map(|_| MemoryCopy)?,
            11 => code.bytes(1).map(|_| MemoryFill)?,
            other => return unsupported(&format!("opcode 0xfc {other}")),
        },
        0x2a | 0x2b | 0x38 | 0x39 | 0x43 | 0x44 | 0x5b..=0x66 | 0x8b..=0xbf => {
            return unsupported(NO_FLOATS)
        }
        _ => return unsupported(&format!("opcode {opcode:#04x}")),
    })
}
