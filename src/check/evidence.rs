//! Every board that has been tried, once each, in order.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Verdict;
use super::trial::Trial;
use crate::puzzle::Puzzle;

pub struct Evidence<P> {
    trials: Vec<Trial<P>>,
    indexes: HashMap<P, usize>,
}

impl<P: Puzzle> Evidence<P> {
    pub fn new() -> Self {
        Self { trials: Vec::new(), indexes: HashMap::new() }
    }

    pub fn trials(&self) -> &[Trial<P>] {
        &self.trials
    }

    pub fn of(&self, board: &P) -> Option<&Trial<P>> {
        self.indexes.get(board).map(|&index| &self.trials[index])
    }

    /// Replaces any earlier trial of the same board.
    pub fn record(&mut self, trial: Trial<P>) {
        match self.indexes.get(&trial.board) {
            Some(&index) => self.trials[index] = trial,
            None => {
                self.indexes.insert(trial.board.clone(), self.trials.len());
                self.trials.push(trial);
            }
        }
    }

    pub fn forget(&mut self, is_void: impl Fn(&Trial<P>) -> bool) {
        let trials = std::mem::replace(self, Self::new()).trials;
        trials.into_iter().filter(|trial| !is_void(trial)).for_each(|trial| self.record(trial));
    }

    /// The most serious failure, on the smallest board.
    pub fn worst(&self) -> Option<Trial<P>> {
        let failures = self.trials.iter().filter(|trial| trial.verdict != Verdict::Passed);
        failures.min_by_key(|trial| (Reverse(trial.verdict), trial.board.cells())).cloned()
    }

    pub fn has_decisive(&self) -> bool {
        self.worst().is_some_and(|trial| trial.verdict.is_decisive())
    }
}
