//! Finds a board that breaks a program, makes it small, and says why.
//!
//! 1. `habits`: does it read a file, or a count of tests? Then give it those, to reach its logic.
//! 2. `search`: run the suite until a board fails. Runs are warm where they can be.
//! 3. Narrow: the smallest board of a mistake that `naming` finds, or else `shrink`.
//! 4. Confirm: run that board as the judge would. If it does not fail again, learn from that and go back to 2.
//! 5. `explain`: `record` its steps, and tell of crashes, stray output and clues.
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
mod record;
mod runner;
mod search;
mod shrink;
mod subject;
pub mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod witness;

use std::io;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use self::budget::Deadlines;
use self::explain::Study;
pub use self::findings::{Failure, Findings, Outcome, Pattern, Smallness};
use self::lab::Lab;
pub use self::output::Extra;
use self::runner::Runner;
pub use self::subject::{End, Input, KEPT_OUTPUT, KEPT_PROBED_OUTPUT, Limits, MEGABYTE, Profile, Run, Subject};
use self::trial::Trial;
pub use self::verdict::Verdict;
use crate::parallel;
use crate::puzzle::MistakeSet;
use crate::puzzle::steps::Steps;
use crate::steps::Grades;

pub const DEFAULT_TESTS: usize = 2000;

pub struct Plan<'a, P> {
    pub seed: u64,
    /// How many boards of the suite to try. `None` is [`DEFAULT_TESTS`], or fewer for a slow program.
    pub tests: Option<usize>,
    /// The learner's boards, to try first.
    pub own: Vec<P>,
    pub deadlines: Deadlines,
    /// Where no judge's clock holds, a program that is seen stuck in its game need only be waited for this long.
    pub wait_when_stuck: Option<Duration>,
    pub progress: &'a dyn Fn(Progress),
}

impl<P> Default for Plan<'_, P> {
    fn default() -> Self {
        let (own, deadlines) = (Vec::new(), Deadlines::USUAL);
        Self { seed: 1, tests: None, own, deadlines, wait_when_stuck: None, progress: &|_| () }
    }
}

#[derive(Clone, Copy)]
pub enum Progress {
    Searching {
        tried: usize,
        of: usize,
    },
    Narrowing,
    /// For the whole time limit, to see whether a run ends.
    Waiting,
}

pub fn check<P: Steps>(subject: &dyn Subject, plan: &Plan<P>) -> io::Result<Findings<P>> {
    let as_it_stands = Lab::open(Runner::new(subject), plan.deadlines)?;
    if let Some(other) = other_problem::find(&as_it_stands)?
        && let Some(findings) = explain::other_problem(&as_it_stands, plan.seed, other)?
    {
        return Ok(findings);
    }
    let Some(habits) = habits::find(&as_it_stands)? else { return investigate(as_it_stands, plan) };

    let logic = investigate(Lab::open(habits.runner(subject), plan.deadlines)?, plan)?;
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

        let quick = suspect.trial.clone();
        match confirm(&mut lab, &mut suspect, plan, has_been_misled)? {
            (Some(trial), studied) if trial.verdict.is_like(quick.verdict) => {
                if trial.verdict.is_decisive() || !lab.evidence().has_decisive() {
                    let studied = studied.map_or_else(|| explain::study(&mut lab, &mut suspect, plan.seed), Ok)?;
                    return explain::failure(&lab, plan.seed, Suspect { trial, ..suspect }, studied);
                }
            }
            (judged, _) => {
                lab.correct(&quick, judged);
                has_been_misled = true;
            }
        }
    }
}

/// The judge's trial, unless the board was skipped, and a study if one was made meanwhile.
type Confirmed<P> = (Option<Trial<P>>, Option<Study<P>>);

/// Runs the suspect's board as the judge would. That may take the whole time limit, so it may be studied on the way.
fn confirm<P: Steps>(
    lab: &mut Lab<P>,
    suspect: &mut Suspect<P>,
    plan: &Plan<P>,
    has_been_misled: bool,
) -> io::Result<Confirmed<P>> {
    let (runner, trial) = (lab.runner(), suspect.trial.clone());
    let within = |time_limit| Runner { time_limit, ..runner }.confirm(&trial, &AtomicBool::new(false));
    if let Some(wait) = plan.wait_when_stuck.filter(|_| trial.verdict == Verdict::TimeLimit && trial.cut_short) {
        let brief = within((wait + 2 * trial.allowed).min(runner.time_limit))?;
        if brief.as_ref().is_none_or(|brief| brief.verdict != Verdict::TimeLimit) {
            return Ok((brief, None));
        }
        let study = explain::study(lab, suspect, plan.seed)?;
        // A loop that ends on no board may be a long set-up.
        if study.is_stuck_in_its_game(suspect) && lab.evidence().trials().iter().any(|it| !it.verdict.is_limit()) {
            return Ok((brief, Some(study)));
        }
        (plan.progress)(Progress::Waiting);
        return Ok((within(runner.time_limit)?, Some(study)));
    }
    let cores = runner.profile().cores;
    if has_been_misled || cores == 1 {
        return Ok((within(runner.time_limit)?, None));
    }
    let (study, judged) =
        parallel::join(cores, || explain::study(lab, suspect, plan.seed), || within(runner.time_limit));
    Ok((judged?, Some(study?)))
}

/// The steps of a source whether or not it fails, for measuring how well right programs are understood.
pub fn steps_of<P: Steps>(subject: &dyn Subject, plan: &Plan<P>) -> io::Result<Option<Grades<P>>> {
    let mut lab = Lab::open(Runner::new(subject), plan.deadlines)?;
    let (Some(source), sample) = (subject.source(), lab.evidence().trials()[0].clone()) else { return Ok(None) };
    Ok(Some(record::grade(&mut lab, source, &sample, plan.seed)?.0))
}

/// A small failing board that is yet to be confirmed.
struct Suspect<P: Steps> {
    trial: Trial<P>,
    mistakes: MistakeSet<P>,
    smallness: Smallness,
    /// How many boards it took to find.
    runs: usize,
}

fn narrow<P: Steps>(lab: &mut Lab<P>, first: Trial<P>, seed: u64) -> io::Result<Suspect<P>> {
    if first.verdict.is_decisive()
        && let Some((mistakes, trial)) = naming::name(lab, seed)?
    {
        return Ok(Suspect { trial, mistakes, smallness: Smallness::Settled, runs: lab.evidence().trials().len() });
    }
    let smallest_so_far = lab.evidence().worst().unwrap_or(first);
    let (trial, smallness) = shrink::shrink(lab, smallest_so_far)?;
    Ok(Suspect { trial, mistakes: MistakeSet::default(), smallness, runs: lab.evidence().trials().len() })
}
