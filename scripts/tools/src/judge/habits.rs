//! Finds the habits of code that was written for old compilers.

use super::{compiler::Call, headers::STAND_IN, target::Site, tokens::Code};
use crate::Result;
use std::collections::BTreeSet;

/// Old code uses this type. Some files define it themselves, and then the macro breaks them.
pub const INT64: &str = "-D__int64=long long";

pub fn has_void_main(code: &Code) -> bool {
    code.before_main() == Some("void")
}

/// Whether `main` has no type, and a macro that adds one would change nothing else.
pub fn has_typeless_main(code: &Code) -> bool {
    matches!(code.before_main(), Some(";" | "}")) && code.count("main") == 1
}

/// What the `call` that built the file needed from us, and the site is unlikely to give.
pub fn refused(code: &Code, site: &Site, call: &Call, forgot_header: bool) -> Vec<&'static str> {
    let is_linux_site = site.name.is_some() && !site.windows;
    let habits = [
        (forgot_header, "a name without its #include"),
        (code.count(STAND_IN) > 0, "a header such as <iostream.h>"),
        (has_void_main(code) && call.is_cpp(), "void main"),
        (
            site.is_poj() && code.includes("bits/stdc++"),
            "<bits/stdc++.h>",
        ),
        (is_linux_site && call.has(INT64), "__int64"),
    ];
    let used = habits.into_iter().filter(|(is_used, _)| *is_used);
    used.map(|(_, habit)| habit).collect()
}

/// The lines where `printf` or its kin has `%lf`, which C++98 lacks. Only GCC names them.
pub fn compile_for_lf_lines(call: &Call) -> Result<BTreeSet<usize>> {
    // Most files are spared this build.
    if !call.text.windows(2).any(|pair| pair == b"lf") {
        return Ok(BTreeSet::new());
    }
    let pedantic = call.with("-fsyntax-only -pedantic -Wformat");
    let mut warnings = pedantic.compile_for_warnings()?;
    warnings.retain(|warning| warning.contains("does not support the '%lf'"));
    Ok(warnings.iter().filter_map(|it| call.line_of(it)).collect())
}
