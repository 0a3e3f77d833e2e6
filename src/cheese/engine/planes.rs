//! The cells, as planes of bits.
//!
//! A word is 16 columns of a row, the leftmost in bit 0. The words of one strip of columns run down the board, and
//! each 16 of them are a square:
//!
//! ```text
//!              margin   cols 0-15   cols 16-31   margin
//!  rows 0-15     0          2           4          6
//!  rows 16-31    1          3           5          7
//! ```
//!
//! So every neighbour is a plain load: a word before or after for up and down, and a shift with a bit from the next
//! strip for left and right. The border is air, so it does not matter what a load finds beyond it.

use std::num::NonZero;
use std::ops::Range;

use fearless_simd::{prelude::*, u16x16};

use super::changes::{Changes, Tally};
use super::flood::{any, flood};
use super::{Board, SQUARE, Squares, TILE};
use crate::grid::Position;
use crate::input::Format;
use crate::simd::{Sides, load, store};

pub struct Planes<'a> {
    /// As it was at the start. What is left of it is `solid & cheese`, and the holes are `solid & !cheese`.
    cheese: &'a [u16],
    /// All that is not outside air.
    solid: &'a mut [u16],
    /// The same an hour later, so that melting is simultaneous. A square that is not visited is the same in both,
    /// because every change to a square is followed by a visit to it.
    later: &'a mut [u16],
    /// The words in a strip.
    strip: u16,
    /// The words from a tile's first square to each of the others.
    offsets: [u32; TILE * TILE],
}

impl<'a> Planes<'a> {
    #[inline(always)]
    pub fn new(board: &Board, memory: &'a mut Vec<u16>) -> Self {
        let (height, width) = board.size();
        // An odd number of squares, so that strips never all fall in the same sets of the cache.
        let strip = height.next_multiple_of(SQUARE) | SQUARE;
        let words = (2 * board.words.width() + 2) * strip;

        // Three planes, the first starting on a cache line.
        *memory = vec![0; 3 * words + 2 * SQUARE];
        let aligned = memory.as_ptr().align_offset(64).min(2 * SQUARE);
        let (cheese, rest) = memory[aligned..].split_at_mut(words);
        let (solid, later) = rest[..2 * words].split_at_mut(words);

        for (row, words) in board.words.rows().enumerate() {
            for (strips, &word) in cheese[strip..].chunks_exact_mut(2 * strip).zip(words) {
                (strips[row], strips[strip + row]) = (word as u16, (word >> SQUARE) as u16);
            }
        }
        // Only the border is air as yet. The first hour floods in from it.
        for (words, first) in solid[strip..].chunks_exact_mut(strip).zip((0..width).step_by(SQUARE)) {
            let before_last = (1_u32 << (width - 1 - first).min(SQUARE)) - 1;
            words[..height - 1].fill(before_last as u16 & !u16::from(first == 0));
            words[0] = 0;
        }
        let offsets = std::array::from_fn(|index| (index / TILE * strip + index % TILE * SQUARE) as u32);
        Self { cheese, solid, later, strip: strip as u16, offsets }
    }

    /// Melts some squares of a tile into the next hour. Returns those in which air touches a hole.
    #[inline(always)]
    pub fn melt<S: Simd>(&mut self, simd: S, tile: Position, squares: Squares, melted: &mut Changes) -> Squares {
        let (mut tally, mut opened) = (Tally::new(simd), 0);
        for (bit, index) in each(squares) {
            let window = self.window(tile, index);
            let square = self.square(simd, window.clone());
            let melting = square.solid & square.cheese & !square.covered.at_least_three();
            store(square.solid ^ melting, &mut self.later[window], self.strip.into());
            tally.note(bit, melting);
            opened |= if any(square.open_holes()) { bit } else { 0 };
        }
        melted.add(tally);
        opened
    }

    /// Lets the air into the open holes of some squares of a tile, as far as it gets within each.
    #[inline(always)]
    pub fn flood<S: Simd>(&mut self, simd: S, tile: Position, squares: Squares) -> Changes {
        let (mut tally, mut changes) = (Tally::new(simd), Changes::NONE);
        for (bit, index) in each(squares) {
            let window = self.window(tile, index);
            let square = self.square(simd, window.clone());
            let flooded = flood(square.open_holes(), square.holes());
            store(square.solid ^ flooded, &mut self.solid[window], self.strip.into());
            tally.note(bit, flooded);
        }
        changes.add(tally);
        changes
    }

    pub fn end_hour(&mut self) {
        std::mem::swap(&mut self.solid, &mut self.later);
    }

    /// The words from the square on the left of this one to that on its right, so that one bounds check serves all.
    #[inline(always)]
    fn window(&self, (row, column): Position, index: usize) -> Range<usize> {
        let strip = usize::from(self.strip);
        let start = ((column * TILE * strip + row * TILE * SQUARE) as u32 + self.offsets[index]) as usize;
        start..start + 2 * strip + SQUARE
    }

    #[inline(always)]
    fn square<S: Simd>(&self, simd: S, window: Range<usize>) -> Square<S> {
        let (strip, cheese, solid) = (self.strip.into(), &self.cheese[window.clone()], &self.solid[window]);
        let words = |at| load::<S, u16x16<S>>(simd, solid, at);
        let covered = Sides {
            up: words(strip - 1),
            down: words(strip + 1),
            left: words(strip) << 1 | words(0) >> 15,
            right: words(strip) >> 1 | words(2 * strip) << 15,
        };
        Square { solid: words(strip), cheese: load(simd, cheese, strip), covered }
    }
}

struct Square<S: Simd> {
    solid: u16x16<S>,
    cheese: u16x16<S>,
    /// The sides on which each cell has no air.
    covered: Sides<u16x16<S>>,
}

impl<S: Simd> Square<S> {
    #[inline(always)]
    fn holes(&self) -> u16x16<S> {
        self.solid & !self.cheese
    }

    #[inline(always)]
    fn open_holes(&self) -> u16x16<S> {
        let Sides { up, down, left, right } = self.covered;
        self.holes() & !((up & down) & (left & right))
    }
}

/// Each square as a set of one, and as its index.
#[inline(always)]
fn each(mut squares: Squares) -> impl Iterator<Item = (Squares, usize)> {
    std::iter::from_fn(move || {
        let index = NonZero::new(squares)?.trailing_zeros() as usize;
        let first = squares & squares.wrapping_neg();
        squares &= squares - 1;
        Some((first, index))
    })
}
