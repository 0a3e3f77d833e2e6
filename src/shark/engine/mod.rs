//! The score, with every step of a round taken on whole rows of bits.
//!
//! # Layout
//! A word is 32 columns of a row, the leftmost in bit 0. The words of one strip of columns run down
//! the board, and blank words part the strips. A cell is four bits, one in each lane of a row's
//! 128-bit vector, so one operation moves 32 blocks with their colours:
//!
//! ```text
//!            lane 0  lane 1  lane 2  lane 3
//!  empty       0       0       0       0
//!  black       1       0       0       0
//!  rainbow     0       0       0       1      lane 3: a block that falls and joins groups
//!  normal    its colour, in binary     1
//! ```
//!
//! [`motion`] drops and turns these rows. [`search`] spreads them into a plane for each colour, and
//! finds the best group there. Each says why its shortcuts are safe.

mod motion;
mod search;

use fearless_simd::{Level, dispatch, i8x32, prelude::*, u32x4};

use self::search::Search;
use super::Board;
use crate::simd::load;

type Row<S> = u32x4<S>;

/// The lane that tells rainbow and normal blocks from black and empty cells.
const LOOSE: usize = 3;

/// Where a board's words are.
#[derive(Clone, Copy)]
struct Layout {
    side: usize,
    strips: usize,
    /// Words from a strip to the next: the rows, and at least one blank, in whole groups of eight.
    stride: usize,
}

pub fn score(level: Level, board: &Board) -> u64 {
    // One strip is the contest's case. As a constant, it removes all that joins strips.
    match board.blocks.width().div_ceil(32) {
        1 => dispatch!(level, simd => play(simd, board, 1)),
        strips => dispatch!(level, simd => play(simd, board, strips)),
    }
}

#[inline(always)]
fn play<S: Simd>(simd: S, board: &Board, strips: usize) -> u64 {
    let side = board.blocks.width();
    let layout = Layout { side, strips, stride: (side + 1).next_multiple_of(8) };
    let colours = board.blocks.cells().iter().fold(0, |most, &block| block.max(most));
    let mut search = Search::new(layout, colours as usize);
    let mut rows = pack(simd, board, layout);
    let mut turned = vec![Row::splat(simd, 0); rows.len()];
    let mut scratch = vec![[Row::splat(simd, 0); 2]; side];
    let mut score = 0;
    while let Some(size) = search.remove_best_group(simd, layout, &mut rows) {
        score += u64::from(size).pow(2);
        motion::fall(simd, layout, &mut rows, &mut scratch);
        motion::rotate(simd, layout, &rows, &mut turned);
        std::mem::swap(&mut rows, &mut turned);
        motion::fall(simd, layout, &mut rows, &mut scratch);
    }
    score
}

#[inline(always)]
fn pack<S: Simd>(simd: S, board: &Board, Layout { side, strips, stride }: Layout) -> Vec<Row<S>> {
    let blocks = [board.blocks.cells(), &[0; 32]].concat();
    let mut rows = vec![Row::splat(simd, 0); strips * stride];
    for strip in 0..strips {
        let on_board = u32::MAX >> (32 * (strip + 1)).saturating_sub(side);
        for row in 0..side {
            let cells: i8x32<S> = load(simd, &blocks, row * side + 32 * strip);
            let black = cells.simd_lt(0).to_bitmask() as u32;
            let ones = (cells & 1).simd_eq(1).to_bitmask() as u32;
            let twos = (cells & 2).simd_eq(2).to_bitmask() as u32;
            let fours = (cells & 4).simd_eq(4).to_bitmask() as u32;
            rows[strip * stride + row] =
                Row::simd_from(simd, [ones, twos & !black, fours & !black, !black]) & on_board;
        }
    }
    rows
}

/// Swaps lanes for vectors: lane `i` of vector `j` becomes lane `j` of vector `i`.
#[inline(always)]
fn transpose<S: Simd>([a, b, c, d]: [Row<S>; 4]) -> [Row<S>; 4] {
    let ((ac_low, ac_high), (bd_low, bd_high)) = (a.interleave(c), b.interleave(d));
    let ((first, second), (third, fourth)) =
        (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
    [first, second, third, fourth]
}
