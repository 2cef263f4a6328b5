//! The logic behind the scripts: one std-only crate, outside the workspace. `../run` builds and
//! starts it. A layer imports none above it.
//!
//! | Layer | Job |
//! |---|---|
//! | `commands` | One file per script or make target, with flags and reports. None names a problem |
//! | `stress` | The search: its rounds, a slow program's pace, and the smallest failing input |
//! | `judge` | The sites, building, running within limits, the verdict and its cause |
//! | `problems` | One folder per problem: format, reference, explanation, cases and known mistakes |
//! | `to_c` | Rust to C |
//! | `project`, `terminal`, `rng`, `os` | Paths and builds, safe printing, seeded numbers, Unix |

pub mod commands;
pub mod judge;
pub mod os;
pub mod problems;
pub mod project;
pub mod rng;
pub mod stress;
pub mod terminal;
pub mod to_c;

/// An error is a sentence for the user.
pub type Result<T> = std::result::Result<T, String>;
