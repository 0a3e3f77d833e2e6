//! Fitting the statements that change the board to the puzzle's steps.
//!
//! A statement has the same part in every round of every game. So the writers are put in order once, and that list is
//! cut into pieces, each for one step or for several:
//!
//! ```text
//! erase(group)   gravity()   slide_left()   board = turned(board)
//! └─ remove ─┘   └─ fall ┘   └────────── rotate, fall ──────────┘
//! ```

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::cost::{self, Cost};
use super::reading::{self, Reading, Timeline};
use super::recording::{Ending, Game, Recording};
use super::trace::Moment;
use crate::language::outline::Site;
use crate::puzzle::steps::{Cells, Fault as _, Move, Steps};

/// A program whose board changes in more places than this does not take steps.
const MAX_WRITERS: usize = 12;

/// So many rounds of each game are weighed.
const WEIGHED_ROUNDS: usize = 2;

/// A statement that changes the board, and how often it has already run in the round. A function that drops the blocks
/// makes two of these.
type Writer = (Site, usize);

/// Every game under one reading.
pub struct Boards<'a, P> {
    pub reading: Reading<P>,
    /// The games in which the variable is there.
    pub games: Vec<Rounds<'a, P>>,
    pub writers: Vec<Writer>,
}

pub struct Rounds<'a, P> {
    pub game: &'a Game<P>,
    pub timeline: Timeline,
    pub rounds: Vec<Round>,
}

pub struct Round {
    pub moments: Range<Moment>,
    /// When each writer ran, if it did.
    pub writes: Vec<Option<Moment>>,
}

/// Some writers in a row, and the places in a round that they stand for. With no writers, its step is missing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Piece {
    pub writers: Range<usize>,
    pub places: Range<usize>,
}

/// A piece, as it ran in one round.
#[derive(Clone)]
pub struct Played<'a> {
    pub piece: Piece,
    /// From 0.
    pub round: usize,
    /// From the end of the piece before it to its own.
    pub moments: Range<Moment>,
    /// When its first writer ran.
    pub first_write: Moment,
    pub before: &'a Cells,
    pub after: &'a Cells,
}

