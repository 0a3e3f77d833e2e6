//! Finding the board among a program's variables.

use std::collections::{BTreeMap, BTreeSet};

use super::cost::{self, Cost};
use super::recording::{Game, Recording};
use super::table::Table;
use super::trace::Moment;
use crate::grid::{self, Grid, Position};
use crate::input::Size;
use crate::puzzle::steps::{Cells, Meaning, Steps};

/// A board may stand at the corner of its array, or inside a border.
const BORDERS: [Position; 4] = [(0, 0), (1, 1), (1, 0), (0, 1)];

/// On a smaller board, a variable may equal the input by chance.
const TELLING_CELLS: usize = 16;

/// The board is looked for in so many games, and must be found in so many of those.
const SAMPLE: usize = 12;
const FOUND_IN: usize = 2;

/// If no variable always equals the input, so many of the likest are tried, unless this share of their cells differs.
const LIKEST: usize = 3;
const UNLIKE: Cost = 0.9;

/// Where each cell of a board is in a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub border: Position,
    pub is_transposed: bool,
}

/// A way to see the board in a program.
pub struct Reading<P> {
    /// If there are several, the board is whichever changed last.
    pub tables: Vec<String>,
    pub placement: Placement,
    /// For a program that recodes the input as it reads it, the input value that each of its own stands for.
    coding: Option<BTreeMap<i32, i32>>,
    meaning: Meaning<P>,
}

/// The board through a game.
#[derive(PartialEq)]
pub struct Timeline {
    /// Each board, and the moment from which it holds. The first is the input as it was read.
    pub boards: Vec<(Moment, Cells)>,
}

impl Timeline {
    pub fn start(&self) -> Moment {
        self.boards[0].0
    }

    pub fn at(&self, moment: Moment) -> &Cells {
        &self.boards[self.boards.partition_point(|&(from, _)| from <= moment).max(1) - 1].1
    }
}

impl Placement {
    pub fn all() -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(|is_transposed| BORDERS.map(|border| Self { border, is_transposed }))
    }

    pub fn cell(self, table: &Table, (row, column): Position, (height, width): Size) -> Option<i32> {
        let (row, column, length) = if self.is_transposed { (column, row, height) } else { (row, column, width) };
        table.get((row + self.border.0, column + self.border.1), length + 2 * self.border.1)
    }
}

impl<P: Steps> Reading<P> {
    /// Those that find the input, or failing that a code for it, or failing that something like it.
    pub fn candidates(recording: &Recording<P>) -> Vec<Self> {
        let is_telling = |game: &&Game<P>| game.board.cells() >= TELLING_CELLS && !P::is_over(&game.input);
        let games: Vec<_> = recording.games.iter().filter(is_telling).take(SAMPLE).collect();
        let names: BTreeSet<&String> = games.iter().flat_map(|game| game.trace.tables.keys()).collect();
        let plain = || {
            let placed = Placement::all().flat_map(|placement| names.iter().map(move |&name| (placement, name)));
            placed.flat_map(|(placement, name)| {
                P::MEANINGS.iter().map(move |&meaning| Self {
                    tables: vec![name.clone()],
                    placement,
                    coding: None,
                    meaning,
                })
            })
        };
        let times_found = |it: &Self| games.iter().filter(|game| it.ever_holds(game, &[&game.input])).count();
        let mut readings: Vec<Self> = plain().filter(|it| times_found(it) >= FOUND_IN).collect();

        // What is the input only sometimes, or only when transposed, may be the input recoded or misread.
        let is_upright = |it: &Self| !it.placement.is_transposed;
        if !readings.iter().any(|it| is_upright(it) && times_found(it) == games.len()) {
            readings.extend(plain().filter(is_upright).filter_map(|reading| reading.recoded(&games)));
            let mut likest: Vec<_> =
                plain().filter(is_upright).map(|it| (it.unlikeness(recording, &games), it)).collect();
            likest.retain(|(unlikeness, _)| *unlikeness < UNLIKE);
            likest.sort_by(|first, second| first.0.total_cmp(&second.0));
            readings.extend(likest.into_iter().take(LIKEST * P::MEANINGS.len()).map(|(_, reading)| reading));
        }
        let right_runs: Vec<_> = games.iter().map(|game| right_run::<P>(&game.input)).collect();
        let joined: Vec<_> =
            readings.iter().filter_map(|reading| reading.joined(&names, &games, &right_runs)).collect();
        readings.extend(joined);
        readings
    }

