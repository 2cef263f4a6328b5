//! Builds and runs a program with the compiler's sanitizers, to find its faulty line.
//! Rust's overflow checks count as such.

use super::compiler::Call;
use super::finding::{self, distinct, most_telling, Fault, Finding, Kind, CALL_MARK};
use super::program::{shell, Limits, Program};
use super::read_pages::counter_file_name;
use super::run::{End, Run};
use super::source::{MUST_RETURN, TRAP};
use crate::{terminal::complain, to_c::STACK_IS_FULL, Result};
use std::collections::HashSet;
use std::time::Duration;

/// `-g1` gives the lines, and a full `-g` can take a minute on a long function. The run goes on
/// after a fault, so that a harmless one hides no other. Common arrays get no guards, and without
/// frame pointers a failed allocation has no line. The macro guards the room after a vector's
/// last element. A visible global named `mmap` would replace the function that the sanitizers call.
const FLAGS: &str = "-g1 -fsanitize=address,undefined -fsanitize-recover=address \
    -fno-common -fno-omit-frame-pointer -fvisibility=hidden -D_GLIBCXX_SANITIZE_VECTOR";
/// The first panic ends the run, in any thread. Its list of calls leads out of `sum` or `pow`.
/// Before Rust 1.92, that list needs the tables. With tail merging or a higher level, LLVM keeps
/// one copy of equal panics or equal functions, and the line may be that of another copy.
const RUST_FLAGS: &str = "-Coverflow-checks -Cdebuginfo=1 -Cpanic=abort -Cforce-unwind-tables \
    -Copt-level=1 -Cllvm-args=-enable-tail-merge=false";
/// What Rust says after a panic's message. The list that follows is slow to make.
const BACKTRACE_STARTED: &str = "\nstack backtrace:\n";
const BUILD_TIME: Duration = Duration::from_secs(20);

/// Leaks and a mismatched `delete` cost no verdict.
const ADDRESS_OPTIONS: &str = "verbosity=1:halt_on_error=0:handle_abort=1:\
    allocator_may_return_null=1:detect_leaks=0:alloc_dealloc_mismatch=0:\
    detect_stack_use_after_return=0";
/// What the address sanitizer says, with that verbosity, before the program starts.
const STARTED: &str = "AddressSanitizer Init done";

/// How many times larger the sanitizers may make the frames on the stack.
const FRAME_GROWTH: u64 = 8;
/// The sanitized run gets this time to start, and this many times the real run's.
const START: Duration = Duration::from_secs(10);
const SLOWDOWN: u32 = 10;
/// All that it gets if we stopped the real run.
const SHORT_TIME: Duration = Duration::from_secs(3);
/// It may write twice this many bytes more than the real run, for reports and debugging text.
const MORE_OUTPUT: usize = 4 << 20;
/// It gets this many KB, most of them for freed blocks, and this many times the real run's.
const MORE_MEMORY: u64 = 1 << 19;
const MEMORY_GROWTH: u64 = 4;

#[derive(PartialEq)]
enum State {
    NotBuilt,
    Ready,
    GivenUp,
}

pub struct Sanitizer {
    call: Call,
    /// What the notes call them.
    checks: &'static str,
    /// The real program's, in KB.
    stack: u64,
    state: State,
    has_had_short_run: bool,
    /// What the failures have shown.
    shown: HashSet<Fault>,
}

/// One run with the sanitizers.
#[derive(Default)]
struct Report {
    findings: Vec<Finding>,
    /// Whether it ended with an error, and the real run in another way.
    broke_off: bool,
}

impl Sanitizer {
    /// Takes the call that built the real program, and that program's stack.
    pub fn new(real: &Call, stack: u64) -> Sanitizer {
        let (flags, checks) = match real.is_rust() {
            true => (RUST_FLAGS, "overflow checks"),
            false => (FLAGS, "sanitizers"),
        };
        // The counter would search all the sanitizers' vast tables.
        let unwanted = format!("-O -fwrapv -static {TRAP} {}", counter_file_name(real));
        let mut call = real.without(&unwanted).with(flags);
        // A missing `return` is a fault only if it is one in the real build.
        if !real.is_rust() && !real.has(MUST_RETURN) {
            call = call.with("-fno-sanitize=return");
        }
        call.output = "sanitized";
        Sanitizer {
            call,
            checks,
            stack,
            state: State::NotBuilt,
            has_had_short_run: false,
            shown: HashSet::new(),
        }
    }

    /// What goes wrong on the input of `real`, a run that failed. It then counts as shown.
    pub fn on_failure(
        &mut self,
        real: &Run,
        input: &[u8],
        expected: &[u8],
    ) -> Result<Vec<Finding>> {
        // Such a run is likely to use all its time, so there is only one. If the real one met the
        // ceiling of real time, even one would take minutes.
        if real.was_stopped() && self.has_had_short_run || real.end == End::OverRealTime {
            return Ok(Vec::new());
        }
        self.has_had_short_run |= real.was_stopped();
        // With room for its larger frames, it gets as far as the real run did.
        let mut report = self.run(real, input, expected, FRAME_GROWTH)?;
        let findings = &mut report.findings;
        if !real.is_memory_fault() {
            findings.retain(|finding| finding.kind != Kind::StackOverflow);
        } else if !findings.iter().any(|finding| finding.kind.ends_the_run()) {
            // That room may also have hidden an overflow of the real stack.
            let is_doubtful = findings.iter().any(|it| it.kind != Kind::Arithmetic);
            let tight = self.run(real, input, expected, 1)?.findings.into_iter();
            for mut overflow in tight.filter(|it| it.kind == Kind::StackOverflow) {
                if is_doubtful {
                    overflow.text += " (a guess, because frames are larger in this build)";
                }
                findings.push(overflow);
            }
        }
        let mut findings = most_telling(self.explained(report), real.signal().is_some());
        for finding in &mut findings {
            finding.is_repeat = self.has_shown(finding);
            self.shown.insert(finding.fault());
        }
        Ok(findings)
    }

