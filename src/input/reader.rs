//! Boards from lines: headers, rows, and what people leave around them.
//!
//! A row in the judge's spelling goes to its puzzle's vector reader. Every other line comes to the
//! general reader here, which alone knows the lenient forms and the errors.

use std::io::Read;

use fearless_simd::Level;

use super::error::{Error, Excerpt, Problem};
use super::lines::{Ahead, Lines, MAX_LINE};
use super::tokens::{self, Number};
use super::{Format, Size, check_cell, check_side};

pub struct Reader<R> {
    /// Surround each board with an empty border, instead of requiring one.
    pub pad: bool,
    /// Someone is typing, so do not wait to see what follows a board.
    pub interactive: bool,
    /// A limit on the sides, if one below the puzzle's own is wanted.
    pub max_side: usize,
    /// The level of the vector reader. `None` leaves every row to the general one.
    pub level: Option<Level>,
    lines: Lines<R>,
    /// The last line that the general reader saw, and its numbers, of which `used` are done with.
    line: String,
    numbers: Vec<Number>,
    used: usize,
    row: Vec<i8>,
}

/// The next line that is not blank.
enum Line {
    Numbers(usize),
    Caption { odd: usize },
    End,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Self {
            pad: false,
            interactive: false,
            max_side: usize::MAX,
            level: Some(crate::simd::level()),
            lines: Lines::new(source),
            line: String::new(),
            numbers: Vec::new(),
            used: 0,
            row: Vec::new(),
        }
    }

    /// Reads an input that is one board.
    pub fn only_board<B: Format>(mut self) -> Result<B, Error> {
        let (board, (rows, width)) = self.board()?;
        if !self.interactive && self.skip_answers(width)?.is_some() {
            return Err(self.error(Problem::FurtherRow { rows }, 0));
        }
        Ok(board)
    }

    /// Reads a count, and returns it with that many boards. They end at the first error.
    pub fn batch<B: Format>(mut self) -> Result<(u64, impl Iterator<Item = Result<B, Error>>), Error> {
        let [count] = self.heading(|_| Problem::BatchCount, Problem::BatchCount)?;
        let count = u64::try_from(count).map_err(|_| self.error(Problem::BatchCount, 0))?;
        self.used += 1;
        let mut read = 0;
        let mut ended = false;
        let boards = std::iter::from_fn(move || {
            let next = if ended { None } else { self.batch_board(read, count).transpose() };
            ended = !matches!(next, Some(Ok(_)));
            read += 1;
            next
        });
        Ok((count, boards))
    }

    fn batch_board<B: Format>(&mut self, read: u64, count: u64) -> Result<Option<B>, Error> {
        if read == count && self.interactive {
            return Ok(None);
        }
        match (self.skip_answers(0)?, read < count) {
            (None, false) => return Ok(None),
            (Some(_), true) => {}
            (more, _) => {
                let found = read + u64::from(more.is_some());
                return Err(self.error(Problem::BatchLength { expected: count, found }, 0));
            }
        }
        let (board, (rows, width)) = self.board()?;
        // A row too many puts this board in doubt, so it must be seen before the board is answered.
        if !self.interactive && self.skip_answers(width)?.is_some_and(|found| found != 2 && found == width) {
            return Err(self.error(Problem::FurtherRow { rows }, 0));
        }
        Ok(Some(board))
    }

    /// Reads a header and its rows. The size is the one written, before any padding.
    fn board<B: Format>(&mut self) -> Result<(B, Size), Error> {
        let [first, second] = self.heading(|found| Problem::Header { found }, Problem::NoHeader)?;
        let side = |side, index| {
            check_side(side, B::MAX_SIDE.min(self.max_side)).map_err(|problem| self.error(problem, index))
        };
        let size = (side(first, 0)?, if B::SQUARE { side(first, 0)? } else { side(second, 1)? });
        self.used += 2;
        let mut board = B::blank(size, second);
        for row in 0..size.0 {
            if !self.plain_row(&mut board, row)? {
                self.general_row(&mut board, row, size)?;
            }
        }
        Ok((if self.pad { board.padded() } else { board }, size))
    }

    /// Skips captions up to a line of `N` numbers, and leaves those unused.
    fn heading<const N: usize>(
        &mut self,
        miscounted: fn(usize) -> Problem,
        missing: Problem,
    ) -> Result<[i64; N], Error> {
        let (mut first_caption, mut mistyped) = (None, None);
        loop {
            match self.peek()? {
                Line::Caption { odd } => {
                    first_caption.get_or_insert_with(|| self.excerpt(odd));
                    // A caption that starts with a number may well be the heading, with a slip in it.
                    mistyped =
                        self.line.trim_start().starts_with(|c: char| c.is_ascii_digit()).then(|| self.excerpt(odd));
                }
                Line::Numbers(_) if tokens::make_a_row(&self.line, &self.numbers[self.used..], N) => {
                    return Ok(std::array::from_fn(|index| self.numbers[self.used + index].value));
                }
                Line::Numbers(found) => {
                    return Err(match mistyped {
                        Some(caption) => Error::at(missing, caption),
                        None => self.error(miscounted(found), N),
                    });
                }
                Line::End => {
                    return Err(Error::at(missing, first_caption.unwrap_or_else(|| self.excerpt(0))));
                }
            }
        }
    }

    #[inline]
    fn plain_row<B: Format>(&mut self, board: &mut B, row: usize) -> Result<bool, Error> {
        let (Some(level), true) = (self.level, self.used == self.numbers.len()) else {
            return Ok(false);
        };
        let Ahead::Line(text) = self.lines.peek().map_err(Problem::Io)? else { return Ok(false) };
        let Some(mut end) = board.set_plain_row(level, row, text, self.pad) else { return Ok(false) };
        while matches!(text[end], b' ' | b'\r') {
            end += 1;
        }
        let plain = text[end] == b'\n';
        if plain {
            self.lines.take(end + 1);
        }
        Ok(plain)
    }

    fn general_row<B: Format>(&mut self, board: &mut B, row: usize, size: Size) -> Result<(), Error> {
        let (height, width) = size;
        let found = match self.peek()? {
            Line::Numbers(found) => found,
            Line::Caption { odd } => return Err(Error::at(Problem::NotANumber, self.excerpt(odd))),
            Line::End => {
                return Err(self.error(Problem::MissingRows { expected: height, found: row }, 0));
            }
        };
        let numbers = &self.numbers[self.used..];
        if !tokens::make_a_row(&self.line, numbers, width) {
            return Err(self.error(Problem::RowLength { expected: width, found }, width));
        }
        self.row.clear();
        for (column, number) in numbers[..width].iter().enumerate() {
            match check_cell::<B>(number.value, (row, column), size, self.pad) {
                Ok(value) => self.row.push(value),
                Err(problem) => return Err(self.error(problem, column)),
            }
        }
        board.set_row(row, &self.row);
        self.used += width;
        Ok(())
    }

    /// Skips the captions and lone numbers after a board of this width, and says how many numbers
    /// the line after them has. Under a board of one column, a second lone number is a row.
    fn skip_answers(&mut self, width: usize) -> Result<Option<usize>, Error> {
        let mut answered = false;
        loop {
            match self.peek()? {
                Line::Caption { .. } => {}
                Line::Numbers(1) if !(answered && width == 1) => {
                    self.used += 1;
                    answered = true;
                }
                Line::Numbers(found) => return Ok(Some(found)),
                Line::End => return Ok(None),
            }
        }
    }

    /// Numbers stay until they are used. A caption is seen once.
    fn peek(&mut self) -> Result<Line, Error> {
        while self.used == self.numbers.len() {
            self.numbers.clear();
            self.used = 0;
            self.line.clear();
            let text = match self.lines.peek().map_err(Problem::Io)? {
                Ahead::Line(text) => text,
                Ahead::End => return Ok(Line::End),
                Ahead::TooLong(text) => {
                    let text = String::from_utf8_lossy(&text[..256]).into_owned();
                    let excerpt = Excerpt { number: self.lines.taken + 1, text, offset: 0 };
                    return Err(Error::at(Problem::LongLine { limit: MAX_LINE }, excerpt));
                }
            };
            let length = memchr::memchr(b'\n', text).expect("a line has its newline");
            self.line.push_str(String::from_utf8_lossy(&text[..length]).trim_end());
            self.lines.take(length + 1);
            if let Err(odd) = tokens::split(&self.line, &mut self.numbers) {
                self.numbers.clear();
                return Ok(Line::Caption { odd });
            }
        }
        Ok(Line::Numbers(self.numbers.len() - self.used))
    }

    /// An error that points at an unused number, or at the end of the line if it has too few.
    fn error(&self, problem: Problem, index: usize) -> Error {
        let offset = self.numbers.get(self.used + index).map_or(self.line.len(), |number| number.offset);
        Error::at(problem, self.excerpt(offset))
    }

    fn excerpt(&self, offset: usize) -> Excerpt {
        // Only the end of the input leaves the line empty, and that is the line after the last.
        let number = self.lines.taken + usize::from(self.line.is_empty());
        Excerpt { number, text: self.line.clone(), offset }
    }
}
