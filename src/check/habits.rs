//! Habits from other judges, each of which fails every board and so hides all else: reading a file, writing one, and
//! reading a count of tests. They are known by what the program does when it is given what it expects.

use std::io;
use std::sync::atomic::AtomicBool;

use super::lab::Lab;
use super::output::Place;
use super::runner::Runner;
use super::suite::work;
use super::trial::Start;
use super::{End, Run, Subject};
use crate::language::{Cause, Crash, INPUT_FILE, Note, NoteKind, OUTPUT_FILE, Purpose, Source, StreamFile};
use crate::puzzle::Puzzle;

const FILES: [(StreamFile, NoteKind); 2] = [(INPUT_FILE, NoteKind::ReadsFile), (OUTPUT_FILE, NoteKind::WritesFile)];

#[derive(Default)]
pub struct Habits {
    files: Vec<StreamFile>,
    /// A copy that opens those by their fixed names.
    copy: Option<Box<dyn Subject>>,
    counts_tests: bool,
    pub notes: Vec<Note>,
}

/// How a run ended, what it printed, and its error.
type Behaviour = (End, String, Option<Crash>);

impl Habits {
    /// Runs the program, or its copy, with what it expects.
    pub fn runner<'a>(&'a self, subject: &'a dyn Subject) -> Runner<'a> {
        let runner = Runner::new(self.copy.as_deref().unwrap_or(subject));
        Runner { files: &self.files, supplies_count: self.counts_tests, ..runner }
    }

    fn with_files(subject: &dyn Subject, source: &Source, files: Vec<StreamFile>) -> io::Result<Self> {
        if files.is_empty() {
            return Ok(Self::default());
        }
        let copy = files.iter().fold(source.clone(), |copy, &file| copy.with_file(file));
        Ok(Self { copy: subject.variant(&copy, Purpose::Judge)?, files, ..Self::default() })
    }

    fn cold<'a, P: Puzzle>(&'a self, lab: &Lab<'a, P>) -> Runner<'a> {
        Runner { start: Start::Cold, usual_cold: lab.runner().usual_cold, ..self.runner(lab.runner().subject) }
    }

    fn behaviour<P: Puzzle>(&self, lab: &Lab<P>, sample: &P) -> io::Result<Behaviour> {
        let run = run(self.cold(lab), "", sample, 1)?;
        Ok((run.end, run.stdout, lab.runner().subject.source().and_then(|source| source.crash_in(&run.stderr))))
    }
}

/// `lab` has just been opened.
pub fn find<P: Puzzle>(lab: &Lab<P>) -> io::Result<Option<Habits>> {
    let opening = &lab.evidence().trials()[0];
    if opening.is_right() {
        return Ok(None);
    }
    let mut habits = find_files(lab, &opening.board)?;
    if counts_tests(Runner { start: lab.runner().start, ..habits.cold(lab) }, &opening.board)? {
        let (.., crash) = habits.behaviour(lab, &opening.board)?;
        let line = crash.filter(|crash| crash.cause == Cause::MisreadInput).and_then(|crash| crash.line);
        habits.counts_tests = true;
        habits.notes.push(Note { kind: NoteKind::TestCount, line });
    }
    Ok((!habits.notes.is_empty()).then_some(habits))
}

/// Code to open a file may be switched off, so a file counts only if the program behaves otherwise without it.
fn find_files<P: Puzzle>(lab: &Lab<P>, sample: &P) -> io::Result<Habits> {
    let subject = lab.runner().subject;
    let Some(source) = subject.source() else { return Ok(Habits::default()) };
    let opened = FILES.into_iter().filter_map(|(file, kind)| Some((file, kind, source.line_that_opens(file)?)));
    let opened: Vec<_> = opened.collect();
    let mut habits = Habits::with_files(subject, source, opened.iter().map(|(file, ..)| *file).collect())?;
    if habits.copy.is_none() {
        return Ok(Habits::default());
    }
    let with_all = habits.behaviour(lab, sample)?;
    // What a program prints may differ by chance.
    if habits.behaviour(lab, sample)? != with_all {
        return Ok(Habits::default());
    }
    let mut notes = Vec::new();
    for (file, kind, line) in opened {
        let without =
            Habits::with_files(subject, source, habits.files.iter().copied().filter(|it| *it != file).collect())?;
        if without.behaviour(lab, sample)? == with_all {
            habits = without;
        } else {
            notes.push(Note { kind, line: Some(line) });
        }
    }
    Ok(Habits { notes, ..habits })
}

/// Whether it answers rightly after a 1, or else prints three times as much for three tests.
fn counts_tests<P: Puzzle>(runner: Runner, sample: &P) -> io::Result<bool> {
    let once = run(runner, "1\n", sample, 1)?;
    if once.end != End::Finished || once.stdout.trim().is_empty() {
        return Ok(false);
    }
    let expected = sample.answer();
    if Place::of(&expected, &once.stdout).read(&once.stdout, expected.0.len()) == Some(expected) {
        return Ok(true);
    }
    let thrice = run(runner, "3\n", sample, 3)?;
    // An answer is a number, or a label and a number. More would be rows that it printed, taking the count for N.
    let words = |run: &Run| run.stdout.split_whitespace().count();
    Ok(thrice.end == End::Finished && words(&once) <= 2 && words(&thrice) == 3 * words(&once))
}

fn run<P: Puzzle>(runner: Runner, count: &str, board: &P, times: usize) -> io::Result<Run> {
    let text = format!("{count}{}", board.to_string().repeat(times));
    let run = runner.run_text(&text, times * work(board), &AtomicBool::new(false))?.run;
    // What a stopped program had printed depends on the moment.
    Ok(if run.end == End::TimeLimit { Run { end: run.end, ..Run::default() } } else { run })
}
