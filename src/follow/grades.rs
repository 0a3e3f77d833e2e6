//! A grade for each step, from all that was observed of it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::finder::Finder;
use super::moves::Played;
use super::observe::{self, Observation};
use super::{Game, trace};
use crate::grid::Position;
use crate::puzzle::steps::{self, ANSWER, Cells, END, Fault as _, READ, Step, Steps};
use crate::puzzle::{Answer, MistakeSet};

/// One wrong move fits too many mistakes by chance.
const WRONG_MOVES_TO_NAME: usize = 2;

pub struct Followed<P: Steps> {
    /// The wrong ones first, and the likeliest cause first among those.
    pub grades: Vec<Grade<P>>,
    /// The known mistakes that predict every move of a wrong step.
    pub mistakes: MistakeSet<P>,
    /// The first game's moves, and the board after each.
    pub own_steps: Vec<OwnStep>,
}

pub struct Grade<P: Steps> {
    pub step: &'static Step,
    pub checked: usize,
    pub wrong: usize,
    pub lines: Lines,
    /// The name of the variable that is the board.
    pub variable: String,
    /// The smallest of its most telling faults.
    pub example: Option<Example<P>>,
    /// For a wrong answer, the miscount that explains it.
    pub miscount: Option<P::Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Right,
    Wrong,
    Unseen,
}

#[derive(Clone, Default)]
pub struct Lines {
    /// From 1, in order.
    pub ranges: Vec<RangeInclusive<usize>>,
    /// The functions that they take in whole, the longest first.
    pub functions: Vec<(String, RangeInclusive<usize>)>,
}

#[derive(Clone)]
pub enum Example<P: Steps> {
    Boards {
        before: Cells,
        expected: Cells,
        got: Cells,
        fault: Fault<P::Fault>,
    },
    /// If the two are equal, more than the answer was printed.
    Answer {
        start: Cells,
        expected: Answer,
        got: Option<Answer>,
    },
}

#[derive(Clone)]
pub enum Fault<Own> {
    Own(Own),
    Misread(Position),
    StopsEarly,
    GoesOn,
    /// The step never gives a board, so the example has the one that it was given.
    Crashes,
    IsStuck,
}

pub struct OwnStep {
    /// Of [`Steps::ROUND`].
    pub place: usize,
    /// From 0.
    pub round: usize,
    pub board: Cells,
}

impl<P: Steps> Followed<P> {
    pub fn unseen() -> Self {
        Self {
            grades: steps::in_order::<P>().into_iter().map(Grade::unseen).collect(),
            mistakes: MistakeSet::default(),
            own_steps: Vec::new(),
        }
    }

    pub fn blamed(&self) -> impl Iterator<Item = &Grade<P>> {
        self.grades.iter().filter(|grade| grade.state() == State::Wrong)
    }
}

impl<P: Steps> Grade<P> {
    fn unseen(step: &'static Step) -> Self {
        Self {
            step,
            checked: 0,
            wrong: 0,
            lines: Lines::default(),
            variable: String::new(),
            example: None,
            miscount: None,
        }
    }

    pub fn state(&self) -> State {
        match (self.checked, self.wrong) {
            (0, _) => State::Unseen,
            (_, 0) => State::Right,
            _ => State::Wrong,
        }
    }

    /// The first rule that is broken, for a step that has several.
    pub fn rule(&self) -> Option<&'static str> {
        match self.example.as_ref()? {
            Example::Boards { fault: Fault::Own(fault), .. } => fault.rule(),
            _ => None,
        }
    }
}

impl<P: Steps> Example<P> {
    /// The lower, the better to show.
    fn order(&self) -> (u8, usize) {
        match self {
            Self::Boards { before, fault: Fault::Own(fault), .. } => (fault.rank(), before.cells().len()),
            Self::Boards { before, fault: Fault::Crashes | Fault::IsStuck, .. } => (u8::MAX, before.cells().len()),
            Self::Boards { before, .. } => (0, before.cells().len()),
            Self::Answer { start, expected, got } => (u8::from(got.as_ref() == Some(expected)), start.cells().len()),
        }
    }
}

pub fn grade<P: Steps>(
    games: &[Game<P>],
    played: &Played<P>,
    finder: &Finder<P>,
    seen: &[Observation<P>],
) -> Followed<P> {
    let mut followed = Followed::unseen();
    for grade in &mut followed.grades {
        let of_step = || seen.iter().filter(|seen| seen.step == grade.step);
        let examples = || of_step().filter_map(|seen| seen.wrong.as_ref());
        (grade.checked, grade.wrong) = (of_step().count(), examples().count());
        grade.example = examples().min_by_key(|example| example.order()).cloned();
        grade.variable = trace::name_in(&played.view.variables[0]).to_owned();
        grade.miscount = miscount(played, of_step());
        if grade.checked > 0 {
            grade.lines = finder.lines_of(&entangled(grade));
        }
    }
    put_in_order(&mut followed.grades, games, seen);
    followed.mistakes = name(played, seen);
    if let Some(Some(play)) = played.games.first().filter(|_| seen.iter().any(|seen| seen.taken.is_some())) {
        let own = play.moves.iter().map(|taken| OwnStep {
            place: taken.place,
            round: taken.round,
            board: play.after(taken).clone(),
        });
        followed.own_steps = own.collect();
    }
    followed
}

