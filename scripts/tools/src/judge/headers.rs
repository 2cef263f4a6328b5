//! Writes the headers that old code expects, beside the copy of a user's file.

use super::{compiler::Call, target::Site, tokens::Code, windows};
use crate::Result;

/// The headers of C++ before namespaces, and the names that they declared.
#[rustfmt::skip]
const OLD_HEADERS: [(&str, &str); 3] = [
    ("iostream", "cin cout cerr endl ends flush ws dec hex oct ios istream ostream"),
    ("iomanip", "setw setfill setprecision setbase setiosflags resetiosflags"),
    ("fstream", "fstream ifstream ofstream"),
];
/// A name that only our stand-ins for those declare. A library may have files of the same names.
pub const STAND_IN: &str = "our_stand_in_header";

/// The headers that a file may include on this site, and that this system lacks.
pub fn write_stand_ins(call: &Call, site: &Site) -> Result<()> {
    for (header, names) in OLD_HEADERS {
        // The user may have made one a macro, as in `#define endl '\n'`.
        let using = |name| format!("#ifndef {name}\nusing std::{name};\n#endif\n");
        let names = String::from_iter(names.split(' ').map(using));
        let text = format!("#include <{header}>\n{names}struct {STAND_IN};\n");
        call.add_file(&format!("{header}.h"), text)?;
    }
    if site.windows {
        windows::write_headers(call)?;
    }
    Ok(())
}

/// Writes a header that includes the `added` ones, and gives the call that reads it first.
/// On Windows, the names that are free there are hidden from those headers, and from the ones
/// that the file includes itself.
pub fn write_first(call: &Call, code: &Code, site: &Site, added: &[&str]) -> Result<Call> {
    let is_used = |name: &&str| site.windows && code.line_with(name).is_some();
    let names = Vec::from_iter(windows::FREE_NAMES.split(' ').filter(is_used));
    if names.is_empty() && added.is_empty() {
        return Ok(call.clone());
    }
    let own = windows::HEADERS_OF_FREE_NAMES.split(' ');
    let own = own.filter(|header| !names.is_empty() && code.includes(header));
    let mut text = String::new();
    text.extend(names.iter().copied().map(hiding_macro));
    text.extend(
        own.chain(added.iter().copied())
            .map(|it| format!("#include <{it}.h>\n")),
    );
    text.extend(names.iter().map(|it| format!("#undef {it}\n")));
    call.add_file("first.h", text)?;
    let mut call = call.with("-include first.h");
    // clang knows some of them without any header.
    call.flags
        .extend(names.iter().map(|it| format!("-fno-builtin-{it}")));
    Ok(call)
}

fn hiding_macro(name: &str) -> String {
    match name {
        // glibc also pastes this name into that of a macro, so only the function is renamed.
        "exp10" => "#define exp10(x) unix_exp10(x)\n".into(),
        _ => format!("#define {name} unix_{name}\n"),
    }
}
