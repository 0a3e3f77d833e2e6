//! What is said of each step, as data.

use serde::Serialize;

use crate::grid::Position;
use crate::language::Span;
use crate::puzzle::steps::{self, Cells, END, Fault as _, READ, Step, Steps};
use crate::puzzle::{Answer, MistakeSet};

pub struct Grades<P: Steps> {
    /// The wrong ones first, and the likeliest cause first among those.
    pub steps: Vec<Grade<P>>,
    /// The name of the variable that is the board.
    pub variable: String,
    /// The known mistakes that predict every move of a wrong step.
    pub mistakes: MistakeSet<P>,
    /// The failing game's moves, if it was understood.
    pub own_moves: Vec<OwnMove>,
}

pub struct Grade<P: Steps> {
    pub step: &'static Step,
    pub seen: Result<Seen<P>, Unseen>,
}

pub struct Seen<P: Steps> {
    pub checked: usize,
    pub wrong: usize,
    /// Where it runs.
    pub spans: Vec<Span>,
    /// The smallest of its most telling faults, if it is wrong.
    pub example: Option<Example<P>>,
    /// For a wrong answer, the miscount that explains it.
    pub miscount: Option<P::Fault>,
}

/// Why nothing is said of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unseen {
    /// The language has no probes.
    Language,
    /// The copy with probes cannot be made, or does not do as the program does.
    Probes,
    /// It fails only on boards that are too large to follow.
    LargeBoard,
    NoBoard,
    NeverChanges,
    /// Its boards do not predict its answers, or no explanation is cheap enough.
    NotUnderstood,
    /// A rival explanation finds it right.
    Doubtful,
    NoMarks,
    /// It is done in one piece with another step, and the piece is wrong.
    Tangled,
    /// It differs from the rules only in games that the program gets right.
    Harmless,
    /// It goes wrong only after another step has.
    Downstream,
    NotReached,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Right,
    Wrong,
    Unseen,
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
    Crashes,
    IsStuck,
}

pub struct OwnMove {
    /// Of [`Steps::ROUND`]. Of steps that are done in one piece, only the last is seen.
    pub place: usize,
    /// From 0.
    pub round: usize,
    pub board: Cells,
}

impl<P: Steps> Grades<P> {
    pub fn unseen(reason: Unseen) -> Self {
        Self {
            steps: steps::in_order::<P>().into_iter().map(|step| Grade { step, seen: Err(reason) }).collect(),
            variable: String::new(),
            mistakes: MistakeSet::default(),
            own_moves: Vec::new(),
        }
    }

    pub fn blamed(&self) -> impl Iterator<Item = (&'static Step, &Seen<P>)> {
        let seen = self.steps.iter().filter_map(|grade| Some((grade.step, grade.seen.as_ref().ok()?)));
        seen.filter(|(_, seen)| seen.wrong > 0)
    }

    /// For a crash or a hang that no followed game accounts for: blames the one step in which its line runs.
    pub fn place_a_break(&mut self, line: Span, reads_input: bool, board: &P, fault: Fault<P::Fault>) {
        let runs_there = |seen: &Seen<P>| {
            seen.spans.iter().any(|span| (span.first_line..=span.last_line).contains(&line.first_line))
        };
        // The last look for something to do runs the search again.
        let owners = self.steps.iter().filter(|grade| grade.step != END && grade.seen.as_ref().is_ok_and(runs_there));
        let owner = match Vec::from_iter(owners.map(|grade| grade.step))[..] {
            _ if self.blamed().next().is_some() => return,
            _ if reads_input => READ,
            [only] => only,
            // What counts the sides as it floods runs in both steps, and is the flood's.
            [first, _] if P::MARKING.is_some_and(|marking| marking.step == first) => first,
            _ => return,
        };
        let Some(index) = self.steps.iter().position(|grade| grade.step == owner) else { return };
        let (checked, spans) = self.steps.remove(index).seen.map_or((0, vec![line]), |seen| (seen.checked, seen.spans));
        let input = board.values().map(|&value| Some(value));
        let seen = Seen {
            checked: checked + 1,
            wrong: 1,
            spans,
            example: Some(Example::on(&input, &input, fault)),
            miscount: None,
        };
        self.steps.insert(0, Grade { step: owner, seen: Ok(seen) });
    }

    pub fn blames(&self, step: &Step) -> bool {
        self.blamed().any(|(blamed, _)| blamed == step)
    }
}

impl<P: Steps> Grade<P> {
    pub fn state(&self) -> State {
        match &self.seen {
            Ok(Seen { wrong: 0, .. }) => State::Right,
            Ok(_) => State::Wrong,
            Err(_) => State::Unseen,
        }
    }
}

impl<P: Steps> Example<P> {
    /// For a step that gives no board, which so has the one that it was given.
    pub fn on(board: &Cells, expected: &Cells, fault: Fault<P::Fault>) -> Self {
        Self::Boards { before: board.clone(), expected: expected.clone(), got: board.clone(), fault }
    }

    pub fn fault(&self) -> Option<&Fault<P::Fault>> {
        if let Self::Boards { fault, .. } = self { Some(fault) } else { None }
    }

    /// The first rule that is broken, for a step that has several.
    pub fn rule(&self) -> Option<&'static str> {
        if let Fault::Own(fault) = self.fault()? { fault.rule() } else { None }
    }

    /// The lower, the better to show.
    pub(super) fn order(&self) -> (u8, usize) {
        match self {
            Self::Boards { before, fault: Fault::Own(fault), .. } => (fault.rank(), before.cells().len()),
            Self::Boards { before, fault: Fault::Crashes | Fault::IsStuck, .. } => (u8::MAX, before.cells().len()),
            Self::Boards { before, .. } => (0, before.cells().len()),
            Self::Answer { start, expected, got } => (u8::from(got.as_ref() == Some(expected)), start.cells().len()),
        }
    }
}
