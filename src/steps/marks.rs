//! Finding where a program marks cells before it changes the board, such as cheese's outside air.

use std::collections::BTreeSet;
use std::iter;
use std::ops::Range;

use super::align::{Boards, Piece, Played, Rounds};
use super::cost::{self, Cost};
use super::reading::Placement;
use super::table::Table;
use super::trace::Moment;
use crate::grid::{Grid, Position};
use crate::language::outline::{Outline, Site};
use crate::puzzle::steps::{Cells, Marking, Steps};

/// So many moves of each game are weighed.
const WEIGHED_MOVES: usize = 3;

/// A cell that is always marked. It is not the corner, since a search may not mark the cell that it starts from.
const ALWAYS_MARKED: Position = (0, 1);

/// How a mark is written, given a cell's value and that of [`ALWAYS_MARKED`], unless all cells are alike.
type Coding = fn(Option<i32>, Option<i32>) -> bool;
const CODINGS: [Coding; 2] =
    [|value, _| value.is_some_and(|value| value != 0), |value, marked| marked.is_some() && value == marked];

pub struct Marks {
    pub table: String,
    placement: Placement,
    coding: Coding,
    /// Whether one statement both marks and changes the board, so that its marks are seen only after the move.
    pub are_seen_after: bool,
    /// The statements that make them.
    pub makers: BTreeSet<Site>,
}

/// The marks that a move went by.
pub struct Marked {
    pub cells: Grid<bool>,
    pub seen: Moment,
}

