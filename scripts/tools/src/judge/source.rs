//! Builds a user's source file as a site with old compilers would.

use super::attempts::{Attempt, Builder};
use super::compiler::{Call, OUTPUT};
use super::program::{shell, Program};
use super::{habits, headers, read_pages, target::Site, tokens::Code, windows};
use crate::{project, Result};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

/// None of the checks and assumptions that newer compilers add, and the judges' `char`.
const LENIENT: &str = "-w -I. -fsigned-char -fno-stack-protector -U_FORTIFY_SOURCE";
/// What was only a warning in C.
const OLD_C: &str = "-Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wno-return-type -Wno-return-mismatch -Wno-declaration-missing-parameter-type";
/// What old C++ takes, and only clang refuses.
const OLD_CPP: &str = "-Wno-narrowing -Wno-reserved-user-defined-literal";
/// With this, a C++ function may end without its `return`, as in GCC 4.4.
const GCC_NO_RETURN: &str = "-fsanitize=unreachable";
/// The same for clang. GCC refuses this flag.
const CLANG_NO_RETURN: &str = "-fno-strict-return";
/// Today such a function may crash, hang or seem to work. With this, it always crashes.
pub const MUST_RETURN: &str = "-fsanitize=return";
/// Makes a `-fsanitize` flag crash with no report, so that it needs no library.
pub const TRAP: &str = "-fsanitize-undefined-trap-on-error";
/// GCC gives a `volatile` local array all its stack. Without this, clang keeps only the used parts.
pub const WHOLE_ARRAYS: &str = "-ftrivial-auto-var-init=pattern";

/// How GCC and clang say that they take something from a newer standard.
const TOO_NEW: [&str; 5] = [
    "only available with",
    "is a C++",
    "are a C++",
    "[-Wc++11-extensions]",
    "[-Wlocal-type-template-args]",
];
/// The parts of C++11 that G++ 4.4 only warns of, in the words of both compilers.
const TOLERATED_IN_98: &[&str] = &[
    "initializer list",
    "variadic templates",
    "defaulted",
    "deleted function",
];
/// The parts of C++14 that G++ only warns of. UVa's 5.3 has them, but it predates C++17.
const TOLERATED_IN_11: &[&str] = &["lambda capture", "variable templates"];

pub struct Build {
    /// The call that made the binary, or failed to.
    pub call: Call,
    /// The compiler and the flags that matter.
    pub how: String,
    /// What the compiler said, if the site would make no binary.
    pub error: Option<String>,
    /// Whether C++11 would have mended that error.
    pub needs_cpp_11: bool,
    /// Whether it has 64 bits, and the site has 32.
    pub too_wide: bool,
    /// What the file needed from us, and the site is unlikely to give.
    pub habits: Vec<&'static str>,
    pub freopen_line: Option<usize>,
    /// The lines that print with `%lf`, if the site gets that wrong.
    pub lf_lines: BTreeSet<usize>,
}

/// Builds `file` in the folder of `program`, which then runs it.
pub fn build(file: &Path, site: &'static Site, program: &mut Program) -> Result<Build> {
    let call = Call::new(file, &program.scratch.0)?;
    // In its own folder, it neither finds nor leaves files beside its source.
    program.words = shell(&format!("cd \"$0\" && exec ./{OUTPUT}"));
    program.words.push(call.folder.clone().into());
    program.limits.stack = Some(site.stack_kilobytes(&call));
    if call.is_rust() {
        return build_rust(call);
    }
    build_c(&call, site)
}

/// In the first edition that takes it. If none does, the first one's error is shown.
fn build_rust(call: Call) -> Result<Build> {
    let attempt = |edition: &str| {
        let how = format!("-O --edition {edition}");
        let call = call.with(&how).with("-Awarnings");
        call.compile_for_error().map(|error| Build {
            call,
            how: format!("rustc {how}"),
            error,
            needs_cpp_11: false,
            too_wide: false,
            habits: Vec::new(),
            freopen_line: None,
            lf_lines: BTreeSet::new(),
        })
    };
    let [usual, others @ ..] = project::EDITIONS;
    let first = attempt(usual)?;
    if first.error.is_some() {
        for edition in others {
            let other = attempt(edition)?;
            if other.error.is_none() {
                return Ok(other);
            }
        }
    }
    Ok(first)
}

