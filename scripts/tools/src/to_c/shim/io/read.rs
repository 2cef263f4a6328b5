//! Reading.

use super::{error, Error, Result, CAPACITY};
use crate::prelude::v1::*;
use core::marker::PhantomData;
use core::ptr::addr_of_mut;

pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
        let (start, mut block) = (bytes.len(), [0; CAPACITY]);
        loop {
            match self.read(&mut block)? {
                0 => return Ok(bytes.len() - start),
                count => bytes.extend_from_slice(&block[..count]),
            }
        }
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        append(text, |bytes| self.read_to_end(bytes))
    }

    fn read_exact(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        while !buffer.is_empty() {
            match self.read(buffer)? {
                0 => return Err(error!(UnexpectedEof, "failed to fill whole buffer")),
                count => buffer = &mut buffer[count..],
            }
        }
        Ok(())
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }

    fn bytes(self) -> Bytes<Self>
    where
        Self: Sized,
    {
        Bytes(self)
    }
}

pub trait BufRead: Read {
    fn fill_buf(&mut self) -> Result<&[u8]>;
    fn consume(&mut self, count: usize);

    fn read_until(&mut self, end: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let start = bytes.len();
        loop {
            let ready = self.fill_buf()?;
            let found = ready.iter().position(|&byte| byte == end);
            let count = found.map_or(ready.len(), |at| at + 1);
            bytes.extend_from_slice(&ready[..count]);
            self.consume(count);
            if found.is_some() || count == 0 {
                return Ok(bytes.len() - start);
            }
        }
    }

    fn read_line(&mut self, text: &mut String) -> Result<usize> {
        append(text, |bytes| self.read_until(b'\n', bytes))
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }

    fn split(self, end: u8) -> Split<Self>
    where
        Self: Sized,
    {
        Split(self, end)
    }
}

/// Adds to a text, unless the new bytes are not UTF-8.
fn append(text: &mut String, read: impl FnOnce(&mut Vec<u8>) -> Result<usize>) -> Result<usize> {
    // SAFETY: what is added is checked, or else removed.
    let (start, bytes) = (text.len(), unsafe { text.as_mut_vec() });
    let result = read(bytes);
    if core::str::from_utf8(&bytes[start..]).is_ok() {
        return result;
    }
    bytes.truncate(start);
    result.and(Err(error!(
        InvalidData,
        "stream did not contain valid UTF-8"
    )))
}

pub fn read_to_string(mut reader: impl Read) -> Result<String> {
    let mut text = String::new();
    reader.read_to_string(&mut text).map(|_| text)
}

pub struct Bytes<R>(R);

impl<R: Read> Iterator for Bytes<R> {
    type Item = Result<u8>;

    fn next(&mut self) -> Option<Result<u8>> {
        let mut byte = [0];
        self.0
            .read(&mut byte)
            .map(|count| (count > 0).then_some(byte[0]))
            .transpose()
    }
}

pub struct Lines<B>(B);

impl<B: BufRead> Iterator for Lines<B> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        let count = self.0.read_line(&mut line);
        if let Some(text) = line.strip_suffix('\n') {
            line.truncate(text.strip_suffix('\r').unwrap_or(text).len());
        }
        count.map(|count| (count > 0).then_some(line)).transpose()
    }
}

pub struct Split<B>(B, u8);

impl<B: BufRead> Iterator for Split<B> {
    type Item = Result<Vec<u8>>;

    fn next(&mut self) -> Option<Result<Vec<u8>>> {
        let mut piece = Vec::new();
        let count = self.0.read_until(self.1, &mut piece);
        piece.truncate(piece.strip_suffix(&[self.1]).unwrap_or(&piece).len());
        count.map(|count| (count > 0).then_some(piece)).transpose()
    }
}

/// `Read` for a type that has `BufRead`.
fn read_buffered(reader: &mut impl BufRead, buffer: &mut [u8]) -> Result<usize> {
    let ready = reader.fill_buf()?;
    let count = ready.len().min(buffer.len());
    buffer[..count].copy_from_slice(&ready[..count]);
    reader.consume(count);
    Ok(count)
}

impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        read_buffered(self, buffer)
    }
}

impl BufRead for &[u8] {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self)
    }

    fn consume(&mut self, count: usize) {
        *self = &self[count..];
    }
}

macro_rules! through {
    ($($pointer:ty),*) => {$(
        impl<R: Read + ?Sized> Read for $pointer {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                (**self).read(buffer)
            }
        }

        impl<R: BufRead + ?Sized> BufRead for $pointer {
            fn fill_buf(&mut self) -> Result<&[u8]> {
                (**self).fill_buf()
            }

            fn consume(&mut self, count: usize) {
                (**self).consume(count)
            }
        }
    )*};
}
through!(&mut R, Box<R>);

pub struct BufReader<R> {
    inner: R,
    block: Vec<u8>,
    at: usize,
    end: usize,
}

impl<R: Read> BufReader<R> {
    pub fn new(inner: R) -> Self {
        Self::with_capacity(CAPACITY, inner)
    }

    pub fn with_capacity(capacity: usize, inner: R) -> Self {
        BufReader {
            inner,
            block: vec![0; capacity],
            at: 0,
            end: 0,
        }
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if self.at == self.end && buffer.len() >= self.block.len() {
            return self.inner.read(buffer);
        }
        read_buffered(self, buffer)
    }
}

impl<R: Read> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.at == self.end {
            (self.at, self.end) = (0, self.inner.read(&mut self.block)?);
        }
        Ok(&self.block[self.at..self.end])
    }

    fn consume(&mut self, count: usize) {
        self.at = self.end.min(self.at + count);
    }
}

pub struct Stdin;
pub struct StdinLock<'a>(PhantomData<&'a ()>);

/// What has been read ahead of all users of stdin. There is one thread.
static mut BLOCK: [u8; CAPACITY] = [0; CAPACITY];
static mut AT: usize = 0;
static mut END: usize = 0;

pub fn stdin() -> Stdin {
    Stdin
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(PhantomData)
    }

    pub fn read_line(&self, text: &mut String) -> Result<usize> {
        self.lock().read_line(text)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl Read for Stdin {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.lock().read(buffer)
    }
}

impl Read for StdinLock<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // SAFETY: the pointers and lengths are those of two slices, and AT <= END <= CAPACITY.
        unsafe {
            let (ahead, count) = (
                addr_of_mut!(BLOCK).cast::<u8>().add(AT),
                buffer.len().min(END - AT),
            );
            if count == 0 {
                return Ok(crate::c::get(buffer.as_mut_ptr(), buffer.len()));
            }
            ahead.copy_to(buffer.as_mut_ptr(), count);
            AT += count;
            Ok(count)
        }
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        // SAFETY: the slice borrows the lock, and the real std allows one lock at a time.
        unsafe {
            let block = addr_of_mut!(BLOCK).cast::<u8>();
            if AT == END {
                (AT, END) = (0, crate::c::get(block, CAPACITY));
            }
            Ok(core::slice::from_raw_parts(block.add(AT), END - AT))
        }
    }

    fn consume(&mut self, count: usize) {
        // SAFETY: there is one thread.
        unsafe { AT = END.min(AT + count) };
    }
}
