//! All that the checker asks of a program, and of the system that it runs on.

use std::io;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::language::{Cause, Note, Pace, Purpose, Source};

pub const MEGABYTE: u64 = 1 << 20;

/// How many bytes of each end of an output a [`Run`] has. Probes write to standard error, and all of that is needed.
pub const KEPT_OUTPUT: usize = 1 << 16;
pub const KEPT_PROBED_OUTPUT: usize = 1 << 23;

/// A program that is ready to run. Once a run's `cancelled` is set, its result does not matter.
pub trait Subject: Send + Sync {
    fn profile(&self) -> Profile;

    /// The real time since the check began, building included.
    fn elapsed(&self) -> Duration;

    /// Starts it as the judge would, and stops it after `time`.
    fn run_cold(&self, input: Input, time: Duration, cancelled: &AtomicBool) -> io::Result<Run>;

    /// Runs it in a host that is already up, if one can hold it. That is quicker, and only nearly the same.
    fn run_warm(&self, _input: Input, _time: Duration, _cancelled: &AtomicBool) -> io::Result<Option<Run>> {
        Ok(None)
    }

    /// `None` for a command.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// What building it showed.
    fn notes(&self) -> &[Note] {
        &[]
    }

    /// A build that stops at undefined behaviour, for a language that has any.
    fn sanitized(&self) -> Option<&dyn Subject> {
        None
    }

    /// A changed copy of its source, if that builds.
    fn variant(&self, _source: &Source, _purpose: Purpose) -> io::Result<Option<Box<dyn Subject>>> {
        Ok(None)
    }

    /// A CPython program under PyPy, if that is installed.
    fn under_pypy(&self) -> io::Result<Option<Box<dyn Subject>>> {
        Ok(None)
    }
}

#[derive(Clone, Copy)]
pub struct Profile {
    pub limits: Limits,
    pub pace: Pace,
    /// How many runs may go on at once.
    pub cores: usize,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    pub output: u64,
    /// How much of each end of an output is kept.
    pub kept: usize,
}

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub stdin: &'a str,
    /// The name and text of each file to put in its working folder.
    pub files: &'a [(&'static str, &'a str)],
    /// A file in that folder that counts as its output, if it prints nothing.
    pub output_file: Option<&'static str>,
    /// The board's cells times its rounds.
    pub work: usize,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum End {
    #[default]
    Finished,
    /// With as much as the system tells.
    Crashed(Cause),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// It met a limit of this system's that the judge does not have, so the run says nothing of the program.
    Skipped,
}

impl Limits {
    pub fn exceeded(self, time: Duration, memory: u64, output: u64) -> Option<End> {
        if output > self.output {
            Some(End::OutputLimit)
        } else if memory > self.memory {
            Some(End::MemoryLimit)
        } else if time > self.time {
            Some(End::TimeLimit)
        } else {
            None
        }
    }
}
