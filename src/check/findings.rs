//! What a check found, as data. `render::report` words it.

use super::{Extra, Limits, Run, Verdict};
use crate::input::Size;
use crate::language::{Crash, Note, Source};
use crate::puzzle::steps::Steps;
use crate::puzzle::{Answer, Clue, MistakeSet};
use crate::steps::{Grades, Hang};

pub struct Findings<P: Steps> {
    pub outcome: Outcome<P>,
    pub seed: u64,
    /// How many boards were tried.
    pub runs: usize,
    /// How many more the subject could not judge.
    pub skipped: usize,
    pub notes: Vec<Note>,
    /// How many boards it got right when its habits were humoured, if that was all of them.
    pub right_behind_habits: Option<usize>,
}

pub enum Outcome<P: Steps> {
    Passed { largest: Size, out_of_time: bool },
    Failed(Box<Failure<P>>),
    DoesNotBuild { complaint: String, line: Option<usize> },
}

/// A board that fails in a cold run.
pub struct Failure<P: Steps> {
    pub verdict: Verdict,
    pub board: P,
    pub smallness: Smallness,
    pub expected: Answer,
    pub run: Run,
    pub limits: Limits,
    /// `None` for a command.
    pub grades: Option<Grades<P>>,
    pub hang: Option<Hang>,
    pub mistakes: MistakeSet<P>,
    pub clues: Vec<&'static Clue<P>>,
    /// An error that ended the program or one of its threads, or that it caught and printed.
    pub crash: Option<Crash>,
    pub pattern: Option<Pattern>,
    /// For [`Verdict::ExtraOutput`].
    pub extra: Option<Extra>,
    /// Whether some other board had [`Verdict::ExtraOutput`].
    pub also_prints_more: bool,
    /// For a time limit in CPython, whether PyPy passes this board.
    pub pypy_passes: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Smallness {
    /// No smaller board was left to try.
    Settled,
    OutOfTime,
}

/// What a program prints whatever the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    Nothing,
    Always(Answer),
}

impl<P: Steps> Findings<P> {
    pub fn does_not_build(seed: u64, source: &Source, complaint: &str) -> Self {
        let line = source.first_error_in(complaint);
        // GCC adds a note on each flag that is only there for Clang.
        let lines = complaint.lines().filter(|line| !line.contains("unrecognized command-line option"));
        let complaint = source.with_own_name(&lines.collect::<Vec<_>>().join("\n"));
        Self {
            outcome: Outcome::DoesNotBuild { complaint, line },
            seed,
            runs: 0,
            skipped: 0,
            notes: Vec::new(),
            right_behind_habits: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Passed { .. } => Verdict::Passed,
            Outcome::Failed(failure) => failure.verdict,
            Outcome::DoesNotBuild { .. } => Verdict::CompileError,
        }
    }

    pub fn failure(&self) -> Option<&Failure<P>> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}
