//! The score, with each step of a round taken on all cells at once.
//!
//! # Layout
//! A plane has a bit for each cell, and the blocks that can move are four planes:
//!
//! ```text
//!            ones  twos  fours  loose
//!  empty       0     0     0      0       so is black, which only gravity knows of
//!  rainbow     0     0     0      1
//!  normal   its colour, in binary 1
//! ```
//!
//! The algorithm is written once, over [`Plane`]. A contest board's plane is [`Packed`] into one
//! 512-bit vector, and stays in registers. A larger board's is [`Strips`] of words in memory.
//!
//! # Why the shortcuts are safe
//! - The board is never rotated. Turning it counter-clockwise brings its left edge to the bottom,
//!   so the same happens if gravity turns instead, and the order of the tie-break with it.
//! - [`gravity`] drops all blocks together, by one binary digit of their distances at a time.
//! - [`search`] measures only the groups that could be the largest.
//!
//! Those two give their reasons.

mod gravity;
mod packed;
mod plane;
mod search;
mod strips;

use fearless_simd::{Level, dispatch, i8x32, prelude::*};

use self::gravity::Gravity;
use self::packed::Packed;
use self::plane::{Plane, Side, View};
use self::search::Search;
use self::strips::Strips;
use super::Board;
use crate::simd::load;

/// The blocks that fall and join groups.
struct Blocks<P> {
    /// The ones, twos and fours of the colour, which is 0 for a rainbow.
    colour: [P; 3],
    loose: P,
}

pub fn score(level: Level, board: &Board) -> u64 {
    match board.blocks.width() {
        ..=packed::MAX_SIDE => dispatch!(level, simd => play(simd, board, Packed::blank(simd))),
        size => dispatch!(level, simd => play(simd, board, Strips::blank(simd, size))),
    }
}

#[inline(always)]
fn play<S: Simd, P: Plane>(simd: S, board: &Board, blank: P) -> u64 {
    let size = board.blocks.width();
    let colours = board.blocks.cells().iter().fold(0, |most, &block| block.max(most));
    let mut blocks = pack(simd, board, &blank);
    let mut gravity = Gravity::new(&blocks.loose);
    let mut search = Search::new(blank, colours as usize);

    let mut view = View { size, down: Side::Down };
    let mut score = 0;
    while let Some(removed) = search.remove_best_group(&mut blocks, view) {
        score += u64::from(removed).pow(2);
        for down in [view.down, view.down.clockwise()] {
            gravity.fall(&mut blocks, down);
            view.down = down;
        }
    }
    score
}

#[inline(always)]
fn pack<S: Simd, P: Plane>(simd: S, board: &Board, blank: &P) -> Blocks<P> {
    let size = board.blocks.width();
    let cells = [board.blocks.cells(), &[0; 32]].concat();
    let mut blocks = Blocks { colour: [blank.clone(), blank.clone(), blank.clone()], loose: blank.clone() };
    for row in 0..size {
        for column in (0..size).step_by(32) {
            let cells: i8x32<S> = load(simd, &cells, row * size + column);
            let loose = cells.simd_ge(0).to_bitmask() as u32 & u32::MAX >> (column + 32).saturating_sub(size);
            blocks.loose.insert((row, column), loose);
            for (plane, digit) in blocks.colour.iter_mut().zip([1, 2, 4]) {
                plane.insert((row, column), (cells & digit).simd_eq(digit).to_bitmask() as u32 & loose);
            }
        }
    }
    blocks
}
