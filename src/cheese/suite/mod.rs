//! Boards to test a cheese program with.

pub mod fine_points;

use super::{Board, Cell, words};
use crate::grid::{Position, SIDES, on_border, positions};
use crate::input::{Format, Size};
use crate::puzzle::{About, Clue, Puzzle, Random};

const SHORT: usize = *Board::CONTEST.sides.start();
const LONG: usize = *Board::CONTEST.sides.end();

pub const CLUES: &[Clue<Board>] = &[
    Clue { id: "hole", description: words::HAS_HOLE, about: About::Content, holds: has_hole },
    Clue {
        id: "non-square",
        description: words::IS_OBLONG,
        about: About::Content,
        holds: |board| board.size().0 != board.size().1,
    },
    Clue { id: "long", description: words::IS_LONG, about: About::GameLength, holds: |board| board.solve() > 20 },
    Clue {
        id: "large",
        description: words::IS_LARGE,
        about: About::Size,
        holds: |board| board.size().0.max(board.size().1) >= 16,
    },
];

/// Melting never closes a hole, so the first board tells.
fn has_hole(board: &Board) -> bool {
    board.steps().next().is_some_and(|start| start.board.cells().contains(&Cell::Hole))
}

/// `is_cheese` is asked about every cell, in row-major order, but the border stays empty.
fn board(size: Size, mut is_cheese: impl FnMut(Position) -> bool) -> Board {
    let mut board = Board::blank(size, 0);
    positions(size).for_each(|at| {
        let is_cheese = is_cheese(at);
        if !on_border(at, size) {
            board.set(at, is_cheese);
        }
    });
    board
}

/// How far a cell is from the border.
fn depth((row, column): Position, (height, width): Size) -> usize {
    row.min(column).min(height - 1 - row).min(width - 1 - column)
}

pub fn extremes() -> Vec<(&'static str, Board)> {
    let largest = (LONG, LONG);
    // Walls that leave a gap at alternate ends, inside a frame with one door.
    let in_wall = |(row, column): Position| row % 2 == 1 && column != if row % 4 == 1 { 2 } else { LONG - 3 };
    // Its teeth reach the last row, so the air between them has come along the border.
    let in_comb = |(row, column): Position| row >= LONG - 11 && (row < LONG - 9 || column % 6 != 0);
    vec![
        ("one-cell", board((SHORT, SHORT), |at| at == (2, 2))),
        ("smallest-full-board", board((SHORT, SHORT), |_| true)),
        ("widest", board((SHORT, LONG), |_| true)),
        ("tallest", board((LONG, SHORT), |_| true)),
        ("holes-that-open-late", board((31, 40), |at| !depth(at, (31, 40)).is_multiple_of(3))),
        ("cheese-inside-a-hole", board((15, 13), |at| depth(at, (15, 13)) != 3)),
        ("one-cell-in-the-far-corner", board(largest, |at| at == (LONG - 2, LONG - 2))),
        ("bays-on-the-last-row", board((LONG, 17), in_comb)),
        ("bays-on-the-last-column", board((17, LONG), |(row, column)| in_comb((column, row)))),
        ("most-melted-in-one-hour", board(largest, |(row, _)| row % 2 == 1)),
        ("many-holes", board((41, 41), |(row, column)| (row + column) % 2 == 0)),
        ("largest-hole", board(largest, |at| depth(at, largest) == 1)),
        ("deepest-flood", board(largest, |at| in_wall(at) || (depth(at, largest) == 1 && at != (1, 2)))),
        ("widest-flood", branching()),
        ("most-hours", board(largest, |_| true)),
        ("largest-with-no-cheese", board(largest, |_| false)),
    ]
}

/// Air that forks eight times, as an H-tree does, so that 256 rooms are as far from the door as each other. A flood's
/// front is then many times as wide as on an empty board.
fn branching() -> Board {
    let mut cheese = board((LONG, LONG), |_| true);
    let mut clear = |(top, left): Position, (bottom, right): Position| {
        positions((bottom - top + 1, right - left + 1))
            .for_each(|(row, column)| cheese.set((top + row, left + column), false));
    };
    let mut forks = vec![(49, 49)];
    clear((1, 49), forks[0]);
    for reach in [24, 12, 6, 3] {
        forks.iter().for_each(|&(row, column)| clear((row, column - reach), (row, column + reach)));
        forks = forks.iter().flat_map(|&(row, column)| [(row, column - reach), (row, column + reach)]).collect();
        forks.iter().for_each(|&(row, column)| clear((row - reach, column), (row + reach, column)));
        forks = forks.iter().flat_map(|&(row, column)| [(row - reach, column), (row + reach, column)]).collect();
    }
    // The rooms leave walls of one cell, which soon melt. All passages between them run along every sixth line.
    let (cells, is_between) = (cheese.values(), |(row, column): Position| row % 6 == 1 || column % 6 == 1);
    let is_passage = |at: Position| is_between(at) && cells[at] == 0;
    let is_wall = |at| is_between(at) || SIDES.into_iter().filter_map(|side| cells.next(at, side)).any(is_passage);
    board((LONG, LONG), |at| cells[at] == 1 && is_wall(at))
}

/// Crumbs of some density, and on larger boards rooms and slabs laid over them.
pub fn random(random: &mut Random, size: Size) -> Board {
    let (height, width) = size;
    let density = random.pick(&[25, 45, 55, 65, 65, 75, 75, 85, 95]);
    let mut cheese = board(size, |_| random.percent(density));
    let shapes = if height.min(width) > 7 { random.pick(&[0, 0, 1, 3, 8]) } else { 0 };
    for _ in 0..shapes {
        let shape = (random.within(3..=height - 2), random.within(3..=width - 2));
        let (top, left) = (random.within(1..=height - 1 - shape.0), random.within(1..=width - 1 - shape.1));
        let wall = random.pick(&[0, 1, 1, 2, 3, 5]);
        for (row, column) in positions(shape) {
            cheese.set((top + row, left + column), depth((row, column), shape) < wall);
        }
    }
    cheese
}