fn build_c(call: &Call, site: &'static Site) -> Result<Build> {
    let machine = nearest_flags(call, site)?;
    let standard = match call.is_cpp() {
        true => format!("-std=gnu++{}", site.cpp),
        false => "-std=gnu99 -fgnu89-inline".into(),
    };
    let how = format!("{machine} {standard} -DONLINE_JUDGE");
    let probe = call.on("").with(CLANG_NO_RETURN).with("-E");
    let is_clang = probe.compile_for_error()?.is_none();
    let old_ways = old_ways(call, site, is_clang);
    let mut call = call.with(&how).with(LENIENT).with(&old_ways);
    if site.windows {
        windows::make_header_names_small(&mut call.text);
    }
    headers::write_stand_ins(&call, site)?;
    let code = &Code::preprocess(&call)?;
    let builder = Builder { code, site };
    if is_clang && code.line_with("volatile").is_some() {
        call = call.with(WHOLE_ARRAYS);
    }
    let (attempt, needs_cpp_11) = match (call.is_cpp(), site.cpp) {
        (true, 98) => build_cpp_98(&call, &builder)?,
        (true, 11) => (build_strictly(&call, &builder, TOLERATED_IN_11)?, false),
        _ => (builder.build(&call)?, false),
    };
    Ok(Build {
        how: format!("{} {how}", call.compiler),
        needs_cpp_11,
        too_wide: site.flags.contains("-m32") && !machine.contains("-m32"),
        habits: habits::refused(code, site, &attempt.call, attempt.forgot_header),
        freopen_line: code.line_with("freopen"),
        lf_lines: match site.is_poj() && call.is_cpp() && attempt.error.is_none() {
            true => habits::compile_for_lf_lines(&attempt.call)?,
            false => BTreeSet::new(),
        },
        call: attempt.call,
        error: attempt.error,
    })
}

/// The flags that allow what an old compiler allowed. Only a named site allows a missing `return`.
fn old_ways(call: &Call, site: &Site, is_clang: bool) -> String {
    if !call.is_cpp() {
        return OLD_C.into();
    }
    match (site.name, is_clang) {
        (Some(_), false) => format!("{GCC_NO_RETURN} {TRAP}"),
        (Some(_), true) => format!("{OLD_CPP} {CLANG_NO_RETURN}"),
        (None, false) => format!("{MUST_RETURN} {TRAP}"),
        (None, true) => format!("{OLD_CPP} {MUST_RETURN} {TRAP}"),
    }
}

/// The flags nearest to the site's that give a working program here.
fn nearest_flags(call: &Call, site: &Site) -> Result<String> {
    // The counter needs every header that our other files need, and one of the kernel's too.
    let ours = if site.windows {
        read_pages::COUNTER
    } else {
        ""
    };
    let probe = call
        .on(&format!(
            "{ours}#include <stdlib.h>\nint main(void) {{ return 0; }}\n"
        ))
        .with(site.flags);
    let runs = || {
        Command::new(call.folder.join(OUTPUT))
            .status()
            .is_ok_and(|end| end.success())
    };
    for choice in [probe.clone(), probe.without("-static")] {
        if choice.compile_for_error()?.is_none() && runs() {
            return Ok(choice.flags.join(" "));
        }
    }
    Ok(probe.without("-static -m32").flags.join(" "))
}

/// As G++ 4.4 would, and whether a file that it refuses is good C++11.
fn build_cpp_98(call: &Call, builder: &Builder) -> Result<(Attempt, bool)> {
    let old = build_strictly(call, builder, TOLERATED_IN_98)?;
    let Some(error) = &old.error else {
        return Ok((old, false));
    };
    let new = build_strictly(&call.with("-std=gnu++11"), builder, TOLERATED_IN_11)?;
    let is_cpp_11 = new.error.is_none();
    if is_cpp_11 && is_all_tolerated(error, &new.call)? {
        return Ok((new, false));
    }
    Ok((old, is_cpp_11))
}

fn has_any(warning: &str, signs: &[&str]) -> bool {
    let words = warning.rsplit(": warning: ").next().unwrap_or(warning);
    signs.iter().any(|sign| words.contains(sign))
}

/// Also refuses the parts of newer standards that today's compilers only warn of.
fn build_strictly(call: &Call, builder: &Builder, tolerated: &[&str]) -> Result<Attempt> {
    let mut attempt = builder.build(call)?;
    if attempt.error.is_none() {
        let mut warnings = attempt.call.with("-fsyntax-only").compile_for_warnings()?;
        warnings.retain(|warning| has_any(warning, &TOO_NEW) && !has_any(warning, tolerated));
        let errors = warnings.join("\n").replace(": warning: ", ": error: ");
        attempt.error = (!errors.is_empty()).then_some(errors);
    }
    Ok(attempt)
}

/// clang takes most brace lists only as C++11, where it can list all that C++98 lacks.
/// This tells whether G++ 4.4 takes all of that, and whether that explains each `error`.
fn is_all_tolerated(error: &str, cpp_11: &Call) -> Result<bool> {
    let mut news = cpp_11
        .with("-fsyntax-only -Wc++98-compat")
        .compile_for_warnings()?;
    news.retain(|warning| has_any(warning, &["[-Wc++98-compat"]));
    let is_explained = |error| {
        news.iter()
            .any(|new| cpp_11.line_of(new) == cpp_11.line_of(error))
    };
    let mut errors = error.lines().filter(|line| line.contains(" error: "));
    Ok(!news.is_empty()
        && news.iter().all(|new| has_any(new, TOLERATED_IN_98))
        && errors.all(is_explained))
}
