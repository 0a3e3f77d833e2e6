//! A shark board, and how it is written.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use fearless_simd::{prelude::*, u8x16};

use super::model::{Game, Rules, Step};
use crate::grid::Grid;
use crate::input::{Format, Size};
use crate::simd;

/// As many as fit the engine's three colour planes, with 0 for rainbow.
pub(super) const MAX_COLOUR: i8 = 7;

/// A square of blocks, from 1 to 256 a side: -1 is black, 0 is rainbow, and 1 to 7 are colours.
///
/// Two boards are equal if they print alike: the same blocks, and the same M once it is raised to the highest colour.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) blocks: Grid<i8>,
    /// The M that was given. [`Format::header`] raises it to the highest colour, which spares the reader a pass.
    colours: i8,
}

crate::puzzle::board_api!(Board);

impl Board {
    /// The score at the end of the game.
    pub fn solve(&self) -> u64 {
        super::engine::score(simd::level(), self)
    }

    /// The start, then each round's removal, fall, rotation and second fall. Steps are played as
    /// they are asked for, and each takes time in proportion to the number of cells.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        Game::new(self, Rules::default())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.blocks == other.blocks && self.header() == other.header()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.blocks.hash(state);
    }
}

impl Format for Board {
    const VALUES: RangeInclusive<i8> = -1..=MAX_COLOUR;
    const MAX_SIDE: usize = 256;
    const SQUARE: bool = true;
    const EMPTY_BORDER: bool = false;

    fn blank((side, _): Size, colours: i64) -> Self {
        Self { blocks: Grid::filled(side, side, 0), colours: colours.clamp(1, MAX_COLOUR.into()) as i8 }
    }

    fn header(&self) -> [usize; 2] {
        let colours = self.blocks.cells().iter().fold(self.colours, |most, &block| most.max(block));
        [self.blocks.height(), colours as usize]
    }

    fn size(&self) -> Size {
        (self.blocks.height(), self.blocks.width())
    }

    fn row(&self, row: usize) -> impl Iterator<Item = i8> {
        self.blocks.row(row).iter().copied()
    }

    fn set_row(&mut self, row: usize, values: &[i8]) {
        self.blocks.row_mut(row).copy_from_slice(values);
    }

    #[inline(always)]
    fn set_plain_row<S: Simd>(&mut self, simd: S, row: usize, text: &[u8], _: bool) -> Option<usize> {
        read_row(simd, text, self.blocks.row_mut(row))
    }
}

/// Reads digits and `-1`s parted by spaces, 16 bytes at a time, by keeping the first byte of each.
#[inline(always)]
fn read_row<S: Simd>(simd: S, text: &[u8], row: &mut [i8]) -> Option<usize> {
    let mut blocks = [0; Board::MAX_SIDE + 16];
    let (mut at, mut count) = (0, 0);
    let mut continued = 0;
    loop {
        let bytes: u8x16<S> = simd::load(simd, text, at);
        let following: u8x16<S> = simd::load(simd, text, at + 1);
        let digit = (bytes - b'0').simd_le(MAX_COLOUR as u8) & following.simd_le(b' ');
        let minus = bytes.simd_eq(b'-') & following.simd_eq(b'1');
        let plain = (digit | minus | bytes.simd_eq(b' ')).to_bitmask().trailing_ones() as usize;
        let minuses = minus.to_bitmask();
        let firsts = (digit.to_bitmask() | minuses) & !(minuses << 1 | continued) & ((1 << plain) - 1);
        let kept = bytes.compress(SimdMask::from_bitmask(simd, firsts));
        // A minus sign is below '0', so it becomes -1.
        simd::store((kept - b'0').cast_signed().max(-1), &mut blocks, count);
        (at, count, continued) = (at + plain, count + firsts.count_ones() as usize, minuses >> 15);
        if plain < 16 || count > row.len() {
            break;
        }
    }
    (count == row.len()).then(|| {
        row.copy_from_slice(&blocks[..count]);
        at
    })
}
