//! A learner's program as processes: finding its tools, building it, and running it under limits.

mod build;
mod capture;
mod clock;
mod environment;
mod folder;
mod host;
mod os;
mod program;
mod run;
mod source_file;
mod tools;
mod words;

use std::io;
use std::path::Path;
use std::time::Duration;

pub use self::program::{Program, profile};
pub use self::source_file::{read_source, read_text};

/// What the user may set in place of the judge's choice.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub output_megabytes: Option<u64>,
    pub python: Option<&'a Path>,
    /// How many runs may go on at once.
    pub cores: usize,
}

/// Why there is nothing to run.
pub enum BuildError {
    /// The compiler's complaint, which is the program's fault.
    Complaint(String),
    /// A message about a missing tool or an unusable file.
    Refused(String),
    /// With what could not be done.
    Io(String, io::Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Io(words::CANNOT_RUN.to_string(), error)
    }
}
