//! A contest board's plane, in one 512-bit vector.
//!
//! A 64-bit lane holds three rows of 21 bits, the leftmost cell lowest and the last bit blank.
//!
//! ```text
//!            bits 0-20   21-41    42-62
//!  lane 0    row 0       row 8    row 16
//!  lane 1    row 2       row 10   row 18
//!  lane 2    row 4       row 12
//!  lane 3    row 6       row 14
//!  lane 4-7  the odd rows, likewise
//! ```
//!
//! So a move along the rows, or by 8 or 16 of them, is one shift. A move by one row swaps the
//! halves and rotates only one of them, which matters where a vector is really two or four.

use fearless_simd::{prelude::*, u64x8};

use super::plane::{Links, Plane, Rows, Side, View};
use crate::grid::Position;
use crate::simd::load;

pub const MAX_SIDE: usize = 20;

const LANES: usize = 8;
const ROW_BITS: u32 = MAX_SIDE as u32 + 1;
const ROW: u64 = (1 << ROW_BITS) - 1;

#[derive(Clone, Copy)]
pub struct Packed<S: Simd>(u64x8<S>);

/// The lane of a row, and the bit at which it starts.
#[inline(always)]
fn place(row: usize) -> (usize, u32) {
    (row % 2 * 4 + row % LANES / 2, ROW_BITS * (row / LANES) as u32)
}

impl<S: Simd> Packed<S> {
    #[inline(always)]
    pub fn blank(simd: S) -> Self {
        Self(u64x8::splat(simd, 0))
    }

    /// Which rows have a cell in these columns.
    #[inline(always)]
    fn rows(self, columns: u64) -> u64 {
        let mut rows = 0;
        for third in 0..3 {
            rows |= (self.0 & columns << (ROW_BITS * third)).simd_ne(0).to_bitmask() << (LANES as u32 * third);
        }
        // Two swaps deal each byte's even and odd rows back into order.
        for (distance, lower) in [(2, 0x0c0c0c), (1, 0x222222)] {
            let swapped = (rows ^ rows >> distance) & lower;
            rows ^= swapped | swapped << distance;
        }
        rows
    }

    /// The last cell in row-major order, if the board were turned to have `down` at the bottom.
    #[inline(always)]
    fn last(self, down: Side) -> Position {
        // The `| 1` changes no answer, and spares a test for zero.
        let end = |bits: u64, highest: bool| if highest { (bits | 1).ilog2() } else { bits.trailing_zeros() } as usize;
        if let Side::Down | Side::Up = down {
            let row = end(self.rows(ROW), down == Side::Down);
            let (lane, start) = place(row);
            (row, end(self.0[lane] >> start & ROW, down == Side::Down))
        } else {
            let lane = self.0.iter().fold(0, |all, lane| all | lane);
            let column = end((lane | lane >> ROW_BITS | lane >> (2 * ROW_BITS)) & ROW, down == Side::Right);
            (end(self.rows(1 << column), down == Side::Left), column)
        }
    }
}

impl<S: Simd> Rows<S> for u64x8<S> {
    #[inline(always)]
    fn up(self) -> Self {
        Packed(self).towards(0, Side::Down, 1)
    }

    #[inline(always)]
    fn down(self) -> Self {
        Packed(self).towards(0, Side::Up, 1)
    }

    #[inline(always)]
    fn any(self) -> bool {
        let (low, high) = self.split();
        (low | high).simd_eq(0).any_false()
    }
}

#[inline(always)]
fn only_lane<S: Simd>(bits: u64x8<S>, lane: usize) -> u64x8<S> {
    // A mask loaded from an offset is ready sooner than one made by comparing.
    static MIDDLE: [u64; 2 * LANES] = [0, 0, 0, 0, 0, 0, 0, !0, 0, 0, 0, 0, 0, 0, 0, 0];
    bits & load::<S, u64x8<S>>(bits.simd, &MIDDLE, LANES - 1 - lane)
}

#[inline(always)]
fn count<S: Simd>(bits: u64x8<S>) -> u32 {
    bits.count_ones().reduce_sum() as u32
}

