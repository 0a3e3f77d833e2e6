//! How far air gets within one square.
//!
//! Moving rows from one half of a vector to the other is slow, so most moves stay within their half.

use fearless_simd::{prelude::*, u16x16, u64x4};

const HALF: usize = super::SQUARE / 2;

/// The holes that are joined to `flooded` within the square.
#[inline(always)]
pub fn flood<S: Simd>(mut flooded: u16x16<S>, holes: u16x16<S>) -> u16x16<S> {
    // Most holes are small, and a step fills them. Only the rest are worth the jumps.
    if two_steps_end(&mut flooded, holes) {
        return flooded;
    }
    let two = Clear { right: holes, below: holes }.further::<1>().further::<1>();
    let four = two.further::<2>();
    loop {
        flooded = two.jump::<2, { HALF - 2 }>(flooded);
        flooded = four.jump::<4, { HALF - 4 }>(flooded);
        if two_steps_end(&mut flooded, holes) {
            return flooded;
        }
    }
}

/// Floods two steps further, and says whether the second found nothing left to flood.
#[inline(always)]
fn two_steps_end<S: Simd>(flooded: &mut u16x16<S>, holes: u16x16<S>) -> bool {
    let near = step(*flooded, up::<S, 1>(*flooded) | down::<S, { HALF - 1 }>(*flooded), holes);
    *flooded = step(near, near.shift_elements_left::<1>(0) | near.shift_elements_right::<1>(0), holes);
    !any(*flooded ^ near)
}

#[inline(always)]
fn step<S: Simd>(flooded: u16x16<S>, up_and_down: u16x16<S>, holes: u16x16<S>) -> u16x16<S> {
    // Adding a bit to a run of holes carries to the run's end, which floods it rightwards at once.
    let rightwards = (holes + flooded) ^ holes;
    (flooded | flooded >> 1 | rightwards | up_and_down) & holes
}

/// The holes that have only holes for some distance in a straight line.
#[derive(Clone, Copy)]
struct Clear<S: Simd> {
    right: u16x16<S>,
    below: u16x16<S>,
}

impl<S: Simd> Clear<S> {
    /// `BY` may be at most one more than the distance so far.
    #[inline(always)]
    fn further<const BY: usize>(self) -> Self {
        Self { right: self.right & self.right >> BY as u32, below: self.below & up::<S, BY>(self.below) }
    }

    /// Floods that distance leftwards, up and down. The steps fill in what is jumped over.
    #[inline(always)]
    fn jump<const BY: usize, const STAYING: usize>(self, flooded: u16x16<S>) -> u16x16<S> {
        let (leftwards, upwards) = (flooded >> BY as u32 & self.right, up::<S, BY>(flooded) & self.below);
        flooded | leftwards | upwards | down::<S, STAYING>(flooded & self.below)
    }
}

#[inline(always)]
fn up<S: Simd, const BY: usize>(rows: u16x16<S>) -> u16x16<S> {
    rows.slide_within_blocks::<BY>(0)
}

/// The library counts the rows that stay in their half, not those that are moved out.
#[inline(always)]
fn down<S: Simd, const STAYING: usize>(rows: u16x16<S>) -> u16x16<S> {
    u16x16::splat(rows.simd, 0).slide_within_blocks::<STAYING>(rows)
}

#[inline(always)]
pub fn any<S: Simd>(cells: u16x16<S>) -> bool {
    cells.bitcast::<u64x4<S>>().simd_eq(0).any_false()
}
