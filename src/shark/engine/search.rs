//! Finding the best group while measuring few.
//!
//! Each colour gets a plane of its blocks and all rainbows, so a group is a connected patch of one
//! plane. Counting sides, for all cells at once, then shows where large patches can be. Call a block
//! with two or more neighbours a joint. A patch has
//! - three blocks or more only if it has a joint,
//! - four or more only if a joint is next to another or has three neighbours,
//! - five or more only if a joint is next to two others or has three neighbours.
//!
//! So patches are flooded from those seeds, for five first, and the search ends at the first size
//! that some group reaches: whatever was not flooded is smaller.

use fearless_simd::{prelude::*, u32x8, u64x4};

use super::{Layout, Row, transpose};
use crate::simd::{Sides, load, store};

/// A flood works on this many rows at a time, in registers.
const WINDOW: usize = 8;

type Window<S> = u32x8<S>;

/// Size, rainbows, and the standard block's row and column: the greatest wins.
type Rank = (u32, u32, usize, usize);

pub struct Search {
    colours: usize,
    /// Blank words before the first plane and after the last.
    margin: usize,
    /// Words from a colour's plane to the next.
    plane: usize,
    /// A plane for each colour. A flood takes its patch out.
    members: Vec<u32>,
    joints: Vec<u32>,
    seeds: Vec<u32>,
    /// One plane.
    rainbows: Vec<u32>,
    /// Rows that the flood under way has yet to enter, and by which cells.
    frontier: Vec<(usize, u32)>,
    /// The windows of the patch being flooded, and of the best group, by their places in a plane.
    patch: Vec<(usize, [u32; WINDOW])>,
    best: Vec<(usize, [u32; WINDOW])>,
    rank: Rank,
}

impl Search {
    #[inline(always)]
    pub fn new(layout: Layout, colours: usize) -> Self {
        // A blank strip keeps the last columns of one colour from the first of the next.
        let plane = (layout.strips + usize::from(layout.strips > 1)) * layout.stride;
        let margin = layout.stride + 16;
        let words = vec![0; colours * plane + 2 * margin];
        Self {
            colours,
            margin,
            plane,
            joints: words.clone(),
            seeds: words.clone(),
            members: words,
            rainbows: vec![0; plane + 2 * margin],
            frontier: Vec::new(),
            patch: Vec::new(),
            best: Vec::new(),
            rank: Rank::default(),
        }
    }

    /// Empties the cells of the best group, and returns its size.
    #[inline(always)]
    pub fn remove_best_group<S: Simd>(
        &mut self,
        simd: S,
        layout: Layout,
        rows: &mut [Row<S>],
    ) -> Option<u32> {
        let any_rainbow = self.spread(simd, rows);
        self.rank = Rank::default();
        let found = self.reaches::<S, 5>(simd, layout, any_rainbow)
            || self.reaches::<S, 4>(simd, layout, any_rainbow)
            || self.reaches::<S, 3>(simd, layout, any_rainbow)
            || self.reaches::<S, 2>(simd, layout, any_rainbow);
        for (top, window) in &self.best {
            for (offset, &blocks) in window.iter().enumerate() {
                if let Some(row) = rows.get_mut((top + offset).wrapping_sub(self.margin)) {
                    *row &= !blocks;
                }
            }
        }
        found.then_some(self.rank.0)
    }

