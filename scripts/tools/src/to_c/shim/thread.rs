//! Contest programs start a thread to get a larger stack. Here it is a plain call, made
//! when the thread is joined, so it cannot run ahead of a lock that its parent holds.

pub use crate::local::{AccessError, LocalKey};
use crate::{io, local, prelude::v1::*};

pub type Result<T> = core::result::Result<T, Box<dyn core::any::Any + Send>>;

names!(sleep scope);

pub struct JoinHandle<T>(Box<dyn FnOnce() -> T>, Unjoined);

struct Unjoined;

impl Drop for Unjoined {
    fn drop(&mut self) {
        // SAFETY: it never runs, because to-c refuses a program that can get here.
        unsafe { crate::c::detach() }
    }
}

impl<T> JoinHandle<T> {
    pub fn join(self) -> Result<T> {
        core::mem::forget(self.1);
        let outer = local::switch_to(Vec::new());
        let result = self.0();
        local::drop_all();
        local::switch_to(outer);
        Ok(result)
    }
}

pub fn spawn<F: FnOnce() -> T + 'static, T>(work: F) -> JoinHandle<T> {
    JoinHandle(Box::new(work), Unjoined)
}

#[derive(Default)]
pub struct Builder(());

impl Builder {
    pub fn new() -> Builder {
        Builder(())
    }

    pub fn name(self, _: String) -> Builder {
        self
    }

    /// The C's frames have other sizes than the Rust's, so the number says little.
    pub fn stack_size(self, _: usize) -> Builder {
        // SAFETY: takes nothing, and does nothing.
        unsafe { crate::c::stack_size() };
        self
    }

    pub fn spawn<F: FnOnce() -> T + 'static, T>(self, work: F) -> io::Result<JoinHandle<T>> {
        Ok(spawn(work))
    }
}
