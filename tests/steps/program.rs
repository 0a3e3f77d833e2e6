//! A program whose faults are marked, and what a check makes of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwhy::check::{self, Plan};
use gridwhy::language::{Language, Source};
use gridwhy::process::read_source;
use gridwhy::puzzle::steps::{Cells, MARKED, Steps};
use gridwhy::render::report::{Report, screen};
use gridwhy::steps::{Example, Fault, Grades, State, Unseen};
use gridwhy::{Locale, cheese, shark};

use crate::replay::{Replayed, Tape};
use crate::scorecard::Score;

const MARK: &str = "FAULT";

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub source: Source,
}

pub struct Checked {
    /// As the terminal has it. For a right program, its steps.
    pub report: String,
    pub blamed: Vec<&'static str>,
    pub score: Score,
}

impl Program {
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| Language::of(path).is_some());
        paths.sort();
        paths.into_iter().map(|path| Self { source: read_source(&path).ok().unwrap(), path }).collect()
    }

    pub fn beside(&self, extension: &str) -> PathBuf {
        self.path.with_added_extension(extension)
    }

    pub fn check(&self, tape: &Arc<Tape>, tests: usize) -> Checked {
        if self.source.name.starts_with("shark") {
            self.check_as::<shark::Board>(tape, tests)
        } else {
            self.check_as::<cheese::Board>(tape, tests)
        }
    }

    fn check_as<P: Steps>(&self, tape: &Arc<Tape>, tests: usize) -> Checked {
        let Some(subject) = Replayed::new(Arc::clone(tape), &self.source, P::CONTEST) else {
            return Checked { report: String::new(), blamed: Vec::new(), score: Score::NotGraded };
        };
        let plan = Plan { tests: Some(tests), ..Plan::<P>::default() };
        if !self.source.text.contains(MARK) {
            let grades = check::steps_of(&subject, &plan).unwrap().unwrap();
            let line = |grade: &gridwhy::steps::Grade<P>| match &grade.seen {
                Ok(seen) => format!("{}: {:?}, {} times\n", grade.step.id, grade.state(), seen.checked),
                Err(reason) => format!("{}: {reason:?}\n", grade.step.id),
            };
            return self.scored(grades.steps.iter().map(line).collect(), Some(&grades));
        }
        let findings = check::check(&subject, &plan).unwrap();
        let report = screen::write(
            &Report::new(&findings, Some(&self.source), Locale::English),
            P::LEGEND,
            Some(&self.source),
            None,
        );
        self.scored(
            anstream::adapter::strip_str(&report).to_string(),
            findings.failure().and_then(|it| it.grades.as_ref()),
        )
    }

    fn scored<P: Steps>(&self, report: String, grades: Option<&Grades<P>>) -> Checked {
        let Some(grades) = grades else { return Checked { report, blamed: Vec::new(), score: Score::NotGraded } };
        grades.blamed().for_each(|(step, seen)| assert_true_picture(step.id, seen.example.as_ref().unwrap()));
        let blamed: Vec<_> = grades.blamed().map(|(step, _)| step.id).collect();
        let marks = self.source.text.lines().filter_map(|line| line.split_once(MARK));
        let mut faulty: Vec<&str> = marks.flat_map(|(_, steps)| steps.split_whitespace()).collect();
        // Where the air cannot be seen, the report says that one of the two steps is wrong.
        let has_no_marks = grades.steps.iter().any(|grade| matches!(grade.seen, Err(Unseen::NoMarks)));
        if has_no_marks && P::MARKING.is_some_and(|marking| faulty.contains(&marking.step.id)) {
            faulty.push(P::ROUND[0].id);
        }
        // A debug print is a fault whether or not it is marked, and the run itself shows it.
        let prints_more =
            |it: &Example<P>| matches!(it, Example::Answer { expected, got, .. } if got.as_ref() == Some(expected));
        faulty
            .extend(grades.blamed().filter(|(_, seen)| seen.example.iter().any(prints_more)).map(|(step, _)| step.id));
        // Not every program has its air where it can be seen.
        let is_seen = grades
            .steps
            .iter()
            .all(|it| it.state() == State::Right || P::MARKING.is_some_and(|marking| marking.step == it.step));
        let score = match (blamed.is_empty(), faulty.is_empty()) {
            _ if blamed.iter().any(|step| !faulty.contains(step)) => Score::False,
            (false, _) => Score::Found,
            (true, false) => Score::Unseen,
            (true, true) if is_seen => Score::Cleared,
            (true, true) => Score::NotCleared,
        };
        Checked { report, blamed, score }
    }
}

/// Every "should be" is what the rules make of the board before it.
fn assert_true_picture<P: Steps>(step: &str, example: &Example<P>) {
    let Example::Boards { before, expected, got, fault: Fault::Own(_) } = example else { return };
    assert_ne!(P::looks(expected), P::looks(got));
    match P::ROUND.iter().position(|it| it.id == step) {
        Some(place) => assert_eq!(*expected, P::right(place, before)),
        None => {
            let is_marked = |cells: &Cells| cells.cells().contains(&Some(MARKED));
            assert!(is_marked(expected) && !is_marked(before) && P::looks(expected) == P::looks(before));
        }
    }
}
