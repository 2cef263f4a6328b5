//! The part of std that a program may use when it is compiled to C.
//!
//! This is not a module of the tools. It is a WebAssembly crate that takes the place of
//! `std`: all of `core` and `alloc`, the standard streams, and `exit`. What is missing here
//! is a compile error, and what is here must behave as the real one does.

#![no_std]
#![cfg_attr(target_arch = "wasm64", feature(simd_wasm64))]

// The name `alloc` is for `std::alloc`.
extern crate alloc as owned;

/// Names that templates import without using them, alone or in a module with these real
/// items. Each is a type with no value and no function, so any real use is an error.
macro_rules! names {
    ($module:ident { $($item:item)* } $($names:tt)*) => { pub mod $module { $($item)* names!($($names)*); } };
    ($($name:ident $(<$($kind:ident),*>)?)*) => {$(
        #[allow(non_camel_case_types, dead_code)]
        pub struct $name $(<$($kind),*>)? { none: (core::convert::Infallible, $($($kind),*)?) }
    )*};
}

mod heap;
pub mod io;
mod local;
pub mod thread;

pub use core::*;
pub use owned::{alloc, borrow, boxed, fmt, format, rc, slice, str, string, vec};

pub mod prelude {
    pub mod v1 {
        pub use crate::{borrow::ToOwned, boxed::Box, string::String, string::ToString, vec::Vec};
        pub use crate::{dbg, eprint, eprintln, format, print, println, thread_local, vec};
        pub use core::prelude::v1::*;
        // Every prelude has the same `panic!`, so that importing one makes no name ambiguous.
        #[cfg(old_panic)]
        pub use crate::panic;
    }
    pub mod rust_2021 {
        pub use super::v1::*;
        #[cfg(old_panic)]
        pub use crate::panic;
        pub use core::prelude::rust_2021::*;
    }
    pub use {rust_2021 as rust_2024, v1 as rust_2015, v1 as rust_2018};
}

names!(collections {
    pub use owned::collections::*;
    pub use {core::ops::Bound, hash_map::HashMap, hash_set::HashSet};
    names!(hash_set {} HashSet<T> Iter);
    names!(hash_map { pub enum Entry { Occupied, Vacant } } HashMap<K, V> DefaultHasher Iter RandomState);
});
names!(ascii { pub use core::ascii::*; } AsciiExt);
names!(env {} args var);
names!(ffi { pub use {core::ffi::*, owned::ffi::CString}; } OsStr OsString);
names!(fs {} File OpenOptions read_to_string);
names!(hash { pub use {core::hash::*, crate::collections::hash_map::{DefaultHasher, RandomState}}; });
names!(os {
    pub use core::ffi as raw;
    names!(fd {} AsRawFd FromRawFd);
    names!(unix { pub use super::fd as io; });
});
names!(path {} Path PathBuf);
names!(sync {
    pub use {core::sync::*, owned::sync::*};
    names!(mpsc {} channel Receiver Sender);
} LazyLock Mutex Once OnceLock RwLock);
names!(time { pub use core::time::*; } Instant SystemTime UNIX_EPOCH);

// As in std, each `;` drops the temporaries of the arguments once all the text is out.
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => {{ $crate::io::print_to($crate::io::stdout(), $crate::format_args!($($text)*)); }};
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => {{ $crate::io::print_line($crate::format_args!($($text)*)); }};
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => {{ $crate::io::print_to($crate::io::stderr(), $crate::format_args!($($text)*)); }};
}

#[macro_export]
macro_rules! eprintln {
    () => { () };
    ($($text:tt)*) => { $crate::eprint!($($text)*) };
}

#[macro_export]
macro_rules! dbg {
    ($($value:expr),* $(,)?) => { ($(match $value { value => { $crate::eprint!("{:#?}", &value); value } }),*) };
}

/// Before edition 2021, the `panic!` of std takes any one value, but that of core only a `&str`.
#[cfg(old_panic)]
#[macro_export]
macro_rules! panic {
    ($($value:expr $(,)?)?) => {{ $(let _ = $value;)? ::core::panic!() }};
    ($($text:tt)*) => { ::core::panic!($($text)*) };
}

/// `compile.rs` adds this after the program.
#[macro_export]
macro_rules! start {
    ($main:ident) => {
        const _: () = {
            #[export_name = "to_c_start"]
            extern "C" fn to_c_start() {
                $crate::process::end($main())
            }
        };
    };
}

/// What `callee.rs` supplies in C. A failed read or write exits with 1 there.
mod c {
    #[link(wasm_import_module = "c")]
    extern "C" {
        pub fn get(buffer: *mut u8, length: usize) -> usize;
        pub fn put(bytes: *const u8, length: usize);
        pub fn flush();
        pub fn detach();
        /// Does nothing, but a program that can call it starts on a large stack.
        pub fn stack_size();
        pub fn quit(status: i32) -> !;
        pub fn heap_end() -> u32;
        /// Exits with 101 if the memory is full.
        pub fn move_heap_end(address: u32);
        /// The stack has never written below this address.
        pub fn stack_floor() -> u32;
        /// Each multiple of 16 has one bit, outside the memory. It starts as 0.
        pub fn flip_mark(address: u32);
        pub fn is_marked(address: u32) -> bool;
    }
}

pub mod process {
    names!(abort Command Stdio);

    pub fn exit(status: i32) -> ! {
        crate::local::drop_all();
        // SAFETY: takes a plain integer.
        unsafe { crate::c::quit(status) }
    }

    pub fn end(result: impl Termination) -> ! {
        exit(result.report().0.into())
    }

    #[derive(Clone, Copy)]
    pub struct ExitCode(u8);

    impl ExitCode {
        pub const SUCCESS: ExitCode = ExitCode(0);
        pub const FAILURE: ExitCode = ExitCode(1);
    }

    impl From<u8> for ExitCode {
        fn from(status: u8) -> ExitCode {
            ExitCode(status)
        }
    }

    pub trait Termination {
        fn report(self) -> ExitCode;
    }

    impl Termination for ExitCode {
        fn report(self) -> ExitCode {
            self
        }
    }

    impl Termination for () {
        fn report(self) -> ExitCode {
            ExitCode::SUCCESS
        }
    }

    impl<T: Termination, E: core::fmt::Debug> Termination for Result<T, E> {
        fn report(self) -> ExitCode {
            self.map(T::report).unwrap_or_else(|error| {
                eprint!("{:?}", error);
                ExitCode::FAILURE
            })
        }
    }
}

/// The translation of this instruction exits with 101, as a panic does.
#[cfg(target_family = "wasm")]
#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(target_arch = "wasm32")]
    core::arch::wasm32::unreachable();
    #[cfg(target_arch = "wasm64")]
    core::arch::wasm64::unreachable();
}
