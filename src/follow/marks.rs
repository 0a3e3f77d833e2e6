//! Finding the grid in which a program marks cells before it changes the board, such as cheese's outside air.

use std::collections::BTreeSet;

use super::Game;
use super::moves::{Play, Played, Taken};
use super::trace::Array;
use super::view::{OFFSETS, cell};
use crate::grid::{self, Grid, Position};
use crate::puzzle::steps::{Cells, Marking, Steps};

/// A cell that is always marked. It is not the corner, since a search may not mark the cell that it starts from.
const ALWAYS_MARKED: Position = (0, 1);

/// How a mark is written, given a cell's value and that of [`ALWAYS_MARKED`].
const CODES: [Code; 2] = [|value, _| value != Some(0), |value, marked| value == marked];
type Code = fn(Option<i32>, Option<i32>) -> bool;

pub struct Marks {
    pub variable: String,
    /// For each move of each game.
    pub games: Vec<Vec<Option<Marked>>>,
}

pub struct Marked {
    pub cells: Grid<bool>,
    /// The visit at which they were seen, if they changed since the move before.
    pub made_by: Option<usize>,
}

#[derive(Default)]
struct Tally {
    moves: usize,
    /// How many moves had fresh marks, and how many had the right ones.
    fresh: usize,
    right: usize,
    /// How many moves follow from the marks, and how many from the right marks.
    explained: usize,
    right_anyway: usize,
}

pub fn find<P: Steps>(games: &[Game<P>], played: &Played<P>) -> Option<Marks> {
    let marking = P::MARKING?;
    let labels: BTreeSet<&String> = games.iter().flat_map(|game| game.trace.variables.keys()).collect();
    let offsets: BTreeSet<Position> = [played.view.offset, OFFSETS[0]].into();
    let ways = labels
        .into_iter()
        .flat_map(|label| offsets.iter().flat_map(move |&offset| CODES.map(|code| (label, offset, code))));
    let candidates = ways.map(|(label, offset, code)| {
        let of_game = |(game, play): (&Game<P>, &Option<Play>)| {
            let Some(play) = play else { return Vec::new() };
            let since = std::iter::once(play.timeline.start).chain(play.moves.iter().map(|taken| taken.visits.end));
            play.moves.iter().zip(since).map(|(taken, since)| marked(game, label, offset, code, taken, since)).collect()
        };
        Marks { variable: label.clone(), games: games.iter().zip(&played.games).map(of_game).collect() }
    });
    let tallied = candidates.map(|marks| (Tally::of(&marking, &marks, played), marks));
    tallied
        .filter(|(tally, _)| tally.is_convincing())
        .max_by_key(|(tally, _)| (tally.explained, tally.right, tally.fresh))
        .map(|it| it.1)
}

/// The marks that a move goes by. A program may clear them again before it changes the board.
fn marked<P: Steps>(
    game: &Game<P>,
    label: &str,
    offset: Position,
    code: fn(Option<i32>, Option<i32>) -> bool,
    taken: &Taken,
    since: usize,
) -> Option<Marked> {
    let (size, changes) = (game.board.size(), game.trace.changes(label, taken.visits.start));
    let is_blank =
        |array: &Array| grid::positions(size).all(|at| cell(array, at, offset) == cell(array, (0, 0), offset));
    let fresh = changes.iter().rev().take_while(|(visit, _)| *visit > since).find(|(_, array)| !is_blank(array));
    let (_, array) = fresh.or(changes.last())?;
    let cells = Grid::from_fn(size.0, size.1, |at| code(cell(array, at, offset), cell(array, ALWAYS_MARKED, offset)));
    Some(Marked { cells, made_by: fresh.map(|&(visit, _)| visit) })
}

/// The first cell whose mark is wrong.
pub fn first_wrong<P: Steps>(marking: &Marking<P>, before: &Cells, marks: &Grid<bool>) -> Option<Position> {
    let right = (marking.right)(before);
    right.positions().find(|&at| right[at] != marks[at] && (marking.matters)(before, at))
}

impl Tally {
    fn of<P: Steps>(marking: &Marking<P>, marks: &Marks, played: &Played<P>) -> Self {
        let mut tally = Self::default();
        for (play, marks) in
            played.games.iter().zip(&marks.games).filter_map(|(play, marks)| Some((play.as_ref()?, marks)))
        {
            for (taken, marked) in play.moves.iter().zip(marks).filter(|(taken, _)| !P::is_over(play.before(taken))) {
                let (before, after) = (play.before(taken), play.after(taken));
                tally.moves += 1;
                let Some(marked) = marked else { continue };
                tally.fresh += usize::from(marked.made_by.is_some());
                tally.right += usize::from(first_wrong(marking, before, &marked.cells).is_none());
                tally.explained += usize::from((marking.then)(&(marking.with_marks)(before, &marked.cells)) == *after);
                tally.right_anyway += usize::from(P::right(taken.place, before) == *after);
            }
        }
        tally
    }

    /// Marks are believed if they are always right, or if they explain what the right ones cannot.
    fn is_convincing(&self) -> bool {
        self.fresh > 0
            && (self.right == self.moves || (self.explained == self.moves && self.explained > self.right_anyway))
    }
}