    /// Fills the planes from the board, and says whether it has a rainbow.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, rows: &[Row<S>]) -> bool {
        let mut any_rainbow = Row::splat(simd, 0);
        for (index, &four) in rows.as_chunks::<4>().0.iter().enumerate() {
            let at = self.margin + 4 * index;
            let [ones, twos, fours, loose] = transpose(four);
            let rainbows = loose & !(ones | twos | fours);
            store(rainbows, &mut self.rainbows, at);
            any_rainbow |= rainbows;
            let digits = [[!ones, ones & loose], [!twos, twos], [!fours, fours]];
            for colour in 1..8 {
                if colour <= self.colours {
                    let blocks =
                        digits[0][colour & 1] & digits[1][colour >> 1 & 1] & digits[2][colour >> 2];
                    store(blocks | rainbows, &mut self.members, at + (colour - 1) * self.plane);
                }
            }
        }
        any_rainbow.simd_eq(0).any_false()
    }

    /// Floods every patch that may have `SIZE` blocks, and says whether a group has that many.
    #[inline(always)]
    fn reaches<S: Simd, const SIZE: u32>(
        &mut self,
        simd: S,
        layout: Layout,
        any_rainbow: bool,
    ) -> bool {
        let across = (layout.strips > 1).then_some(layout.stride);
        let (first, end) = (self.margin, self.margin + self.colours * self.plane);
        if SIZE == 5 {
            for at in (first..end).step_by(S::u32s::LEN) {
                let members: S::u32s = load(simd, &self.members, at);
                let sides = Sides::<S::u32s>::load(simd, &self.members, at, across);
                store(members & sides.at_least_two(), &mut self.joints, at);
                store(sides.at_least_three(), &mut self.seeds, at);
            }
        }
        for base in (first..end).step_by(64).rev() {
            let mut seeded = 0;
            for at in (base..end.min(base + 64)).step_by(S::u32s::LEN) {
                let members: S::u32s = load(simd, &self.members, at);
                let joints: S::u32s = load(simd, &self.joints, at);
                let next_joints = Sides::<S::u32s>::load(simd, &self.joints, at, across);
                let seeds = match SIZE {
                    5 => {
                        joints
                            & (next_joints.at_least_two()
                                | load::<S, S::u32s>(simd, &self.seeds, at))
                    }
                    4 => members & joints & next_joints.at_least_one(),
                    3 => members & joints,
                    _ => {
                        members
                            & Sides::<S::u32s>::load(simd, &self.members, at, across).at_least_one()
                    }
                };
                store(seeds, &mut self.seeds, at);
                seeded |= seeds.simd_ne(0).to_bitmask() << (at - base);
            }
            while seeded != 0 {
                let at = base + seeded.ilog2() as usize;
                seeded ^= 1 << seeded.ilog2();
                let place = (at - first) as u32 % self.plane as u32;
                // Below five, sizes are equal. Without rainbows the lowest standard block wins, and
                // a group's standard block is never below its seed.
                let row = if across.is_some() { place % layout.stride as u32 } else { place };
                if SIZE < 5 && !any_rainbow && self.rank.0 == SIZE && (row as usize) < self.rank.2 {
                    continue;
                }
                while let seeds @ 1.. = self.seeds[at] & self.members[at] {
                    self.measure(simd, layout, at, 1 << seeds.ilog2(), at - first - place as usize);
                }
            }
        }
        self.rank.0 >= SIZE
    }

    /// Floods the patch around a seed in the plane that starts at `plane`, and keeps it if it leads.
    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, layout: Layout, at: usize, seed: u32, plane: usize) {
        self.patch.clear();
        let mut size = 0;
        let mut entry = Some((at, seed));
        while let Some((at, seed)) = entry {
            let top = at - WINDOW / 2;
            let members: Window<S> = load(simd, &self.members, top);
            let blocks =
                flood(Window::simd_from(simd, [0, 0, 0, 0, seed, 0, 0, 0]) & members, members);
            store(members ^ blocks, &mut self.members, top);
            size += count(blocks);
            self.patch.push((top - plane, *blocks));
            self.enter(top - 1, blocks[0]);
            self.enter(top + WINDOW, blocks[WINDOW - 1]);
            if layout.strips > 1 && (blocks & 0x8000_0001).simd_eq(0).any_false() {
                for row in 0..WINDOW {
                    self.enter(top + row - layout.stride, blocks[row] << 31);
                    self.enter(top + row + layout.stride, blocks[row] >> 31);
                }
            }
            entry = self.frontier.pop();
        }
        if size >= self.rank.0
            && let Some(rank) = self.rank_patch(simd, layout, size).filter(|&rank| rank > self.rank)
        {
            self.rank = rank;
            std::mem::swap(&mut self.best, &mut self.patch);
        }
    }

    #[inline(always)]
    fn enter(&mut self, at: usize, cells: u32) {
        if cells & self.members[at] != 0 {
            self.frontier.push((at, cells));
        }
    }

    /// `None` for a patch of rainbows alone, which is no group.
    #[inline(always)]
    fn rank_patch<S: Simd>(&self, simd: S, layout: Layout, size: u32) -> Option<Rank> {
        let mut rainbows = size;
        let mut standard = (usize::MAX, 0);
        for &(top, blocks) in &self.patch {
            let normal =
                Window::simd_from(simd, blocks) & !load::<S, Window<S>>(simd, &self.rainbows, top);
            rainbows -= count(normal);
            let offset = normal.simd_ne(0).to_bitmask().trailing_zeros() as usize;
            if let Some(word) = normal.get(offset) {
                let place = top + offset - self.margin;
                let (strip, row) = if layout.strips > 1 {
                    (place / layout.stride, place % layout.stride)
                } else {
                    (0, place)
                };
                standard = standard.min((row, 32 * strip + word.trailing_zeros() as usize));
            }
        }
        (rainbows < size).then_some((size, rainbows, standard.0, standard.1))
    }
}

/// The members of a window that are joined to `blocks` within it.
#[inline(always)]
fn flood<S: Simd>(blocks: Window<S>, members: Window<S>) -> Window<S> {
    // In halves, because moving a row across a 256-bit vector is slow on older processors.
    let ((mut upper, mut lower), (upper_members, lower_members)) =
        (blocks.split(), members.split());
    let none = Row::splat(blocks.token(), 0);
    loop {
        let mut grown = none;
        for _ in 0..4 {
            let (was_upper, was_lower) = (upper, lower);
            upper = grow(upper, none.slide::<3>(upper) | upper.slide::<1>(lower), upper_members);
            lower =
                grow(lower, was_upper.slide::<3>(lower) | lower.slide::<1>(none), lower_members);
            grown = (upper ^ was_upper) | (lower ^ was_lower);
        }
        if grown.simd_eq(0).all_true() {
            return upper.combine(lower);
        }
    }
}

#[inline(always)]
fn grow<S: Simd>(blocks: Row<S>, above_or_below: Row<S>, members: Row<S>) -> Row<S> {
    // Adding a bit to a run of members carries to the run's end, which floods rightwards at once.
    (((members + blocks) ^ members) | (blocks | blocks >> 1) | above_or_below) & members
}

#[inline(always)]
fn count<S: Simd>(window: Window<S>) -> u32 {
    let [a, b, c, d] = *window.bitcast::<u64x4<S>>();
    a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
}
