//! A report for a terminal. It ends with one screen that holds what matters most, and the rest comes before that.

use std::ops::Range;

use anstyle::Style;

use super::diagnostic::{self, Boards, Diagnostic, Kind, Message};
use super::{Case, Report, StepState, excerpt, steps, words};
use crate::language::Source;
use crate::puzzle::Legend;
use crate::render::Story;
use crate::render::terminal::{BAD, BOLD, COLUMNS, DIM, GOOD, escape_controls, pad, width, wrap};
use crate::render::text::{self, Form};
use crate::steps::State;
use crate::text::Text;

/// A terminal's 24, less one for the prompt.
const ROWS: usize = 23;
/// The most of a source to show, and of each side of an example that is too large to show whole.
const SOURCE_LINES: usize = 40;
const EXAMPLE_SIDE: usize = 8;
const BETWEEN_BOARDS: usize = 4;

/// Which parts get their place on the screen first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Always,
    Cause,
    Case,
    Other,
    Source,
    Drawing,
}

struct Part {
    rank: Rank,
    /// A part that stands apart starts with an empty line.
    lines: Vec<String>,
    /// For a part that continues the one above: what introduces it if it has to go before the screen…
    heading: Vec<String>,
    /// …and what then stands in its place.
    stand_in: Vec<String>,
}

/// With colours, which the caller may strip. `story` is drawn if no step has an example.
pub fn write(report: &Report, legend: &Legend, source: Option<&Source>, story: Option<&Story>) -> String {
    report
        .locale
        .within(|| arrange(&parts(report, legend, source, story)))
        .join("\n")
        .trim_start_matches('\n')
        .to_owned()
        + "\n"
}

fn parts(report: &Report, legend: &Legend, source: Option<&Source>, story: Option<&Story>) -> Vec<Part> {
    let mut parts = vec![Part::new(Rank::Always, head(report))];
    let first_example = report.diagnostics.iter().position(|diagnostic| diagnostic.example.is_some());
    for (index, diagnostic) in report.diagnostics.iter().enumerate() {
        let rank = match diagnostic.id.kind() {
            _ if index == 0 => Rank::Always,
            _ if Some(index) == first_example => Rank::Cause,
            Kind::Advice => Rank::Cause,
            Kind::Fault | Kind::Note => Rank::Other,
        };
        let mut part = Part::new(rank, explanation(diagnostic, legend));
        let is_listed_above = report.diagnostics[..index].iter().any(|earlier| earlier.spans == diagnostic.spans);
        match source.and_then(|source| listing(source, diagnostic)) {
            // One line stays with what is said of it.
            Some(listing) if listing.lines.len() == 1 && !is_listed_above => {
                part.lines.extend(listing.lines);
                parts.push(part);
            }
            Some(listing) if index == 0 || (rank == Rank::Cause && !is_listed_above) => parts.extend([part, listing]),
            _ => parts.push(part),
        }
        parts.extend(diagnostic.message.as_ref().map(|it| message(it, rank.max(Rank::Cause))));
    }
    parts.extend(report.case.as_ref().map(|it| Part::new(Rank::Case, case(it))));
    if report.diagnostics.iter().all(|diagnostic| diagnostic.example.is_none()) {
        parts.extend(story.and_then(drawing));
    }
    parts
}

impl Part {
    fn new(rank: Rank, lines: Vec<String>) -> Self {
        Self { rank, lines, heading: Vec::new(), stand_in: Vec::new() }
    }
}

