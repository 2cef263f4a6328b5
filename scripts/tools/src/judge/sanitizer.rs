//! Asks the compiler's sanitizers in which line a C or C++ program goes wrong.

use super::program::{shell, Limits, Program};
use super::{compiler::Call, run::Run, source::OLD_GCC};
use crate::terminal::complain;
use crate::{project, Result};
use std::collections::HashSet;
use std::time::Duration;

/// The run goes on after a fault, so that a harmless one hides no other. A missing `return`
/// is allowed, as in the real build.
const FLAGS: &str =
    "-g -fsanitize=address,undefined -fsanitize-recover=address -fno-sanitize=return";

/// Leaks and a mismatched `delete` cost no verdict. PADDING lies above the stack. Without it,
/// an index far past a local array would fault so near the stack as to be called its overflow.
const COMMAND: &str = "cd \"$0\" && export PADDING=\"$(printf %070000d 0)\" \
    UBSAN_OPTIONS=print_stacktrace=1 \
    ASAN_OPTIONS=halt_on_error=0:handle_abort=1:allocator_may_return_null=1:\
    detect_leaks=0:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0 \
    && exec ./sanitized 2>report";

/// How many times larger the sanitizers may make the frames on the stack.
const FRAME_GROWTH: u64 = 8;
/// The sanitized run gets this time to start, and this many times the real run's.
const START: Duration = Duration::from_secs(10);
const SLOWDOWN: u32 = 10;
const MOST_FINDINGS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// An overflow or a bad shift. It cannot crash the program by itself.
    Arithmetic,
    /// Any other fault that the run may survive, such as a bad index.
    Fault,
    /// What ended the run, if not the stack.
    Crash,
    StackOverflow,
}

/// How the messages of `Kind::Arithmetic` start.
const ARITHMETIC: [&str; 4] = ["signed integer", "shift", "left shift", "negation"];

/// The address sanitizer's names, in plain words. Any other name is shown as it is.
#[rustfmt::skip]
const PLAIN_WORDS: [(&str, Kind, &str); 9] = [
    ("stack-overflow", Kind::StackOverflow, "stack overflow: the recursion is too deep, or a local array is too large"),
    ("SEGV", Kind::Crash, "crash at a bad address"),
    ("BUS", Kind::Crash, "crash at a bad address"),
    ("FPE", Kind::Crash, "crash in a division"),
    ("ABRT", Kind::Crash, "the program aborts here"),
    ("global-buffer", Kind::Fault, "an index or pointer outside a global array"),
    ("stack-buffer", Kind::Fault, "an index or pointer outside a local array"),
    ("dynamic-stack-buffer", Kind::Fault, "an index or pointer outside a local array"),
    ("heap-buffer", Kind::Fault, "an index or pointer outside a vector, or a block from new or malloc"),
];

pub struct Finding {
    /// Such as `mine.c:4: division by zero`.
    pub text: String,
    pub kind: Kind,
    /// Whether an earlier input had it too.
    pub is_repeat: bool,
    line: usize,
}

pub struct Sanitizer {
    call: Call,
    limits: Limits,
    /// Whether the build works. It is first tried after a failure.
    works: Option<bool>,
    seen: HashSet<(Option<usize>, Kind)>,
}

impl Sanitizer {
    /// Takes the call that built the real program, and that program's limits.
    pub fn new(real: &Call, limits: Limits) -> Sanitizer {
        let mut call = real.without("-fwrapv -static").without(OLD_GCC).with(FLAGS);
        call.output = "sanitized";
        Sanitizer {
            call,
            limits,
            works: None,
            seen: HashSet::new(),
        }
    }

    /// What goes wrong on the input of `real`, a run that failed.
    pub fn ask(&mut self, real: &Run, input: &[u8], expected: &[u8]) -> Result<Vec<Finding>> {
        if !self.builds()? {
            return Ok(Vec::new());
        }
        let run = |stack_factor| self.run(input, expected, real.time, stack_factor);
        // With room for its larger frames, it gets as far as the real run did.
        let mut findings = run(FRAME_GROWTH)?;
        let ended = findings
            .iter()
            .any(|it| matches!(it.kind, Kind::Crash | Kind::StackOverflow));
        if !real.is_memory_fault() {
            findings.retain(|finding| finding.kind != Kind::StackOverflow);
        } else if !ended {
            // That room may also have hidden an overflow of the real stack.
            let is_doubtful = findings.iter().any(|it| it.kind == Kind::Fault);
            let tight = run(1)?.into_iter();
            for mut overflow in tight.filter(|it| it.kind == Kind::StackOverflow) {
                if is_doubtful {
                    overflow.text += " (a guess, because frames are larger in this build)";
                }
                findings.push(overflow);
            }
        }
        let mut findings = most_telling(findings, real.signal().is_some());
        for finding in &mut findings {
            // One recursion may overflow the stack in any of its lines.
            let line = (finding.kind != Kind::StackOverflow).then_some(finding.line);
            finding.is_repeat = !self.seen.insert((line, finding.kind));
        }
        Ok(findings)
    }

