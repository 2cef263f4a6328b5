//! Asks the compiler's sanitizers in which line a C or C++ program goes wrong.

use super::program::{shell, Limits, Program};
use super::run::{End, Run};
use super::{compiler::Call, source::OLD_GCC};
use crate::{terminal::complain, Result};
use std::collections::HashSet;
use std::time::Duration;

/// The run goes on after a fault, so that a harmless one hides no other. A missing `return`
/// is allowed, as in the real build. The macro guards the room after a vector's last element.
const FLAGS: &str = "-g -fsanitize=address,undefined -fsanitize-recover=address \
    -fno-sanitize=return -D_GLIBCXX_SANITIZE_VECTOR";

/// Leaks and a mismatched `delete` cost no verdict. PADDING lies above the stack. Without it,
/// an index far past a local array would fault so near the stack as to be called its overflow.
/// The report joins stdout, which the supervisor limits. `ulimit` limits any file.
const COMMAND: &str = "ulimit -f 20000 2>&-; cd \"$0\" && export PADDING=\"$(printf %070000d 0)\" \
    UBSAN_OPTIONS=print_stacktrace=1 \
    ASAN_OPTIONS=verbosity=1:halt_on_error=0:handle_abort=1:allocator_may_return_null=1:\
    detect_leaks=0:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0 \
    && exec ./sanitized 2>&1";
/// What the address sanitizer says, with that verbosity, before the program starts.
const STARTED: &str = "AddressSanitizer Init done";
const BROKE_OFF: &str = "the run with sanitizers broke off, in another way than the real run";

/// How many times larger the sanitizers may make the frames on the stack.
const FRAME_GROWTH: u64 = 8;
/// The sanitized run gets this time to start, and this many times the real run's.
const START: Duration = Duration::from_secs(10);
const SLOWDOWN: u32 = 10;
/// It may write twice this many bytes more than the real run, for reports and debugging text.
const MORE_OUTPUT: usize = 4 << 20;
/// It gets this many KB, most of them for freed blocks, and this many times the real run's.
const MORE_MEMORY: u64 = 1 << 19;
const MEMORY_GROWTH: u64 = 4;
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
/// How the other messages of a bad index or pointer start, if not from the address sanitizer.
const BAD_ACCESS: [&str; 3] = ["index ", "load of address", "store to address"];
const BAD_ADDRESS: &str = "crash at a bad address";

/// The address sanitizer's names, in plain words. Any other name is shown as it is.
#[rustfmt::skip]
const PLAIN_WORDS: [(&str, Kind, &str); 10] = [
    ("stack-overflow", Kind::StackOverflow, "stack overflow: the recursion is too deep, or a local array is too large"),
    ("SEGV", Kind::Crash, BAD_ADDRESS),
    ("BUS", Kind::Crash, BAD_ADDRESS),
    ("FPE", Kind::Crash, "crash in a division"),
    ("ABRT", Kind::Crash, "the program aborts here"),
    ("global-buffer", Kind::Fault, "an index or pointer outside a global array"),
    ("stack-buffer", Kind::Fault, "an index or pointer outside a local array"),
    ("dynamic-stack-buffer", Kind::Fault, "an index or pointer outside a local array"),
    ("heap-buffer", Kind::Fault, "an index or pointer outside a vector, or a block from new or malloc"),
    ("container-overflow", Kind::Fault, "an index or pointer past the size of a vector"),
];

pub struct Finding {
    /// Such as `mine.c:4: division by zero`.
    pub text: String,
    pub kind: Kind,
    /// Whether an earlier input had it too.
    pub is_repeat: bool,
    line: Option<usize>,
    /// Whether it is a bad index or pointer, whose harm depends on the layout of memory.
    is_bad_access: bool,
}

pub struct Sanitizer {
    call: Call,
    /// The real program's, in KB.
    stack: Option<u64>,
    has_tried_build: bool,
    has_given_up: bool,
    seen: HashSet<(Option<usize>, Kind)>,
}

impl Sanitizer {
    /// Takes the call that built the real program, and that program's stack.
    pub fn new(real: &Call, stack: Option<u64>) -> Sanitizer {
        let mut call = real.without("-fwrapv -static").without(OLD_GCC).with(FLAGS);
        call.output = "sanitized";
        Sanitizer {
            call,
            stack,
            has_tried_build: false,
            has_given_up: false,
            seen: HashSet::new(),
        }
    }

    /// What goes wrong on the input of `real`, a run that failed.
    pub fn ask(&mut self, real: &Run, input: &[u8], expected: &[u8]) -> Result<Vec<Finding>> {
        // With room for its larger frames, it gets as far as the real run did.
        let (mut findings, broke_off) = self.run(real, input, expected, FRAME_GROWTH)?;
        let ended = findings
            .iter()
            .any(|it| matches!(it.kind, Kind::Crash | Kind::StackOverflow));
        if !real.is_memory_fault() {
            findings.retain(|finding| finding.kind != Kind::StackOverflow);
        } else if !ended {
            // That room may also have hidden an overflow of the real stack.
            let is_doubtful = findings.iter().any(|it| it.kind == Kind::Fault);
            let tight = self.run(real, input, expected, 1)?.0.into_iter();
            for mut overflow in tight.filter(|it| it.kind == Kind::StackOverflow) {
                if is_doubtful {
                    overflow.text += " (a guess, because frames are larger in this build)";
                }
                findings.push(overflow);
            }
        }
        if broke_off && findings.is_empty() {
            self.give_up(BROKE_OFF);
        }
        let mut findings = most_telling(findings, real.signal().is_some());
        for finding in &mut findings {
            finding.is_repeat = !self.is_new(finding);
        }
        Ok(findings)
    }

