//! Runs the suite until a board fails.

use std::cmp::Reverse;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::lab::Lab;
use super::trial::{Start, Trial};
use super::{DEFAULT_TESTS, Plan, Progress, suite};
use crate::parallel;
use crate::puzzle::Puzzle;

/// A board with this much work or less is over almost as soon as the program has started.
const TINY: usize = 2000;

/// How many of the slowest warm runs are repeated cold, for their time and memory.
const REPEATED_COLD: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Searched {
    /// Every board, or up to a failure.
    Enough,
    OutOfTime,
}

pub fn search<P: Puzzle>(lab: &mut Lab<P>, plan: &Plan<P>) -> io::Result<Searched> {
    let subject = lab.runner().subject;
    let count = plan.tests.unwrap_or(DEFAULT_TESTS);
    let suite = || suite::for_check::<P>(plan.seed).map(|case| case.board).filter(|board| !board.is_never_judged());
    let boards = || plan.own.clone().into_iter().chain(suite().take(count));

    try_own_boards(lab, &plan.own)?;
    let (mut tried, began) = (0, subject.elapsed());
    let stopped = lab.try_each(boards(), |trial, is_new| {
        tried += 1;
        (plan.progress)(Progress::Searching { tried, of: count + plan.own.len() });
        if !trial.is_right() {
            ControlFlow::Break(Searched::Enough)
        } else if is_new && plan.tests.is_none() && plan.deadlines.search_is_over(tried, began, subject.elapsed()) {
            ControlFlow::Break(Searched::OutOfTime)
        } else {
            ControlFlow::Continue(())
        }
    })?;
    lab.deadlines = plan.deadlines.after_search(subject.elapsed(), plan.tests.is_some());

    let is_right = |lab: &Lab<P>| lab.evidence().trials().iter().all(Trial::is_right);
    if is_right(lab) && stopped.is_some() {
        try_the_hardest(lab)?;
    }
    if is_right(lab) {
        repeat_the_slowest_cold(lab)?;
    }
    if !is_right(lab) && !lab.evidence().has_decisive() {
        look_on(lab, boards())?;
    }
    Ok(stopped.unwrap_or(Searched::Enough))
}

/// The learner's boards are run as the judge would, whatever a host makes of them.
fn try_own_boards<P: Puzzle>(lab: &mut Lab<P>, boards: &[P]) -> io::Result<()> {
    lab.find(boards.iter().cloned(), |trial| !trial.is_right())?;
    let trials = boards.iter().filter_map(|board| lab.evidence().of(board));
    let passed_warm = trials.filter(|trial| trial.start == Start::Warm && trial.is_right()).cloned().collect();
    repeat_cold(lab, passed_warm)
}

/// However slow a program is, it does not pass without the boards that it is likeliest to fail.
fn try_the_hardest<P: Puzzle>(lab: &mut Lab<P>) -> io::Result<()> {
    let extremes = P::extremes().into_iter().map(|(_, board)| board);
    let mut boards: Vec<P> = extremes.max_by_key(suite::work).into_iter().collect();
    boards.extend(lab.unsettled.drain(..).max_by_key(suite::work));
    lab.find(boards.into_iter(), |trial| !trial.is_right()).map(drop)
}

/// After a limit, tries tiny boards for a while. One may hang too, or give a wrong answer, which tells more.
fn look_on<P: Puzzle>(lab: &mut Lab<P>, boards: impl Iterator<Item = P> + Send) -> io::Result<()> {
    let mut budget = lab.looking_on;
    lab.find_within(&mut budget, boards.filter(|board| suite::work(board) <= TINY), |trial| {
        trial.verdict.is_decisive()
    })?;
    lab.looking_on = budget;
    Ok(())
}

fn repeat_the_slowest_cold<P: Puzzle>(lab: &mut Lab<P>) -> io::Result<()> {
    let mut warm: Vec<_> = lab.evidence().trials().iter().filter(|trial| trial.start == Start::Warm).collect();
    // A host's first runs are slow whatever their boards, so only the twentieth with most work is looked at.
    warm.sort_by_key(|trial| Reverse(trial.planned_cost));
    warm.truncate(warm.len().div_ceil(20));
    warm.sort_by_key(|trial| Reverse(trial.time));
    let slowest = warm.into_iter().take(REPEATED_COLD).cloned().collect();
    repeat_cold(lab, slowest)
}

fn repeat_cold<P: Puzzle>(lab: &mut Lab<P>, trials: Vec<Trial<P>>) -> io::Result<()> {
    let runner = lab.runner();
    let repeat =
        |quick: Trial<P>, cancelled: &AtomicBool| runner.confirm(&quick, cancelled).map(|judged| (quick, judged));
    parallel::in_order(runner.profile().cores, trials.into_iter(), repeat, |pair| {
        let (quick, judged) = pair?;
        if judged.as_ref().is_none_or(|judged| judged.verdict != quick.verdict) {
            lab.correct(&quick, judged);
        }
        Ok(())
    })
}
