//! Boards from lines: headers, rows, and what people leave around them.
//!
//! A row in the judge's spelling goes to its puzzle's vector reader. Every other line comes to the
//! general reader here, which alone knows the lenient forms and the errors.

use std::io::Read;
use std::ops::Range;

use fearless_simd::Level;

use super::error::{Error, Excerpt, Problem};
use super::lines::{Ahead, Lines, MAX_LINE};
use super::tokens::{self, Layout, Number};
use super::{Format, Size, check_cell, check_side, plain};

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
    layout: Layout,
    row: Vec<i8>,
    /// What is wrong if the line that held a whole board proves to be a row of one with no header.
    if_headerless: Option<Error>,
}

/// How many numbers a header has.
const HEADER: usize = 2;

/// How many bytes of an overlong line its error keeps.
const LONG_LINE_EXCERPT: usize = 256;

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
            layout: Layout::Rows,
            row: Vec::new(),
            if_headerless: None,
        }
    }

    /// Reads an input that is one board.
    pub fn only_board<B: Format>(mut self) -> Result<B, Error> {
        let (board, (rows, width)) = self.board()?;
        if !self.interactive
            && let Some(found) = self.skip_answers(width)?
        {
            return Err(match self.if_headerless.take() {
                Some(error) if found == HEADER + rows * width => error,
                _ => self.error(Problem::FurtherRow { rows }, 0),
            });
        }
        Ok(board)
    }

    /// Reads a count, and returns it with that many boards. They end at the first error.
    pub fn batch<B: Format>(mut self) -> Result<(u64, impl Iterator<Item = Result<B, Error>>), Error> {
        let [count] = self.heading(|_| Problem::BatchCount, Problem::BatchCount, |_, _| false)?;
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
        if !self.interactive && self.skip_answers(width)?.is_some_and(|found| found != HEADER && found == width) {
            return Err(self.error(Problem::FurtherRow { rows }, 0));
        }
        Ok(Some(board))
    }

    /// Reads a header and its rows. The size is the one written, before any padding.
    fn board<B: Format>(&mut self) -> Result<(B, Size), Error> {
        let (size, second) = self.header::<B>()?;
        let mut board = B::blank(size, second);
        let mut row = 0;
        while row < size.0 {
            let plain = self.plain_rows(&mut board, row..size.0)?;
            if plain == 0 {
                self.general_row(&mut board, row, size)?;
            }
            row += plain.max(1);
        }
        if self.layout == Layout::Joined {
            self.end_joined_rows(size)?;
        }
        self.layout = Layout::Rows;
        Ok((if self.pad { board.padded() } else { board }, size))
    }

    /// Reads a header, and returns the size that it gives and its second number.
    fn header<B: Format>(&mut self) -> Result<(Size, i64), Error> {
        let miscounted = |found| Problem::Header { found };
        let heading = self.heading(miscounted, Problem::NoHeader, Self::line_holds_a_board::<B>);
        let header: [i64; HEADER] = heading.map_err(|error| self.blame_the_cells::<B>(error))?;
        let size = self.size::<B>()?;
        let numbers = &self.numbers[self.used..];
        if !tokens::make_a_row(&self.line, numbers, HEADER) && self.starts_like_a_row::<B>() {
            self.if_headerless = Some(self.error(miscounted(numbers.len()), HEADER));
        }
        self.used += HEADER;
        Ok((size, header[1]))
    }

    /// The size that the next two numbers give.
    fn size<B: Format>(&self) -> Result<Size, Error> {
        let side = |index: usize| {
            check_side(self.numbers[self.used + index].value, B::MAX_SIDE.min(self.max_side))
                .map_err(|problem| self.error(problem, index))
        };
        Ok((side(0)?, side(if B::SQUARE { 0 } else { 1 })?))
    }

    /// Whether the line is a header and then every cell, as a paste that lost its line breaks is.
    fn line_holds_a_board<B: Format>(&self, mistyped_header: Option<&Excerpt>) -> bool {
        let count = (self.numbers.len() - self.used).saturating_sub(HEADER);
        count > 0
            && !(mistyped_header.is_some() && self.starts_like_a_row::<B>())
            && self.size::<B>().is_ok_and(|size @ (height, width)| {
                count == height * width
                    || (count == height && tokens::layout(self.rest(HEADER), size) == Layout::Joined)
            })
    }

    fn starts_like_a_row<B: Format>(&self) -> bool {
        let is_cell = |number: &Number| i8::try_from(number.value).is_ok_and(|value| B::VALUES.contains(&value));
        self.numbers[self.used..].iter().take(HEADER).all(is_cell)
    }

    /// A header that runs on, with no rows below it, is a board on one line that has too few or too many cells.
    fn blame_the_cells<B: Format>(&mut self, error: Error) -> Error {
        if let &Problem::Header { found } = error.problem()
            && found > HEADER
            && !self.interactive
            && let Ok((height, width)) = self.size::<B>()
        {
            let expected = height * width;
            let miscount = self.error(Problem::CellCount { expected, found: found - HEADER }, HEADER + expected);
            self.used = self.numbers.len();
            if let Ok(None) = self.skip_answers(0) {
                return miscount;
            }
        }
        error
    }

    /// A joined row too many is one number, and would pass for a posted answer.
    fn end_joined_rows(&mut self, (rows, width): Size) -> Result<(), Error> {
        if !self.interactive
            && matches!(self.peek()?, Line::Numbers(found) if found == width)
            && tokens::joined_cells(self.rest(0)) == width
        {
            return Err(self.error(Problem::FurtherRow { rows }, 0));
        }
        self.change_layout(Layout::Rows);
        Ok(())
    }

    /// Skips captions up to a line of `N` numbers, or more if it `may_run_on`, and leaves those unused.
    fn heading<const N: usize>(
        &mut self,
        miscounted: fn(usize) -> Problem,
        missing: Problem,
        may_run_on: fn(&Self, Option<&Excerpt>) -> bool,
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
                Line::Numbers(_)
                    if tokens::make_a_row(&self.line, &self.numbers[self.used..], N)
                        || may_run_on(self, mistyped.as_ref()) =>
                {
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

    /// Reads as many of these rows as are at hand in the judge's spelling, and says how many.
    fn plain_rows<B: Format>(&mut self, board: &mut B, rows: Range<usize>) -> Result<usize, Error> {
        let Some(level) = self.level else { return Ok(0) };
        if self.used < self.numbers.len() {
            return Ok(0);
        }
        let Ahead::Lines { text, length } = self.lines.peek().map_err(Problem::Io)? else { return Ok(0) };
        let (count, length) = plain::read_rows(level, board, rows, text, length, self.pad);
        self.lines.take(count, length);
        Ok(count)
    }

    fn general_row<B: Format>(&mut self, board: &mut B, row: usize, size: Size) -> Result<(), Error> {
        let (height, width) = size;
        let mut line = self.peek()?;
        if row == 0 && !matches!(line, Line::End) {
            line = self.change_layout(tokens::layout(self.rest(0), size));
        }
        let found = match line {
            Line::Numbers(found) => found,
            Line::Caption { odd } => return Err(Error::at(Problem::NotANumber, self.excerpt(odd))),
            Line::End => {
                return Err(self.error(Problem::MissingRows { expected: height, found: row }, 0));
            }
        };
        let numbers = &self.numbers[self.used..];
        let found = match self.layout {
            Layout::Rows if tokens::make_a_row(&self.line, numbers, width) => width,
            Layout::Joined if found != width => tokens::joined_cells(self.rest(0)),
            Layout::Flat => width,
            _ => found,
        };
        if found != width {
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
                Ahead::Lines { text, .. } => text,
                Ahead::End => return Ok(Line::End),
                Ahead::TooLong(text) => {
                    let text = String::from_utf8_lossy(&text[..LONG_LINE_EXCERPT]).into_owned();
                    let excerpt = Excerpt { number: self.lines.taken + 1, text, offset: 0 };
                    return Err(Error::at(Problem::LongLine { limit: MAX_LINE }, excerpt));
                }
            };
            let length = memchr::memchr(b'\n', text).expect("a line has its newline");
            self.line.push_str(String::from_utf8_lossy(&text[..length]).trim_end());
            self.lines.take(1, length + 1);
            if let caption @ Line::Caption { .. } = self.split_from(0) {
                return Ok(caption);
            }
        }
        Ok(Line::Numbers(self.numbers.len() - self.used))
    }

    fn split_from(&mut self, offset: usize) -> Line {
        self.used = 0;
        match tokens::split(&self.line, offset, self.layout, &mut self.numbers) {
            Ok(()) => Line::Numbers(self.numbers.len()),
            Err(odd) => {
                self.numbers.clear();
                Line::Caption { odd }
            }
        }
    }

    /// Sees the rest of the line afresh.
    fn change_layout(&mut self, layout: Layout) -> Line {
        self.layout = layout;
        self.split_from(self.line.len() - self.rest(0).len())
    }

    /// The line from an unused number on. Of a caption, that is all of it.
    fn rest(&self, index: usize) -> &str {
        match self.numbers.get(self.used + index) {
            Some(number) => &self.line[number.offset..],
            None if self.numbers.is_empty() => &self.line,
            None => "",
        }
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
