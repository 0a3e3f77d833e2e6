//! A story as text: drawn for a terminal, or as plain numbers to compare with debug prints.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use super::terminal::{BAD, BOLD, COLUMNS, DIM, pad, width, wrap};
use super::{Scene, Story, words};
use crate::grid::Position;
use crate::input::push_row;
use crate::puzzle::{Frame, Legend, Look, Pattern, Rgb};

/// What most learners put in an emptied cell.
const EMPTIED: i8 = -2;

/// The columns for each of two runs: at least this many, so that both fit in 80.
const NARROW: usize = 38;
/// Runs wider than this, which is a contest shark board's, stand one above the other.
const WIDE: usize = 66;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Numbers,
    Drawn { colour: bool },
}

/// Writes the whole story, or with `to_the_end` false, only up to the parting.
pub fn write(story: &Story, form: Form, to_the_end: bool, out: &mut impl Write) -> io::Result<()> {
    // Two runs are for reading, not for comparing with another program's output.
    let form = if form == Form::Numbers && story.compares() { Form::Drawn { colour: false } } else { form };
    let pen = Pen::new(story.legend, form);
    writeln!(out, "{}", pen.key(story.compares()))?;
    for scene in story.scenes_from_opening() {
        let in_common = story.parting.as_ref().is_some_and(|parting| scene.index < parting.index);
        let lines = match &scene.frames[..] {
            [frame] => pen.frame(frame, &[], usize::MAX),
            [frame, _] if in_common => {
                let title = format!("{} ({})", frame.title, words::LAST_IN_COMMON);
                pen.frame(&Frame { title, ..frame.clone() }, &[], COLUMNS)
            }
            _ => pen.side_by_side(story, &scene),
        };
        writeln!(out)?;
        lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
        if !to_the_end && !in_common {
            break;
        }
    }
    Ok(())
}

struct Pen {
    legend: &'static Legend,
    form: Form,
    /// Columns for a symbol. A cell has one more, for a mark.
    symbol: usize,
    /// Each look as an unmarked cell, and as one in which two runs differ.
    cells: Vec<String>,
    marked_cells: Vec<String>,
}

impl Pen {
    fn new(legend: &'static Legend, form: Form) -> Self {
        let symbol = legend.looks.iter().map(|look| look.symbol.len()).max().unwrap_or(1);
        let mut pen = Self { legend, form, symbol, cells: Vec::new(), marked_cells: Vec::new() };
        pen.cells = legend.looks.iter().map(|look| pen.cell(paint(look), look.symbol, ' ')).collect();
        pen.marked_cells =
            legend.looks.iter().map(|look| pen.cell(paint(look).bold().underline(), look.symbol, '!')).collect();
        pen
    }