    fn builds(&mut self) -> Result<bool> {
        if self.works.is_none() {
            self.works = Some(self.call.error()?.is_none());
            if self.works == Some(false) {
                let compiler = self.call.compiler;
                complain(&format!(
                    "note: {compiler} cannot build this file with its sanitizers, so no faulty line is shown"
                ));
            }
        }
        Ok(self.works == Some(true))
    }

    fn run(
        &self,
        input: &[u8],
        expected: &[u8],
        real_time: Duration,
        stack_factor: u64,
    ) -> Result<Vec<Finding>> {
        let mut program = Program::new(shell(COMMAND), self.limits)?;
        program.words.push(self.call.folder.clone().into());
        program.limits.stack = self.limits.stack.map(|stack| stack * stack_factor);
        self.call.add_file("report", "")?;
        program.run_on(input, expected, START + SLOWDOWN * real_time)?;
        let report = project::read(&self.call.folder.join("report"))?;
        Ok(findings_in(&String::from_utf8_lossy(&report), &self.call))
    }
}

/// The first finding of each kind in each line of the user's file, in the order of the run.
fn findings_in(report: &str, call: &Call) -> Vec<Finding> {
    let lines = Vec::from_iter(report.lines());
    let mut findings: Vec<Finding> = Vec::new();
    for (at, heading) in lines.iter().enumerate() {
        let Some((kind, words)) = fault_in(heading) else {
            continue;
        };
        // The calls that led there follow, innermost first. It may be inside the library.
        let calls = lines[at + 1..]
            .iter()
            .take_while(|line| !line.is_empty() && fault_in(line).is_none());
        let calls = calls.filter(|line| line.trim_start().starts_with('#'));
        let mut places = std::iter::once(heading).chain(calls);
        let Some(line) = places.find_map(|place| line_in(place, call.copy)) else {
            continue;
        };
        if !findings
            .iter()
            .any(|old| (old.line, old.kind) == (line, kind))
        {
            findings.push(Finding {
                text: format!("{}:{line}: {words}", call.file),
                kind,
                is_repeat: false,
                line,
            });
        }
    }
    findings
}

/// The fault, if this line of a report starts one.
fn fault_in(line: &str) -> Option<(Kind, &str)> {
    if let Some((_, words)) = line.split_once(": runtime error: ") {
        let is_arithmetic = ARITHMETIC.iter().any(|start| words.starts_with(start));
        return Some((
            if is_arithmetic {
                Kind::Arithmetic
            } else {
                Kind::Fault
            },
            words,
        ));
    }
    let name = line
        .split_once("ERROR: AddressSanitizer: ")?
        .1
        .split(" on ")
        .next()?;
    let plain = PLAIN_WORDS
        .iter()
        .find(|(start, ..)| name.starts_with(start));
    Some(plain.map_or((Kind::Fault, name), |&(_, kind, words)| (kind, words)))
}

/// The 4 of `main.c:4:17` or of `/folder/main.c:4`.
fn line_in(place: &str, copy: &str) -> Option<usize> {
    let (_, rest) = place.split_once(&format!("{copy}:"))?;
    rest.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// For a crash, the last findings. For a wrong answer, the first, and arithmetic after the rest.
fn most_telling(mut findings: Vec<Finding>, crashed: bool) -> Vec<Finding> {
    // A crash adds nothing to a fault just before it in the same line.
    findings.dedup_by(|next, last| {
        (last.line, last.kind, next.kind) == (next.line, Kind::Fault, Kind::Crash)
    });
    if crashed {
        findings.drain(..findings.len().saturating_sub(MOST_FINDINGS));
    } else {
        findings.sort_by_key(|finding| finding.kind == Kind::Arithmetic);
        findings.truncate(MOST_FINDINGS);
    }
    findings
}
