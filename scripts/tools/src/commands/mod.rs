//! One file for each script or make target, and what they share.

mod args;
mod program;
mod report;
mod update;

pub mod bench;
pub mod check;
pub mod editions;
pub mod explain;
pub mod fixtures;
pub mod pictures;
pub mod stale;
pub mod stress;
pub mod submit;
pub mod submit_file;
pub mod sync_io;
pub mod to_c;

/// How a command ends if it could do its work. An error is exit status 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
}

impl Status {
    pub fn passed_if(passed: bool) -> Status {
        if passed {
            Status::Passed
        } else {
            Status::Failed
        }
    }
}