/// The parts that do not fit, the least important first, and then those that do, in order.
fn arrange(parts: &[Part]) -> Vec<String> {
    let rows = |lines: &[String]| lines.iter().map(|line| width(line).div_ceil(COLUMNS).max(1)).sum::<usize>();
    let mut by_rank: Vec<usize> = (0..parts.len()).collect();
    by_rank.sort_by_key(|&index| parts[index].rank);
    // The empty line above the verdict need not be on the screen.
    let (mut left, mut fits) = (ROWS + 1, vec![false; parts.len()]);
    for &index in &by_rank {
        let part = &parts[index];
        let is_orphan = !part.heading.is_empty() && !fits[index - 1];
        fits[index] = part.rank == Rank::Always || (rows(&part.lines) <= left && !is_orphan);
        left = left.saturating_sub(rows(if fits[index] { &part.lines } else { &part.stand_in }));
    }
    let before = by_rank.iter().rev().filter(|&&index| !fits[index]).map(|&index| &parts[index]);
    let screen = parts.iter().zip(&fits).flat_map(|(part, &fits)| if fits { &part.lines } else { &part.stand_in });
    before.flat_map(|part| part.heading.iter().chain(&part.lines)).chain(screen).cloned().collect()
}

fn head(report: &Report) -> Vec<String> {
    let title = styled(if report.passes() { GOOD } else { BAD }, &report.title);
    let mut lines = vec![String::new()];
    if !report.tried.is_empty() && width(&title) + 3 + width(&report.tried) <= COLUMNS {
        lines.push(format!("{title}   {}", styled(DIM, &report.tried)));
    } else {
        lines.push(title);
        lines.extend(wrap(&report.tried, COLUMNS));
    }
    let advice = if report.has_more { words::MORE_BOARDS.get() } else { "" };
    lines.extend(wrap(&format!("{} {advice}", report.summary), COLUMNS));
    if !report.steps.is_empty() {
        lines.push(report.steps.iter().map(step).collect::<Vec<_>>().join("   "));
    }
    lines
}

fn step(StepState { name, state, mark }: &StepState) -> String {
    match state {
        State::Right => format!("{name} {}", styled(GOOD, mark)),
        State::Wrong => styled(BAD, format!("{name} {mark}")),
        State::Unseen => styled(DIM, format!("{name} {mark}")),
    }
}

fn explanation(diagnostic: &Diagnostic, legend: &Legend) -> Vec<String> {
    let mut lines = vec![String::new()];
    lines.extend(wrap(&escape_controls(&diagnostic.heading), COLUMNS).iter().map(|line| styled(BOLD, line)));
    lines.extend(diagnostic.example.iter().flat_map(|boards| example(boards, legend)));
    lines.extend(diagnostic.paragraphs.iter().flat_map(|paragraph| wrap(paragraph, COLUMNS)));
    lines
}

/// Boards side by side. Of large ones, only the cells round the first difference, if there is one.
fn example(Boards { labels, looks, differing }: &Boards, legend: &Legend) -> Vec<String> {
    let symbol = |look: u8| legend.looks[usize::from(look)].symbol;
    let cell = looks.iter().flatten().flatten().map(|&look| symbol(look).len()).max().unwrap_or(1);
    let most_columns = ((COLUMNS - 2 * BETWEEN_BOARDS) / 3 + 1) / (cell + 1);
    let (row, column) = differing.first().copied().unwrap_or_default();
    let (height, length) = (looks[0].len(), looks[0][0].len());
    let (rows, columns) = (around(row, EXAMPLE_SIDE, height), around(column, most_columns, length));
    let is_cropped = (rows.len(), columns.len()) != (height, length);
    if is_cropped && differing.is_empty() {
        return Vec::new();
    }

    let board = |index: usize| {
        let style = [Style::new(), GOOD, BAD][index];
        let draw = |at: (usize, usize)| {
            let text = format!("{:>cell$}", symbol(looks[index][at.0][at.1]));
            if differing.contains(&at) { styled(style, text) } else { text }
        };
        let line = |row| columns.clone().map(|column| draw((row, column))).collect::<Vec<_>>().join(" ");
        let lines: Vec<_> =
            [styled(DIM, escape_controls(&labels[index]))].into_iter().chain(rows.clone().map(line)).collect();
        let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
        lines.iter().map(|line| pad(line, widest + BETWEEN_BOARDS)).collect::<Vec<_>>()
    };
    let boards: Vec<_> = (0..looks.len()).map(board).collect();
    let line = |index: usize| boards.iter().map(|board| &*board[index]).collect::<String>().trim_end().to_owned();
    let mut lines: Vec<String> = (0..=rows.len()).map(line).collect();
    if is_cropped {
        lines.push(styled(DIM, words::cropped(rows.start, rows.end - 1, columns.start, columns.end - 1)));
    }
    lines
}

