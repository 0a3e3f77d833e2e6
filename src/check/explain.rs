//! From a verdict to findings: what else there is to say of a pass or a failure.

use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::budget::{self, Budget};
use super::lab::Lab;
use super::runner::Runner;
use super::search::Searched;
use super::trial::{Start, Trial};
use super::{
    End, Extra, Failure, Findings, Limits, Outcome, Pattern, Run, Smallness, Suspect, Verdict, clues, naming, record,
    suite,
};
use crate::language::{self, Cause, Crash, Note, NoteKind, Purpose};
use crate::parallel;
use crate::puzzle::steps::Steps;
use crate::puzzle::{Clue, MistakeSet};
use crate::steps::{Fault, Grades, Hang, HangKind};

/// How many different right answers a program must miss in one way before that is called a pattern.
const PATTERN_BOARDS: usize = 6;

/// A time limit on a board with less work than this is no matter of which Python runs it.
const SLOW_WORK: usize = 5000;

/// What more runs show of a failure.
pub struct Study<P: Steps> {
    /// `None` for a command.
    grades: Option<Grades<P>>,
    hang: Option<Hang>,
    pattern: Option<Pattern>,
    clues: Vec<&'static Clue<P>>,
    /// Where the sanitized build stops on the failing board.
    sanitized: Option<Crash>,
}

impl<P: Steps> Study<P> {
    /// Any other loop may be long and still end.
    pub(super) fn is_stuck_in_its_game(&self, suspect: &Suspect<P>) -> bool {
        match self.hang.as_ref().map(|hang| hang.kind) {
            Some(HangKind::Rounds { .. } | HangKind::Queue) => true,
            Some(HangKind::Loop) => self.blames_a_step(),
            Some(HangKind::Slow) | None => !suspect.mistakes.mistakes().is_empty(),
        }
    }

    fn blames_a_step(&self) -> bool {
        self.grades.as_ref().is_some_and(|grades| grades.blamed().next().is_some())
    }
}

pub fn pass<P: Steps>(lab: &Lab<P>, seed: u64, searched: Searched) -> io::Result<Findings<P>> {
    let trials = lab.evidence().trials();
    let largest = trials.iter().map(|trial| trial.board.size()).max_by_key(|(height, width)| height * width);
    let outcome =
        Outcome::Passed { largest: largest.unwrap_or_default(), out_of_time: searched == Searched::OutOfTime };

    // The suite begins with its extremes, which are the likeliest to leave an array.
    let mut budget = Budget(budget::SANITIZING);
    let affordable = trials.iter().take_while(|trial| {
        budget.spend(trial.planned_cost * budget::SANITIZED_SLOWDOWN);
        !budget.is_spent()
    });
    let sanitized = first_sanitized_crash(lab.runner(), affordable.map(|trial| &trial.board))?;
    let mut findings = findings(lab, seed, outcome, sanitized);
    findings.notes.retain(|note| note.kind != NoteKind::NarrowLong);
    findings.notes.extend(needs_a_newer_standard::<P>(lab.runner())?);
    if fails_where_never_judged::<P>(lab.runner())? {
        findings.notes.push(Note { kind: NoteKind::NoCheese, line: None });
    }
    Ok(findings)
}

fn needs_a_newer_standard<P: Steps>(runner: Runner) -> io::Result<Option<Note>> {
    let Some(source) = runner.subject.source() else { return Ok(None) };
    let Some(stricter) = &source.language.stricter else { return Ok(None) };
    let Some(copy) = (stricter.copy)(source) else { return Ok(None) };
    let Some(subject) = runner.subject.variant(&copy, Purpose::Probe)? else { return Ok(None) };
    let sample = P::built_in(P::SAMPLES[0]);
    let runner = Runner { subject: &*subject, ..runner.as_the_judge() };
    let run = runner.run_text(&sample.to_string(), suite::work(&sample), &AtomicBool::new(false))?.run;
    let line = copy.crash_in(&run.stderr).and_then(|crash| (stricter.own_line)(&copy, crash.line?));
    Ok(line.map(|line| Note { kind: NoteKind::Standard(stricter.standard), line: Some(line) }))
}

fn fails_where_never_judged<P: Steps>(runner: Runner) -> io::Result<bool> {
    let Some(board) = suite::examples::<P>().map(|case| case.board).find(P::is_never_judged) else { return Ok(false) };
    let never = AtomicBool::new(false);
    let fails = |trial: &Trial<P>| trial.verdict != Verdict::Passed;
    let Some(quick) = runner.try_board(board, &never)?.filter(fails) else { return Ok(false) };
    Ok(runner.confirm(&quick, &never)?.as_ref().is_some_and(fails))
}

