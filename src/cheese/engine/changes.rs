//! Which squares of a tile changed, and which others that touches.

use fearless_simd::{prelude::*, u8x32, u16x16, u64x4};

use super::{BOTTOM_ROW, SQUARE, Squares, TILE, TOP_ROW};
use crate::simd::Sides;

#[derive(Clone, Copy)]
pub struct Changes {
    anywhere: Squares,
    /// Those that changed along each of their edges.
    edges: Sides<Squares>,
}

impl Changes {
    pub const NONE: Self = Self { anywhere: 0, edges: Sides { up: 0, down: 0, left: 0, right: 0 } };

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, tally: Tally<S>) {
        let [up, down, top, bottom] = tally.rows.to_array();
        let [top_left, top_right, bottom_left, bottom_right] = tally.columns.to_array();
        self.anywhere |= top | bottom;
        self.edges.up |= up;
        self.edges.down |= down;
        self.edges.left |= top_left | bottom_left;
        self.edges.right |= top_right | bottom_right;
    }

    /// The squares that changed, and those that they touch in the same tile.
    #[inline(always)]
    pub fn within_tile(self) -> Squares {
        let Sides { up, down, left, right } = self.edges;
        self.anywhere | (up & !TOP_ROW) >> 1 | (down & !BOTTOM_ROW) << 1 | left >> TILE | right << TILE
    }

    /// The squares that they touch in the tile on each side.
    #[inline(always)]
    pub fn beside_tile(self) -> Sides<Squares> {
        let Sides { up, down, left, right } = self.edges;
        Sides {
            up: (up & TOP_ROW) << (TILE - 1),
            down: (down & BOTTOM_ROW) >> (TILE - 1),
            left: left << (TILE * (TILE - 1)),
            right: right >> (TILE * (TILE - 1)),
        }
    }
}

/// Changes as they are gathered, with no branch and nothing leaving the vector registers. A square's cells are
/// arranged so that each of four lanes has the part that matters, and each lane gathers the [`Squares`] that have any.
pub struct Tally<S: Simd> {
    /// The top row, the bottom row, the top half and the bottom half.
    rows: u64x4<S>,
    /// The left and the right column of the top half, then of the bottom half.
    columns: u64x4<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { rows: u64x4::splat(simd, 0), columns: u64x4::splat(simd, 0) }
    }

    /// Notes that these cells of one square have turned to air.
    #[inline(always)]
    pub fn note(&mut self, square: Squares, cells: u16x16<S>) {
        let simd = cells.simd;
        let outer_rows = cells & u16x16::from_fn(simd, |row| if row == 0 || row == SQUARE - 1 { !0 } else { 0 });
        // Saturating makes a byte of each row, which is 0 only if the row is.
        let rows = outer_rows.cast_signed().saturating_narrow(cells.cast_signed());
        let left_bytes_first = u8x32::from_fn(simd, |byte| (byte % 8 * 2 + byte / 8 % 2) as u8);
        let columns = (cells & 0x8001).swizzle_dyn_within_blocks(left_bytes_first);

        let (none, square) = (u64x4::splat(simd, 0), u64x4::splat(simd, square));
        self.rows |= rows.bitcast::<u64x4<S>>().simd_eq(0).select(none, square);
        self.columns |= columns.bitcast::<u64x4<S>>().simd_eq(0).select(none, square);
    }
}
