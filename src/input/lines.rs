//! Whole lines of UTF-8, streamed through one buffer.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::SLACK;

/// Room for the widest row at 64 bytes a cell.
pub const MAX_LINE: usize = 1 << 20;

/// Small at first, so that one small board touches few pages, then as much as stays in the L2 cache.
const FIRST_CAPACITY: usize = 1 << 12;
const STEADY_CAPACITY: usize = 1 << 17;

pub struct Lines<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    /// `start..whole` is whole lines, `whole..end` the beginning of another, and the last
    /// [`SLACK`] bytes are never filled.
    buffer: Vec<u8>,
    start: usize,
    whole: usize,
    end: usize,
    ended: bool,
    /// How many lines have been taken.
    pub taken: usize,
}

/// What comes next.
pub enum Ahead<'a> {
    /// `length` bytes of whole lines, each with its newline, and then at least [`SLACK`] bytes of no meaning.
    Lines {
        text: &'a [u8],
        length: usize,
    },
    /// The beginning of a line longer than [`MAX_LINE`].
    TooLong(&'a [u8]),
    End,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { source, buffer: vec![0; FIRST_CAPACITY + SLACK], start: 0, whole: 0, end: 0, ended: false, taken: 0 }
    }

    /// Reads no more than it must, so a line typed at a terminal is seen at once.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Ahead<'_>> {
        if self.start == self.whole {
            self.refill()?;
        }
        Ok(match &self.buffer[self.start..] {
            text if self.start < self.whole => Ahead::Lines { text, length: self.whole - self.start },
            _ if self.ended => Ahead::End,
            text => Ahead::TooLong(text),
        })
    }

    /// Takes the next `count` lines, which are `length` bytes with their newlines.
    pub fn take(&mut self, count: usize, length: usize) {
        self.start += length;
        self.taken += count;
    }

    fn refill(&mut self) -> io::Result<()> {
        let filled = self.end == self.capacity();
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.whole, self.end) = (0, 0, self.end - self.start);
        if filled && self.capacity() < STEADY_CAPACITY {
            self.grow();
        }
        while self.whole == 0 && !self.ended && self.end <= MAX_LINE {
            if self.end == self.capacity() {
                self.grow();
            }
            let free = self.end..self.capacity();
            let mut count = match self.source.read(&mut self.buffer[free]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.ended = count == 0;
            if self.ended && self.end > 0 {
                (self.buffer[self.end], count) = (b'\n', 1);
            }
            if let Some(newline) = memchr::memrchr(b'\n', &self.buffer[self.end..][..count]) {
                self.whole = self.end + newline + 1;
            }
            self.end += count;
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.buffer.len() - SLACK
    }

    fn grow(&mut self) {
        self.buffer.resize((2 * self.capacity()).min(MAX_LINE + 1) + SLACK, 0);
    }
}
