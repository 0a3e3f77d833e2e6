//! A process with all that it starts, on each system.
#![allow(unsafe_code)]

use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

#[cfg(all(unix, not(target_os = "macos")))]
#[path = "linux.rs"]
mod system;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod system;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use self::unix::{Tree, cause, enlarge_stack};
#[cfg(windows)]
pub use self::windows::{Tree, cause, enlarge_stack};

/// Those of a process's streams that are piped.
pub struct Pipes {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    pub stderr: Option<ChildStderr>,
}

/// What a tree has used so far.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
    /// Whether no thread is running, or waiting for a core or a disk.
    pub is_asleep: bool,
}
