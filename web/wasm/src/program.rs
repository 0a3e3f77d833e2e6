//! A program that the worker runs, as the checker's [`Subject`].
//!
//! A browser is slower than the judge and has a smaller stack, so a large board that meets either limit is skipped.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use gridwhy::check::{End, Input, KEPT_OUTPUT, KEPT_PROBED_OUTPUT, Limits, MEGABYTE, Profile, Run, Subject};
use gridwhy::language::{Cause, Purpose, Source};
use serde::Deserialize;
use serde_json::json;

use crate::bridge;

/// No run gets longer.
const LONGEST: Duration = Duration::from_secs(6);

/// From this much work, a run may reach [`LONGEST`] only by being slow.
const HEAVY_WORK: usize = 50_000;
/// Above this many cells, a search that recurses may overflow a worker's stack and not the judge's.
const LARGE_CELLS: usize = 400;

/// What the hosts allow.
const OUTPUT: u64 = 16 * MEGABYTE;

pub struct Program {
    id: u32,
    source: Source,
    kept: usize,
    began: Duration,
    /// The least work that took too long. Boards with as much are not run.
    too_heavy: AtomicUsize,
    /// The input of the last run that was stopped, and its time.
    late: Mutex<(String, Duration)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Built {
    Id(u32),
    Complaint(String),
}

#[derive(Deserialize)]
struct Ran {
    end: Ending,
    status: i32,
    stdout: String,
    stderr: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Exited,
    Late,
    Flooded,
    Overflowed,
}

impl Program {
    /// The error is the compiler's complaint.
    pub fn build(source: &Source) -> Result<Self, String> {
        let id = match bridge::ask(json!({ "kind": "build", "source": source.text })) {
            Built::Id(id) => id,
            Built::Complaint(complaint) => return Err(complaint),
        };
        let (too_heavy, late) = (AtomicUsize::new(usize::MAX), Mutex::default());
        Ok(Self { id, source: source.clone(), kept: KEPT_OUTPUT, began: bridge::now(), too_heavy, late })
    }

    fn run(&self, input: Input, time: Duration) -> Run {
        if input.work >= self.too_heavy.load(Ordering::Relaxed) {
            return Run { end: End::Skipped, ..Run::default() };
        }
        let mut late = self.late.lock().expect("there is one thread");
        // The checker often runs a board warm and then cold, which are the same here.
        if late.0 == input.stdin && time <= late.1 && input.files.is_empty() {
            return Run { end: End::TimeLimit, time, ..Run::default() };
        }
        let began = bridge::now();
        let Ran { end, status, stdout, stderr } = bridge::ask(json!({
            "kind": "run",
            "id": self.id,
            "stdin": input.stdin,
            "files": input.files,
            "milliseconds": time.as_millis() as u64,
            "kept": { "stdout": KEPT_OUTPUT, "stderr": self.kept },
        }));
        let end = match end {
            Ending::Late if time == LONGEST && input.work >= HEAVY_WORK => {
                self.too_heavy.store(input.work, Ordering::Relaxed);
                End::Skipped
            }
            Ending::Late => {
                *late = (input.stdin.to_owned(), time);
                End::TimeLimit
            }
            Ending::Overflowed if input.stdin.split_whitespace().skip(2).count() > LARGE_CELLS => End::Skipped,
            Ending::Flooded => End::OutputLimit,
            _ if status == 0 => End::Finished,
            _ => End::Crashed(Cause::Status(status)),
        };
        Run { end, time: bridge::now() - began, stdout, stderr }
    }
}

impl Subject for Program {
    fn profile(&self) -> Profile {
        let limits = Limits { time: LONGEST, memory: u64::MAX, output: OUTPUT, kept: self.kept };
        Profile { limits, pace: self.source.language.runtime.pace, cores: 1 }
    }

    fn elapsed(&self) -> Duration {
        bridge::now() - self.began
    }

    /// A browser has only warm runs.
    fn run_cold(&self, input: Input, time: Duration, _: &AtomicBool) -> io::Result<Run> {
        Ok(self.run(input, time))
    }

    fn run_warm(&self, input: Input, time: Duration, _: &AtomicBool) -> io::Result<Option<Run>> {
        Ok(Some(self.run(input, time)))
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn variant(&self, source: &Source, purpose: Purpose) -> io::Result<Option<Box<dyn Subject>>> {
        let kept = if purpose == Purpose::Probe { KEPT_PROBED_OUTPUT } else { KEPT_OUTPUT };
        Ok(Self::build(source).ok().map(|copy| Box::new(Self { kept, began: self.began, ..copy }) as _))
    }
}
