//! Rows in the judge's spelling, which go to their puzzle's vector reader.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Format;

/// Sets rows from the lines in the first `length` bytes of `text`, up to one that is spelt in any other way. Returns
/// how many rows that was, and how many bytes.
pub fn read_rows<B: Format>(
    level: Level,
    board: &mut B,
    rows: Range<usize>,
    text: &[u8],
    length: usize,
    pad: bool,
) -> (usize, usize) {
    dispatch!(level, simd => {
        let (mut row, mut taken) = (rows.start, 0);
        while row < rows.end
            && taken < length
            && let Some(cells) = board.set_plain_row(simd, row, &text[taken..], pad)
            && let Some(ending) = line_ending(&text[taken + cells..])
        {
            (row, taken) = (row + 1, taken + cells + ending);
        }
        (row - rows.start, taken)
    })
}

/// The length of the rest of a line, if it is blank.
#[inline(always)]
fn line_ending(text: &[u8]) -> Option<usize> {
    let blanks = text.iter().position(|byte| !matches!(byte, b' ' | b'\r'))?;
    (text[blanks] == b'\n').then_some(blanks + 1)
}