impl<'a, P: Steps> Boards<'a, P> {
    pub fn new(recording: &'a Recording<P>, reading: Reading<P>) -> Option<Self> {
        let with_rounds = |game: &'a Game<P>| {
            let timeline = reading.timeline(recording, game)?;
            let rounds = recording.structure.rounds(&game.trace, timeline.start()).into_iter();
            Some(Rounds {
                game,
                timeline,
                rounds: rounds.map(|moments| Round { moments, writes: Vec::new() }).collect(),
            })
        };
        let mut games: Vec<_> = recording.games.iter().filter_map(with_rounds).collect();
        let writers = find_writers(&games);
        for Rounds { game, timeline, rounds } in &mut games {
            for round in rounds.iter_mut() {
                let run = numbered(game, round);
                round.writes = writers.iter().map(|writer| run.iter().position(|it| it == writer)).collect();
                round.writes.iter_mut().flatten().for_each(|index| *index += round.moments.start);
            }
            keep_real_rounds(game, timeline, rounds);
        }
        (writers.len() <= MAX_WRITERS && !games.is_empty()).then_some(Self { reading, games, writers })
    }

    /// Every way to cut the writers into pieces, with the whole cost of reading the program so.
    pub fn alignments(&self, recording: &Recording<P>) -> Vec<(Cost, Vec<Piece>)> {
        let has_played = |game: &Game<P>| !matches!(game.ending, Ending::Crashes | Ending::IsStuck);
        let read = |game: &Game<P>| match self.games.iter().find(|it| std::ptr::eq(it.game, game)) {
            Some(it) => Some(cost::MISREAD * reading::unlikeness(&game.input, it.timeline.at(0))),
            None => has_played(game).then_some(cost::MISREAD),
        };
        let still =
            |it: &Rounds<P>| if self.writers.is_empty() && has_played(it.game) { cost::NEVER_CHANGES } else { 0.0 };
        let base = self.reading.cost(&recording.games)
            + cost::of_step(&Vec::from_iter(recording.games.iter().filter_map(read)))
            + cost::mean(self.games.iter().map(still));
        // Something is wrong with a game that is left unfinished, even if no move is.
        let is_left = |it: &Rounds<P>| {
            !self.writers.is_empty()
                && it.game.fails
                && it.game.printed().is_some()
                && !P::is_over(it.timeline.at(Moment::MAX))
        };
        let least =
            cost::of_step(&Vec::from_iter(self.games.iter().map(|it| if is_left(it) { cost::ATTEMPT } else { 0.0 })));
        let mut known = HashMap::new();
        let mut price = |piece: &Piece| *known.entry(piece.clone()).or_insert_with(|| self.cost_of(piece));
        let merging = |pieces: &[Piece]| cost::MERGED * (P::ROUND.len() - pieces.len()) as Cost;
        let cuts = cuts(0..self.writers.len(), 0..P::ROUND.len()).into_iter();
        cuts.map(|pieces| (base + merging(&pieces) + pieces.iter().map(&mut price).sum::<Cost>().max(least), pieces))
            .collect()
    }

    fn cost_of(&self, piece: &Piece) -> Cost {
        let (further_steps, most) = (piece.places.len() - 1, piece.places.len().max(piece.writers.len()));
        let of_move = |game: &Rounds<P>, played: Played| {
            let expected = played.expected::<P>();
            let cost = match () {
                () if expected == *played.after => 0.0,
                () if further_steps > 0 && piece.writers.len() > further_steps => cost::STRAY * most as Cost,
                () if further_steps > 0 => cost::MERGED_AND_WRONG * piece.places.len() as Cost,
                () if piece.writers.is_empty() => cost::MISSING,
                () if P::fault(&played.as_move(game)).is_an_attempt() => cost::ATTEMPT,
                () => cost::STRAY * most as Cost,
            };
            // A move that rightly changes nothing tells nothing.
            (cost > 0.0 || played.before != played.after).then_some(cost)
        };
        let mut moves = Vec::new();
        for game in self.games.iter().filter(|_| !self.writers.is_empty()) {
            let rounds = (0..game.rounds_in_play().min(WEIGHED_ROUNDS)).filter_map(|round| game.played(round, piece));
            moves.extend(rounds.filter_map(|played| of_move(game, played)));
        }
        cost::of_step(&moves)
    }
}

impl<P: Steps> Rounds<'_, P> {
    /// How many rounds come before the first that begins with the game over.
    pub fn rounds_in_play(&self) -> usize {
        self.rounds.iter().take_while(|round| !P::is_over(self.timeline.at(round.moments.start))).count()
    }

    /// `None` if the program left its last round before the piece was done.
    pub fn played(&self, round: usize, piece: &Piece) -> Option<Played<'_>> {
        let Round { moments, writes } = &self.rounds[round];
        let after_writers =
            |count: usize| writes[..count].iter().flatten().max().map_or(moments.start, |last| last + 1);
        let (start, end) = (after_writers(piece.writers.start), after_writers(piece.writers.end));
        let (before, after) = (self.timeline.at(start), self.timeline.at(end));
        let is_done = round + 1 < self.rounds.len()
            || after_writers(writes.len()) > end
            || (writes[piece.writers.clone()].last().is_some_and(Option::is_some) && end < moments.end)
            || (before != after && matches!(self.game.ending, Ending::Answered { .. }));
        let first_write = writes[piece.writers.clone()].iter().flatten().copied().min().unwrap_or(moments.end);
        is_done.then(|| Played { piece: piece.clone(), round, moments: start..end, first_write, before, after })
    }

    /// What ran after the last change to a board that was left unfinished, as a move that changes nothing.
    pub fn last_look(&self, piece: &Piece) -> Option<Played<'_>> {
        let (changed, board) = self.timeline.boards.last().filter(|(_, board)| !P::is_over(board))?;
        let (round, end) = (self.rounds.len() - 1, self.game.trace.visits.len());
        let played = Played {
            piece: piece.clone(),
            round,
            moments: *changed..end,
            first_write: end,
            before: board,
            after: board,
        };
        matches!(self.game.ending, Ending::Answered { .. }).then_some(played)
    }
}

