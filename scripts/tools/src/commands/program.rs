//! Gets the program that a command line means: ours, `--cmd` or `--source`.

use super::args::Args;
use crate::judge::cause::{self, Cause, Known};
use crate::judge::program::{Limits, Program};
use crate::judge::run::Run;
use crate::judge::sanitizer::Sanitizer;
use crate::judge::source::{self, Build};
use crate::judge::target::{Site, Target};
use crate::judge::verdict::{judge, Verdict};
use crate::judge::{compiler::Call, warnings};
use crate::terminal::{complain, printable, script};
use crate::{os, project, say, Result};
use std::time::Duration;

/// The options that choose a program and its limits.
pub const OPTIONS: [&str; 4] = ["--cmd", "--source", "--time-limit", "--memory-limit"];

pub struct Chosen {
    pub program: Program,
    /// Only for `--source`.
    pub sanitizer: Option<Sanitizer>,
    /// The call that built its C or C++, until a failure has shown its warnings.
    unwarned: Option<Call>,
    /// Whether it is C or C++ for a site that runs Windows.
    reads_count: bool,
}

impl Chosen {
    /// Why a run failed, with what the sanitizers and the compiler find.
    pub fn cause(
        &mut self,
        run: &Run,
        input: &[u8],
        expected: &[u8],
        known: Known,
    ) -> Result<Cause> {
        let mut cause = cause::find(&self.program, run, expected, known)?;
        let verdict = judge(run, expected);
        let is_wrong = matches!(verdict, Verdict::Crash | Verdict::WrongAnswer);
        if let Some(sanitizer) = &mut self.sanitizer {
            if is_wrong || run.was_stopped() {
                cause.findings = sanitizer.on_failure(run, input, expected)?;
            }
        }
        if verdict == Verdict::TooBig && self.reads_count {
            let also = "memory that is only read counts too, and so does all of a local array";
            cause.remark = Some(format!("on POJ and HDU, {also}"));
        }
        // A wrong format may show only as white space.
        if is_wrong || verdict == Verdict::WrongSpacing {
            if let Some(call) = self.unwarned.take() {
                cause.warnings = warnings::compile_and_pick(&call)?;
            }
        }
        Ok(cause)
    }
}

/// `None` after a compile error, which has then been printed.
pub fn chosen(target: &Target, args: &Args, default_time: Duration) -> Result<Option<Chosen>> {
    let command = args.of_one_problem("--cmd")?;
    let file = args.of_one_problem("--source")?;
    let (time, memory) = (args.time_limit()?, args.number("--memory-limit", 1)?);
    let judge = file.and(target.problem).map(|problem| &problem.judge);
    let judge_time = judge.map(|judge| Duration::from_secs(judge.seconds));
    let mut limits = Limits::only(time.or(judge_time).unwrap_or(default_time));
    limits.memory = memory.or(judge.map(|judge| judge.kilobytes));
    let (program, call) = match (command, file) {
        (Some(_), Some(_)) => return Err("give --cmd or --source, not both".into()),
        (Some(command), None) => (Program::of_command(command, limits)?, None),
        (None, None) => {
            let binary = project::build(&target.name)?;
            (Program::new(vec![binary.into()], limits)?, None)
        }
        (None, Some(file)) => {
            let mut program = Program::new(Vec::new(), limits)?;
            let build = source::build(file.as_ref(), target.site, &mut program)?;
            program.may_omit_last_line_end = target.site.is_poj();
            let owner = judge.filter(|_| time.is_none() || memory.is_none());
            announce(
                &build,
                target.site,
                program.limits,
                owner.map(|judge| judge.site),
            );
            if build.error.is_some() {
                return Ok(None);
            }
            (program, Some(build.call))
        }
    };
    let built = call.as_ref().zip(program.limits.stack);
    let sanitizer = built.map(|(call, stack)| Sanitizer::new(call, stack));
    let c_call = call.filter(|call| !call.is_rust());
    Ok(Some(Chosen {
        program,
        sanitizer,
        reads_count: c_call.is_some() && target.site.windows,
        unwarned: c_call,
    }))
}

/// Says how the build went. `owner` is the site that a default limit comes from.
fn announce(build: &Build, site: &Site, limits: Limits, owner: Option<&str>) {
    let (compiler, file) = (build.call.compiler, &build.call.file);
    let name = site.name.unwrap_or("a judge");
    if build.too_wide {
        complain(&format!(
            "warning: cannot build or run 32-bit programs here, so this one has 64 bits, and \
             `long` is wider than on POJ and HDU. On Debian, install {compiler}-multilib."
        ));
    }
    let memory = limits
        .memory
        .map_or("any".into(), |most| format!("{most} KB of"));
    let seconds = limits.time.as_secs_f64();
    let usual = limits.stack.unwrap_or_default();
    let stack = os::allowed_stack(usual);
    let (how, megabytes) = (&build.how, (stack as f64 / 102.4).round() / 10.0);
    let how = format!("{how}; {seconds} s, {memory} memory, {megabytes} MB of stack");
    if site.name.is_none() {
        say!("No site is imitated, because the problem's name starts with none that we know. This run uses {how}");
    } else if build.call.is_rust() {
        let to_c = script("to-c");
        say!("{name} takes no Rust: convert the file with {to_c}, and check the C. This run uses {how}");
    } else {
        say!("This imitates the judge: {name}, with {how}");
    }
    if let Some(owner) = owner.filter(|&owner| owner != name) {
        say!("{name}'s time and memory limits are not known, so the defaults are {owner}'s");
    }
    if stack < usual {
        complain(&format!(
            "warning: the stack has only {stack} KB, not {usual} KB, because `ulimit -Hs` allows \
             no more. So a stack overflow here may not happen on the judge"
        ));
    }
    if let Some(line) = build.freopen_line {
        complain(&format!(
            "warning: {file}:{line} calls freopen, but a judge uses only stdin and stdout. \
             Put the call inside #ifndef ONLINE_JUDGE"
        ));
    }
    if !build.lf_lines.is_empty() {
        let places = Vec::from_iter(build.lf_lines.iter().map(|line| format!("{file}:{line}")));
        complain(&format!(
            "warning: {}: {name}'s G++ is reported to print a wrong number for %lf. \
             In printf, %f is right for a double",
            places.join(", ")
        ));
    }
    if let Some(message) = &build.error {
        say!("CE  {file}");
        for line in message.lines().take(30) {
            say!("    {}", printable(line, 200));
        }
        if build.needs_cpp_11 {
            say!("    it builds as C++11, but {name} has only C++98");
        }
        say!("0 passed, 1 failed");
    } else if !build.habits.is_empty() {
        let (compiler, habits) = (compiler.to_uppercase(), build.habits.join("; "));
        complain(&format!(
            "warning: {name}'s {compiler} is likely to refuse this file. It uses {habits}"
        ));
    }
}
