//! Text to boards, with located errors.

mod error;
mod lines;
mod plain;
mod reader;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use std::fmt;
use std::ops::RangeInclusive;

use fearless_simd::Simd;

pub use error::{Error, Excerpt, Problem};
pub use reader::Reader;

use crate::grid::{Grid, on_border};

/// A board's height and width.
pub type Size = (usize, usize);

/// How a puzzle's boards are written: a header of two numbers, then rows of cells.
pub trait Format: Sized {
    /// The numbers that a cell may be.
    const VALUES: RangeInclusive<i8>;
    const MAX_SIDE: usize;
    /// Whether the header's first number is both sides. Otherwise the second is the width.
    const SQUARE: bool;
    /// Whether the problem promises that the border is all 0.
    const EMPTY_BORDER: bool;

    /// A board whose rows are yet to be set. `second` is the second number of its header.
    fn blank(size: Size, second: i64) -> Self;

    fn header(&self) -> [usize; 2];

    fn size(&self) -> Size;

    fn row(&self, row: usize) -> impl Iterator<Item = i8>;

    fn values(&self) -> Grid<i8> {
        let (height, width) = self.size();
        Grid::from_rows(height, width, |row| self.row(row))
    }

    fn set_row(&mut self, row: usize, values: &[i8]);

    /// The fast way to read, if the puzzle has one. Sets a row from the start of `text` if it is in
    /// the judge's spelling, and returns how many bytes its cells took. `text` has a newline, and
    /// [`SLACK`] more bytes after that. Unless `pad`, a row must keep [`Self::EMPTY_BORDER`].
    fn set_plain_row<S: Simd>(&mut self, _simd: S, _row: usize, _text: &[u8], _pad: bool) -> Option<usize> {
        None
    }

    /// This board inside a border of 0.
    fn padded(self) -> Self {
        let (height, width) = self.size();
        let mut padded = Self::blank((height + 2, width + 2), 0);
        for (row, values) in self.values().rows().enumerate() {
            padded.set_row(row + 1, &[&[0], values, &[0]].concat());
        }
        padded
    }
}

/// How far past a line's end a vector may read.
pub const SLACK: usize = 128;

pub(crate) fn check_side(found: i64, max: usize) -> Result<usize, Problem> {
    usize::try_from(found).ok().filter(|side| (1..=max).contains(side)).ok_or(Problem::Size { found, max })
}

fn check_cell<B: Format>(value: i64, at: (usize, usize), size: Size, pad: bool) -> Result<i8, Problem> {
    let (row, column) = at;
    match i8::try_from(value).ok().filter(|value| B::VALUES.contains(value)) {
        None => Err(Problem::Value { row, column, allowed: B::VALUES }),
        Some(value) if B::EMPTY_BORDER && !pad && value != 0 && on_border(at, size) => {
            Err(Problem::Border { row, column })
        }
        Some(value) => Ok(value),
    }
}

/// Builds a board from rows of numbers, with the checks that text gets.
pub fn from_rows<B: Format>(rows: impl IntoIterator<Item: AsRef<[i8]>>) -> Result<B, Error> {
    let rows: Vec<_> = rows.into_iter().take(B::MAX_SIDE + 1).collect();
    let height = check_side(rows.len() as i64, B::MAX_SIDE)?;
    let width = if B::SQUARE { height } else { check_side(rows[0].as_ref().len() as i64, B::MAX_SIDE)? };
    let mut board = B::blank((height, width), 0);
    for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
        if values.len() != width {
            return Err(Problem::RowLength { expected: width, found: values.len() }.into());
        }
        for (column, &value) in values.iter().enumerate() {
            check_cell::<B>(value.into(), (row, column), (height, width), false)?;
        }
        board.set_row(row, values);
    }
    Ok(board)
}

/// Writes a board as the judge does, a row at a time, since the largest has too many cells to list.
pub fn write<B: Format>(board: &B, out: &mut impl fmt::Write) -> fmt::Result {
    let [first, second] = board.header();
    writeln!(out, "{first} {second}")?;
    let mut line = String::new();
    for row in 0..board.size().0 {
        line.clear();
        push_row(&mut line, board.row(row));
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Appends one-digit numbers with single spaces between them.
pub fn push_row(line: &mut String, values: impl Iterator<Item = i8>) {
    for value in values {
        if value < 0 {
            line.push('-');
        }
        line.push(char::from(b'0' + value.unsigned_abs() % 10));
        line.push(' ');
    }
    line.pop();
}
