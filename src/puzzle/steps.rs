//! A puzzle as the steps that a learner's program takes, so that each can be graded on its own input.

use std::fmt;

use super::Puzzle;
use crate::grid::{Grid, Position};
use crate::text::Text;

/// A board as a program holds it. `None` is an emptied cell.
pub type Cells = Grid<Option<i8>>;

/// What a value in a program's array stands for, given the input. `None` is anything but a whole number.
pub type Meaning<P> = fn(Option<i32>, &P) -> Option<i8>;

#[derive(Debug, PartialEq)]
pub struct Step {
    /// Its name in JSON, which no language changes.
    pub id: &'static str,
    pub name: Text,
    /// As the subject of a sentence, and then what its occurrences are called.
    pub doing: Text,
    pub times: Text,
}

pub const READ: &Step = &Step {
    id: "read",
    name: Text("read", "입력"),
    doing: Text("Reading the board", "입력"),
    times: Text("boards", "테스트"),
};
pub const END: &Step = &Step {
    id: "end",
    name: Text("end", "종료"),
    doing: Text("When to stop", "종료 조건"),
    times: Text("games", "테스트"),
};
pub const ANSWER: &Step = &Step {
    id: "answer",
    name: Text("answer", "답"),
    doing: Text("The answer", "답 계산과 출력"),
    times: Text("games", "테스트"),
};

pub trait Steps: Puzzle {
    type Fault: Fault;

    /// The steps of a round that change the board, in order. One may come twice. A "place" is an index here.
    const ROUND: &[&Step];
    /// A step before those that only marks cells, if the puzzle has one.
    const MARKING: Option<Marking<Self>>;
    /// The ways that programs write their boards, the commonest first.
    const MEANINGS: &[Meaning<Self>];

    /// What is wrong with a game that ends too soon, and with one that goes on too long.
    const STOPS_EARLY: Text;
    const GOES_ON: Text;

    /// Says that the rounds after this many get nowhere.
    fn stalls_after(rounds: usize) -> String;

    /// What the step at a place should make of a board.
    fn right(place: usize, before: &Cells) -> Cells;

    /// Whether a program with these rules could have made this move.
    fn explains(rules: Self::Rules, made: &Move) -> bool;

    /// What is wrong with a move that is not [`Self::right`].
    fn fault(made: &Move) -> Self::Fault;

    fn is_over(cells: &Cells) -> bool;

    /// What a right move adds to the answer.
    fn earned(place: usize, before: &Cells, after: &Cells) -> u64;

    /// For a game of one round whose answer is wrong: whether that is what a miscount in the round's first step gives.
    fn miscount(_earned: u64, _printed: u64) -> Option<Self::Fault> {
        None
    }

    /// A board as indexes into the legend.
    fn looks(cells: &Cells) -> Grid<u8>;
}

/// One step, as a program took it.
pub struct Move<'a> {
    /// The game's first board.
    pub start: &'a Cells,
    /// From 0.
    pub round: usize,
    pub place: usize,
    pub before: &'a Cells,
    pub got: &'a Cells,
}

/// Marks stand in a board's cells as [`MARKED`].
pub struct Marking<P: Steps> {
    pub step: &'static Step,
    /// Whether each cell should be marked.
    pub right: fn(&Cells) -> Grid<bool>,
    /// Whether a cell's mark can change what the round does.
    pub matters: fn(&Cells, Position) -> bool,
    /// A board with a program's marks on it.
    pub with_marks: fn(&Cells, &Grid<bool>) -> Cells,
    /// What the round's first step should make of a marked board.
    pub then: fn(&Cells) -> Cells,
    /// What is wrong with a cell, given whether it is marked, and whether the program makes any marks at all.
    pub fault: fn(Position, bool, bool) -> P::Fault,
}

pub const MARKED: i8 = -1;

/// What is wrong with one step, in the puzzle's own terms.
pub trait Fault: fmt::Display + Clone + Send + Sync {
    /// Of several kinds of fault in a step, the lowest is shown.
    fn rank(&self) -> u8;

    /// The id of the rule that is broken, for a step that has several.
    fn rule(&self) -> Option<&'static str> {
        None
    }

    /// Whether the move is still plainly an attempt at its step, so that the boards after it can be understood.
    fn is_an_attempt(&self) -> bool;
}

/// The cells in which two boards differ, in row-major order.
pub fn differences(first: &Cells, second: &Cells) -> Vec<Position> {
    first.positions().filter(|&at| first[at] != second[at]).collect()
}

/// Every step of a puzzle, once each, in the order of a game.
pub fn in_order<P: Steps>() -> Vec<&'static Step> {
    let mut steps = vec![READ];
    for step in P::MARKING.map(|marking| marking.step).into_iter().chain(P::ROUND.iter().copied()).chain([END, ANSWER])
    {
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
    steps
}
