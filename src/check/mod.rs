//! Finds a board that breaks a program, makes it small, and says why.
//!
//! 1. `habits`: does it read a file, or a count of tests? Then give it those, to reach its logic.
//! 2. `search`: run the suite until a board fails. Runs are warm where they can be.
//! 3. Narrow: the smallest board of a mistake that `naming` finds, or else `shrink`.
//! 4. Confirm: run that board as the judge would. If it does not fail again, learn from that and go back to 2.
//! 5. `explain`: `watch` its steps, and tell of crashes, stray output and clues.
//!
//! There is no system, clock or wording here. A [`Subject`] runs the program and tells the time, and the result is
//! data, as [`Findings`].

mod budget;
mod clues;
mod evidence;
mod explain;
mod findings;
mod habits;
mod lab;
mod moves;
mod naming;
mod other_problem;
mod output;
mod runner;
mod search;
mod shrink;
mod subject;
pub mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod watch;
mod witness;

use std::io;
use std::sync::atomic::AtomicBool;

pub use self::findings::{Failure, Findings, Outcome, Pattern, Smallness};
use self::lab::Lab;
pub use self::output::Extra;
use self::runner::Runner;
pub use self::subject::{End, Input, KEPT_OUTPUT, KEPT_PROBED_OUTPUT, Limits, MEGABYTE, Profile, Run, Subject};
use self::trial::Trial;
pub use self::verdict::Verdict;
use crate::follow::Followed;
use crate::parallel;
use crate::puzzle::MistakeSet;
use crate::puzzle::steps::Steps;

pub const DEFAULT_TESTS: usize = 2000;

pub struct Plan<'a, P> {
    pub seed: u64,
    /// How many boards of the suite to try. `None` is [`DEFAULT_TESTS`], or fewer for a slow program.
    pub tests: Option<usize>,
    /// The learner's boards, to try first.
    pub own: Vec<P>,
    pub progress: &'a dyn Fn(Progress),
}

#[derive(Clone, Copy)]
pub enum Progress {
    Searching { tried: usize, of: usize },
    Narrowing,
}

pub fn check<P: Steps>(subject: &dyn Subject, plan: &Plan<P>) -> io::Result<Findings<P>> {
    let as_it_stands = Lab::open(Runner::new(subject))?;
    if let Some(other) = other_problem::find(&as_it_stands)?
        && let Some(findings) = explain::other_problem(&as_it_stands, plan.seed, other)?
    {
        return Ok(findings);
    }
    let Some(habits) = habits::find(&as_it_stands)? else { return investigate(as_it_stands, plan) };

    let logic = investigate(Lab::open(habits.runner(subject))?, plan)?;
    let mut findings = if logic.verdict() > Verdict::ExtraOutput {
        logic
    } else {
        Findings { right_behind_habits: Some(logic.runs), ..investigate(as_it_stands, plan)? }
    };
    findings.notes.splice(0..0, habits.notes);
    Ok(findings)
}

fn investigate<P: Steps>(mut lab: Lab<P>, plan: &Plan<P>) -> io::Result<Findings<P>> {
    let mut has_been_misled = false;
    loop {
        let searched = search::search(&mut lab, plan)?;
        let Some(first) = lab.evidence().worst() else { return explain::pass(&lab, plan.seed, searched) };
        (plan.progress)(Progress::Narrowing);
        let mut suspect = narrow(&mut lab, first, plan.seed)?;

        let (runner, trial) = (lab.runner(), suspect.trial.clone());
        let confirm = || runner.confirm(&trial, &AtomicBool::new(false));
        // Confirming a hang takes the whole time limit, so a second core studies it meanwhile, until that is wasted.
        let (studied, repeated) = if has_been_misled || runner.profile().cores == 1 {
            (None, confirm()?)
        } else {
            let (studied, repeated) =
                parallel::join(runner.profile().cores, || explain::study(&mut lab, &mut suspect, plan.seed), confirm);
            (Some(studied?), repeated?)
        };

        if !repeated.verdict.is_like(trial.verdict) {
            lab.correct(&trial, repeated);
            has_been_misled = true;
        } else if repeated.verdict.is_decisive() || !lab.evidence().has_decisive() {
            let studied = studied.map_or_else(|| explain::study(&mut lab, &mut suspect, plan.seed), Ok)?;
            return explain::failure(&lab, plan.seed, Suspect { trial: repeated, ..suspect }, studied);
        }
    }
}

/// The steps of a program whether or not it fails, for measuring how well right programs are understood.
pub fn steps_of<P: Steps>(subject: &dyn Subject, seed: u64) -> io::Result<Option<Followed<P>>> {
    let mut lab = Lab::open(Runner::new(subject))?;
    let sample = lab.evidence().trials()[0].clone();
    Ok(watch::watch(&mut lab, &sample, seed)?.map(|watched| watched.followed))
}

/// A small failing board that is yet to be confirmed.
struct Suspect<P: Steps> {
    trial: Trial<P>,
    mistakes: MistakeSet<P>,
    smallness: Smallness,
}

fn narrow<P: Steps>(lab: &mut Lab<P>, first: Trial<P>, seed: u64) -> io::Result<Suspect<P>> {
    if first.verdict.is_decisive()
        && let Some((mistakes, trial)) = naming::name(lab, seed)?
    {
        return Ok(Suspect { trial, mistakes, smallness: Smallness::Settled });
    }
    let smallest_so_far = lab.evidence().worst().unwrap_or(first);
    let (trial, smallness) = shrink::shrink(lab, smallest_so_far)?;
    Ok(Suspect { trial, mistakes: MistakeSet::default(), smallness })
}
