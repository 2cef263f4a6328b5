//! Reads the faults out of a report of the sanitizers, or of a panic.

use super::compiler::Call;
use std::collections::HashSet;

/// We have the sanitizers start each line of a list of calls with this. Their report shares a
/// stream with the program's own text, and a heading counts only if such a list follows it.
pub const CALL_MARK: &str = "sanitizer-call-7f3a";
/// How many findings are shown at once.
pub const MOST_FINDINGS: usize = 2;
pub const STACK_OVERFLOW: &str =
    "stack overflow: the recursion is too deep, or a local array is too large";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// An overflow or a bad shift. It cannot crash the program by itself.
    Arithmetic,
    /// A bad index or pointer, whose harm depends on the layout of memory.
    BadAccess,
    /// A wrong use of the library, such as a `strcpy` whose two parts overlap.
    BadCall,
    /// Any other fault that the run may survive.
    Other,
    /// A bad index or pointer that ended the run.
    BadAddress,
    /// What else ended the run, if not the stack.
    Crash,
    StackOverflow,
}

impl Kind {
    pub fn ends_the_run(self) -> bool {
        matches!(self, Kind::BadAddress | Kind::Crash | Kind::StackOverflow)
    }

    pub fn is_bad_index_or_pointer(self) -> bool {
        matches!(self, Kind::BadAccess | Kind::BadAddress)
    }
}

/// How the messages about undefined behaviour start. Any other is `Kind::Other`.
const UNDEFINED: [(&str, Kind); 7] = [
    ("signed integer", Kind::Arithmetic),
    ("shift", Kind::Arithmetic),
    ("left shift", Kind::Arithmetic),
    ("negation", Kind::Arithmetic),
    ("index ", Kind::BadAccess),
    ("load of address", Kind::BadAccess),
    ("store to address", Kind::BadAccess),
];

/// The address sanitizer's names, in plain words. Any other is shown as it is, as a `BadCall`.
#[rustfmt::skip]
const ADDRESS: [(&str, Kind, &str); 13] = [
    ("stack-overflow", Kind::StackOverflow, STACK_OVERFLOW),
    ("SEGV", Kind::BadAddress, "crash at a bad address"),
    ("BUS", Kind::BadAddress, "crash at a bad address"),
    ("FPE", Kind::Crash, "crash in a division"),
    ("ABRT", Kind::Crash, "the program aborts here"),
    ("global-buffer", Kind::BadAccess, "an index or pointer outside a global array"),
    ("stack-buffer", Kind::BadAccess, "an index or pointer outside a local array"),
    ("dynamic-stack-buffer", Kind::BadAccess, "an index or pointer outside a local array"),
    ("heap-buffer", Kind::BadAccess, "an index or pointer outside a vector, or a block from new or malloc"),
    ("container-overflow", Kind::BadAccess, "an index or pointer past the size of a vector"),
    ("heap-use-after-free", Kind::BadAccess, "a pointer to memory that has been freed"),
    ("stack-use-after", Kind::BadAccess, "a pointer to a local variable that no longer exists"),
    ("unknown-crash", Kind::BadAccess, "a bad index or pointer"),
];

pub struct Finding {
    /// Such as `mine.c:4: division by zero`.
    pub text: String,
    /// The start of that text, such as `mine.c:4`.
    pub place: String,
    pub kind: Kind,
    /// Whether it was shown for an earlier input.
    pub is_repeat: bool,
    line: Option<usize>,
}

/// What two findings of the same fault share.
pub type Fault = (Option<usize>, Kind);

impl Finding {
    /// The fault may be inside the library, so the user's line may be any of the `places`.
    fn new<'a>(
        kind: Kind,
        words: &str,
        mut places: impl Iterator<Item = &'a str>,
        call: &Call,
    ) -> Finding {
        let line = places.find_map(|place| line_in(place, call.copy));
        let place = line.map_or(" in an unknown line".into(), |line| line.to_string());
        let place = format!("{}:{place}", call.file);
        Finding {
            text: format!("{place}: {words}"),
            place,
            kind,
            is_repeat: false,
            line,
        }
    }

    pub fn fault(&self) -> Fault {
        match self.kind {
            // One bad index or pointer may be reported in each of these ways.
            Kind::BadCall | Kind::Other => (self.line, Kind::BadAccess),
            _ => (self.line, self.kind),
        }
    }
}