impl Played<'_> {
    pub fn expected<P: Steps>(&self) -> Cells {
        self.piece.places.clone().fold(self.before.clone(), |board, place| P::right(place, &board))
    }

    pub fn as_move<'a, P>(&'a self, game: &'a Rounds<P>) -> Move<'a> {
        let (round, place) = (self.round, self.piece.places.start);
        Move { start: game.timeline.at(0), round, place, before: self.before, got: self.after }
    }
}

/// Leaves out what only looks like a round, and joins its moments to the next.
fn keep_real_rounds<P>(game: &Game<P>, timeline: &Timeline, rounds: &mut Vec<Round>) {
    let is_idle = |round: &Round| timeline.at(round.moments.end) == timeline.at(0);
    if game.ending == Ending::GoesOn && rounds.iter().all(is_idle) {
        return;
    }
    // Some programs change the board only as the next round starts, so their first changes nothing.
    for round in rounds
        .iter_mut()
        .take_while(|round| is_idle(round))
        .filter(|round| round.moments.end < game.trace.visits.len() || matches!(game.ending, Ending::Answered { .. }))
    {
        round.writes.fill(None);
    }
    // Where no scouted round ever ended, the head begins a mere part of one, such as a row of the search.
    let last_write = timeline.boards[timeline.boards.len() - 1].0;
    let stalls = |round: &Round| game.ending == Ending::GoesOn && round.moments.start >= last_write;
    rounds.dedup_by(|next, round| {
        let is_part = round.writes.iter().all(Option::is_none) && !stalls(round);
        if is_part {
            *round = Round { moments: round.moments.start..next.moments.end, writes: std::mem::take(&mut next.writes) };
        }
        is_part
    });
}

/// Numbers each statement by how often it has run in this round.
fn numbered<P>(game: &Game<P>, round: &Round) -> Vec<Writer> {
    let visits = &game.trace.visits[round.moments.clone()];
    let earlier = |index: usize| visits[..index].iter().filter(|other| other.site == visits[index].site).count();
    (0..visits.len()).map(|index| (visits[index].site, earlier(index))).collect()
}

/// In the order in which they run, in the round that runs most of them.
fn find_writers<P>(games: &[Rounds<P>]) -> Vec<Writer> {
    let (mut writers, mut runs) = (BTreeSet::new(), Vec::new());
    for Rounds { game, timeline, rounds } in games {
        for round in rounds {
            let run = numbered(game, round);
            let writes = timeline.boards[1..].iter().map(|(seen, _)| seen - 1).filter(|it| round.moments.contains(it));
            writers.extend(writes.map(|moment| run[moment - round.moments.start]));
            runs.push(run);
        }
    }
    let fullest =
        runs.into_iter().max_by_key(|run| run.iter().filter(|it| writers.contains(it)).count()).unwrap_or_default();
    let mut writers = Vec::from_iter(writers);
    writers.sort_by_key(|writer| fullest.iter().position(|it| it == writer).unwrap_or(usize::MAX));
    writers
}

fn cuts(writers: Range<usize>, places: Range<usize>) -> Vec<Vec<Piece>> {
    if places.is_empty() {
        return if writers.is_empty() { vec![Vec::new()] } else { Vec::new() };
    }
    let mut all = Vec::new();
    for last_writer in writers.start..=writers.end {
        let most_places = if last_writer == writers.start { places.start + 1 } else { places.end };
        for last_place in places.start + 1..=most_places {
            let first = Piece { writers: writers.start..last_writer, places: places.start..last_place };
            let rests = cuts(last_writer..writers.end, last_place..places.end).into_iter();
            all.extend(rests.map(|rest| [vec![first.clone()], rest].concat()));
        }
    }
    all
}
