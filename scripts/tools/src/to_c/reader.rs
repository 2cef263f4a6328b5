//! The primitive values of the WebAssembly binary format. The module is rustc's own output,
//! so it is taken to be well formed. What is well formed but unknown to us is refused.

use crate::Result;

pub const NO_FLOATS: &str = "floating point (f32, f64): use integers, up to i128";

pub fn unsupported<T>(what: &str) -> Result<T> {
    Err(format!("to-c does not support {what}"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    I32,
    I64,
}

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let bytes = self.0.get(..count).ok_or("the module ends early")?;
        self.0 = &self.0[count..];
        Ok(bytes)
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.bytes(1)?[0])
    }

    /// The bits of a LEB128 number, and how many there are.
    fn leb(&mut self) -> Result<(u128, u32)> {
        let mut bits = 0;
        for shift in (0..70).step_by(7) {
            let byte = self.byte()?;
            bits |= u128::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok((bits, shift + 7));
            }
        }
        unsupported("a number of over 64 bits")
    }

    pub fn unsigned(&mut self) -> Result<u64> {
        Ok(self.leb()?.0 as u64)
    }

    /// An index or a count.
    pub fn index(&mut self) -> Result<usize> {
        Ok(self.unsigned()? as usize)
    }

    /// A signed number, in two's complement.
    pub fn signed(&mut self) -> Result<u64> {
        let (bits, count) = self.leb()?;
        Ok(((bits << (128 - count)) as i128 >> (128 - count)) as u64)
    }

    /// Bytes that follow their count.
    pub fn sized(&mut self) -> Result<&'a [u8]> {
        let count = self.index()?;
        self.bytes(count)
    }

    /// Items that follow their count.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.index()?).map(|_| item(self)).collect()
    }

    pub fn value_type(&mut self) -> Result<Type> {
        match self.byte()? {
            0x7f => Ok(Type::I32),
            0x7e => Ok(Type::I64),
            0x7c | 0x7d => unsupported(NO_FLOATS),
            other => unsupported(&format!("the value type {other:#04x}")),
        }
    }

    pub fn expect(&mut self, byte: u8, what: &str) -> Result<()> {
        if self.byte()? == byte {
            Ok(())
        } else {
            unsupported(what)
        }
    }
}
