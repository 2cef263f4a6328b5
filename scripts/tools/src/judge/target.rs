//! The problem and the site that a name means.

use super::compiler::Call;
use crate::problems::{self, Problem, ALL};
use crate::{project, to_c, Result};

pub struct Site {
    /// `None` if no site is imitated.
    pub name: Option<&'static str>,
    /// The year of the C++ standard that it takes.
    pub cpp: u8,
    /// For the compiler. A static binary is nearest to the site's in memory.
    pub flags: &'static str,
    /// For a user's own C and C++.
    stack_megabytes: u64,
    /// Whether it has Windows' headers and C library, with `__int64` and `%I64d`.
    pub windows: bool,
}

impl Site {
    pub fn is_poj(&self) -> bool {
        self.name == Some("POJ")
    }

    /// On Windows, C from to-c stops itself near 2 MB, whatever the site gives.
    /// Rust has to become that C.
    pub fn stack_kilobytes(&self, call: &Call) -> u64 {
        match self.windows && (call.is_rust() || to_c::is_generated(&call.text)) {
            true => 2 * 1024,
            false => self.stack_megabytes * 1024,
        }
    }
}

/// At `-O1`, GCC 4.4 lets a signed overflow wrap. Today's compilers do so only with `-fwrapv`.
/// On Windows a function touches each page of its frame, so all of a local array counts as memory.
const OLD_WINDOWS: &str = "-m32 -static -O1 -fwrapv -fstack-clash-protection";
const LINUX: &str = "-static -O2";

/// POJ's public records show local arrays of 8 MB. With more stack than that, an endless
/// recursion would pass a memory limit of 10,000 KB before it overflowed.
#[rustfmt::skip]
const SITES: [Site; 4] = [
    Site { name: Some("POJ"), cpp: 98, flags: OLD_WINDOWS, stack_megabytes: 8, windows: true },
    Site { name: Some("HDU"), cpp: 11, flags: OLD_WINDOWS, stack_megabytes: 2, windows: true },
    Site { name: Some("UVa"), cpp: 11, flags: LINUX, stack_megabytes: 8, windows: false },
    Site { name: Some("ZOJ"), cpp: 11, flags: LINUX, stack_megabytes: 8, windows: false },
];
/// For a name that starts with none of those.
#[rustfmt::skip]
const NO_SITE: Site = Site { name: None, cpp: 17, flags: LINUX, stack_megabytes: 8, windows: false };

/// What a name means. A crate that a user has added has no `Problem`, nor has a bare name.
pub struct Target {
    pub name: String,
    pub problem: Option<&'static Problem>,
    pub site: &'static Site,
}

impl PartialEq for Target {
    fn eq(&self, other: &Target) -> bool {
        self.name == other.name
    }
}

impl Target {
    /// Takes the name of a crate, or a problem's number on any judge.
    pub fn named(word: &str) -> Result<Target> {
        let target = Target::any(word)?;
        match target.problem {
            None if !project::source(&target.name).is_file() => Err(unknown(&target.name)),
            _ => Ok(target),
        }
    }

    /// Also takes a name that is no crate, which then gives only the site.
    pub fn any(word: &str) -> Result<Target> {
        // Tab completion adds these.
        let word = word.trim_start_matches("./").trim_end_matches('/');
        let is_plain = |c: char| c.is_alphanumeric() || "-_".contains(c);
        if word.is_empty() || !word.chars().all(is_plain) {
            return Err(unknown(word));
        }
        let is_crate = project::source(word).is_file();
        let is_it = |name: &&str| name.eq_ignore_ascii_case(word);
        let problem = ALL.iter().copied().find(|problem| {
            is_it(&problem.name) || !is_crate && problem.judge.mirrors.iter().any(is_it)
        });
        let is_start = |name: &str| word.to_lowercase().starts_with(&name.to_lowercase());
        let site = SITES.iter().find(|site| site.name.is_some_and(is_start));
        Ok(Target {
            name: problem.map_or(word, |problem| problem.name).into(),
            problem,
            site: site.unwrap_or(&NO_SITE),
        })
    }

    /// Where generated C goes: to the site in the name, or else to POJ, which is the strictest.
    pub fn site_for_c(&self) -> &'static Site {
        match self.site.name {
            Some(_) => self.site,
            None => &SITES[0],
        }
    }

    pub fn with_reference(&self) -> Result<&'static Problem> {
        self.problem.ok_or(format!(
            "{} has no reference solver, so only check, to-c and make submit take it",
            self.name
        ))
    }
}

fn unknown(word: &str) -> String {
    format!(
        "unknown problem {word:?}; the problems are {}",
        problems::names()
    )
}
