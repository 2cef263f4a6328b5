//! `std::io`: the standard streams, and the readers and writers around them.

mod read;
mod write;

pub use read::*;
pub use write::*;

use core::fmt;

pub mod prelude {
    pub use super::{BufRead, Read, Write};
}

names!(Cursor IsTerminal LineWriter Seek SeekFrom StderrLock Take);

pub type Result<T> = core::result::Result<T, Error>;

/// The size of a buffer, as in the real std.
const CAPACITY: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    BrokenPipe,
    Interrupted,
    InvalidData,
    InvalidInput,
    Other,
    UnexpectedEof,
}

/// It owns nothing, so the code that passes one along stays small.
pub struct Error {
    kind: ErrorKind,
    display: &'static str,
    debug: &'static str,
}

/// An error with the words that the real std has for it.
macro_rules! error {
    ($kind:ident, $text:literal) => {
        Error {
            kind: super::ErrorKind::$kind,
            display: $text,
            debug: concat!(
                "Error { kind: ",
                stringify!($kind),
                ", message: \"",
                $text,
                "\" }"
            ),
        }
    };
}
use error;

impl Error {
    pub fn new(kind: ErrorKind, error: impl fmt::Display + fmt::Debug) -> Error {
        let debug = crate::format!("Custom {{ kind: {kind:?}, error: {error:?} }}").leak();
        Error {
            kind,
            display: crate::format!("{error}").leak(),
            debug,
        }
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.display)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.debug)
    }
}

#[cfg(core_has_error)]
impl core::error::Error for Error {}