    /// The first bad index or pointer on the input of `real`, a run that passed.
    pub fn bad_access(
        &mut self,
        real: &Run,
        input: &[u8],
        expected: &[u8],
    ) -> Result<Option<Finding>> {
        let (findings, broke_off) = self.run(real, input, expected, FRAME_GROWTH)?;
        let first = findings.into_iter().find(|finding| finding.is_bad_access);
        if broke_off && first.is_none() {
            self.give_up(BROKE_OFF);
        }
        Ok(first)
    }

    /// True only the first time for each fault, which then counts as shown.
    pub fn is_new(&mut self, finding: &Finding) -> bool {
        // One recursion may overflow the stack in any of its lines.
        let line = finding.line.filter(|_| finding.kind != Kind::StackOverflow);
        self.seen.insert((line, finding.kind))
    }

    pub fn has_shown_a_fault(&self) -> bool {
        !self.seen.is_empty()
    }

    /// Says once why silence no longer means that there is no fault.
    fn give_up(&mut self, why: &str) {
        if !std::mem::replace(&mut self.has_given_up, true) {
            complain(&format!(
                "note: {why}. They are not tried again, so a faulty line may be missed"
            ));
        }
    }

    fn build_once(&mut self) -> Result<()> {
        if !self.has_tried_build && self.call.error()?.is_some() {
            let compiler = self.call.compiler;
            self.give_up(&format!(
                "{compiler} cannot build this file with its sanitizers"
            ));
        }
        self.has_tried_build = true;
        Ok(())
    }

    /// All findings of one run, and whether it broke off where the real one did not.
    fn run(
        &mut self,
        real: &Run,
        input: &[u8],
        expected: &[u8],
        stack_factor: u64,
    ) -> Result<(Vec<Finding>, bool)> {
        self.build_once()?;
        if self.has_given_up {
            return Ok((Vec::new(), false));
        }
        let limits = Limits {
            time: START + SLOWDOWN * real.time,
            memory: Some(MORE_MEMORY + MEMORY_GROWTH * real.peak_kilobytes),
            stack: self.stack.map(|stack| stack * stack_factor),
        };
        let mut program = Program::new(shell(COMMAND), limits)?;
        program.words.push(self.call.folder.clone().into());
        let input = program.scratch.file("input", input)?;
        let run = program.run(&input, limits.time, Some(expected.len() + MORE_OUTPUT))?;
        let report = String::from_utf8_lossy(&run.stdout);
        let trouble = match run.end {
            _ if !report.contains(STARTED) => Some("cannot start here"),
            End::TimedOut => Some("took too long, and was stopped"),
            End::Flooded => Some("wrote too much, and was stopped"),
            End::OverMemory => Some("used too much memory"),
            End::Finished | End::Crashed(_) => None,
        };
        if let Some(trouble) = trouble {
            self.give_up(&format!("the run with sanitizers {trouble}"));
        }
        let broke_off = run.end != End::Finished && run.end != real.end;
        Ok((findings_in(&report, &self.call), broke_off))
    }
}

/// Each fault in a report, in the order of the run, with its line in the user's file.
fn findings_in(report: &str, call: &Call) -> Vec<Finding> {
    let lines = Vec::from_iter(report.lines());
    let mut findings = Vec::new();
    for (at, heading) in lines.iter().enumerate() {
        let Some((kind, words, is_bad_access)) = fault_in(heading) else {
            continue;
        };
        // The calls that led there follow, innermost first. It may be inside the library.
        let calls = lines[at + 1..]
            .iter()
            .take_while(|line| !line.is_empty() && fault_in(line).is_none());
        let calls = calls.filter(|line| line.trim_start().starts_with('#'));
        let mut places = std::iter::once(heading).chain(calls);
        let line = places.find_map(|place| line_in(place, call.copy));
        let place = line.map_or(" in an unknown line".into(), |line| line.to_string());
        findings.push(Finding {
            text: format!("{}:{place}: {words}", call.file),
            kind,
            is_repeat: false,
            line,
            is_bad_access,
        });
    }
    findings
}

/// If this line of a report starts a fault: its kind, its words, and whether it is a bad access.
fn fault_in(line: &str) -> Option<(Kind, &str, bool)> {
    if let Some((_, words)) = line.split_once(": runtime error: ") {
        let is_among = |starts: &[&str]| starts.iter().any(|start| words.starts_with(start));
        let kind = match is_among(&ARITHMETIC) {
            true => Kind::Arithmetic,
            false => Kind::Fault,
        };
        return Some((kind, words, is_among(&BAD_ACCESS)));
    }
    let name = line
        .split_once("ERROR: AddressSanitizer: ")?
        .1
        .split(" on ")
        .next()?;
    let plain = PLAIN_WORDS
        .iter()
        .find(|(start, ..)| name.starts_with(start));
    let (kind, words) = plain.map_or((Kind::Fault, name), |&(_, kind, words)| (kind, words));
    Some((kind, words, kind == Kind::Fault || words == BAD_ADDRESS))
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
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert((finding.line, finding.kind)));
    if findings.iter().any(|finding| finding.line.is_some()) {
        findings.retain(|finding| finding.line.is_some());
    }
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
