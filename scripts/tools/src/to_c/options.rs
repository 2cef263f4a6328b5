//! What a user may choose for a C file, and the error for a program that does not fit.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The limit on the C file, with CRLF line ends.
    pub bytes: u64,
    /// The limit on the program's data, heap and stack together.
    pub kilobytes: u64,
    /// 64 as in a native build, or 32, which is faster on a 32-bit judge.
    pub usize_bits: u64,
}

/// The size is POJ's limit on a source file, as far as it is known. The memory is only declared,
/// so it need not fit the judge's limit. HDU is on record as taking 97,656 KB of arrays.
pub const DEFAULT: Options = Options {
    bytes: 30_000,
    kilobytes: 96_000,
    usize_bits: 64,
};

/// With a 32-bit `usize`, the check for full memory is right for less than twice this.
pub const MOST_KILOBYTES: u64 = 1 << 20;

/// The size of a file as a browser sends it, with CRLF.
pub fn pasted_size(c: &[u8]) -> u64 {
    (c.len() + c.iter().filter(|&&byte| byte == b'\n').count()) as u64
}

impl Options {
    /// The words of a command line that turn `base` into these options.
    pub fn changes_from(self, base: Options) -> String {
        let all = [
            ("--memory-limit", self.kilobytes, base.kilobytes),
            ("--size-limit", self.bytes, base.bytes),
            ("--usize-bits", self.usize_bits, base.usize_bits),
        ];
        let changed = all.iter().filter(|(_, new, old)| new != old);
        Vec::from_iter(changed.map(|(name, new, _)| format!("{name} {new}"))).join(" ")
    }

    /// How to begin the advice to go from `refused` to these options. Only the size is a
    /// limit of the judge's.
    pub fn opening_of_advice(self, refused: Options) -> &'static str {
        match self.bytes > refused.bytes {
            true => "If the judge allows it",
            false => "To give it more memory",
        }
    }

    /// A longer header must fit too.
    pub fn with_room_for_bytes(self, size: u64) -> Options {
        let bytes = (size + 100).next_multiple_of(1000);
        Options { bytes, ..self }
    }

    /// For a program that needs at least this much. What it will need in all is not known.
    pub fn with_room_for_kilobytes(self, needed: u64) -> Option<Options> {
        let kilobytes = MOST_KILOBYTES.min((4 * needed).next_multiple_of(1000));
        (kilobytes > needed).then_some(Options { kilobytes, ..self })
    }
}

/// Why there is no C file.
#[derive(Debug)]
pub struct Refusal {
    pub why: String,
    /// Wider limits, if they may help.
    pub try_with: Option<Options>,
}

impl From<String> for Refusal {
    fn from(why: String) -> Refusal {
        let try_with = None;
        Refusal { why, try_with }
    }
}
