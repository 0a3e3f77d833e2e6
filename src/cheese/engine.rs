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
    // How many strips there are, and the tiles from one to the next.
    let (strips, strip) = (width.div_ceil(32), height.div_ceil(ROWS) + 1);
    let tiles = (strips + 2) * strip + 1;
    let words = tiles * ROWS;

    // Three planes, each starting on a cache line.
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

    let on_board = |tile: usize| !tile.is_multiple_of(strip) && (1..=strips).contains(&(tile / strip));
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
fn visit<S: Simd>(simd: S, tile: usize, strip: usize, cheese: &[u32], now: &mut Hour, next: &mut Hour) {
    let at = tile * ROWS;
    let cheese: Tile<S> = load(simd, cheese, at);
    let mut air: Tile<S> = load(simd, now.air, at);
    let around = sides(air, now.air, at, strip * ROWS);
    let mut exposed = around.at_least_two();
    now.listed[tile] = false;

    let holes = !(cheese | air);
    let opened = holes & around.at_least_one();
    if any(opened) {
        let flooded = flood(opened, holes);
        now.wake_around(tile, strip, flooded);
        air |= flooded;
        // The new rows are shifted in, since loading them would have to wait for the store.
        let around = sides(air, now.air, at, strip * ROWS);
        let (up, down) = (around.up | down::<S, 1>(flooded), around.down | up::<S, 1>(flooded));
        exposed = Sides { up, down, ..around }.at_least_two();
        store(air, now.air, at);
    }

    let melted = cheese & !air & exposed;
    store(air | melted, next.air, at);
    if any(melted) {
        next.wake(tile, true);
        next.wake_around(tile, strip, melted);
    } else if !any(!air) {
        now.listed[tile] = true;
        next.listed[tile] = true;
    }
}

/// The sides on which each cell of the tile at `at` has air. The next strip is `across` away.
#[inline(always)]
fn sides<S: Simd>(tile: Tile<S>, air: &[u32], at: usize, across: usize) -> Sides<Tile<S>> {
    let column = &air[at - 1..][..ROWS + 2];
    Sides {
        up: load(tile.simd, column, 0),
        down: load(tile.simd, column, 2),
        left: (tile + tile) | load::<S, Tile<S>>(tile.simd, air, at - across) >> 31,
        right: tile >> 1 | load::<S, Tile<S>>(tile.simd, air, at + across) << 31,
    }
}

/// The holes of a tile that are joined to `flooded` within it.
#[inline(always)]
fn flood<S: Simd>(mut flooded: Tile<S>, holes: Tile<S>) -> Tile<S> {
    loop {
        // Most holes are small, and a few steps fill them. Only the rest are worth the long jumps.
        for _ in 0..2 {
            let near = step(flooded, holes);
            flooded = step(near, holes);
            if !any(flooded ^ near) {
                return flooded;
            }
        }
        flooded = along_corridors(flooded, holes);
    }
}

#[inline(always)]
fn step<S: Simd>(flooded: Tile<S>, holes: Tile<S>) -> Tile<S> {
    // Adding a bit to a run of holes carries to the run's end, which floods it rightwards at once.
    let rightwards = (holes + flooded) ^ holes;
    flooded | ((rightwards | flooded >> 1 | up::<S, 1>(flooded) | down::<S, 1>(flooded)) & holes)
}

/// Floods as far as it can in straight lines, by jumps that double: leftwards, then up and down.
#[inline(always)]
fn along_corridors<S: Simd>(mut flooded: Tile<S>, holes: Tile<S>) -> Tile<S> {
    // `clear` is the holes from which the next jump has only holes.
    let mut clear = holes;
    for distance in [1, 2, 4, 8, 16] {
        flooded |= flooded >> distance & clear;
        clear &= clear >> distance;
    }
    let clear = holes & up::<S, 1>(holes);
    let (flooded, clear) = jump::<S, 1>(flooded, clear);
    let (flooded, clear) = jump::<S, 2>(flooded, clear);
    let (flooded, clear) = jump::<S, 4>(flooded, clear);
    jump::<S, 8>(flooded, clear).0
}

/// Floods `BY` rows up and down, given the holes with a clear way down that far, and returns those
/// with a clear way twice as far.
#[inline(always)]
fn jump<S: Simd, const BY: usize>(flooded: Tile<S>, clear: Tile<S>) -> (Tile<S>, Tile<S>) {
    (flooded | (up::<S, BY>(flooded) & clear) | down::<S, BY>(flooded & clear), clear & up::<S, BY>(clear))
}

#[inline(always)]
fn up<S: Simd, const BY: usize>(tile: Tile<S>) -> Tile<S> {
    tile.shift_elements_left::<BY>(0)
}

#[inline(always)]
fn down<S: Simd, const BY: usize>(tile: Tile<S>) -> Tile<S> {
    tile.shift_elements_right::<BY>(0)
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
