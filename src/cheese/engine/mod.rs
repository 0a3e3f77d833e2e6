//! The hours to melt, a square of 16×16 cells at a time.
//!
//! A square is one vector, and only the squares beside a change are visited. Listing them one by one would cost more
//! than melting them. So they are grouped in tiles of 8×8, a set of a tile's squares is one word, and the squares to
//! visit next are found by shifting words. A contest board is one tile.
//!
//! | Module | Job |
//! |---|---|
//! | [`planes`] | The cells, and melting or flooding some squares of a tile |
//! | [`flood`] | How far air gets within one square |
//! | [`changes`] | Which squares changed, and which others that touches |
//! | [`agenda`] | The squares to visit in an hour |
//!
//! # Why the shortcuts are safe
//! - What a square does depends only on its own cells and those along its edges. So it is visited only if one of those
//!   has changed: in the same hour after a flood, in the next after melting.
//! - A square is melted before it is known whether a hole has opened, and again after any flood that reaches it. Air
//!   only grows, so the later melting takes in the earlier.
//!
//! A cell melts within `row + column` hours, and a front crosses a square in about 32, so the time grows with the
//! number of cells.

mod agenda;
mod changes;
mod flood;
mod planes;

use fearless_simd::{Level, Simd, dispatch};

use self::agenda::Agenda;
use self::changes::Changes;
use self::planes::Planes;
use super::Board;
use crate::input::Format;

/// The cells along a square.
const SQUARE: usize = 16;
/// The squares along a tile.
const TILE: usize = 8;

/// Some squares of a tile. Bit 0 is the top left one, and the bits run down each column in turn.
type Squares = u64;

const TOP_ROW: Squares = 0x0101_0101_0101_0101;
const BOTTOM_ROW: Squares = TOP_ROW << (TILE - 1);

pub fn hours(level: Level, board: &Board) -> u64 {
    dispatch!(level, simd => count_hours(simd, board))
}

#[inline(always)]
fn count_hours<S: Simd>(simd: S, board: &Board) -> u64 {
    let mut memory = Vec::new();
    let mut planes = Planes::new(board, &mut memory);
    let (mut now, mut next) = (&mut Agenda::full(board.size()), &mut Agenda::empty(board.size()));
    let mut hours = 0;
    loop {
        while let Some((tile, mut due)) = now.pop() {
            let mut melted = Changes::NONE;
            while let opened @ 1.. = planes.melt(simd, tile, due, &mut melted) {
                let flooded = planes.flood(simd, tile, opened);
                now.wake_beside(tile, flooded);
                due = flooded.within_tile();
            }
            next.wake(tile, melted.within_tile());
            next.wake_beside(tile, melted);
        }
        if next.is_empty() {
            return hours;
        }
        std::mem::swap(&mut now, &mut next);
        planes.end_hour();
        hours += 1;
    }
}