    fn styled(&self, style: Style, text: &str) -> String {
        if self.form == (Form::Drawn { colour: true }) { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    fn cell(&self, style: Style, symbol: &str, mark: char) -> String {
        self.styled(style, &format!("{symbol:>0$}{mark}", self.symbol))
    }

    /// Whether the numbers alone tell every look apart.
    fn numbers_suffice(&self) -> bool {
        let looks = self.legend.looks;
        looks.iter().enumerate().all(|(index, look)| looks[..index].iter().all(|other| other.value != look.value))
    }

    fn key(&self, compares: bool) -> String {
        let as_numbers = self.form == Form::Numbers && self.numbers_suffice();
        let mut entries: Vec<String> = (self.legend.distinctive_looks())
            .map(|(index, look)| {
                if as_numbers {
                    format!("{} {}", look.value.unwrap_or(EMPTIED), look.name)
                } else {
                    format!("{} {}", self.cells[index].trim(), look.name)
                }
            })
            .collect();
        if !as_numbers && let Some(pivot) = self.legend.pivot {
            entries.extend([format!("x {}", words::REMOVED), format!("X {pivot}")]);
        }
        if compares {
            entries.push(format!("! {}", words::DIFFERS));
        }
        let mut lines: Vec<String> = Vec::new();
        for entry in entries {
            match lines.last_mut() {
                Some(line) if width(line) + 3 + width(&entry) <= COLUMNS => line.extend(["   ", &entry]),
                _ => lines.push(entry),
            }
        }
        lines.join("\n")
    }

    fn side_by_side(&self, story: &Story, scene: &Scene) -> Vec<String> {
        let columns = (digits(story.size.0) + 1 + story.size.1 * (self.symbol + 1)).max(NARROW);
        let paragraph = |style, text: &str, columns| -> Vec<_> {
            wrap(text, columns).iter().map(|line| self.styled(style, line)).collect()
        };
        let mut runs = [0, 1].map(|run| paragraph(BOLD, &story.labels[run], columns));
        let label_lines = runs[0].len().max(runs[1].len());
        for (lines, frame) in runs.iter_mut().zip(&scene.frames) {
            lines.resize(label_lines, String::new());
            lines.extend(self.frame(frame, &scene.differing, columns));
        }

        let mut lines = story.remark(scene).map_or(Vec::new(), |remark| paragraph(BAD, &remark, COLUMNS));
        if columns > WIDE {
            lines.extend(runs.concat());
        } else {
            let line = |run: usize, index: usize| runs[run].get(index).map_or("", String::as_str);
            let count = runs[0].len().max(runs[1].len());
            lines.extend((0..count).map(|index| format!("{}    {}", pad(line(0, index), columns), line(1, index))));
        }
        lines
    }

    fn frame(&self, frame: &Frame, differing: &[Position], columns: usize) -> Vec<String> {
        let mut lines = vec![format!("{} · {}", self.styled(BOLD, &frame.title), frame.tally)];
        // The end has the board of the step before it.
        if frame.outcome.is_none() {
            if self.form == Form::Numbers {
                lines.extend(frame.cells.rows().map(|row| self.numbers(row)));
            }
            match self.form {
                Form::Numbers if self.numbers_suffice() => {}
                Form::Numbers => lines.extend(frame.cells.rows().map(|row| self.symbols(row))),
                Form::Drawn { .. } => lines.extend(self.drawing(frame, differing)),
            }
        }
        lines.extend(frame.notes.iter().flat_map(|note| wrap(note, columns)));
        lines
    }

    fn numbers(&self, row: &[u8]) -> String {
        let mut line = String::with_capacity(3 * row.len());
        push_row(&mut line, row.iter().map(|&look| self.legend.value(look).unwrap_or(EMPTIED)));
        line
    }

    /// Indented, so that it is not taken for numbers.
    fn symbols(&self, row: &[u8]) -> String {
        let mut line = "  ".to_owned();
        line.extend(row.iter().map(|&look| self.cells[usize::from(look)].as_str()));
        line
    }

    /// Written downwards, with as many digits to a line as a symbol has columns.
    fn column_numbers(&self, gutter: usize, width: usize) -> Vec<String> {
        let places = digits(width).next_multiple_of(self.symbol);
        let numbers: Vec<_> = (0..width).map(|column| format!("{column:places$}")).collect();
        let line = |place: usize| {
            let pieces: Vec<_> = numbers.iter().map(|number| &number[place..place + self.symbol]).collect();
            self.styled(DIM, &format!("{:gutter$} {}", "", pieces.join(" ")))
        };
        (0..places).step_by(self.symbol).map(line).collect()
    }

    fn drawing(&self, frame: &Frame, differing: &[Position]) -> Vec<String> {
        let (mut removed, mut marked) = (frame.cells.map(|_| None), frame.cells.map(|_| false));
        frame.removed.iter().for_each(|&(at, look)| removed[at] = Some(look));
        differing.iter().for_each(|&at| marked[at] = true);

        let (gutter, width) = (digits(frame.cells.height()), frame.cells.width());
        let mut lines = self.column_numbers(gutter, width);
        for row in 0..frame.cells.height() {
            let mut line = self.styled(DIM, &format!("{row:gutter$} "));
            line.reserve(width * self.cells[0].len());
            let cells = frame.cells.row(row).iter().zip(removed.row(row)).zip(marked.row(row));
            for (column, ((&look, &removed), &is_marked)) in cells.enumerate() {
                if let Some(look) = removed {
                    let style = paint(&self.legend.looks[usize::from(look)]).bold().invert();
                    let cross = if frame.pivot == Some((row, column)) { "X" } else { "x" };
                    line += &self.cell(style, cross, if is_marked { '!' } else { ' ' });
                } else {
                    line += &(if is_marked { &self.marked_cells } else { &self.cells })[usize::from(look)];
                }
            }
            lines.push(line);
        }
        lines
    }
}

/// The digits of the last of `count` indexes.
fn digits(count: usize) -> usize {
    (count - 1).max(1).ilog10() as usize + 1
}

/// In the 256 colours that every terminal has.
fn paint(look: &Look) -> Style {
    let nearest = |fill: Rgb| {
        // After 16 named colours comes a cube of 6 levels a side, which are about 40 apart.
        let [_, red, green, blue] = fill.to_be_bytes().map(|level| level.saturating_sub(35) / 40);
        Ansi256Color(16 + 36 * red + 6 * green + blue)
    };
    match look.pattern {
        Pattern::Blank => DIM,
        // A grey, since a terminal's own background is often black.
        Pattern::Cross => Ansi256Color(252).on(Ansi256Color(238)),
        _ => nearest(look.ink()).on(nearest(look.fill[0])),
    }
}
