//! The squares to visit in one hour.

use super::changes::Changes;
use super::{SQUARE, Squares, TILE, TOP_ROW};
use crate::grid::{Grid, Position};
use crate::input::Size;
use crate::simd::Sides;

pub struct Agenda {
    due: Grid<Squares>,
    /// The tiles that have any.
    tiles: Vec<Position>,
}

impl Agenda {
    pub fn empty((height, width): Size) -> Self {
        let due = Grid::filled(height.div_ceil(TILE * SQUARE), width.div_ceil(TILE * SQUARE), 0);
        Self { due, tiles: Vec::new() }
    }

    /// Every square of a board of this size.
    pub fn full(size @ (height, width): Size) -> Self {
        let mut agenda = Self::empty(size);
        let on_board = |cells: usize, tile: usize| (cells.div_ceil(SQUARE) - tile * TILE).min(TILE);
        for tile @ (row, column) in agenda.due.positions() {
            let rows = TOP_ROW * ((1 << on_board(height, row)) - 1);
            agenda.wake(tile, rows >> (TILE * (TILE - on_board(width, column))));
        }
        agenda
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Position, Squares)> {
        self.tiles.pop().map(|tile| (tile, std::mem::take(&mut self.due[tile])))
    }

    #[inline(always)]
    pub fn wake(&mut self, tile: Position, squares: Squares) {
        if squares != 0 {
            let due = &mut self.due[tile];
            if *due == 0 {
                self.tiles.push(tile);
            }
            *due |= squares;
        }
    }

    /// Wakes what a tile's changes touch in the tiles around it. The border never changes, so none is off the board.
    #[inline(always)]
    pub fn wake_beside(&mut self, (row, column): Position, changes: Changes) {
        let touched @ Sides { up, down, left, right } = changes.beside_tile();
        if touched.at_least_one() != 0 {
            self.wake((row.wrapping_sub(1), column), up);
            self.wake((row + 1, column), down);
            self.wake((row, column.wrapping_sub(1)), left);
            self.wake((row, column + 1), right);
        }
    }
}
