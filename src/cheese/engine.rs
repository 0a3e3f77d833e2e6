//! The hours to melt, 512 cells at a time.
//!
//! # Layout
//! A plane has a bit for each cell. A word is 32 columns of a row, the leftmost in bit 0, and the
//! words of one strip of columns run down the board. Sixteen of them are a tile: one cache line,
//! and one 512-bit vector.
//!
//! ```text
//!             strip 0   strip 1   strip 2   strip 3
//!             (air)     cols 0-31 cols 32-63 (air)
//!  (air)      tile 0    tile 3    tile 6    tile 9
//!  rows 0-15  tile 1    tile 4    tile 7    tile 10
//!  rows 16-31 tile 2    tile 5    tile 8    tile 11
//! ```
//!
//! Tiles of air frame the board, so every neighbour is a plain load: a word before or after for up
//! and down, and a shift with a bit from the next strip for left and right.
//!
//! # Why the shortcuts are safe
//! - The cheese plane never changes. Air only grows, so what is left of the cheese is `cheese &
//!   !air`, and the holes are `!cheese & !air`.
//! - What a tile does depends only on its own air and the air along its edges. So it is visited
//!   only if one of those has changed: in the same hour after a flood, in the next after melting.
//! - A visit reads this hour's air and writes next hour's, so melting is simultaneous. A second
//!   visit in an hour sees more air and overwrites the first. A tile that is not visited has the
//!   same air in both planes, because every change to a tile is followed by a visit to it.
//!
//! A cell melts within `row + column` hours, and a front crosses a tile in about 48, so the time
//! grows with the number of cells.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use super::Board;
use crate::input::Format;
use crate::simd::{Sides, load, store};

const ROWS: usize = 16;

type Tile<S> = u32x16<S>;

pub fn hours(level: Level, board: &Board) -> u64 {
    dispatch!(level, simd => melt(simd, board))
}

/// The air at the start of an hour, and the tiles to visit in it.
struct Hour<'a> {
    air: &'a mut [u32],
    /// A stack, `due` high.
    tiles: Vec<u32>,
    due: usize,
    /// Set for a tile that is on the stack, and for good for a tile of nothing but air.
    listed: Vec<bool>,
}

#[inline(always)]
fn melt<S: Simd>(simd: S, board: &Board) -> u64 {
    let (height, width) = board.size();
    let (strips, strip) = (width.div_ceil(32), height.div_ceil(ROWS) + 1);
    let tiles = (strips + 2) * strip + 1;
    let words = tiles * ROWS;

    let mut memory = vec![0_u32; 3 * words + ROWS];
    let aligned = memory.as_ptr().align_offset(64).min(ROWS);
    let (cheese, air) = memory[aligned..].split_at_mut(words);
    let (air, later_air) = air[..2 * words].split_at_mut(words);

    // The border is air, like all that lies beyond it. The rest is yet to be flooded.
    air.fill(!0);
    for column in 0..strips {
        let first = ((column + 1) * strip + 1) * ROWS;
        let left = u32::from(column == 0);
        let right = if column + 1 == strips { !0 << ((width - 1) % 32) } else { 0 };
        air[first..first + height - 1].fill(left | right);
        air[first] = !0;
    }
    for (row, words) in board.words.rows().enumerate() {
        for (column, &word) in words.iter().enumerate() {
            cheese[((column + 1) * strip + 1) * ROWS + row] = word;
        }
    }
    later_air.copy_from_slice(air);

    let on_board =
        |tile: usize| !tile.is_multiple_of(strip) && (1..=strips).contains(&(tile / strip));
    let listed: Vec<bool> = (0..tiles).map(|tile| !on_board(tile)).collect();
    let mut now = Hour { air, tiles: vec![0; tiles], due: 0, listed: listed.clone() };
    let mut next = Hour { air: later_air, tiles: vec![0; tiles], due: 0, listed };
    (0..tiles).for_each(|tile| now.wake(tile, true));

    let mut hours = 0;
    loop {
        while now.due > 0 {
            now.due -= 1;
            visit(simd, now.tiles[now.due] as usize, strip, cheese, &mut now, &mut next);
        }
        if next.due == 0 {
            return hours;
        }
        std::mem::swap(&mut now, &mut next);
        hours += 1;
    }
}

/// Floods the holes of a tile that air touches, then melts its cheese into the next hour's air.
#[inline(always)]
fn visit<S: Simd>(
    simd: S,
    tile: usize,
    strip: usize,
    cheese: &[u32],
    now: &mut Hour,
    next: &mut Hour,
) {
    let at = tile * ROWS;
    let cheese: Tile<S> = load(simd, cheese, at);
    let mut air: Tile<S> = load(simd, now.air, at);
    let mut sides = Sides::<Tile<S>>::load(simd, now.air, at, Some(strip * ROWS));
    now.listed[tile] = false;

    let holes = !(cheese | air);
    let opened = holes & sides.at_least_one();
    if any(opened) {
        let flooded = flood(opened, holes);
        air |= flooded;
        store(air, now.air, at);
        now.wake_around(tile, strip, flooded);
        sides.up |= flooded.shift_elements_right::<1>(0);
        sides.down |= flooded.shift_elements_left::<1>(0);
        sides.left |= flooded + flooded;
        sides.right |= flooded >> 1;
    }

    let melted = cheese & !air & sides.at_least_two();
    store(air | melted, next.air, at);
    if any(melted) {
        next.wake(tile, true);
        next.wake_around(tile, strip, melted);
    } else if !any(!air) {
        now.listed[tile] = true;
        next.listed[tile] = true;
    }
}

/// The holes of a tile that are joined to `flooded` within it.
#[inline(always)]
fn flood<S: Simd>(mut flooded: Tile<S>, holes: Tile<S>) -> Tile<S> {
    loop {
        let before = flooded;
        for _ in 0..2 {
            // Adding a bit to a run of holes carries to the run's end, which floods rightwards at once.
            let rightwards = (holes + flooded) ^ holes;
            let vertically =
                flooded.shift_elements_right::<1>(0) | flooded.shift_elements_left::<1>(0);
            flooded |= (rightwards | flooded >> 1 | vertically) & holes;
        }
        if !any(flooded ^ before) {
            return flooded;
        }
    }
}

#[inline(always)]
fn any<S: Simd>(tile: Tile<S>) -> bool {
    let (top, bottom) = tile.split();
    (top | bottom).simd_eq(0).any_false()
}

impl Hour<'_> {
    /// Lists a tile if `needed`. There is no branch, because it could not be predicted.
    #[inline(always)]
    fn wake(&mut self, tile: usize, needed: bool) {
        self.tiles[self.due] = tile as u32;
        self.due += usize::from(needed & !self.listed[tile]);
        self.listed[tile] |= needed;
    }

    /// Lists each neighbour that a change to a tile touches.
    #[inline(always)]
    fn wake_around<S: Simd>(&mut self, tile: usize, strip: usize, change: Tile<S>) {
        let (top, bottom) = change.split();
        let (upper, lower) = (top | bottom).split();
        let [a, b, c, d] = *(upper | lower);
        let columns = a | b | c | d;
        self.wake(tile - 1, change[0] != 0);
        self.wake(tile + 1, change[ROWS - 1] != 0);
        self.wake(tile - strip, columns & 1 != 0);
        self.wake(tile + strip, columns >> 31 != 0);
    }
}
