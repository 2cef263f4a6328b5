//! All that is particular to Unix, for Linux and macOS.

use std::ffi::{c_int, c_long};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGPIPE: c_int = 13;
const SIGTERM: c_int = 15;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RUSAGE_CHILDREN: c_int = -1;

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: Timeval,
    system: Timeval,
    /// In KB; in bytes on macOS.
    peak: c_long,
    unused: [c_long; 13],
}

extern "C" {
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn getrusage(who: c_int, usage: *mut Rusage) -> c_int;
}

/// The process group under test, or 0.
static RUNNING: AtomicI32 = AtomicI32::new(0);

/// A process group that is killed on drop, or when a signal ends this process.
pub struct Group(c_int);

impl Group {
    pub fn led_by(pid: u32) -> Group {
        RUNNING.store(pid as c_int, Ordering::SeqCst);
        Group(pid as c_int)
    }

    pub fn kill(&self) {
        // SAFETY: takes plain integers, and the group is one that we started.
        unsafe { kill(-self.0, SIGKILL) };
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        RUNNING.store(0, Ordering::SeqCst);
    }
}

/// Makes Ctrl-C stop the program under test too, and a closed stdout a quiet end.
pub fn handle_signals() {
    extern "C" fn stop(number: c_int) {
        let group = RUNNING.load(Ordering::SeqCst);
        // SAFETY: all three calls are allowed in a signal handler.
        unsafe {
            if group > 0 {
                kill(-group, SIGKILL);
            }
            signal(number, SIG_DFL);
            raise(number);
        }
    }
    for number in [SIGHUP, SIGINT, SIGPIPE, SIGTERM] {
        // SAFETY: `stop` has the signature of a handler.
        unsafe {
            // What the caller ignores stays ignored, as under nohup. Rust ignores SIGPIPE.
            if signal(number, stop as *const () as usize) == SIG_IGN && number != SIGPIPE {
                signal(number, SIG_IGN);
            }
        }
    }
}

pub fn own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Starts `command` by a true fork. Without one, Linux counts all of this process's
/// memory towards the child's peak.
pub fn fork_apart(command: &mut Command) -> &mut Command {
    // SAFETY: the hook does nothing.
    unsafe { command.pre_exec(|| Ok(())) }
}

/// The CPU time and the peak resident KB of the children that have been waited for.
pub fn children_usage() -> Option<(Duration, u64)> {
    let mut usage = Rusage::default();
    // SAFETY: `usage` is a struct rusage.
    if unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } != 0 {
        return None;
    }
    let time = |time: Timeval| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1024 } else { 1 };
    Some((
        time(usage.user) + time(usage.system),
        usage.peak as u64 / unit,
    ))
}