/// At most `most` of `count` indexes, with one in their middle.
fn around(middle: usize, most: usize, count: usize) -> Range<usize> {
    let start = middle.saturating_sub(most / 2).min(count.saturating_sub(most));
    start..count.min(start + most)
}

/// `None` if there is nothing to show, or the diagnostic's message quotes it all.
fn listing(source: &Source, diagnostic: &Diagnostic) -> Option<Part> {
    let ranges = diagnostic::lines_of(&diagnostic.spans);
    let is_shown = |number: &usize| ranges.iter().any(|lines| lines.contains(number));
    let numbered = (1..).zip(source.text.lines());
    let shown: Vec<_> = numbered.filter(|(number, line)| is_shown(number) && !line.trim().is_empty()).collect();
    let is_quoted = |line: &str| diagnostic.message.as_ref().is_some_and(|message| message.text.contains(line.trim()));
    if shown.iter().all(|(_, line)| is_quoted(line)) {
        return None;
    }
    let indent = shown.iter().map(|(_, line)| line.len() - line.trim_start_matches([' ', '\t']).len()).min()?;
    let digits = ranges.last()?.end().to_string().len();
    let line = |&(number, line): &(usize, &str)| {
        let code = excerpt::ends_of(&line[indent..]).replace('\t', "    ");
        format!("{} {code}", styled(DIM, format!("{number:digits$} |")))
    };
    let mut lines: Vec<String> = shown.iter().take(SOURCE_LINES).map(line).collect();
    if shown.len() > SOURCE_LINES {
        lines.push("…".to_owned());
    }
    let heading = styled(BOLD, format!("{}, {}:", escape_controls(&source.name), steps::place(&diagnostic.spans)));
    Some(Part { heading: vec![String::new(), heading], ..Part::new(Rank::Source, lines) })
}

fn message(Message { label, text, error }: &Message, rank: Rank) -> Part {
    let mut lines = vec![styled(DIM, format!("{label}:"))];
    lines.extend(text.lines().map(|line| line.replace('\t', "    ")));
    Part { rank, lines, heading: vec![String::new()], stand_in: error.iter().cloned().collect() }
}

/// The board has lines of its own, so that it can be copied. Short answers go beside a small board's heading.
fn case(Case { board, expected, output }: &Case) -> Vec<String> {
    let answer = |label: Text, text: &String| format!("{label}:{}{text}", if text.contains('\n') { '\n' } else { ' ' });
    let mut answers = vec![answer(words::EXPECTED, expected)];
    answers.extend(output.iter().map(|output| answer(words::OUTPUT, output)));
    let heading = styled(BOLD, words::BOARD);
    let beside = format!("{heading}   {}", answers.join("   "));
    let text = if beside.contains('\n') || width(&beside) > COLUMNS || board.lines().count() > ROWS / 2 {
        format!("\n{heading}\n{board}{}", answers.join("\n"))
    } else {
        format!("\n{beside}\n{board}")
    };
    text.lines().map(str::to_owned).collect()
}

/// The step at which a known mistake parts from the rules.
fn drawing(story: &Story) -> Option<Part> {
    story.parting.as_ref().filter(|parting| !parting.why.is_empty())?;
    let mut drawn = b"\n".to_vec();
    text::write(story, Form::Drawn { colour: true }, false, &mut drawn).expect("memory takes any text");
    Some(Part::new(Rank::Drawing, String::from_utf8_lossy(&drawn).lines().map(str::to_owned).collect()))
}

pub(super) fn styled(style: Style, text: impl ToString) -> String {
    format!("{style}{}{style:#}", text.to_string())
}
