//! Writing.

use super::{Result, CAPACITY};
use crate::prelude::v1::*;
use core::fmt::{self, Arguments};
use core::marker::PhantomData;

pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;
    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            let count = self.write(bytes)?;
            assert!(count > 0);
            bytes = &bytes[count..];
        }
        Ok(())
    }

    fn write_fmt(&mut self, text: Arguments) -> Result<()> {
        struct Adapter<'a, W: ?Sized>(&'a mut W, Result<()>);
        impl<W: Write + ?Sized> fmt::Write for Adapter<'_, W> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.1 = self.0.write_all(text.as_bytes());
                self.1.as_ref().map_err(|_| fmt::Error).copied()
            }
        }
        let mut adapter = Adapter(self, Ok(()));
        assert!(fmt::write(&mut adapter, text).is_ok() || adapter.1.is_err());
        adapter.1
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }
}

#[doc(hidden)]
pub fn print_to(mut stream: impl Write, text: Arguments) {
    let _ = stream.write_fmt(text);
}

#[doc(hidden)]
pub fn print_line(text: Arguments) {
    print_to(Stdout, text);
    let _ = Stdout.write(b"\n");
}

impl Write for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

macro_rules! through {
    ($($pointer:ty),*) => {$(
        impl<W: Write + ?Sized> Write for $pointer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                (**self).write(bytes)
            }

            fn flush(&mut self) -> Result<()> {
                (**self).flush()
            }
        }
    )*};
}
through!(&mut W, Box<W>);

/// It holds text back exactly as long as the real one, since `print!` may overtake that text.
pub struct BufWriter<W: Write> {
    inner: W,
    held: Vec<u8>,
}

impl<W: Write> BufWriter<W> {
    pub fn new(inner: W) -> Self {
        Self::with_capacity(CAPACITY, inner)
    }

    pub fn with_capacity(capacity: usize, inner: W) -> Self {
        BufWriter {
            inner,
            held: Vec::with_capacity(capacity),
        }
    }

    fn pass_on(&mut self) -> Result<()> {
        self.inner.write_all(&self.held).map(|()| self.held.clear())
    }
}

impl<W: Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if bytes.len() > self.held.capacity() - self.held.len() {
            self.pass_on()?;
        }
        if bytes.len() >= self.held.capacity() {
            return self.inner.write(bytes);
        }
        self.held.write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.pass_on().and_then(|()| self.inner.flush())
    }
}

impl<W: Write> Drop for BufWriter<W> {
    fn drop(&mut self) {
        let _ = self.pass_on();
    }
}

pub struct Stdout;
pub struct StdoutLock<'a>(PhantomData<&'a ()>);

pub fn stdout() -> Stdout {
    Stdout
}

impl Stdout {
    pub fn lock(&self) -> StdoutLock<'static> {
        StdoutLock(PhantomData)
    }
}

macro_rules! to_stdout {
    ($($stream:ty),*) => {$(
        impl Write for $stream {
            #[inline]
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                // SAFETY: the pointer and the length are those of one slice.
                unsafe { crate::c::put(bytes.as_ptr(), bytes.len()) };
                Ok(bytes.len())
            }

            #[inline]
            fn flush(&mut self) -> Result<()> {
                // SAFETY: takes nothing.
                unsafe { crate::c::flush() };
                Ok(())
            }
        }
    )*};
}
to_stdout!(Stdout, StdoutLock<'_>);

/// Drops what it is given.
pub struct Stderr;

pub fn stderr() -> Stderr {
    Stderr
}

impl Stderr {
    pub fn lock(&self) -> Stderr {
        Stderr
    }
}

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    /// The arguments have been evaluated. Formatting them can have an effect only if the
    /// program has formatting code of its own, so other programs are spared its size.
    #[cfg(not(own_formatting))]
    #[inline]
    fn write_fmt(&mut self, _: Arguments) -> Result<()> {
        Ok(())
    }
}
