//! Gravity and rotation.

use fearless_simd::{prelude::*, u8x16, u16x8};

use super::{LOOSE, Layout, Row, transpose};

/// Drops all blocks together.
///
/// A block falls as many rows as there are gaps between it and the black block or floor beneath.
/// That count is taken one binary digit at a time: blocks over an odd number of gaps drop one row,
/// every other gap is forgotten, blocks over an odd number of the rest drop two, and so on. A block
/// that has dropped by the low digits of its count has passed no more gaps than that, so the high
/// digits are the same where it now is, and no two blocks ever meet.
#[inline(always)]
pub fn fall<S: Simd>(simd: S, layout: Layout, rows: &mut [Row<S>], scratch: &mut [[Row<S>; 2]]) {
    let none = Row::splat(simd, 0);
    for strip in 0..layout.strips {
        let rows = &mut rows[strip * layout.stride..][..layout.side];
        let scratch = &mut scratch[..layout.side];

        let (mut covered, mut any_gap) = (none, none);
        for (row, [gaps, black]) in rows.iter().zip(&mut *scratch) {
            let loose = Row::splat(simd, row[LOOSE]);
            *black = Row::splat(simd, row[0]) & !loose;
            covered = (covered | loose) & !*black;
            *gaps = covered & !loose;
            any_gap |= *gaps;
        }

        let mut drop = 1;
        while any_gap[0] != 0 {
            let mut odd = none;
            any_gap = none;
            // Rows within `drop` of the floor cannot drop so far, but their gaps count.
            for [gaps, black] in scratch[layout.side - drop..].iter_mut().rev() {
                (odd, *gaps) = ((odd ^ *gaps) & !*black, odd & *gaps);
                any_gap |= *gaps;
            }
            for row in (0..layout.side - drop).rev() {
                let [gaps, black] = &mut scratch[row];
                (odd, *gaps) = ((odd ^ *gaps) & !*black, odd & *gaps);
                any_gap |= *gaps;
                let falling = rows[row] & odd;
                rows[row] ^= falling;
                rows[row + drop] |= falling;
            }
            drop *= 2;
        }
    }
}

/// Turns the board counter-clockwise: transposes each square of 32, and writes its rows upwards.
#[inline(always)]
pub fn rotate<S: Simd>(simd: S, layout: Layout, rows: &[Row<S>], turned: &mut [Row<S>]) {
    let Layout { side, strips, stride } = layout;
    for strip in 0..strips {
        for band in 0..strips {
            let (eights, _) =
                rows[strip * stride..][..side.next_multiple_of(8)][32 * band..].as_chunks::<8>();
            let mut columns = [[Row::splat(simd, 0); 8]; 4];
            for (columns, rows) in columns.iter_mut().zip(eights) {
                *columns = transpose_bytes(*rows);
            }
            let turned = &mut turned[band * stride..][..side - 32 * strip];
            for bit in 0..8 {
                let words = gather_bytes([
                    columns[0][bit],
                    columns[1][bit],
                    columns[2][bit],
                    columns[3][bit],
                ]);
                for (byte, word) in words.into_iter().enumerate() {
                    if let Some(row) = turned.len().checked_sub(8 * byte + bit + 1) {
                        turned[row] = word;
                    }
                }
            }
        }
    }
}

/// Transposes every 8×8 square of bits that one byte of each of eight rows makes.
#[inline(always)]
fn transpose_bytes<S: Simd>(mut rows: [Row<S>; 8]) -> [Row<S>; 8] {
    for (distance, low) in [(4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)] {
        for pair in 0..4 {
            let upper = pair / distance * 2 * distance + pair % distance;
            let swapped = (rows[upper] >> distance as u32 ^ rows[upper + distance]) & low;
            rows[upper] ^= swapped << distance as u32;
            rows[upper + distance] ^= swapped;
        }
    }
    rows
}

/// In every lane, byte `i` of vector `j` becomes byte `j` of vector `i`.
#[inline(always)]
fn gather_bytes<S: Simd>([a, b, c, d]: [Row<S>; 4]) -> [Row<S>; 4] {
    let (ab_low, ab_high) = a.bitcast::<u8x16<S>>().interleave(b.bitcast::<u8x16<S>>());
    let (cd_low, cd_high) = c.bitcast::<u8x16<S>>().interleave(d.bitcast::<u8x16<S>>());
    let (first, second) = ab_low.bitcast::<u16x8<S>>().interleave(cd_low.bitcast::<u16x8<S>>());
    let (third, fourth) = ab_high.bitcast::<u16x8<S>>().interleave(cd_high.bitcast::<u16x8<S>>());
    transpose([first.bitcast(), second.bitcast(), third.bitcast(), fourth.bitcast()])
}
