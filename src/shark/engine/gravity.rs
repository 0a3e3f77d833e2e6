//! Dropping all blocks together.
//!
//! A block falls as many cells as there are gaps between it and the black block or floor beneath.
//! That count is taken one binary digit at a time: blocks over an odd number of gaps drop one cell,
//! every other gap is forgotten, blocks over an odd number of the rest drop two, and so on. A block
//! that has dropped by the low digits of its count has passed no more gaps than that, so the high
//! digits are the same where it now is, and no two blocks ever meet.

use super::Blocks;
use super::plane::{Plane, Side, any, set};

pub struct Gravity<P> {
    /// The cells that are not black.
    open: P,
    /// For each side, the cells with a clear way of 1, 2, 4… cells towards it, while there are any.
    clear: [Vec<P>; 4],
    gaps: P,
    odd: P,
}

impl<P: Plane> Gravity<P> {
    #[inline(always)]
    pub fn new(open: &P) -> Self {
        let mut clear = Side::ALL.map(|_| Vec::with_capacity(P::DIGITS));
        for (clear, side) in clear.iter_mut().zip(Side::ALL) {
            let mut way = open.clone();
            set!(way, side, |way, at| way.here(at) & way.towards(at, side, 1));
            while any!(way, |at| way.here(at)) {
                let distance = 1 << clear.len();
                clear.push(way.clone());
                set!(way, side, |way, at| way.here(at) & way.towards(at, side, distance));
            }
        }
        Self { open: open.clone(), clear, gaps: open.clone(), odd: open.clone() }
    }

    #[inline(always)]
    pub fn fall(&mut self, blocks: &mut Blocks<P>, down: Side) {
        // As a constant, a side picks its shifts when compiled.
        match down {
            Side::Down => self.fall_towards(blocks, Side::Down),
            Side::Left => self.fall_towards(blocks, Side::Left),
            Side::Up => self.fall_towards(blocks, Side::Up),
            Side::Right => self.fall_towards(blocks, Side::Right),
        }
    }

    #[inline(always)]
    fn fall_towards(&mut self, Blocks { colour: [ones, twos, fours], loose }: &mut Blocks<P>, down: Side) {
        let Self { open, clear, gaps, odd } = self;
        let (clear, up) = (&clear[down as usize], down.opposite());
        let Some(can_move) = clear.first() else { return };
        set!(gaps, down, |_, at| open.here(at) & !loose.here(at));
        for digit in 0..P::DIGITS {
            if !any!(loose, |at| loose.here(at) & can_move.here(at) & !loose.towards(at, down, 1)) {
                return;
            }
            set!(odd, down, |_, at| gaps.here(at) ^ (gaps.towards(at, down, 1) & can_move.here(at)));
            for step in 1..P::DIGITS {
                let Some(clear) = clear.get(step) else { break };
                set!(odd, down, |odd, at| odd.here(at) ^ (odd.towards(at, down, 1 << step) & clear.here(at)));
            }
            set!(gaps, down, |gaps, at| gaps.here(at) & !odd.here(at));
            for plane in [&mut *ones, twos, fours, loose] {
                set!(plane, up, |plane, at| {
                    (plane.here(at) & !odd.here(at))
                        | (plane.towards(at, up, 1 << digit) & odd.towards(at, up, 1 << digit))
                });
            }
        }
    }
}
