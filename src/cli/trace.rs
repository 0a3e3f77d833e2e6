//! `gridwhy trace`

use std::io::{self, IsTerminal};

use super::args::{Trace, TraceFormat};
use super::failure::Failure;
use super::files::{self, Input};
use crate::puzzle::Puzzle;
use crate::render::text::{self, Form};
use crate::render::{Story, jsonl};

pub fn run<P: Puzzle>(args: &Trace) -> Result<(), Failure> {
    let (file, reading) = args.shown.file_and_reading::<P>()?;
    let story = Story::new(Input(file).board(args.shown.pad)?, reading);
    let form = if io::stdout().is_terminal() { Form::Drawn { colour: files::has_colour() } } else { Form::Numbers };
    files::print(|out| match args.format {
        TraceFormat::Text => text::write(&story, form, true, out),
        TraceFormat::Jsonl => jsonl::write(&story, out),
    })
}
