//! One board, and what the program made of it.

use std::sync::Arc;
use std::time::Duration;

use super::{Run, Verdict};
use crate::puzzle::{Answer, Outcome};

#[derive(Clone)]
pub struct Trial<P> {
    pub board: P,
    pub expected: Answer,
    pub verdict: Verdict,
    /// The answer that the program gave, right or wrong.
    pub answer: Option<Answer>,
    pub printed_nothing: bool,
    pub start: Start,
    /// Whether it was stopped before the full time limit, on the guess that it hung.
    pub cut_short: bool,
    pub allowed: Duration,
    pub time: Duration,
    pub planned_cost: Duration,
    /// The run itself, if it is a failure that the judge would see too.
    pub proof: Option<Arc<Run>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Cold,
    Warm,
}

impl<P> Trial<P> {
    /// Whether a program with this outcome could have done what this one did.
    pub fn fits(&self, outcome: &Outcome) -> bool {
        match &outcome.answer {
            _ if !outcome.determined => self.verdict != Verdict::RuntimeError,
            None => self.verdict.is_limit(),
            answer => *answer == self.answer,
        }
    }

    /// Whether it gave the right answer, with or without stray output.
    pub fn is_right(&self) -> bool {
        self.verdict <= Verdict::ExtraOutput
    }
}
