//! The smallest board that shows a named mistake, found with the models alone.

use super::shrink;
use super::suite::{self, POOL, Stream};
use crate::grid::{Grid, on_border};
use crate::puzzle::{MistakeSet, Puzzle};

/// Sizes with more boards than this are not gone through.
const ENUMERATED: usize = 12_000;

/// How well a board shows some mistakes, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Showing {
    NotAtAll,
    AsAHang,
    AsAWrongAnswer,
}

pub fn witness<P: Puzzle>(mistakes: &MistakeSet<P>) -> Option<P> {
    let examples = mistakes.mistakes().iter().map(|mistake| P::built_in(mistake.example));
    let (found, wanted) = if let [mistake] = mistakes.mistakes() {
        let example = P::built_in(mistake.example);
        let wanted = showing(&example, mistakes);
        (example, wanted)
    } else {
        let smallest = suite::smallest::<P>();
        let tiny = suite::random(0, Stream::Witness as u64, move |_| smallest..=smallest + 2).take(POOL);
        let others = suite::examples().chain(tiny).map(|case| case.board).chain(suite::pool());
        let is_wrong = |board: &P| showing(board, mistakes) == Showing::AsAWrongAnswer;
        (shrink::by_model(examples.chain(others).find(is_wrong)?, is_wrong), Showing::AsAWrongAnswer)
    };
    Some(every_board_under(found.cells()).find(|board| showing(board, mistakes) >= wanted).unwrap_or(found))
}

fn showing<P: Puzzle>(board: &P, mistakes: &MistakeSet<P>) -> Showing {
    let outcome = board.play(mistakes.rules());
    if !outcome.determined || outcome.answer == Some(board.answer()) || board.is_never_judged() {
        Showing::NotAtAll
    } else if outcome.answer.is_none() {
        Showing::AsAHang
    } else {
        Showing::AsAWrongAnswer
    }
}

/// All legal boards of fewer cells, smallest first, for the sizes that have few enough.
fn every_board_under<P: Puzzle>(cells: usize) -> impl Iterator<Item = P> {
    let (sides, values) = (P::CONTEST.sides.take(3), P::CONTEST.values);
    let mut sizes: Vec<_> = sides.clone().flat_map(|height| sides.clone().map(move |width| (height, width))).collect();
    sizes.retain(|&(height, width)| height * width < cells && (height == width || !P::SQUARE));
    sizes.sort_by_key(|(height, width)| height * width);
    sizes.into_iter().flat_map(move |size| {
        let is_free = move |at| !(P::EMPTY_BORDER && on_border(at, size));
        let free = Grid::filled(size.0, size.1, ()).positions().filter(|&at| is_free(at)).count();
        let (lowest, kinds) = (*values.start(), values.len());
        let count = kinds.checked_pow(free as u32).filter(|&count| count <= ENUMERATED).unwrap_or(0);
        // A board's cells are the digits of its number.
        (0..count).filter_map(move |mut number| {
            P::from_values(&Grid::from_fn(size.0, size.1, |at| {
                if !is_free(at) {
                    return 0;
                }
                let digit = number % kinds;
                number /= kinds;
                lowest + digit as i8
            }))
        })
    })
}
