//! A program that the worker runs, as the checker's [`Subject`].
//!
//! A browser is slower than the judge and has a smaller stack. A large board that meets either limit is excused: the
//! checker is given its right answer, so that it goes on, and the learner is told how many there were.

use std::collections::HashSet;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use gridwhy::check::{End, Input, KEPT_OUTPUT, KEPT_PROBED_OUTPUT, Limits, MEGABYTE, Profile, Run, Subject, suite};
use gridwhy::input::{Reader, Size};
use gridwhy::language::{Cause, Purpose, Source};
use gridwhy::puzzle::Puzzle;
use serde::Deserialize;
use serde_json::json;

use crate::bridge;

/// No run gets longer.
pub const LONGEST: Duration = Duration::from_secs(6);
/// At first, a run on a small board gets at most this, and so many times what its board should take.
const SHORTEST: Duration = Duration::from_millis(400);
const SLOWDOWN: u32 = 40;
/// For a run that can only give a hint.
const GLANCE: Duration = Duration::from_millis(50);

/// From this much work, a run may reach [`LONGEST`] only by being slow.
const HEAVY_WORK: usize = 50_000;
/// Above this many cells, a search that recurses may overflow a worker's stack and not the judge's.
const LARGE_CELLS: usize = 400;

/// The checker's deadlines suit the command. Its search ends sooner here, so that a pass is not long in coming, and
/// the explaining gets longer, so that one slow core sees as much as the command does.
const SEARCHING_RATE: f64 = 1.75;
const EXPLAINING_RATE: f64 = 0.25;

/// What the hosts allow.
const OUTPUT: u64 = 16 * MEGABYTE;

/// What a program and its changed copies share.
#[derive(Default)]
pub struct Record {
    began: Duration,
    /// When the search found a failure.
    pub found: Option<Duration>,
    /// Whether a run on a small board may take [`LONGEST`].
    pub is_patient: bool,
    /// Whether the untouched program has come to its end on any board.
    pub has_ended: bool,
    /// The last run that was stopped: its program, its input and its time.
    late: Option<(u32, String, Duration)>,
    pub excused: HashSet<String>,
    /// Of the boards that were not excused.
    pub largest: Size,
    /// The least work that took too long. Boards with as much are not run.
    too_heavy: Option<usize>,
}

pub struct Program<P> {
    id: u32,
    source: Source,
    kept: usize,
    record: Arc<Mutex<Record>>,
    puzzle: std::marker::PhantomData<P>,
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

impl<P: Puzzle> Program<P> {
    /// The error is the compiler's complaint.
    pub fn build(source: &Source, is_patient: bool) -> Result<Self, String> {
        let record = Record { began: bridge::now(), is_patient, ..Record::default() };
        Self::sharing(source, KEPT_OUTPUT, Arc::new(Mutex::new(record)))
    }

    fn sharing(source: &Source, kept: usize, record: Arc<Mutex<Record>>) -> Result<Self, String> {
        match bridge::ask(json!({ "kind": "build", "source": source.text })) {
            Built::Id(id) => Ok(Self { id, source: source.clone(), kept, record, puzzle: std::marker::PhantomData }),
            Built::Complaint(complaint) => Err(complaint),
        }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("there is one thread")
    }

    /// Whether the program ends on a board, given as long as any run gets.
    pub fn ends_on(&self, board: &P) -> bool {
        self.run(Input { stdin: &board.to_string(), files: &[], output_file: None }, LONGEST).1 != Ending::Late
    }

    /// Whether the program soon prints a small board's answer.
    pub fn solves(&self, board: &P) -> bool {
        let (run, _) = self.run(Input { stdin: &board.to_string(), files: &[], output_file: None }, GLANCE);
        run.stdout.trim() == board.answer().to_string()
    }