struct Heading<'a> {
    kind: Kind,
    words: &'a str,
    /// A file and a line, as in `main.c:4`.
    place: Option<&'a str>,
}

/// Each fault in a report, in the order of the run, with its line in the user's file.
pub fn read(report: &str, call: &Call) -> Vec<Finding> {
    let (mut findings, mut heading) = (Vec::new(), None);
    let mut lines = report.lines().peekable();
    while let Some(line) = lines.next() {
        let Some(innermost) = line.strip_prefix(CALL_MARK) else {
            heading = heading_in(line).or(heading);
            continue;
        };
        // A further list under one heading tells where the memory came from.
        let Some(Heading { kind, words, place }) = heading.take() else {
            continue;
        };
        let calls = std::iter::from_fn(|| lines.next_if(|line| line.starts_with(CALL_MARK)));
        let places = place.into_iter().chain([innermost]).chain(calls);
        findings.push(Finding::new(kind, words, places, call));
    }
    findings
}

/// The panic that ended a run of Rust. It comes after all of the program's own text.
pub fn read_panic(report: &str, call: &Call) -> Option<Finding> {
    let (_, panic) = report.rsplit_once(" panicked at ")?;
    let words = panic.lines().nth(1)?;
    let kind = match words.ends_with(" with overflow") {
        true => Kind::Arithmetic,
        false => Kind::Crash,
    };
    // The heading and each call end with a column, as in `main.rs:4:17`.
    let places = panic
        .lines()
        .filter_map(|line| line.trim_end_matches(':').rsplit_once(':'));
    Some(Finding::new(kind, words, places.map(|parts| parts.0), call))
}

/// The program's unfinished line may stand before a heading, so this reads from the end.
fn heading_in(line: &str) -> Option<Heading<'_>> {
    if let Some((start, words)) = line.rsplit_once(": runtime error: ") {
        let known = UNDEFINED.iter().find(|(own, _)| words.starts_with(own));
        let kind = known.map_or(Kind::Other, |known| known.1);
        let place = start.rsplit_once(':').map(|(place, _column)| place);
        return Some(Heading { kind, words, place });
    }
    let (_, rest) = line.rsplit_once("ERROR: AddressSanitizer: ")?;
    let name = rest.split(" on ").next()?.split(':').next()?;
    let known = ADDRESS.iter().find(|(own, ..)| name.starts_with(own));
    let (kind, words) = known.map_or((Kind::BadCall, name), |&(_, kind, words)| (kind, words));
    let place = None;
    Some(Heading { kind, words, place })
}

/// The 4 of `main.c:4` or of `/folder/main.c:4`.
fn line_in(place: &str, copy: &str) -> Option<usize> {
    let (file, line) = place.rsplit_once(':')?;
    let line = line.parse().ok().filter(|&line| line > 0);
    line.filter(|_| file.ends_with(copy))
}

/// Each fault once.
pub fn distinct(mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert(finding.fault()));
    // A crash adds nothing to a fault just before it in the same line.
    findings.dedup_by(|next, last| {
        let is_crash = matches!(next.kind, Kind::BadAddress | Kind::Crash);
        is_crash && last.line == next.line && last.kind != Kind::Arithmetic
    });
    findings
}

/// For a crash, the last findings. For any other failure, the first, and arithmetic after the rest.
pub fn most_telling(findings: Vec<Finding>, crashed: bool) -> Vec<Finding> {
    let mut findings = distinct(findings);
    if findings.iter().any(|finding| finding.line.is_some()) {
        findings.retain(|finding| finding.line.is_some());
    }
    if crashed {
        findings.drain(..findings.len().saturating_sub(MOST_FINDINGS));
    } else {
        findings.sort_by_key(|finding| finding.kind == Kind::Arithmetic);
        findings.truncate(MOST_FINDINGS);
    }
    findings
}
