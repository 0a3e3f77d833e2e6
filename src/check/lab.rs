//! Runs boards on every core, and keeps the evidence.
//!
//! Results are taken in the order of the boards, whichever core ends first, so they do not depend on the machine.

use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::End;
use super::budget::{self, Budget, Deadlines};
use super::evidence::Evidence;
use super::output::Place;
use super::runner::Runner;
use super::suite::work;
use super::trial::{Start, Trial};
use crate::parallel;
use crate::puzzle::Puzzle;

pub struct Lab<'a, P> {
    runner: Runner<'a>,
    evidence: Evidence<P>,
    pub deadlines: Deadlines,
    /// Boards that the subject could not judge.
    pub skipped: HashSet<P>,
    /// Boards that were cut short too soon, and so have no result.
    pub unsettled: Vec<P>,
    /// These two outlast a failure that is not confirmed, since a slow program would have them spent again and again.
    pub looking_on: Budget,
    pub shrinking_a_hang: Budget,
}

impl<'a, P: Puzzle> Lab<'a, P> {
    /// Runs the first sample both cold and warm, to learn how long the program takes, where it prints its answer, and
    /// whether a host holds it.
    pub fn open(mut runner: Runner<'a>, deadlines: Deadlines) -> io::Result<Self> {
        let sample = P::built_in(P::SAMPLES[0]);
        let (text, work, never) = (sample.to_string(), work(&sample), AtomicBool::new(false));
        let run =
            |start| Runner { start, least_patience: budget::FIRST_PATIENCE, ..runner }.run_text(&text, work, &never);
        let (cold, warm) = parallel::join(runner.profile().cores, || run(Start::Cold), || run(Start::Warm));
        let (mut cold, mut warm) = (cold?, warm?);
        // A runtime may be slow to start, above all on a busy machine, and not at all slow to run.
        let again = |start| Runner { start, ..runner.as_the_judge() }.run_text(&text, work, &never);
        match (cold.run.end == End::TimeLimit, warm.run.end == End::TimeLimit) {
            (true, false) => cold = again(Start::Cold)?,
            (false, true) => warm = again(Start::Warm)?,
            _ => {}
        }

        runner.place = Place::of(&sample.answer(), &cold.run.stdout);
        let judged = runner.judge(sample.clone(), cold).zip(runner.judge(sample, warm));
        let (cold, warm) = judged.ok_or(io::ErrorKind::Unsupported)?;
        if warm.start == Start::Cold || !warm.verdict.is_like(cold.verdict) || warm.answer != cold.answer {
            runner.start = Start::Cold;
        }
        if !cold.verdict.is_limit() {
            runner.usual_cold = runner.usual_cold.max(cold.time);
        }
        if !warm.verdict.is_limit() {
            runner.usual_warm = runner.usual_warm.max(warm.time);
        }
        let mut evidence = Evidence::new();
        evidence.record(cold);
        let (looking_on, shrinking_a_hang) = (Budget(budget::LOOKING_ON), Budget(budget::SHRINKING_A_HANG));
        Ok(Self {
            runner,
            evidence,
            deadlines,
            skipped: HashSet::new(),
            unsettled: Vec::new(),
            looking_on,
            shrinking_a_hang,
        })
    }

    pub fn runner(&self) -> Runner<'a> {
        self.runner
    }

    pub fn evidence(&self) -> &Evidence<P> {
        &self.evidence
    }

    pub fn is_late(&self) -> bool {
        self.runner.subject.elapsed() > self.deadlines.narrowing
    }

    /// Shows `see` each board's trial, and whether it is new, until it breaks. No board is run twice, and none
    /// that the judge never tries.
    pub fn try_each<Found>(
        &mut self,
        boards: impl Iterator<Item = P> + Send,
        mut see: impl FnMut(&Trial<P>, bool) -> ControlFlow<Found>,
    ) -> io::Result<Option<Found>> {
        let Self { runner, evidence, skipped: beyond, .. } = &*self;
        let run = |board, cancelled: &_| match evidence.of(&board) {
            Some(known) => Ok(Ok(known.clone())),
            None => Ok(runner.try_board(board.clone(), cancelled)?.ok_or(board)),
        };
        let mut skipped = Vec::new();
        let (boards, mut fresh) =
            (boards.filter(|board| !board.is_never_judged() && !beyond.contains(board)), Vec::new());
        let found = parallel::find_in_order(runner.profile().cores, boards, run, |trial| {
            let Ok(trial) = trial.map_err(|board| skipped.push(board)) else { return ControlFlow::Continue(()) };
            let is_new = evidence.of(&trial.board).is_none();
            let flow = see(&trial, is_new);
            if is_new {
                fresh.push(trial);
            }
            flow
        });
        fresh.into_iter().for_each(|trial| self.evidence.record(trial));
        self.skipped.extend(skipped);
        found
    }

    /// The first trial that is `wanted`.
    pub fn find(
        &mut self,
        boards: impl Iterator<Item = P> + Send,
        wanted: impl Fn(&Trial<P>) -> bool,
    ) -> io::Result<Option<Trial<P>>> {
        self.try_each(
            boards,
            |trial, _| if wanted(trial) { ControlFlow::Break(trial.clone()) } else { ControlFlow::Continue(()) },
        )
    }

    /// Like [`Self::find`], but it gives up when the budget is spent. The deadline spends it all.
    pub fn find_within(
        &mut self,
        budget: &mut Budget,
        boards: impl Iterator<Item = P> + Send,
        wanted: impl Fn(&Trial<P>) -> bool,
    ) -> io::Result<Option<Trial<P>>> {
        let (subject, deadline) = (self.runner.subject, self.deadlines.narrowing);
        if self.is_late() {
            budget.spend(Duration::MAX);
        }
        if budget.is_spent() {
            return Ok(None);
        }
        let found = self.try_each(boards, |trial, is_new| {
            if is_new {
                budget.spend(if subject.elapsed() > deadline { Duration::MAX } else { trial.planned_cost });
            }
            if wanted(trial) {
                ControlFlow::Break(Some(trial.clone()))
            } else if budget.is_spent() {
                ControlFlow::Break(None)
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(found.flatten())
    }

    /// Takes the judge's run of a board over a quick one that differed, and stops trusting what made it differ. `None` was
    /// skipped.
    pub fn correct(&mut self, quick: &Trial<P>, judged: Option<Trial<P>>) {
        let Some(judged) = judged else {
            self.skipped.insert(quick.board.clone());
            return self.evidence.forget(|trial| trial.board == quick.board);
        };
        let only_slow = quick.cut_short && (quick.start == Start::Cold || judged.time > self.runner.least_patience / 2);
        if only_slow {
            self.runner.least_patience = budget::more_patience(self.runner.least_patience, judged.time);
            self.forget(|trial| trial.cut_short);
        } else {
            self.runner.start = Start::Cold;
            self.forget(|trial| trial.start == Start::Warm && trial.verdict != super::Verdict::Passed);
        }
        self.evidence.record(judged);
    }

    fn forget(&mut self, is_void: impl Fn(&Trial<P>) -> bool) {
        let void = self.evidence.trials().iter().filter(|trial| is_void(trial) && !trial.is_right());
        self.unsettled.extend(void.map(|trial| trial.board.clone()));
        self.evidence.forget(is_void);
    }
}
