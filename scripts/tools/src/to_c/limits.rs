//! The limits that a C file is made to fit, and the error for a program that does not.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Of the C file, with CRLF line ends.
    pub bytes: u64,
    /// Of the program's data, heap and stack together.
    pub kilobytes: u64,
}

/// POJ's limit on a source file, as far as it is known. Its tightest limit on memory is
/// 10,000 KB, and the C library needs some of that.
pub const POJ: Limits = Limits {
    bytes: 30_000,
    kilobytes: 8000,
};

/// The check for full memory is in 32 bits, and is right for less than twice this.
pub const MOST_KILOBYTES: u64 = 1 << 20;

/// The size of a file as a browser sends it, with CRLF.
pub fn pasted_size(c: &[u8]) -> u64 {
    (c.len() + c.iter().filter(|&&byte| byte == b'\n').count()) as u64
}

impl Limits {
    /// The options of `scripts/to-c` that give these limits, each after a space.
    pub fn options(self) -> String {
        let mut options = String::new();
        if self.kilobytes != POJ.kilobytes {
            options += &format!(" --memory-limit {}", self.kilobytes);
        }
        if self.bytes != POJ.bytes {
            options += &format!(" --size-limit {}", self.bytes);
        }
        options
    }

    /// A longer header must fit too.
    pub fn with_room_for_bytes(self, size: u64) -> Limits {
        let bytes = (size + 100).next_multiple_of(1000);
        Limits { bytes, ..self }
    }

    /// For a program that needs at least this much. What it will need in all is not known.
    pub fn with_room_for_kilobytes(self, needed: u64) -> Option<Limits> {
        let kilobytes = MOST_KILOBYTES.min((4 * needed).next_multiple_of(1000));
        (kilobytes > needed).then_some(Limits { kilobytes, ..self })
    }
}

/// Why there is no C file.
#[derive(Debug)]
pub struct Refusal {
    pub why: String,
    /// Wider limits, if they may help.
    pub try_with: Option<Limits>,
}

impl From<String> for Refusal {
    fn from(why: String) -> Refusal {
        let try_with = None;
        Refusal { why, try_with }
    }
}