/// The failure on the sample, with no more said of it than that. `None` if a cold run does not repeat it.
pub fn other_problem<P: Steps>(lab: &Lab<P>, seed: u64, other: &'static str) -> io::Result<Option<Findings<P>>> {
    let judged = lab.runner().confirm(&lab.evidence().trials()[0], &AtomicBool::new(false))?;
    let Some(trial) = judged.filter(|trial| !trial.is_right()) else { return Ok(None) };
    let suspect = Suspect { trial, mistakes: MistakeSet::default(), smallness: Smallness::Settled, runs: 1 };
    let study = Study { grades: None, hang: None, pattern: None, clues: Vec::new(), sanitized: None };
    let mut findings = failure(lab, seed, suspect, study)?;
    findings.notes.insert(0, Note { kind: NoteKind::OtherProblem(other), line: None });
    Ok(Some(findings))
}

pub(super) fn study<P: Steps>(lab: &mut Lab<P>, suspect: &mut Suspect<P>, seed: u64) -> io::Result<Study<P>> {
    let trial = &suspect.trial;
    let sanitized = first_sanitized_crash(lab.runner(), [&trial.board].into_iter())?;
    if trial.verdict.is_limit() {
        suspect.mistakes = naming::name(lab, seed)?.map(|(mistakes, _)| mistakes).unwrap_or_default();
    }
    let graded = lab.runner().subject.source().map(|source| record::grade(lab, source, trial, seed)).transpose()?;
    let (grades, hang) = graded.unzip();
    if let Some(grades) = &grades
        && suspect.mistakes.mistakes().is_empty()
        // With a second wrong step, no set of mistakes need give its answers.
        && (grades.blamed().count() > 1 || predicts_every_answer(lab, &grades.mistakes))
    {
        suspect.mistakes = grades.mistakes.clone();
    }
    let mut study = Study { grades, hang: hang.flatten(), pattern: None, clues: Vec::new(), sanitized };
    if trial.verdict.is_decisive() && suspect.mistakes.mistakes().is_empty() {
        study.pattern = pattern(lab, trial, seed)?;
        if study.pattern.is_none() && !study.blames_a_step() {
            study.clues = clues::find(lab, trial, seed)?;
        }
    }
    Ok(study)
}

pub fn failure<P: Steps>(lab: &Lab<P>, seed: u64, suspect: Suspect<P>, mut study: Study<P>) -> io::Result<Findings<P>> {
    let (runner, Suspect { trial, mistakes, smallness, runs }) = (lab.runner(), suspect);
    let mut run = Run::clone(trial.proof.as_ref().expect("it has been confirmed"));
    let crash = crash(runner, &trial, &run, study.sanitized);
    if let Some(source) = runner.subject.source() {
        run.stderr = source.with_own_name(&run.stderr);
    }
    let only_prints_more = trial.verdict == Verdict::ExtraOutput;
    let prints_more = lab.evidence().trials().iter().any(|trial| trial.verdict == Verdict::ExtraOutput);
    let stuck_at =
        study.hang.as_ref().filter(|hang| matches!(hang.kind, HangKind::Queue | HangKind::Loop)).and_then(Hang::line);
    let crashes_at = crash.filter(|_| trial.verdict == Verdict::RuntimeError).and_then(|crash| crash.line);
    let broken = crashes_at.map(|line| (line, Fault::Crashes)).or(stuck_at.map(|line| (line, Fault::IsStuck)));
    if let (Some(source), Some(grades), Some((line, fault))) = (runner.subject.source(), &mut study.grades, broken)
        && let Some(line) = source.line(line)
        && source.language.has_probes()
    {
        let is_misread = crash.is_some_and(|crash| matches!(crash.cause, Cause::MisreadInput | Cause::InputEnded));
        let reads_input = is_misread || language::reads_input(&source.text[line.bytes.clone()]);
        grades.place_a_break(line, reads_input, &trial.board, fault);
    }
    let is_endless = study.hang.as_ref().is_some_and(|hang| hang.line().is_some());
    let failure = Failure {
        grades: study.grades,
        hang: study.hang,
        verdict: trial.verdict,
        smallness,
        limits: Limits { time: trial.allowed, ..runner.profile().limits },
        mistakes,
        clues: study.clues,
        crash,
        pattern: study.pattern,
        extra: only_prints_more.then(|| Extra::around(&trial.expected, &run.stdout)),
        also_prints_more: prints_more && !only_prints_more,
        pypy_passes: if is_endless { None } else { pypy_passes(lab, &trial)? },
        run,
        expected: trial.expected,
        board: trial.board,
    };
    Ok(Findings { runs, ..findings(lab, seed, Outcome::Failed(Box::new(failure)), study.sanitized) })
}

