//! Tells the user why a run failed.

use crate::judge::cause::{with_guess_of_loop, Cause};
use crate::judge::finding::{Finding, Kind, STACK_OVERFLOW};
use crate::judge::run::{End, Run};
use crate::judge::verdict::Line;
use crate::problems::Problem;
use crate::{os, say, terminal::printable};

/// How many lines are shown of the end of stdout, and of each end of stderr.
const END_LINES: usize = 4;

pub const THREAD_WITH_STACK_SIZE: &str =
    "std::thread::Builder::new().stack_size(64 << 20).spawn(solve).unwrap().join().unwrap();";

/// Prints a few indented lines.
pub fn print(run: &Run, cause: &Cause) {
    print_end(run);
    print_findings(run, &cause.findings);
    for warning in &cause.warnings {
        say!("    the compiler warns: {}", printable(warning, 400));
    }
    cause.remark.iter().for_each(|remark| say!("    {remark}"));
    for line in &cause.lines {
        let [wanted_column, got_column] = line.columns;
        match &line.blamed {
            Some(case) => say!("    line {}, for {}", line.at + 1, case.in_words()),
            None => say!("    line {}, column {}", line.at + 1, got_column + 1),
        }
        say!("      expected  {}", visible(&line.wanted, wanted_column));
        say!("      actual    {}", visible(&line.got, got_column));
    }
    match (cause.more, cause.more_misspaced) {
        (0, _) => {}
        (more, 0) => say!("    and {more} more"),
        (more, spaces) => say!("    and {more} more, {spaces} of them only in white space"),
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    let mut stderr = Vec::from_iter(stderr.lines());
    if stderr.len() > 2 * END_LINES + 1 {
        stderr.splice(END_LINES..stderr.len() - END_LINES, ["..."]);
    }
    for line in stderr {
        say!("    stderr: {}", printable(line, 160));
    }
    if matches!(run.end, End::Crashed(_)) {
        print_last_output(&run.stdout);
    }
}

/// For a slow `file` that asks for hardly any work.
pub fn print_slow_on_small(file: &str, run: &Run, is_command: bool) {
    let fact = format!("even {file} is too slow");
    say!("    {}", with_guess_of_loop(&fact, run));
    if is_command {
        say!("    if it has a slow start, such as building large tables, raise --time-limit");
    }
}

/// For a slow file whose count of cases is no excuse.
pub fn print_allowed_count(problem: &Problem, count: usize) {
    let most = problem.most_cases();
    say!("    this file has {count} cases, and the statement allows {most}");
}

/// For Rust that has overflowed its stack, and may have a thread for that purpose already.
pub fn advice_for_rusts_stack(has_thread: bool) -> String {
    let cure = match has_thread {
        true => "run it in the thread, and set or raise its stack_size".into(),
        false => format!("run it in a thread with stack_size:\n    {THREAD_WITH_STACK_SIZE}"),
    };
    format!("If the code really needs so much stack, {cure}")
}

fn print_end(run: &Run) {
    let [seconds, on_cpu] = [run.time, run.cpu_time].map(|time| time.as_secs_f64());
    match &run.end {
        End::Finished if run.stdout.is_empty() => say!("    no output at all on stdout"),
        End::Finished => {}
        End::TimedOut if run.mostly_waited() => {
            let why = match os::SEES_ACTIVITY {
                true => "the program waited",
                false => "the machine was busy, or the program waited",
            };
            say!("    stopped after {seconds:.1} s, with only {on_cpu:.1} s on the CPU: {why}");
        }
        End::TimedOut => say!("    stopped after {seconds:.1} s"),
        End::OverRealTime => {
            say!("    stopped after {seconds:.1} s of real time, the most that a run gets at this limit");
            say!("    possible causes: a very busy machine, or child processes whose time we cannot count");
        }
        End::Late => say!("    finished after {seconds:.2} s, over the limit"),
        End::Flooded => say!("    stopped: far more output than expected"),
        End::OverMemory => say!(
            "    used {} KB of memory, over the limit",
            run.peak_kilobytes
        ),
        End::Crashed(status) => say!("    ended with {status}"),
    }
}

/// What the sanitizers have seen. If that does not explain a signal, its usual causes.
fn print_findings(run: &Run, findings: &[Finding]) {
    let new = Vec::from_iter(findings.iter().filter(|finding| !finding.is_repeat));
    for finding in &new {
        say!("    {}", printable(&finding.text, 400));
    }
    if new.iter().any(|finding| finding.kind == Kind::Arithmetic) {
        say!("    an overflow may be harmless, so the cause may be another");
    }
    if run.was_stopped() {
        let repeats = findings.iter().filter(|finding| finding.is_repeat);
        repeats.for_each(print_repeat);
    }
    if run.is_rusts_stack_overflow() {
        say!("    {STACK_OVERFLOW}");
        for line in advice_for_rusts_stack(!run.said("thread 'main'")).lines() {
            say!("    {line}");
        }
        return;
    }
    let Some(signal) = run.signal() else { return };
    match findings
        .iter()
        .rfind(|finding| finding.kind != Kind::Arithmetic)
    {
        Some(finding) if finding.is_repeat => print_repeat(finding),
        Some(_) => {}
        None => {
            let causes = match signal {
                os::SIGSEGV | os::SIGBUS => "a bad index or pointer, or a stack overflow",
                os::SIGFPE => "a division or % by zero, or of the least integer by -1",
                os::SIGABRT if run.said("memory allocation of") => {
                    "a vector that is far too large, or grows without end"
                }
                os::SIGABRT => "a failed assert, an uncaught exception, or damaged memory",
                _ => return,
            };
            say!("    possible causes of signal {signal}: {causes}");
        }
    }
}

fn print_repeat(finding: &Finding) {
    say!("    the same fault as before: {}", finding.place);
}

fn print_last_output(stdout: &[u8]) {
    let count = stdout.iter().filter(|&&byte| byte == b'\n').count();
    say!("    lines printed: {count}. A crash loses what was not flushed");
    let end = String::from_utf8_lossy(&stdout[stdout.len().saturating_sub(400)..]);
    for line in end
        .lines()
        .skip(end.lines().count().saturating_sub(END_LINES))
    {
        say!("    stdout: {}", printable(line, 400));
    }
}

/// The part of a line around `column`, with white space and odd bytes spelled out.
fn visible(line: &Option<Line>, column: usize) -> String {
    let Some(line) = line else {
        return "(no line)".into();
    };
    let (start, end) = (column.saturating_sub(30), line.len().min(column + 30));
    let text = line[start..end].escape_ascii().to_string();
    let dots = |cut| if cut { "..." } else { "" };
    format!("{}{text}{}", dots(start > 0), dots(end < line.len())).replace(' ', "\u{b7}")
}
