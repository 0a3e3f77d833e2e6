//! Seeded choices. They are made here from PCG's raw stream, which is stable, so that a seed gives
//! the same boards with every version of every dependency.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::Puzzle;

pub struct Random(Pcg32);

impl Random {
    /// Streams of one seed are unrelated.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let count = (range.end() - range.start() + 1) as u64;
        range.start() + ((u64::from(self.0.next_u32()) * count) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.within(0..=99) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() - 1)]
    }

    /// A board whose sides are in a range.
    pub fn board<P: Puzzle>(&mut self, sides: RangeInclusive<usize>) -> P {
        let height = self.within(sides.clone());
        let width = if P::SQUARE || self.percent(20) { height } else { self.within(sides) };
        P::random(self, (height, width))
    }
}