    pub fn cost(&self, games: &[Game<P>]) -> Cost {
        let costs = [
            (self.has_leftovers(games), cost::LEFTOVERS),
            (games.iter().any(|game| self.invents(game)), cost::INVENTED),
            (self.placement.is_transposed, cost::TRANSPOSED),
            (self.coding.is_some(), cost::RECODED),
            (self.tables.len() > 1, cost::SEVERAL_VARIABLES),
        ];
        costs.into_iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum()
    }

    /// Whether a game ends with a value that reads as filler, and that no cell which began as filler ever has.
    fn has_leftovers(&self, games: &[Game<P>]) -> bool {
        let (mut left, mut of_filler) = (BTreeSet::new(), BTreeSet::new());
        for game in games {
            let history = game.trace.history(&self.tables[0], Moment::MAX);
            for (index, (_, table)) in history.iter().enumerate() {
                for at in game.input.positions().filter(|&at| self.cell(table, at, game) == Some(P::FILLER)) {
                    let value = self.placement.cell(table, at, game.board.size());
                    if game.input[at] == Some(P::FILLER) {
                        of_filler.insert(value);
                    } else if index + 1 == history.len() {
                        left.insert(value);
                    }
                }
            }
        }
        !left.is_subset(&of_filler)
    }

    /// Whether it ends a game with something where there was filler, and where the plainest meaning still sees filler.
    fn invents(&self, game: &Game<P>) -> bool {
        let plain = Self { tables: Vec::new(), coding: self.coding.clone(), meaning: P::MEANINGS[0], ..*self };
        game.trace.history(&self.tables[0], Moment::MAX).last().is_some_and(|(_, table)| {
            let is_filler = |reading: &Self, at| reading.cell(table, at, game) == Some(P::FILLER);
            let mut fillers = game.input.positions().filter(|&at| game.input[at] == Some(P::FILLER));
            fillers.any(|at| is_filler(&plain, at) && !is_filler(self, at))
        })
    }

    /// It starts when the variable equals the input, or else with the rounds, or else as the run ends. `None` if the
    /// variable is not there by then.
    pub fn timeline(&self, recording: &Recording<P>, game: &Game<P>) -> Option<Timeline> {
        let changes = self.tables.iter().flat_map(|name| game.trace.history(name, Moment::MAX));
        let mut boards: Vec<(Moment, Cells)> =
            changes.map(|(moment, table)| (*moment, self.read(table, game))).collect();
        boards.sort_by_key(|&(moment, _)| moment);
        let first = boards.iter().position(|(_, cells)| *cells == game.input).or_else(|| {
            let start = recording.structure.first_round(&game.trace).unwrap_or(Moment::MAX);
            // A code that does not give the input is no misreading: it was only guessed.
            boards.iter().rposition(|&(moment, _)| moment <= start && self.coding.is_none())
        })?;
        boards.drain(..first);
        boards.dedup_by(|(moment, cells), (earlier, before)| moment == earlier || cells == before);
        Some(Timeline { boards })
    }

    fn read(&self, table: &Table, game: &Game<P>) -> Cells {
        Grid::from_fn(game.input.height(), game.input.width(), |at| self.cell(table, at, game))
    }