    /// The faults that may cost the verdict on the judge, on the input of a run that passed.
    pub fn on_pass(&mut self, real: &Run, input: &[u8], expected: &[u8]) -> Result<Vec<Finding>> {
        // Rust checks each index anyway, and a hash may wrap on purpose.
        if self.call.is_rust() {
            return Ok(Vec::new());
        }
        let mut report = self.run(real, input, expected, FRAME_GROWTH)?;
        let matters = |kind: Kind| kind.is_bad_index_or_pointer() || kind == Kind::BadCall;
        report.findings.retain(|finding| matters(finding.kind));
        Ok(distinct(self.explained(report)))
    }

    pub fn has_shown(&self, finding: &Finding) -> bool {
        self.shown.contains(&finding.fault())
    }

    /// The findings of a run. If it broke off and none says why, that gets the note.
    fn explained(&mut self, report: Report) -> Vec<Finding> {
        if report.broke_off && report.findings.is_empty() {
            let how = "broke off, in another way than the real run";
            self.give_up(&format!("the run with {} {how}", self.checks));
        }
        report.findings
    }

    /// Says once why silence no longer means that there is no fault.
    fn give_up(&mut self, why: &str) {
        if self.state != State::GivenUp {
            complain(&format!(
                "note: {why}. They are not tried again, so a faulty line may be missed"
            ));
        }
        self.state = State::GivenUp;
    }

    /// `command`, which starts in the folder of the build.
    fn program(&self, command: &str, limits: Limits) -> Result<Program> {
        let command = format!("cd \"$0\" || exit; {command}");
        let mut program = Program::new(shell(&command), limits)?;
        program.words.push(self.call.folder.clone().into());
        Ok(program)
    }

    fn build(&mut self) -> Result<()> {
        // A compiler that is stopped leaves its temporary files behind.
        let mut build = self.program("TMPDIR=$0 exec \"$@\"", Limits::only(BUILD_TIME))?;
        let (compiler, checks, seconds) = (self.call.compiler, self.checks, BUILD_TIME.as_secs());
        build.gets_all_variables = true;
        build.words.push(compiler.into());
        build
            .words
            .extend(self.call.prepare()?.into_iter().map(Into::into));
        match build.run_on(b"", b"", BUILD_TIME)?.end {
            End::Finished | End::Late => self.state = State::Ready,
            End::TimedOut | End::OverRealTime => self.give_up(&format!(
                "the build with {checks} took over {seconds} s, and was stopped"
            )),
            _ => self.give_up(&format!(
                "{compiler} cannot build this file with its {checks}"
            )),
        }
        Ok(())
    }

    fn run(
        &mut self,
        real: &Run,
        input: &[u8],
        expected: &[u8],
        stack_factor: u64,
    ) -> Result<Report> {
        if self.state == State::NotBuilt {
            self.build()?;
        }
        if self.state == State::GivenUp {
            return Ok(Report::default());
        }
        let limits = Limits {
            time: match real.was_stopped() {
                true => SHORT_TIME,
                false => START + SLOWDOWN * real.time,
            },
            memory: Some(MORE_MEMORY + MEMORY_GROWTH * real.peak_kilobytes),
            stack: Some(self.stack * stack_factor),
        };
        let program = self.program(&command(), limits)?;
        let input = program.scratch.file("input", input)?;
        let run = program.run(&input, limits.time, Some(expected.len() + MORE_OUTPUT))?;
        let text = String::from_utf8_lossy(&run.stdout);
        let trouble = match run.end {
            _ if real.was_stopped() && (run.was_stopped() || run.end == End::OverMemory) => None,
            _ if !self.call.is_rust() && !text.contains(STARTED) => Some("cannot start here"),
            End::TimedOut | End::OverRealTime => Some("took too long, and was stopped"),
            End::Flooded => Some("wrote too much, and was stopped"),
            End::OverMemory => Some("used too much memory"),
            End::Finished | End::Late | End::Crashed(_) => None,
        };
        if let Some(trouble) = trouble {
            self.give_up(&format!("the run with {} {trouble}", self.checks));
        }
        let ends_oddly = !matches!(run.end, End::Finished | End::Late) && run.end != real.end;
        let may_have_panicked = run.signal().is_some() || text.contains(BACKTRACE_STARTED);
        Ok(Report {
            findings: match self.call.is_rust() {
                true if may_have_panicked => Vec::from_iter(finding::read_panic(&text, &self.call)),
                true => Vec::new(),
                false => finding::read(&text, &self.call),
            },
            // C from to-c measures its own stack, and so may stop for our larger frames.
            broke_off: ends_oddly && !real.was_stopped() && !text.contains(STACK_IS_FULL),
        })
    }
}

/// PADDING lies above the stack. Without it, an index far past a local array would fault so
/// near the stack as to be called its overflow. The report joins stdout, which the supervisor
/// limits, because GCC cannot send both sanitizers to a file. `ulimit` limits any file.
fn command() -> String {
    let format = format!("stack_trace_format='{CALL_MARK} %s:%l'");
    format!(
        "ulimit -f 20000 2>&-; export PADDING=\"$(printf %070000d 0)\" RUST_BACKTRACE=1 \
         UBSAN_OPTIONS=\"print_stacktrace=1:{format}\" ASAN_OPTIONS=\"{ADDRESS_OPTIONS}:{format}\"; \
         exec ./sanitized 2>&1"
    )
}
