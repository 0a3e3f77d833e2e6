//! Running one board, and judging the run.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::output::{self, Place};
use super::suite::work;
use super::trial::{Start, Trial};
use super::{End, Input, Profile, Run, Subject, Verdict, budget};
use crate::language::{self, INPUT_FILE, OUTPUT_FILE, StreamFile};
use crate::puzzle::Puzzle;

/// A board with the work of the largest one played for this many rounds is always run cold.
const HEAVY_ROUNDS: usize = 80;

/// A subject, and what has been learnt of how to run it.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub subject: &'a dyn Subject,
    /// The files that stand for standard streams.
    pub files: &'a [StreamFile],
    /// Whether a count of tests, 1, is put before the board.
    pub supplies_count: bool,
    /// For a copy with probes, the name and text of the file that they read.
    pub probe_settings: Option<(&'static str, &'a str)>,
    /// The subject's, unless less is to be waited for.
    pub time_limit: Duration,
    pub place: Place,
    /// Cold, once a warm run has differed from a cold one.
    pub start: Start,
    pub least_patience: Duration,
    /// How long a small board has been seen to take.
    pub usual_cold: Duration,
    pub usual_warm: Duration,
}

impl<'a> Runner<'a> {
    pub fn new(subject: &'a dyn Subject) -> Self {
        let pace = subject.profile().pace;
        Self {
            subject,
            files: &[],
            supplies_count: false,
            probe_settings: None,
            time_limit: subject.profile().limits.time,
            place: Place::default(),
            start: Start::Warm,
            least_patience: budget::LEAST_PATIENCE,
            usual_cold: pace.cold_start,
            usual_warm: pace.warm_start,
        }
    }

    pub fn profile(&self) -> Profile {
        self.subject.profile()
    }

    /// A quick run, to search with. One that takes far longer than its board should is cut short. `None` if the
    /// subject skipped it.
    pub fn try_board<P: Puzzle>(&self, board: P, cancelled: &AtomicBool) -> io::Result<Option<Trial<P>>> {
        let work = work(&board);
        let is_heavy = work >= HEAVY_ROUNDS * P::CONTEST.sides.end().pow(2);
        let runner = if is_heavy { self.as_the_judge() } else { *self };
        let attempt = runner.run_text(&board.to_string(), work, cancelled)?;
        Ok(self.judge(board, attempt))
    }

    /// The board of a trial as the judge would run it, unless that is how it was run.
    pub fn confirm<P: Puzzle>(&self, trial: &Trial<P>, cancelled: &AtomicBool) -> io::Result<Option<Trial<P>>> {
        if trial.proof.is_some() {
            return Ok(Some(trial.clone()));
        }
        let attempt = self.as_the_judge().run_text(&trial.board.to_string(), work(&trial.board), cancelled)?;
        let run = Arc::new(attempt.run.clone());
        Ok(self.judge(trial.board.clone(), attempt).map(|judged| Trial { proof: Some(run), ..judged }))
    }

    pub fn as_the_judge(&self) -> Self {
        Self { start: Start::Cold, least_patience: self.time_limit, ..*self }
    }

    pub fn run_text(&self, board: &str, work: usize, cancelled: &AtomicBool) -> io::Result<Attempt> {
        let text = if self.supplies_count { format!("1\n{board}") } else { board.to_owned() };
        let files: Vec<_> = self
            .files
            .contains(&INPUT_FILE)
            .then_some((INPUT_FILE.name, &*text))
            .into_iter()
            .chain(self.probe_settings)
            .collect();
        let output_file = self.files.contains(&OUTPUT_FILE).then_some(OUTPUT_FILE.name);
        let input = Input { stdin: &text, files: &files, output_file, work };
        let pace = self.profile().pace;
        let patience = |usual| budget::patience(self.least_patience, pace, usual, work).min(self.time_limit);
        if self.start == Start::Warm
            && let Some(run) = self.subject.run_warm(input, patience(self.usual_warm), cancelled)?
        {
            return Ok(Attempt { run, start: Start::Warm, allowed: patience(self.usual_warm), work });
        }
        let run = self.subject.run_cold(input, patience(self.usual_cold), cancelled)?;
        Ok(Attempt { run, start: Start::Cold, allowed: patience(self.usual_cold), work })
    }

    pub fn judge<P: Puzzle>(&self, board: P, Attempt { run, start, allowed, work }: Attempt) -> Option<Trial<P>> {
        let pace = self.profile().pace;
        let expected = board.answer();
        let answer = if run.end == End::Finished { self.place.read(&run.stdout, expected.0.len()) } else { None };
        let verdict = match run.end {
            // A runtime with a heap of its own gives up before the system sees the limit reached.
            End::Crashed(_) if language::tells_of_no_memory(&run.stderr) => Verdict::MemoryLimit,
            End::Crashed(_) => Verdict::RuntimeError,
            End::Skipped => return None,
            End::TimeLimit => Verdict::TimeLimit,
            End::MemoryLimit => Verdict::MemoryLimit,
            End::OutputLimit => Verdict::OutputLimit,
            End::Finished if output::is_exactly(&run.stdout, &expected) => Verdict::Passed,
            End::Finished if answer.as_ref() == Some(&expected) => Verdict::ExtraOutput,
            End::Finished => Verdict::WrongAnswer,
        };
        let cut_short = verdict == Verdict::TimeLimit && allowed < self.time_limit;
        let planned_start = if start == Start::Warm { pace.warm_start } else { pace.cold_start };
        let planned_cost = if verdict.is_limit() {
            // A host does not survive being stopped.
            budget::patience(self.least_patience, pace, planned_start, work).min(self.time_limit) + pace.cold_start
        } else {
            budget::planned_cost(pace, planned_start, work)
        };
        let (time, printed_nothing) = (run.time, run.stdout.trim().is_empty());
        let is_proof = start == Start::Cold && !cut_short && verdict > Verdict::ExtraOutput;
        let proof = is_proof.then(|| Arc::new(run));
        Some(Trial {
            board,
            expected,
            verdict,
            answer,
            printed_nothing,
            start,
            cut_short,
            allowed,
            time,
            planned_cost,
            proof,
        })
    }
}

/// A run that is yet to be judged.
pub struct Attempt {
    pub run: Run,
    pub start: Start,
    allowed: Duration,
    work: usize,
}