    fn run(&self, input: Input, time: Duration) -> (Run, Ending) {
        // The checker often runs a board warm and then cold, which are the same here.
        if let Some((id, stdin, waited)) = &self.record().late
            && (*id, &**stdin) == (self.id, input.stdin)
            && input.files.is_empty()
            && time <= *waited
        {
            return (Run { end: End::TimeLimit, time, ..Run::default() }, Ending::Late);
        }
        let began = bridge::now();
        let Ran { end: ending, status, stdout, stderr } = bridge::ask(json!({
            "kind": "run",
            "id": self.id,
            "stdin": input.stdin,
            "files": input.files,
            "milliseconds": time.as_millis() as u64,
            "kept": { "stdout": KEPT_OUTPUT, "stderr": self.kept },
        }));
        let end = match ending {
            Ending::Late => End::TimeLimit,
            Ending::Flooded => End::OutputLimit,
            _ if status == 0 => End::Finished,
            _ => End::Crashed(Cause::Status(status)),
        };
        if ending == Ending::Late {
            self.record().late = Some((self.id, input.stdin.to_owned(), time));
            return (Run { end, time, stdout, stderr }, ending);
        }
        self.record().has_ended |= end == End::Finished && self.kept == KEPT_OUTPUT;
        (Run { end, time: bridge::now() - began, stdout, stderr }, ending)
    }

    fn run_or_excuse(&self, input: Input, time: Duration) -> Run {
        // A program with the habit is given a count of tests first.
        let text = input.stdin.strip_prefix("1\n").unwrap_or(input.stdin);
        let Ok(board) = Reader::new(text.as_bytes()).only_board::<P>() else { return self.run(input, time).0 };
        // The work costs a game of the model, and matters only to a run that may take the whole time.
        let work = if time == LONGEST { suite::work(&board) } else { 0 };
        let excuse = || {
            self.record().excused.insert(text.to_owned());
            Run { stdout: format!("{:#}\n", board.answer()), ..Run::default() }
        };
        if self.record().too_heavy.is_some_and(|least| work >= least) {
            return excuse();
        }
        let ample = SHORTEST + self.profile().pace.per_cell * SLOWDOWN * work as u32;
        let is_large = board.cells() > LARGE_CELLS;
        let can_hurry = time == LONGEST && work < HEAVY_WORK && !is_large && !self.record().is_patient;
        let (run, ending) = self.run(input, if can_hurry { time.min(ample) } else { time });
        match ending {
            Ending::Late if work >= HEAVY_WORK => {
                self.record().too_heavy = Some(work);
                excuse()
            }
            Ending::Overflowed if is_large => excuse(),
            _ => {
                let largest = &mut self.record().largest;
                *largest = std::cmp::max_by_key(board.size(), *largest, |(height, width)| height * width);
                run
            }
        }
    }
}

impl<P: Puzzle> Subject for Program<P> {
    fn profile(&self) -> Profile {
        let limits = Limits { time: LONGEST, memory: u64::MAX, output: OUTPUT, kept: self.kept };
        Profile { limits, pace: self.source.language.runtime.pace, cores: 1 }
    }

    fn elapsed(&self) -> Duration {
        let (record, now) = (self.record(), bridge::now());
        let found = record.found.unwrap_or(now);
        (found - record.began).mul_f64(SEARCHING_RATE) + (now - found).mul_f64(EXPLAINING_RATE)
    }

    /// A browser has only warm runs.
    fn run_cold(&self, input: Input, time: Duration, _: &AtomicBool) -> io::Result<Run> {
        Ok(self.run_or_excuse(input, time))
    }

    fn run_warm(&self, input: Input, time: Duration, _: &AtomicBool) -> io::Result<Option<Run>> {
        Ok(Some(self.run_or_excuse(input, time)))
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn rebuilt(&self, source: &Source, purpose: Purpose) -> io::Result<Option<Box<dyn Subject>>> {
        let kept = if purpose == Purpose::Probe { KEPT_PROBED_OUTPUT } else { KEPT_OUTPUT };
        Ok(Self::sharing(source, kept, Arc::clone(&self.record)).ok().map(|copy| Box::new(copy) as _))
    }
}
