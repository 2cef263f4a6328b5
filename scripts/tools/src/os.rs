//! All that is particular to Unix, for Linux and macOS.

use std::ffi::{c_int, c_long, c_ulong};
use std::io::{self, Read};
use std::os::fd::IntoRawFd;
use std::os::unix::{net::UnixStream, process::CommandExt, process::ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::Duration;
use std::{fs, ptr, thread};

/// SIGHUP, SIGINT (Ctrl-C), SIGQUIT (Ctrl-\) and SIGTERM.
const STOP_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
pub const SIGABRT: c_int = 6;
pub const SIGBUS: c_int = if cfg!(target_os = "macos") { 10 } else { 7 };
pub const SIGFPE: c_int = 8;
const SIGKILL: c_int = 9;
pub const SIGSEGV: c_int = 11;
pub const SIGPIPE: c_int = 13;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const WNOHANG: c_int = 1;
const RUSAGE_CHILDREN: c_int = -1;
const RLIMIT_STACK: c_int = 3;
/// The unit of the times in /proc.
const TICK: Duration = Duration::from_millis(10);
/// Whether `activity` can tell a program that waits from one that a busy machine holds up.
pub const SEES_ACTIVITY: bool = cfg!(target_os = "linux");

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
    fn write(file: c_int, bytes: *const u8, count: usize) -> isize;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
    fn getrusage(who: c_int, usage: *mut Rusage) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: *mut [c_ulong; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

static STOPPING: AtomicBool = AtomicBool::new(false);
/// The process group under test, or 0.
static GROUP: AtomicI32 = AtomicI32::new(0);

/// From now on, a signal to stop kills all that we started and calls `clean_up` first.
pub fn handle_signals(clean_up: fn()) -> io::Result<()> {
    static SOCKET: AtomicI32 = AtomicI32::new(-1);
    // A handler may do very little, so it passes the signal on to a thread.
    extern "C" fn pass_on(number: c_int) {
        STOPPING.store(true, SeqCst);
        // SAFETY: writes one byte, and `write` is allowed in a signal handler.
        unsafe { write(SOCKET.load(SeqCst), &(number as u8), 1) };
    }
    let (sender, mut receiver) = UnixStream::pair()?;
    SOCKET.store(sender.into_raw_fd(), SeqCst);
    thread::spawn(move || {
        let mut number = [0];
        if receiver.read_exact(&mut number).is_ok() {
            kill_descendants();
            clean_up();
            die_of(number[0].into());
        }
    });
    for number in STOP_SIGNALS {
        // SAFETY: `pass_on` has the signature of a handler.
        unsafe {
            // What the caller ignores stays ignored, as under nohup.
            if signal(number, pass_on as *const () as usize) == SIG_IGN {
                signal(number, SIG_IGN);
            }
        }
    }
    // SAFETY: takes plain integers. With PR_SET_CHILD_SUBREAPER, orphans become our children.
    #[cfg(target_os = "linux")]
    unsafe {
        prctl(36, 1 as c_long)
    };
    Ok(())
}

/// Never returns once a signal has come, so that the clean-up is not reported as a failure.
pub fn halt_if_stopping() {
    while STOPPING.load(SeqCst) {
        thread::park();
    }
}

pub fn die_of(number: c_int) {
    // SAFETY: both take plain integers.
    unsafe {
        signal(number, SIG_DFL);
        raise(number);
    }
}

/// The signal that ended a process. A shell passes on its child's signal as 128 more.
pub fn signal_of(status: ExitStatus) -> Option<c_int> {
    let from_shell = status.code().filter(|&code| code > 128);
    status.signal().or(from_shell.map(|code| code - 128))
}

pub fn status_to_number(status: ExitStatus) -> c_int {
    status.into_raw()
}

pub fn status_from_number(number: c_int) -> ExitStatus {
    ExitStatus::from_raw(number)
}

/// A command that the terminal's signals do not reach. It starts by a true fork, since
/// without one Linux counts all of this process's memory towards the child's peak.
pub fn apart(command: &mut Command) -> &mut Command {
    // SAFETY: the hook does nothing.
    unsafe { command.process_group(0).pre_exec(|| Ok(())) }
}

/// As many of these KB of stack as the hard limit allows.
pub fn allowed_stack(kilobytes: u64) -> u64 {
    let mut limits = [c_ulong::MAX; 2];
    // SAFETY: `limits` is a struct rlimit.
    unsafe { getrlimit(RLIMIT_STACK, &mut limits) };
    kilobytes.min((limits[1] as usize / 1024) as u64)
}

pub fn watch_group(leader: u32) {
    GROUP.store(leader as c_int, SeqCst);
}

/// Kills and collects the watched group, and on Linux also whatever has left it.
pub fn kill_descendants() {
    let group = Some(-GROUP.swap(0, SeqCst)).filter(|&group| group < 0);
    let mut victims = Vec::from_iter(group);
    for _ in 0..1000 {
        // SAFETY: takes plain integers, and we started these processes.
        victims
            .iter()
            .for_each(|&pid| _ = unsafe { kill(pid, SIGKILL) });
        // SAFETY: the place for the status may be null.
        let collected = std::iter::repeat_with(|| unsafe { waitpid(-1, ptr::null_mut(), WNOHANG) });
        if collected.into_iter().find(|&pid| pid <= 0) != Some(0) {
            return;
        }
        thread::sleep(Duration::from_millis(1));
        victims = descendants();
    }
}

/// A number from /proc/PID/status, which only Linux has.
fn status(pid: c_int, field: &str) -> Option<u64> {
    let bytes = fs::read(format!("/proc/{pid}/status")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let value = text.lines().find_map(|line| line.strip_prefix(field))?;
    value.split_whitespace().next()?.parse().ok()
}

/// The fields of /proc/FOLDER/stat that follow the name, which may have any bytes.
fn stat(folder: &str) -> Vec<String> {
    let bytes = fs::read(format!("/proc/{folder}/stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let fields = text.rsplit(')').next().unwrap_or_default();
    fields.split_whitespace().map(String::from).collect()
}

/// The processes in /proc, or the threads in /proc/PID/task.
fn numbers_in(folder: &str) -> impl Iterator<Item = c_int> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Each comes after its parent.
fn descendants() -> Vec<c_int> {
    let pids = numbers_in("/proc");
    let parents =
        Vec::from_iter(pids.filter_map(|pid| Some((pid, status(pid, "PPid:")? as c_int))));
    let (mut family, mut at) = (vec![std::process::id() as c_int], 0);
    while let Some(&parent) = family.get(at) {
        family.extend(
            parents
                .iter()
                .filter(|pair| pair.1 == parent)
                .map(|pair| pair.0),
        );
        at += 1;
    }
    family.split_off(1)
}

/// What our descendants are doing now.
#[derive(Default)]
pub struct Activity {
    /// The resident KB of the largest one.
    pub kilobytes: u64,
    /// Of all together, with the children that they have waited for.
    pub cpu_time: Duration,
    /// Whether a thread is on the CPU or in the queue for it. Our other threads count too,
    /// since a program with a full pipe is held up until they have run.
    pub wants_cpu: bool,
}

/// Call it from the main thread.
pub fn activity() -> Activity {
    let us = std::process::id() as c_int;
    let wants_cpu = |pid| {
        let mut threads = numbers_in(&format!("/proc/{pid}/task")).filter(|&thread| thread != us);
        threads.any(|thread| stat(&format!("{pid}/task/{thread}")).starts_with(&["R".into()]))
    };
    let (mut activity, family) = (Activity::default(), descendants());
    for &pid in &family {
        // These four are utime, stime, cutime and cstime.
        let times = stat(&pid.to_string()).into_iter().skip(11).take(4);
        activity.cpu_time += TICK * times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum();
        activity.kilobytes = activity.kilobytes.max(status(pid, "VmRSS:").unwrap_or(0));
        activity.wants_cpu |= wants_cpu(pid);
    }
    // On a busy machine, the list may be old by now, and lack the one process that runs.
    activity.wants_cpu = activity.wants_cpu || descendants() != family || wants_cpu(us);
    activity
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