fn findings<P: Steps>(lab: &Lab<P>, seed: u64, outcome: Outcome<P>, sanitized: Option<Crash>) -> Findings<P> {
    let mut notes = lab.runner().subject.notes().to_vec();
    if let Some(Crash { cause, line }) = sanitized
        && is_undefined(cause)
    {
        notes.push(Note { kind: NoteKind::UndefinedBehaviour(cause), line });
    }
    Findings {
        outcome,
        seed,
        runs: lab.evidence().trials().len(),
        skipped: lab.skipped.len(),
        notes,
        right_behind_habits: None,
    }
}

/// Whether a program may go on after this, and do anything.
fn is_undefined(cause: Cause) -> bool {
    use Cause::{DivisionByZero, EmptyCollection, MissingReturn, OutOfRange, UnsetVariable};
    matches!(cause, OutOfRange | EmptyCollection | MissingReturn | DivisionByZero | UnsetVariable)
}

fn crash<P>(runner: Runner, trial: &Trial<P>, run: &Run, sanitized: Option<Crash>) -> Option<Crash> {
    let source = runner.subject.source();
    let printed = source.and_then(|source| source.crash_in(&run.stderr));
    match run.end {
        End::Crashed(_) if trial.verdict == Verdict::MemoryLimit => None,
        End::Crashed(told) => {
            // A program that chooses its exit status has survived whatever a sanitizer finds.
            let sanitized = if matches!(told, Cause::Status(_)) { None } else { sanitized };
            // An error that has no better name is still best placed by the sanitized build.
            let named = [sanitized, printed].into_iter().flatten().find(|crash| crash.cause != Cause::Uncaught);
            let line = sanitized.or(printed).and_then(|crash| crash.line);
            Some(match (named.or(printed), told, source) {
                (Some(crash), ..) => Crash { line: crash.line.or(line), ..crash },
                (None, Cause::Status(status), Some(source)) => source.crash_with_status(status),
                (None, cause, _) => Crash { cause, line },
            })
        }
        End::Finished if trial.verdict == Verdict::WrongAnswer => printed.filter(|crash| crash.line.is_some()),
        End::Finished => None,
        _ => sanitized.filter(|crash| is_undefined(crash.cause)),
    }
}

/// Only a report that cites the learner's source is trusted, since a sanitizer can fail by itself.
fn first_sanitized_crash<'a, P: Steps>(
    runner: Runner,
    boards: impl Iterator<Item = &'a P> + Send,
) -> io::Result<Option<Crash>> {
    let (Some(subject), Some(source)) = (runner.subject.sanitized(), runner.subject.source()) else { return Ok(None) };
    let runner = Runner { subject, start: Start::Cold, least_patience: budget::SANITIZED_PATIENCE, ..runner };
    let run = |board: &P, cancelled: &AtomicBool| {
        runner.run_text(&board.to_string(), budget::SANITIZED_SLOWDOWN as usize * suite::work(board), cancelled)
    };
    parallel::find_in_order(runner.profile().cores, boards, run, |attempt| match source.crash_in(&attempt.run.stderr) {
        Some(crash) if crash.line.is_some() || is_undefined(crash.cause) => ControlFlow::Break(crash),
        _ => ControlFlow::Continue(()),
    })
}

/// Mistakes that were named from a step's moves may fit those by chance.
fn predicts_every_answer<P: Steps>(lab: &Lab<P>, mistakes: &MistakeSet<P>) -> bool {
    lab.evidence().trials().iter().all(|trial| trial.fits(&trial.board.play(mistakes.rules())))
}

fn pattern<P: Steps>(lab: &mut Lab<P>, failure: &Trial<P>, seed: u64) -> io::Result<Option<Pattern>> {
    let pattern = match &failure.answer {
        _ if failure.verdict != Verdict::WrongAnswer => return Ok(None),
        _ if failure.printed_nothing => Pattern::Nothing,
        Some(answer) => Pattern::Always(answer.clone()),
        None => return Ok(None),
    };
    let breaks = |trial: &Trial<P>| trial.answer != failure.answer || trial.printed_nothing != failure.printed_nothing;
    if lab.evidence().trials().iter().any(breaks) {
        return Ok(None);
    }
    let mut answers = HashSet::new();
    let boards = suite::for_confirming::<P>(seed, 0).filter(|board| answers.insert(board.answer()));
    Ok(lab.find(boards.take(PATTERN_BOARDS), breaks)?.is_none().then_some(pattern))
}

fn pypy_passes<P: Steps>(lab: &Lab<P>, trial: &Trial<P>) -> io::Result<Option<bool>> {
    if trial.verdict != Verdict::TimeLimit || suite::work(&trial.board) < SLOW_WORK || lab.is_late() {
        return Ok(None);
    }
    let Some(pypy) = lab.runner().subject.under_pypy()? else { return Ok(None) };
    let unproven = Trial { proof: None, ..trial.clone() };
    let judged = Runner { subject: &*pypy, ..lab.runner() }.confirm(&unproven, &AtomicBool::new(false))?;
    Ok(judged.map(|judged| judged.is_right()))
}