    fn cell(&self, table: &Table, at: Position, game: &Game<P>) -> Option<i8> {
        let decode = |value: i32| self.coding.as_ref().map_or(Some(value), |coding| coding.get(&value).copied());
        (self.meaning)(self.placement.cell(table, at, game.board.size()).and_then(decode), &game.board)
    }

    fn ever_holds(&self, game: &Game<P>, boards: &[&Cells]) -> bool {
        let is = |table, cells: &Cells| cells.positions().all(|at| self.cell(table, at, game) == cells[at]);
        let history = game.trace.history(&self.tables[0], Moment::MAX);
        history.iter().any(|(_, table)| boards.iter().any(|cells| is(table, cells)))
    }

    /// With the one coding under which the variable holds the input in most games, if there is one.
    fn recoded(self, games: &[&Game<P>]) -> Option<Self> {
        let in_game = |game: &&Game<P>| {
            let (input, size) = (game.board.values(), game.board.size());
            let pair = |table, at| Some((self.placement.cell(table, at, size)?, i32::from(input[at])));
            let history = game.trace.history(&self.tables[0], Moment::MAX).iter();
            let mut codings =
                history.filter_map(|(_, table)| grid::positions(size).map(|at| pair(table, at)).collect());
            codings.find(|pairs: &BTreeSet<_>| pairs.len() > 1 && is_one_to_one(pairs))
        };
        let codings: Vec<_> = games.iter().filter_map(in_game).collect();
        let pairs: BTreeSet<_> = codings.iter().flatten().copied().collect();
        let is_coded = 4 * codings.len() > 3 * games.len() && is_one_to_one(&pairs);
        is_coded.then(|| Self { coding: Some(pairs.into_iter().collect()), ..self })
    }

    /// With every other variable that often holds one of a game's boards, if this does and there is any.
    fn joined(&self, names: &BTreeSet<&String>, games: &[&Game<P>], right_runs: &[Vec<Cells>]) -> Option<Self> {
        let with = |tables| Self { tables, coding: self.coding.clone(), ..*self };
        let holds_boards = |name: &&&String| {
            let alone = with(vec![name.to_string()]);
            let holding =
                games.iter().zip(right_runs).filter(|(game, run)| alone.ever_holds(game, &Vec::from_iter(*run)));
            3 * holding.count() > games.len()
        };
        let others = names.iter().filter(|name| ***name != self.tables[0]).filter(holds_boards);
        Some(with(self.tables.iter().chain(others.copied()).cloned().collect()))
            .filter(|it| it.tables.len() > 1 && holds_boards(&&&self.tables[0]))
    }

    fn unlikeness(&self, recording: &Recording<P>, games: &[&Game<P>]) -> Cost {
        cost::mean(
            games.iter().map(|game| self.timeline(recording, game).map_or(1.0, |it| unlikeness(&game.input, it.at(0)))),
        )
    }
}

/// The share of the cells that differ, leaving out those that are 0 in both.
pub fn unlikeness(input: &Cells, read: &Cells) -> Cost {
    let cells = input.cells().iter().zip(read.cells()).filter(|cells| *cells != (&Some(0), &Some(0)));
    cost::mean(cells.map(|(input, read)| if input == read { 0.0 } else { 1.0 }))
}

/// Every board of a game that is played rightly, between the input and the last, which may well be blank.
fn right_run<P: Steps>(start: &Cells) -> Vec<Cells> {
    let mut boards = vec![start.clone()];
    while !P::is_over(&boards[boards.len() - 1]) {
        (0..P::ROUND.len()).for_each(|place| boards.push(P::right(place, &boards[boards.len() - 1])));
    }
    boards.pop();
    boards.into_iter().skip(1).collect()
}

fn is_one_to_one(pairs: &BTreeSet<(i32, i32)>) -> bool {
    let (own, input): (BTreeSet<i32>, BTreeSet<i32>) = pairs.iter().copied().unzip();
    own.len() == pairs.len() && input.len() == pairs.len()
}