impl Marks {
    /// The cheapest way to see them, unless it is cheaper to see none. `piece` is the one that follows the marking.
    pub fn find<P: Steps>(boards: &Boards<P>, piece: &Piece) -> Option<Self> {
        let marking = P::MARKING?;
        let mut moves = Vec::new();
        for game in boards.games.iter().filter(|it| *it.timeline.at(0) == it.game.input) {
            let played = (0..game.rounds_in_play().min(WEIGHED_MOVES)).filter_map(|round| game.played(round, piece));
            let weighed = played.chain(game.last_look(piece).filter(|_| boards.writers.is_empty()));
            moves.extend(weighed.map(|played| (game, (marking.right)(played.before), played.expected::<P>(), played)));
        }
        let cost_of = |marked: &[Option<Marked>]| {
            let costs =
                Vec::from_iter(moves.iter().zip(marked).filter_map(|((_, right, expected, played), marked)| {
                    Some(cost_of_move(&marking, played, &marked.as_ref()?.cells, right, expected))
                }));
            // Wrong marks that the moves mostly do not follow are not what the program goes by.
            let wrong = costs.iter().filter(|&&cost| cost > cost::RIGHT_MARKS).count();
            let unused = costs.iter().filter(|&&cost| cost == cost::UNUSED_MARKS).count();
            let unseen = iter::repeat_n(cost::UNUSED_MARKS, moves.len() - costs.len());
            if 2 * unused > wrong { Cost::MAX } else { cost::mean(costs.into_iter().chain(unseen)) }
        };
        let unmarked = cost::mean(
            moves.iter().map(|(.., expected, played)| if expected == played.after { 0.0 } else { cost::NO_MARKS }),
        );

        // Of equals the first wins, and the board's own variable comes last: with no search at all, it is the marks.
        let mut tables =
            Vec::from_iter(boards.games.iter().flat_map(|it| it.game.trace.tables.keys()).collect::<BTreeSet<_>>());
        tables.sort_by_key(|table| boards.reading.tables.contains(table));
        let board = boards.reading.placement;
        let placements = Placement::all().filter(|it| *it == board || *it == Placement { border: (0, 0), ..board });
        let ways: Vec<_> = placements.flat_map(|it| CODINGS.map(|coding| (it, coding))).collect();
        let mut best: Option<(Cost, Self)> = None;
        for (table, are_seen_after) in tables.into_iter().flat_map(|table| [(table, false), (table, true)]) {
            for &(placement, coding) in &ways {
                let mut marks =
                    Self { table: table.clone(), placement, coding, are_seen_after, makers: BTreeSet::new() };
                let marked =
                    Vec::from_iter(moves.iter().map(|(game, right, _, played)| marks.before(game, played, right)));
                for ((game, ..), marked) in moves.iter().zip(&marked) {
                    let is_made = |it: &&Marked| it.seen > game.timeline.start() && it.cells.cells().contains(&true);
                    marks
                        .makers
                        .extend(marked.iter().filter(is_made).map(|it| game.game.trace.visits[it.seen - 1].site));
                }
                let cost = if marks.makers.is_empty() { Cost::MAX } else { cost_of(&marked) };
                if cost <= unmarked && best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, marks));
                }
            }
        }
        best.map(|(_, marks)| marks)
    }

    /// From the statement that clears the marks, or calls the function that makes them, to the one that ends that.
    pub fn making<P: Steps>(&self, game: &Rounds<P>, played: &Played, outline: &Outline) -> Range<Moment> {
        let (trace, start) = (&game.game.trace, played.moments.start);
        let function = |moment: Moment| outline.statements[trace.visits[moment].site].function;
        let until = if self.are_seen_after { played.moments.end } else { played.first_write };
        let Some(last) = (start..until).rfind(|&moment| self.makers.contains(&trace.visits[moment].site)) else {
            return start..start;
        };
        let call = (start..last).rfind(|&moment| function(moment) != function(last));
        let cleared = trace
            .history(&self.table, last)
            .iter()
            .map(|(seen, _)| *seen)
            .find(|&seen| seen > start)
            .map(|seen| seen - 1);
        call.into_iter().chain(cleared).fold(last, Moment::min)..last + 1
    }

    /// The nearest to `right` that the round has, since a program may clear them again before it changes the board.
    pub fn before<P: Steps>(&self, game: &Rounds<P>, played: &Played, right: &Grid<bool>) -> Option<Marked> {
        let until = if self.are_seen_after { played.moments.end } else { played.first_write };
        let history = game.game.trace.history(&self.table, until);
        let (height, width) = game.game.board.size();
        let cell = |table: &Table, at| self.placement.cell(table, at, (height, width));
        let is_blank = |table: &Table| right.positions().all(|at| cell(table, at) == cell(table, (0, 0)));
        let read = |(seen, table): &(Moment, Table)| {
            // A queue or a table of directions is no record of every cell.
            let is_a_record =
                if table.is_sparse() { !is_blank(table) } else { cell(table, (height - 1, width - 1)).is_some() };
            // A search that has marked its corner and got no further has not marked the rest with 0.
            let is_a_mark = |&value: &i32| !is_blank(table) && (value != 0 || cell(table, (0, 0)) == Some(0));
            let marked = cell(table, ALWAYS_MARKED).filter(is_a_mark);
            let cells = || Grid::from_fn(height, width, |at| (self.coding)(cell(table, at), marked));
            is_a_record.then(|| Marked { cells: cells(), seen: *seen })
        };
        let of_round = history.iter().rev().take_while(|(seen, _)| *seen > played.moments.start);
        let misses = |marked: &Marked| right.positions().filter(|&at| right[at] != marked.cells[at]).count();
        let nearest = of_round.filter(|(_, table)| !is_blank(table)).filter_map(read).min_by_key(misses);
        nearest.or_else(|| read(history.last()?))
    }
}

/// The cells whose marks are wrong, where that matters.
pub fn wrong_cells<P: Steps>(
    marking: &Marking<P>,
    before: &Cells,
    marks: &Grid<bool>,
    right: &Grid<bool>,
) -> Vec<Position> {
    right.positions().filter(|&at| right[at] != marks[at] && (marking.matters)(before, at)).collect()
}

fn cost_of_move<P: Steps>(
    marking: &Marking<P>,
    played: &Played,
    marks: &Grid<bool>,
    right: &Grid<bool>,
    expected: &Cells,
) -> Cost {
    let wrong = wrong_cells(marking, played.before, marks, right).len();
    let follows = || (marking.then)(&(marking.with_marks)(played.before, marks)) == *played.after;
    let mattering = || right.positions().filter(|&at| (marking.matters)(played.before, at)).count();
    match (wrong, expected == played.after) {
        (0, true) => 0.0,
        (0, false) => cost::RIGHT_MARKS,
        _ if !follows() => cost::UNUSED_MARKS,
        (_, true) => cost::HARMLESS_MARKS,
        (_, false) => cost::WRONG_MARKS * (1.0 + wrong as Cost / mattering() as Cost),
    }
}
