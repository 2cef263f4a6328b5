//! The little of std that a solution may use when it is compiled to C.
//!
//! This is not a module of the tools: it is the root of a WebAssembly crate, in which
//! the solution is a module and `std` names this file. It has all of `core`, `Vec`,
//! `String`, `Box`, block reads and writes, and `exit`. What goes to stderr is dropped.
//! Without `--cfg with_solution` it builds alone, for clippy.

#![no_std]

extern crate alloc;
extern crate self as std;

pub use core::{array, cell, char, cmp, convert, fmt, iter, mem, num, ops, slice, str};

/// The arguments of a diagnostic are checked but not evaluated.
#[macro_export]
macro_rules! eprintln {
    ($($message:tt)+) => {
        if false {
            let _ = format_args!($($message)+);
        }
    };
}

/// Like the real one, for `stderr()` alone.
#[macro_export]
macro_rules! writeln {
    (stderr(), $($message:tt)+) => {{
        eprintln!($($message)+);
        $crate::io::Result::Ok(())
    }};
    ($($other:tt)*) => {
        compile_error!("to-c supports writeln! for stderr() only; use write_all")
    };
}

pub mod prelude {
    pub use alloc::{
        borrow::ToOwned, boxed::Box, format, string::String, string::ToString, vec, vec::Vec,
    };
}

#[cfg(with_solution)]
#[path = "main.rs"]
#[rustfmt::skip]
mod solution;

#[cfg(with_solution)]
#[no_mangle]
extern "C" fn start() {
    solution::start();
}

/// What `runtime.rs` supplies in C. A failed read or write exits with 1 there.
mod c {
    #[link(wasm_import_module = "c")]
    extern "C" {
        pub fn get(buffer: *mut u8, length: usize) -> usize;
        pub fn put(bytes: *const u8, length: usize);
        pub fn quit(status: i32) -> !;
    }
}

pub mod process {
    pub fn exit(status: i32) -> ! {
        // SAFETY: takes a plain integer.
        unsafe { crate::c::quit(status) }
    }
}

/// The translation of this instruction exits with 101, as a panic does.
#[cfg(with_solution)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

pub mod io {
    pub type Result<T> = core::result::Result<T, Error>;

    /// No value has this type, so the code that handles one is compiled out.
    #[derive(Debug)]
    pub enum Error {}

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ErrorKind {
        BrokenPipe,
        Interrupted,
    }

    impl Error {
        pub fn kind(&self) -> ErrorKind {
            match *self {}
        }
    }

    impl core::fmt::Display for Error {
        fn fmt(&self, _: &mut core::fmt::Formatter) -> core::fmt::Result {
            match *self {}
        }
    }

    pub struct Stdin;
    pub struct Stdout;

    pub fn stdin() -> Stdin {
        Stdin
    }

    pub fn stdout() -> Stdout {
        Stdout
    }

    pub fn stderr() {}

    pub trait Read {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;
    }

    pub trait Write {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()>;
        fn flush(&mut self) -> Result<()>;
    }

    impl Read for Stdin {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            // SAFETY: the pointer and length are those of one slice.
            Ok(unsafe { crate::c::get(buffer.as_mut_ptr(), buffer.len()) })
        }
    }

    impl Write for Stdout {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
            // SAFETY: the pointer and length are those of one slice.
            unsafe { crate::c::put(bytes.as_ptr(), bytes.len()) };
            Ok(())
        }

        fn flush(&mut self) -> Result<()> {
            Ok(())
        }
    }
}

/// Hands out blocks whose sizes are powers of two, and keeps a list of freed blocks
/// for each size, so that memory stays flat over any number of cases.
mod heap {
    use core::alloc::{GlobalAlloc, Layout};
    use core::ptr::{addr_of_mut, null_mut};

    const SIZE: usize = 4 << 20;
    const ALIGN: usize = 16;

    #[repr(align(16))]
    struct Arena([u8; SIZE]);

    static mut ARENA: Arena = Arena([0; SIZE]);
    static mut USED: usize = 0;
    static mut FREED: [*mut u8; 33] = [null_mut(); 33];

    struct Heap;

    #[global_allocator]
    static HEAP: Heap = Heap;

    fn class(layout: Layout) -> usize {
        (usize::BITS - (layout.size().max(ALIGN) - 1).leading_zeros()) as usize
    }

    // SAFETY: there is one thread. Blocks are disjoint, start at multiples of ALIGN,
    // and have room for the link to the next freed block.
    unsafe impl GlobalAlloc for Heap {
        #[inline(never)]
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            let class = class(layout);
            let (block, size) = (FREED[class], 1 << class);
            if layout.align() > ALIGN || block.is_null() && size > SIZE - USED {
                return null_mut();
            }
            if block.is_null() {
                USED += size;
                return addr_of_mut!(ARENA.0).cast::<u8>().add(USED - size);
            }
            FREED[class] = *block.cast();
            block
        }

        #[inline(never)]
        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            *block.cast() = FREED[class(layout)];
            FREED[class(layout)] = block;
        }
    }
}