impl<S: Simd> Plane for Packed<S> {
    type Bits = u64x8<S>;
    type Seed = u64x8<S>;
    type Patch = u64x8<S>;

    const DIGITS: usize = 5;

    #[inline(always)]
    fn insert(&mut self, (row, _): Position, bits: u32) {
        let (lane, start) = place(row);
        self.0[lane] |= u64::from(bits) << start;
    }

    #[inline(always)]
    fn here(&self, _: usize) -> u64x8<S> {
        self.0
    }

    #[inline(always)]
    fn towards(&self, _: usize, side: Side, distance: usize) -> u64x8<S> {
        let (rows, thirds) = (self.0, (distance / LANES) as u32);
        let (even, odd) = rows.split();
        // A lane that goes round the end holds rows eight away from those wanted.
        let wrapped = |lanes: [u64; LANES]| u64x8::simd_from(rows.simd, lanes.map(|wraps| wraps * u64::from(ROW_BITS)));
        match (side, distance) {
            (Side::Left, _) => rows << distance as u32,
            (Side::Right, _) => rows >> distance as u32,
            (Side::Up, 1) => odd.slide::<3>(odd).combine(even) << wrapped([1, 0, 0, 0, 0, 0, 0, 0]),
            (Side::Up, 2) => even.slide::<3>(even).combine(odd.slide::<3>(odd)) << wrapped([1, 0, 0, 0, 1, 0, 0, 0]),
            (Side::Up, 4) => even.slide::<2>(even).combine(odd.slide::<2>(odd)) << wrapped([1, 1, 0, 0, 1, 1, 0, 0]),
            (Side::Up, _) => rows << (ROW_BITS * thirds),
            (Side::Down, 1) => odd.combine(even.slide::<1>(even)) >> wrapped([0, 0, 0, 0, 0, 0, 0, 1]),
            (Side::Down, 2) => even.slide::<1>(even).combine(odd.slide::<1>(odd)) >> wrapped([0, 0, 0, 1, 0, 0, 0, 1]),
            (Side::Down, 4) => even.slide::<2>(even).combine(odd.slide::<2>(odd)) >> wrapped([0, 0, 1, 1, 0, 0, 1, 1]),
            (Side::Down, _) => rows >> (ROW_BITS * thirds),
        }
    }

    #[inline(always)]
    fn set(&mut self, _: Side, bits: impl Fn(&Self, usize) -> u64x8<S>) {
        self.0 = bits(self, 0);
    }

    #[inline(always)]
    fn any(&self, bits: impl Fn(usize) -> u64x8<S>) -> bool {
        bits(0).any()
    }

    #[inline(always)]
    fn next_seed(&mut self, view: View, floor: Option<Position>, _: &mut usize) -> Option<u64x8<S>> {
        let lane = self.0.simd_ne(0).to_bitmask().checked_ilog2()? as usize;
        let lowest_cells = self.0 & !(self.0 - 1);
        let Some(floor) = floor else { return Some(only_lane(lowest_cells, lane)) };
        let (row, column) = self.last(view.down);
        let (lane, start) = place(row);
        (view.of((row, column)) >= floor).then_some(only_lane(u64x8::splat(self.0.simd, 1 << start << column), lane))
    }

    #[inline(always)]
    fn patch(&self) -> u64x8<S> {
        self.0
    }

    #[inline(always)]
    fn flood(&mut self, seed: u64x8<S>, Links { right, down }: &Links<Self>, patch: &mut u64x8<S>) -> u32 {
        let cells = seed.flood(right.0, down.0);
        self.0 &= !cells;
        *patch = cells;
        count(cells)
    }

    #[inline(always)]
    fn split(&self, patch: &u64x8<S>, view: View) -> (u32, Option<Position>) {
        let others = Self(*patch & !self.0);
        if !others.0.any() {
            return (0, None);
        }
        (count(*patch & self.0), Some(view.of(others.last(view.down.opposite()))))
    }

    #[inline(always)]
    fn erase(&mut self, patch: &u64x8<S>) {
        self.0 &= !*patch;
    }
}
