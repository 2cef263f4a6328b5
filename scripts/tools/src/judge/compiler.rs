//! One call of a compiler, on a copy of a user's file.

use crate::terminal::printable;
use crate::{project, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a call writes in its folder, unless it is told another name.
pub const OUTPUT: &str = "main";

#[derive(Clone)]
pub struct Call {
    pub compiler: &'static str,
    pub flags: Vec<String>,
    pub text: Vec<u8>,
    /// The name of the user's file, for messages.
    pub file: String,
    /// The name of its copy in `folder`.
    pub copy: &'static str,
    pub folder: PathBuf,
    pub output: &'static str,
}

impl Call {
    pub fn new(file: &Path, folder: &Path) -> Result<Call> {
        let (compiler, copy) = match project::ending(file).as_str() {
            "c" => ("gcc", "main.c"),
            "cc" | "cpp" => ("g++", "main.cpp"),
            "rs" => ("rustc", "main.rs"),
            _ => {
                return Err(format!(
                    "--source takes a .c, .cc, .cpp or .rs file; run {file:?} with --cmd"
                ))
            }
        };
        Ok(Call {
            compiler,
            flags: Vec::new(),
            text: project::read_saved(file)?,
            file: printable(&file.to_string_lossy(), 200),
            copy,
            folder: folder.into(),
            output: OUTPUT,
        })
    }

    pub fn is_rust(&self) -> bool {
        self.compiler == "rustc"
    }

    pub fn is_cpp(&self) -> bool {
        self.compiler == "g++"
    }

    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }

    /// The same call with more flags, which are separated by spaces.
    pub fn with(&self, flags: &str) -> Call {
        let mut call = self.clone();
        call.flags
            .extend(flags.split_whitespace().map(String::from));
        call
    }

    pub fn without(&self, flags: &str) -> Call {
        let mut call = self.clone();
        call.flags
            .retain(|flag| !flags.split(' ').any(|other| other == flag));
        call
    }

    /// The same call on another text.
    pub fn on(&self, text: &str) -> Call {
        let text = text.into();
        Call {
            text,
            ..self.clone()
        }
    }

    /// Puts a file beside the copy.
    pub fn add_file(&self, name: &str, text: impl AsRef<[u8]>) -> Result<()> {
        project::write(&self.folder.join(name), text)
    }

    /// `None` if the build works, or else what the compiler says of the file.
    pub fn compile_for_error(&self) -> Result<Option<String>> {
        let (built, message) = self.run()?;
        // After an error, GCC also lists those of our flags that only another version knows.
        let is_of_flags =
            |line: &str| line.contains(": unrecognized command") && line.contains("-Wno-");
        let lines = Vec::from_iter(message.lines().filter(|line| !is_of_flags(line)));
        let lines = lines.strip_suffix(&["At top level:"]).unwrap_or(&lines);
        let lines = lines.strip_suffix(&["At global scope:"]).unwrap_or(lines);
        Ok((!built).then(|| lines.join("\n")))
    }

    /// The first line of each warning.
    pub fn compile_for_warnings(&self) -> Result<Vec<String>> {
        let (_, message) = self.without("-w").run()?;
        let warnings = message.lines().filter(|line| line.contains(": warning: "));
        Ok(warnings.map(String::from).collect())
    }

    /// The 4 of `FILE:4:17: WORDS`, if this message is about the user's file.
    pub fn line_of(&self, message: &str) -> Option<usize> {
        let place = message.strip_prefix(&self.file)?.strip_prefix(':')?;
        place.split(':').next()?.parse().ok()
    }

    /// The text after the preprocessor, or nothing if that fails.
    pub fn preprocess(&self) -> Result<String> {
        if self.with("-E").compile_for_error()?.is_some() {
            return Ok(String::new());
        }
        let text = project::read(&self.folder.join(self.output))?;
        Ok(String::from_utf8_lossy(&text).into())
    }

    /// Writes the copy, and gives the arguments that build it in `folder`.
    pub fn prepare(&self) -> Result<Vec<String>> {
        self.add_file(self.copy, &self.text)?;
        let files = [self.copy, "-o", self.output].map(String::from);
        Ok([&files[..], &self.flags].concat())
    }

    fn run(&self) -> Result<(bool, String)> {
        let (compiler, copy) = (self.compiler, self.copy);
        let output = Command::new(compiler)
            .args(self.prepare()?)
            .env("LC_ALL", "C") // We read its messages, so they must not be translated.
            .current_dir(&self.folder)
            .output()
            .map_err(|error| format!("cannot run {compiler}: {error}"))?;
        let message = String::from_utf8_lossy(&output.stderr);
        let message = message.replace(&format!("{copy}:"), &format!("{}:", self.file));
        Ok((output.status.success(), message))
    }
}