/// A step, and any other whose code may be the cause of what was seen in it.
fn entangled<P: Steps>(grade: &Grade<P>) -> Vec<&'static Step> {
    let is_seldom_right = 10 * grade.wrong >= 9 * grade.checked;
    match P::MARKING {
        // A miscount is made by the search, and only shows in the answer.
        _ if grade.miscount.is_some() => vec![grade.step, P::ROUND[0]],
        // Only right moves show where the marking ends and the next step begins.
        Some(marking) if is_seldom_right && [marking.step, P::ROUND[0]].contains(&grade.step) => {
            vec![marking.step, P::ROUND[0]]
        }
        _ => vec![grade.step],
    }
}

/// The smallest, if every wrong answer to a game of one round could be a miscount.
fn miscount<'a, P: Steps>(played: &Played<P>, seen: impl Iterator<Item = &'a Observation<P>>) -> Option<P::Fault> {
    let has_one_round = |seen: &&Observation<P>| {
        played.games[seen.game].as_ref().is_some_and(|play| play.moves.last().is_some_and(|last| last.round == 0))
    };
    let answers = seen.filter(has_one_round).filter_map(|seen| match seen.wrong.as_ref()? {
        Example::Answer { expected, got, .. } if got.as_ref() != Some(expected) => {
            Some((expected.0[0], got.as_ref().map(|got| got.0[0])))
        }
        _ => None,
    });
    let answers: BTreeSet<_> = answers.collect();
    let faults: Option<Vec<_>> = answers.into_iter().map(|(earned, printed)| P::miscount(earned, printed?)).collect();
    faults?.into_iter().next()
}

/// The likeliest cause is the step that most often goes wrong first in a failing game. A wrong answer may come of the
/// same slip as any wrong step, so it is last.
fn put_in_order<P: Steps>(grades: &mut [Grade<P>], games: &[Game<P>], seen: &[Observation<P>]) {
    let mut reached = BTreeSet::new();
    let wrong = seen.iter().filter(|seen| seen.wrong.is_some() && !games[seen.game].is_right());
    let firsts: Vec<&Step> = wrong.filter(|seen| reached.insert(seen.game)).map(|seen| seen.step).collect();
    grades.sort_by_key(|grade| {
        let times_first = firsts.iter().filter(|&&step| step == grade.step).count();
        let likelihood = (grade.step == READ, grade.step != ANSWER, times_first);
        Reverse((grade.state() == State::Wrong).then_some(likelihood))
    });

    // A search that misses things both chooses wrongly and stops too soon, which is one fault.
    let is_search =
        |grade: &Grade<P>| grade.step == P::ROUND[0] || P::MARKING.is_some_and(|marking| marking.step == grade.step);
    let stops_early =
        |grade: &Grade<P>| matches!(grade.example, Some(Example::Boards { fault: Fault::StopsEarly, .. }));
    if let Some(search) = grades.iter().position(|grade| is_search(grade) && grade.wrong > 0)
        && let Some(end) = grades.iter().position(|grade| grade.step == END && stops_early(grade))
        && search < end
        && overlap(&grades[search].lines, &grades[end].lines)
    {
        grades[end] = Grade::unseen(END);
        grades[end..].rotate_left(1);
    }
}

/// Whether most of the first's lines are among the second's.
fn overlap(first: &Lines, second: &Lines) -> bool {
    let lines = || first.ranges.iter().cloned().flatten();
    2 * lines().filter(|line| second.ranges.iter().any(|range| range.contains(line))).count() > lines().count()
}

/// For each step, the one smallest set of known mistakes that predicts all of its moves.
fn name<P: Steps>(played: &Played<P>, seen: &[Observation<P>]) -> MistakeSet<P> {
    let mut ids = Vec::new();
    for step in steps::in_order::<P>().into_iter().filter(|step| P::ROUND.contains(step)) {
        let of_step = seen.iter().filter(|seen| seen.step == step);
        let mut moves: Vec<_> = of_step
            .filter_map(|seen| Some((played.games[seen.game].as_ref()?, seen.taken?)))
            .map(|(play, number)| {
                (observe::is_wrong::<P>(play, &play.moves[number]), observe::as_move(play, &play.moves[number]))
            })
            .collect();
        // The wrong ones rule out the most.
        moves.sort_by_key(|&(is_wrong, _)| !is_wrong);
        if moves.iter().filter(|(is_wrong, _)| *is_wrong).count() < WRONG_MOVES_TO_NAME {
            continue;
        }
        let sets = MistakeSet::<P>::judged_singles_and_pairs().into_iter();
        let mut fitting = sets.filter(|set| moves.iter().all(|(_, made)| P::explains(set.rules(), made)));
        if let Some(first) = fitting.next()
            && fitting.next().is_none_or(|rival| rival.mistakes().len() > first.mistakes().len())
        {
            ids.extend(first.ids().into_iter().map(str::to_owned));
        }
    }
    MistakeSet::from_ids(&ids).unwrap_or_default()
}
