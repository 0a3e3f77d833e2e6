//! A cheese board, and how it is written.

use std::ops::RangeInclusive;

use fearless_simd::{i16x32, prelude::*, u8x64};

use super::model::{Melt, Rules, Step};
use crate::grid::{Grid, Position};
use crate::input::{Format, Size};
use crate::simd;

/// The columns in a word.
const WORD: usize = u32::BITS as usize;

/// A rectangle from 1 to 16,384 a side: 1 is cheese and 0 is none. Its border is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each row as words of 32 columns, the leftmost in bit 0. Bits past the last column are 0.
    pub(super) words: Grid<u32>,
    width: usize,
}

crate::puzzle::board_api!(Board);

impl Board {
    /// The hours until no cheese is left.
    pub fn solve(&self) -> u64 {
        super::engine::hours(simd::level(), self)
    }

    /// The start, then each hour's melting. Steps are played as they are asked for, and each takes
    /// time in proportion to the number of cells.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        Melt::new(self, Rules::default())
    }

    /// The cell must not be on the border.
    pub(super) fn set(&mut self, (row, column): Position, is_cheese: bool) {
        let (word, bit) = (&mut self.words[(row, column / WORD)], column % WORD);
        *word = *word & !(1 << bit) | u32::from(is_cheese) << bit;
    }
}

impl Format for Board {
    const VALUES: RangeInclusive<i8> = 0..=1;
    const MAX_SIDE: usize = 16_384;
    const SQUARE: bool = false;
    const EMPTY_BORDER: bool = true;

    fn blank((height, width): Size, _: i64) -> Self {
        Self { words: Grid::filled(height, width.div_ceil(WORD), 0), width }
    }

    fn header(&self) -> [usize; 2] {
        self.size().into()
    }

    fn size(&self) -> Size {
        (self.words.height(), self.width)
    }

    fn row(&self, row: usize) -> impl Iterator<Item = i8> {
        let words = self.words.row(row);
        (0..self.width).map(|column| (words[column / WORD] >> (column % WORD) & 1) as i8)
    }

    fn set_row(&mut self, row: usize, values: &[i8]) {
        for (word, values) in self.words.row_mut(row).iter_mut().zip(values.chunks(WORD)) {
            *word = values.iter().rfold(0, |word, &value| word << 1 | value as u32);
        }
    }

    #[inline(always)]
    fn set_plain_row<S: Simd>(&mut self, simd: S, row: usize, text: &[u8], pad: bool) -> Option<usize> {
        let (is_inside, words) = (row > 0 && row + 1 < self.words.height(), self.words.row_mut(row));
        let end = read_row(simd, text, self.width, words)?;
        let border_is_empty =
            if is_inside { text[0] == b'0' && text[end - 1] == b'0' } else { words.iter().all(|&word| word == 0) };
        (pad || border_is_empty).then_some(end)
    }

    /// A word at a time, since the largest board has too many cells to list.
    fn padded(self) -> Self {
        let mut padded = Self::blank((self.words.height() + 2, self.width + 2), 0);
        for (row, words) in self.words.rows().enumerate() {
            let mut carry = 0;
            for (to, from) in padded.words.row_mut(row + 1).iter_mut().zip(words.iter().chain([&0])) {
                (*to, carry) = (from << 1 | carry, from >> (WORD - 1));
            }
        }
        padded
    }
}

/// Reads `0`s and `1`s parted by single spaces: 64 bytes make a word.
#[inline(always)]
fn read_row<S: Simd>(simd: S, text: &[u8], width: usize, words: &mut [u32]) -> Option<usize> {
    let (chunks, _) = text.get(..64 * words.len())?.as_chunks::<64>();
    let (last_word, words) = words.split_last_mut()?;
    for (word, chunk) in words.iter_mut().zip(chunks) {
        let (ones, zeros) = classify(simd, chunk);
        if ones | zeros != u32::MAX {
            return None;
        }
        *word = ones;
    }
    // What follows the last cell is the line's end, and the caller's to check.
    let (ones, zeros) = classify(simd, &chunks[words.len()]);
    let (last, before) = (text[2 * width - 2], (1 << ((width - 1) % WORD)) - 1);
    *last_word = ones & before | if last == b'1' { before + 1 } else { 0 };
    ((ones | zeros) & before == before && matches!(last, b'0' | b'1')).then_some(2 * width - 1)
}

/// Which pairs of bytes are `1` and a space, and which `0` and a space.
#[inline(always)]
fn classify<S: Simd>(simd: S, chunk: &[u8; 64]) -> (u32, u32) {
    let pairs: i16x32<S> = u8x64::from_slice(simd, chunk).bitcast();
    let (low, high) = (pairs ^ i16::from_le_bytes(*b"0 ")).split();
    let cells = low.saturating_narrow(high);
    (cells.simd_eq(1).to_bitmask() as u32, cells.simd_eq(0).to_bitmask() as u32)
}
