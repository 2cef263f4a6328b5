//! `thread_local!`. A thread runs inside the one that joins it, whose values wait meanwhile.
//! So only one runs, and the `static mut`s are safe: no borrow of them lasts into the user's code.

use crate::prelude::v1::*;
use core::cell::{Cell, RefCell};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use core::{any::Any, fmt, mem, ptr};

#[macro_export]
macro_rules! thread_local {
    () => {};
    ($(#[$mark:meta])* $vis:vis static $name:ident: $kind:ty = const $value:block $(; $($rest:tt)*)?) => {
        $(#[$mark])* $vis const $name: $crate::thread::LocalKey<$kind> =
            $crate::thread_local!(@ false, $kind, { const __VALUE: $kind = $value; __VALUE });
        $($crate::thread_local!($($rest)*);)?
    };
    ($(#[$mark:meta])* $vis:vis static $name:ident: $kind:ty = $value:expr $(; $($rest:tt)*)?) => {
        $(#[$mark])* $vis const $name: $crate::thread::LocalKey<$kind> = $crate::thread_local!(@ true, $kind, $value);
        $($crate::thread_local!($($rest)*);)?
    };
    (@ $is_lazy:expr, $kind:ty, $value:expr) => { $crate::thread::LocalKey {
        slot: || { use $crate::sync::atomic::AtomicUsize; static SLOT: AtomicUsize = AtomicUsize::new(!0); &SLOT },
        // The inner closure lets the value use `return`, and gives it the declared type.
        make: || $crate::boxed::Box::new((|| -> $kind { $value })()),
        is_lazy: $is_lazy,
    }};
}

pub struct LocalKey<T> {
    /// The index of its value in `LOCALS`, or `!0` if this thread has made none.
    pub slot: fn() -> &'static AtomicUsize,
    pub make: fn() -> Box<T>,
    pub is_lazy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccessError;

impl fmt::Display for AccessError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad("already destroyed")
    }
}

#[cfg(core_has_error)]
impl core::error::Error for AccessError {}

/// A key's slot, its value until that is dropped, and whether the value needs a drop.
type Local = (&'static AtomicUsize, Option<Box<dyn Any>>, bool);

/// Those of the thread that runs, the oldest first.
static mut LOCALS: Vec<Local> = Vec::new();
/// If the program never sets this, the compiler removes all that depends on it.
static mut IS_USED: bool = false;

fn locals() -> &'static mut Vec<Local> {
    unsafe { &mut *ptr::addr_of_mut!(LOCALS) }
}

/// Makes these the values of the thread that runs, and gives the former ones.
pub fn switch_to(new: Vec<Local>) -> Vec<Local> {
    if !unsafe { IS_USED } {
        return new;
    }
    for (slot, ..) in locals() {
        slot.store(!0, Relaxed);
    }
    for (index, (slot, ..)) in new.iter().enumerate() {
        slot.store(index, Relaxed);
    }
    mem::replace(locals(), new)
}

/// As on Linux: the newest goes first, a `drop` may make more, and those without one stay.
pub fn drop_all() {
    let is_next = |(_, value, needs_drop): &&mut Local| *needs_drop && value.is_some();
    if unsafe { IS_USED } {
        while let Some((_, value, _)) = locals().iter_mut().rfind(is_next) {
            drop(value.take());
        }
    }
}

impl<T: 'static> LocalKey<T> {
    fn own(&self) -> Option<&Local> {
        locals().get((self.slot)().load(Relaxed))
    }

    fn keep(&self, value: Box<T>) -> &Local {
        let index = locals().len();
        unsafe { IS_USED = true };
        (self.slot)().store(index, Relaxed);
        locals().push(((self.slot)(), Some(value), mem::needs_drop::<T>()));
        &locals()[index]
    }

    #[inline]
    pub fn try_with<F: FnOnce(&T) -> R, R>(&self, work: F) -> Result<R, AccessError> {
        let (_, value, _) = self.own().unwrap_or_else(|| self.keep((self.make)()));
        let value: *const dyn Any = value.as_deref().ok_or(AccessError)?;
        // SAFETY: this key made it, and its box stays until the thread ends.
        Ok(work(unsafe { &*value.cast() }))
    }

    #[inline]
    pub fn with<F: FnOnce(&T) -> R, R>(&self, work: F) -> R {
        self.try_with(work).unwrap()
    }
}

macro_rules! methods_of_both {
    ($($cell:ident)*) => {$(impl<T: 'static> LocalKey<$cell<T>> {
        /// If this comes first, a lazy value is never made.
        pub fn set(&self, value: T) {
            match self.is_lazy && self.own().is_none() {
                true => _ = self.keep(Box::new($cell::new(value))),
                false => _ = self.replace(value),
            }
        }
        pub fn take(&self) -> T where T: Default { self.with($cell::take) }
        pub fn replace(&self, value: T) -> T { self.with(|cell| cell.replace(value)) }
    })*};
}
methods_of_both!(Cell RefCell);

impl<T: Copy + 'static> LocalKey<Cell<T>> {
    pub fn get(&self) -> T {
        self.with(Cell::get)
    }
}

impl<T: 'static> LocalKey<RefCell<T>> {
    pub fn with_borrow<F: FnOnce(&T) -> R, R>(&self, work: F) -> R {
        self.with(|cell| work(&cell.borrow()))
    }

    pub fn with_borrow_mut<F: FnOnce(&mut T) -> R, R>(&self, work: F) -> R {
        self.with(|cell| work(&mut cell.borrow_mut()))
    }
}
