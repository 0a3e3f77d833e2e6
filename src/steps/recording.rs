//! What a copy with probes was seen to do, on some boards.

use super::structure::LoopStructure;
use super::trace::Trace;
use crate::puzzle::Answer;
use crate::puzzle::steps::{Cells, Steps};

pub struct Recording<P> {
    pub structure: LoopStructure,
    pub games: Vec<Game<P>>,
}

pub struct Game<P> {
    pub board: P,
    /// The same, as a program holds it.
    pub input: Cells,
    pub trace: Trace,
    pub ending: Ending,
    /// Whether the judge would refuse it.
    pub fails: bool,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    /// With what it printed, and whether it printed more than that.
    Answered { answer: Option<Answer>, prints_more: bool },
    /// Its rounds went on for far longer than the game does.
    GoesOn,
    /// Before it had printed the right answer.
    Crashes,
    /// A loop within a round does not end.
    IsStuck,
    /// Nothing can be told from how it ended.
    CutOff,
}

impl<P: Steps> Game<P> {
    pub fn new(board: P, trace: Trace, ending: Ending, fails: bool) -> Self {
        Self { input: board.values().map(|&value| Some(value)), board, trace, ending, fails }
    }

    pub fn printed(&self) -> Option<u64> {
        let Ending::Answered { answer, .. } = &self.ending else { return None };
        answer.as_ref()?.0.first().copied()
    }

    pub fn is_right(&self) -> bool {
        self.printed() == self.board.answer().0.first().copied()
    }
}
