//! Tells the user why a run failed.

use crate::judge::cause::Cause;
use crate::judge::run::{End, Run};
use crate::judge::verdict::Line;
use crate::{say, terminal::printable};

/// How many lines are shown of the end of stdout, and of each end of stderr.
const END_LINES: usize = 4;

/// Prints a few indented lines.
pub fn print(run: &Run, cause: &Cause) {
    let (seconds, kilobytes) = (run.time.as_secs_f64(), run.peak_kilobytes);
    match &run.end {
        End::Finished if run.stdout.is_empty() => {
            say!("    no output at all. Does it read or write a file, as with freopen?");
            say!(
                "    A judge gives the input on stdin, and defines ONLINE_JUDGE, as --source does"
            );
        }
        End::Finished => {}
        End::TimedOut => say!("    stopped after {seconds:.1} s"),
        End::Flooded => say!("    stopped: far more output than expected"),
        End::OverMemory => say!("    used {kilobytes} KB of memory, over the limit"),
        End::Crashed(status) => say!("    ended with {status}"),
    }
    cause.remark.iter().for_each(|remark| say!("    {remark}"));
    for line in &cause.lines {
        match &line.blamed {
            Some(case) => say!("    line {}, for {}", line.at + 1, case.in_words()),
            None => say!("    line {}, column {}", line.at + 1, line.column + 1),
        }
        say!("      expected  {}", visible(&line.wanted, line.column));
        say!("      actual    {}", visible(&line.got, line.column));
    }
    if cause.more > 0 {
        say!("    and {} more", cause.more);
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
        print_end_of(&run.stdout);
    }
}

fn print_end_of(stdout: &[u8]) {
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
