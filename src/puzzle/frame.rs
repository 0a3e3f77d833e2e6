//! The one description of a step that every format draws from.

use super::{Model, Outcome, Puzzle, words};
use crate::grid::{Grid, Position};
use crate::text::Text;

/// `0xRRGGBB`.
pub type Rgb = u32;

/// The bands of [`Pattern::Rainbow`], pale enough to write on.
pub const RAINBOW_BANDS: [Rgb; 6] = [0xffb3ba, 0xffd6a0, 0xfff7ad, 0xb9f2c4, 0xb0dcff, 0xdcc2ff];

/// How a puzzle's boards are shown.
pub struct Legend {
    /// The kinds of cell, which a [`Frame`] gives by index.
    pub looks: &'static [Look],
    /// The headings of a [`Candidate`]'s keys.
    pub keys: &'static [Text],
    /// What a [`Frame::pivot`] is called, if the puzzle has them.
    pub pivot: Option<Text>,
    /// The longest side that a page or a picture is made for.
    pub max_side: usize,
}

/// A kind of cell. Its symbol and its pattern each tell it from the others without colour.
pub struct Look {
    /// Its number in a learner's array; `None` for an emptied cell.
    pub value: Option<i8>,
    pub symbol: &'static str,
    pub name: Text,
    pub pattern: Pattern,
    /// On a light background, and on a dark one.
    pub fill: [Rgb; 2],
}

impl Legend {
    /// The looks that need explaining, by index: those that do not just show their own number.
    pub fn distinctive_looks(&self) -> impl Iterator<Item = (usize, &Look)> {
        self.looks.iter().enumerate().filter(|(_, look)| look.pattern != Pattern::Symbol)
    }
}

impl Look {
    /// A colour that can be read on its fill.
    pub fn ink(&self) -> Rgb {
        let [_, red, green, blue] = self.fill[0].to_be_bytes().map(u32::from);
        if 3 * red + 6 * green + blue > 1000 { 0x1c2029 } else { 0xb4bccb }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The board's background.
    Blank,
    Solid,
    /// Solid, with its symbol written on it.
    Symbol,
    /// Bands of many colours, with its symbol.
    Rainbow,
    Cross,
    Dot,
    Stripes,
}

/// How the cells got to where they are.
#[derive(Clone)]
pub enum Motion {
    Still,
    /// Where each block landed, and how many rows it dropped.
    Fall(Vec<(Position, usize)>),
    Turn {
        clockwise: bool,
    },
}

/// One of the things that a step chose between.
#[derive(Clone)]
pub struct Candidate {
    pub look: u8,
    pub keys: Vec<usize>,
    pub cells: Vec<Position>,
    pub pivot: Position,
}

#[derive(Clone)]
pub struct Frame {
    /// The step's id, which no language changes.
    pub step: &'static str,
    pub round: usize,
    pub title: String,
    pub notes: Vec<String>,
    /// The running total, in words.
    pub tally: String,
    /// The notes again, for programs: a JSON object.
    pub facts: serde_json::Value,
    /// The board afterwards, as looks.
    pub cells: Grid<u8>,
    /// The cells that the step emptied, with the looks that they had, and one to single out.
    pub removed: Vec<(Position, u8)>,
    pub pivot: Option<Position>,
    pub motion: Motion,
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// Only on the last frame.
    pub outcome: Option<Outcome>,
}

impl Frame {
    /// A step with nothing to say but its board.
    pub fn new(step: &'static str, round: usize, title: String, tally: String, cells: Grid<u8>) -> Self {
        Self {
            step,
            round,
            title,
            notes: Vec::new(),
            tally,
            facts: serde_json::Value::Null,
            cells,
            removed: Vec::new(),
            pivot: None,
            motion: Motion::Still,
            candidates: Vec::new(),
            outcome: None,
        }
    }

    fn end(last: &Self, outcome: Outcome) -> Self {
        let mut end = Self::new("end", last.round, words::END.to_string(), last.tally.clone(), last.cells.clone());
        end.notes.push(words::answer(&outcome));
        end.notes.extend((!outcome.determined).then(|| words::UNDETERMINED.to_string()));
        Self { outcome: Some(outcome), ..end }
    }
}

/// A frame for each step, made as it is asked for, then one with the outcome.
pub fn frames<P: Puzzle>(board: &P, rules: P::Rules) -> impl Iterator<Item = Frame> + Send + use<P> {
    let mut model = board.model(rules);
    std::iter::successors(model.next_frame(), move |last| {
        last.outcome.is_none().then(|| model.next_frame().unwrap_or_else(|| Frame::end(last, model.outcome())))
    })
}
