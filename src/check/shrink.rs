//! Makes a failing board smaller and plainer, within the contest's limits.

use std::io;
use std::ops::Range;
use std::time::Duration;

use super::Verdict;
use super::lab::Lab;
use super::trial::Trial;
use crate::grid::Grid;
use crate::puzzle::Puzzle;

/// The planned time for shrinking, and for waiting out the time limit before and after it.
const BUDGET: Duration = Duration::from_secs(9);

/// A way to make a board smaller or plainer.
#[derive(Clone)]
enum Move {
    /// Takes out these rows and these columns.
    Cut(Range<usize>, Range<usize>),
    /// Makes the cells in these rows and columns inert.
    Blank(Range<usize>, Range<usize>),
    /// Turns every cell of one value into a lower one.
    Merge(i8, i8),
}

/// Shrinks for as long as the program fails in the same way, and there is time.
pub fn shrink<P: Puzzle>(lab: &mut Lab<P>, mut smallest: Trial<P>) -> io::Result<Trial<P>> {
    let (verdict, disputed) = (smallest.verdict, smallest.board.dispute().is_some());
    let confirming = if verdict == Verdict::TimeLimit { lab.subject().limits().time } else { Duration::ZERO };
    let mut budget = BUDGET.saturating_sub(lab.spent_waiting() + confirming);
    let mut resume = 0;
    loop {
        let (values, moves) = (smallest.board.values(), moves(&smallest.board));
        // Take up where the last move worked: the bolder ones before it have just failed.
        let order = (resume..moves.len()).chain(0..resume.min(moves.len()));
        let mut candidates = order.filter_map(|index| Some((index, moves[index].apply::<P>(&values)?)));
        let boards = candidates.clone().map(|(_, board)| board).filter(|board| disputed || board.dispute().is_none());
        let Some(trial) = lab.rationed(boards, &mut budget, |trial| trial.verdict == verdict)? else {
            return Ok(smallest);
        };
        resume = candidates.find(|(_, board)| *board == trial.board).map_or(0, |(index, _)| index);
        smallest = trial;
    }
}

/// Shrinks for as long as `fails` holds, which costs no run.
pub fn by_model<P: Puzzle>(mut board: P, fails: impl Fn(&P) -> bool) -> P {
    while let Some(smaller) = one_move_from(&board).find(&fails) {
        board = smaller;
    }
    board
}

pub fn one_move_from<P: Puzzle>(board: &P) -> impl Iterator<Item = P> + use<P> {
    let values = board.values();
    moves(board).into_iter().filter_map(move |change| change.apply(&values))
}

/// The boldest first: cuts of a half, a quarter and so on, then merges, then blanks like the cuts.
fn moves<P: Puzzle>(board: &P) -> Vec<Move> {
    let (height, width) = board.size();
    let lengths =
        std::iter::successors(Some(height.max(width).div_ceil(2)), |&length| (length > 1).then(|| length.div_ceil(2)));
    let border = usize::from(P::EMPTY_BORDER);
    let bands = move |side: usize, length: usize| {
        (border..side - border).step_by(length).map(move |start| start..(start + length).min(side - border))
    };
    // The first, the last and one between: more would use up the budget on one size.
    let few_bands = |side, length| {
        let all: Vec<_> = bands(side, length).filter(|band| band.len() == length).collect();
        let last =
            (side - border).checked_sub(length).filter(|&start| start >= border).map(|start| start..start + length);
        let between = if all.len() <= 6 { all.clone() } else { vec![all[0].clone(), all[all.len() / 2].clone()] };
        last.into_iter().chain(between).collect::<Vec<_>>()
    };

    let mut moves = Vec::new();
    for length in lengths.clone() {
        let (rows, columns) = (few_bands(height, length), few_bands(width, length));
        if P::SQUARE {
            moves.extend(
                rows.iter().flat_map(|rows| columns.iter().map(|columns| Move::Cut(rows.clone(), columns.clone()))),
            );
        } else {
            moves.extend(rows.iter().zip(&columns).map(|(rows, columns)| Move::Cut(rows.clone(), columns.clone())));
            moves.extend(rows.into_iter().map(|rows| Move::Cut(rows, 0..0)));
            moves.extend(columns.into_iter().map(|columns| Move::Cut(0..0, columns)));
        }
    }
    moves.extend(P::CONTEST.values.rev().flat_map(|from| (1..from).map(move |to| Move::Merge(from, to))));
    for length in lengths {
        moves.extend(
            bands(height, length)
                .flat_map(|rows| bands(width, length).map(move |columns| Move::Blank(rows.clone(), columns))),
        );
    }
    moves
}

impl Move {
    /// `None` if it changes nothing, or leaves the contest's limits.
    fn apply<P: Puzzle>(&self, values: &Grid<i8>) -> Option<P> {
        let (height, width) = (values.height(), values.width());
        let changed = match self {
            Self::Cut(rows, columns) => {
                let past = |index: usize, cut: &Range<usize>| {
                    if index < cut.start { index } else { index + cut.len() }
                };
                Grid::from_fn(height - rows.len(), width - columns.len(), |(row, column)| {
                    values[(past(row, rows), past(column, columns))]
                })
            }
            Self::Blank(rows, columns) => Grid::from_fn(height, width, |(row, column)| {
                if rows.contains(&row) && columns.contains(&column) { P::INERT } else { values[(row, column)] }
            }),
            &Self::Merge(from, to) => values.map(|&value| if value == from { to } else { value }),
        };
        (changed != *values && !changed.cells().is_empty())
            .then(|| P::from_values(&changed))?
            .filter(P::is_within_contest)
    }
}
