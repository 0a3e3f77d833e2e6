//! Boards whose score turns on a tie in the first round.
//!
//! 1. Draft a board: a random one, or a rare find with a few blocks changed, since rare ties lie near each other.
//! 2. Change blocks of its best group until another is as large.
//! 3. Skip a kind of [`Tie`] that has had its share, so that rare kinds come as often as common ones.
//! 4. Keep the board if the other choice gives another score.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{BLACK, LAST_COLOUR, RAINBOW, SIDE, board};
use crate::grid::{Grid, Position, positions};
use crate::input::Format;
use crate::puzzle::{Puzzle, Random};
use crate::shark::model::{Game, PositionTie, RainbowTie, Rules};
use crate::shark::{Action, Board, Group};

/// Each kind of tie may have one board for every so many drafts.
const SHARE: usize = 500;

/// A draft that has no tie after so many changes is given up.
const CHANGES: usize = 6;

/// The first draft. The tied groups' standard blocks are in one row, and so is a rainbow that is left of both but only
/// in the winner. Most seeds would find no such board by chance.
const RAREST: &str = "4 5\n1 0 0 3\n0 5 2 4\n0 4 0 0\n3 5 0 2";

type Found = BTreeMap<Tie, Vec<Board>>;

/// One board in so many has its groups far apart.
const FAR_EVERY: usize = 8;

pub fn boards(mut random: Random) -> impl Iterator<Item = (String, Board)> + Send {
    let mut far_random = Random::new(random.within(0..=1 << 30) as u64, 0);
    let mut far = std::iter::repeat_with(move || far_apart(&mut far_random)).flatten();
    let mut near = near(random);
    (1..).map_while(move |number: usize| if number.is_multiple_of(FAR_EVERY) { far.next() } else { near.next() })
}

/// A patch and its mirror image, each in black, at nearly one height on the largest board. A key that packs the row
/// and the column into one number, or compares them as text, goes wrong only here.
fn far_apart(random: &mut Random) -> Option<(String, Board)> {
    const PATCH: usize = 3;
    let (patch, last) = (fresh(random).blocks, SIDE - PATCH);
    let top = random.within(0..=last);
    let anywhere = [random.within(0..=last / 2 - 1), random.within(last / 2 + PATCH..=last)];
    let corners = [
        (random.within(top.saturating_sub(2)..=last.min(top + 2)), random.pick(&[0, anywhere[0]])),
        (top, random.pick(&[last, anywhere[1]])),
    ];
    let mut cells = Grid::filled(SIDE, SIDE, BLACK);
    for (row, column) in positions((PATCH, PATCH)) {
        cells[(corners[0].0 + row, corners[0].1 + column)] = patch[(row, column)];
        cells[(corners[1].0 + row, corners[1].1 + PATCH - 1 - column)] = patch[(row, column)];
    }
    let board = board(SIDE, |at| cells[at]);
    let (winner, rivals) = largest_groups(&board)?;
    let rival = rivals.iter().max_by_key(|rival| Rules::default().keys(rival))?;
    let decides = board.play(favouring(rival, &winner)?).answer != Some(board.answer());
    decides.then(|| ("tie-between-groups-far-apart".to_owned(), board))
}

fn near(mut random: Random) -> impl Iterator<Item = (String, Board)> + Send {
    let mut found = Found::new();
    (0..).filter_map(move |drafts: usize| {
        let mut board = match rare_find(&mut random, &found) {
            None => Board::built_in(RAREST),
            Some(rare) if random.percent(60) => varied(&mut random, rare.clone()),
            Some(_) => fresh(&mut random),
        };
        let (winner, rivals) = make_tie(&mut random, &mut board)?;
        let rival = rivals.iter().max_by_key(|rival| Rules::default().keys(rival))?;
        let tie = Tie::new(&winner, rival, rivals.len() > 1);
        let has_its_share = found.get(&tie).is_some_and(|alike| alike.len() > drafts / SHARE);
        if has_its_share || board.play(favouring(rival, &winner)?).answer == Some(board.answer()) {
            return None;
        }
        found.entry(tie).or_default().push(board.clone());
        Some((tie.name(), board))
    })
}

/// A board of the rarest of three kinds.
fn rare_find<'a>(random: &mut Random, found: &'a Found) -> Option<&'a Board> {
    let last = found.len().checked_sub(1)?;
    let kinds = (0..3).filter_map(|_| found.values().nth(random.within(0..=last)));
    let boards = kinds.min_by_key(|boards| boards.len())?;
    boards.get(random.within(0..=boards.len() - 1))
}

/// Black, or any colour.
fn solid(random: &mut Random, colours: usize) -> i8 {
    if random.percent(20) { BLACK } else { random.within(1..=colours) as i8 }
}

fn fresh(random: &mut Random) -> Board {
    let (colours, rainbow) = (random.within(2..=LAST_COLOUR as usize), random.within(15..=45));
    board(random.pick(&[3, 4, 4, 5, 5, 6]), |_| if random.percent(rainbow) { RAINBOW } else { solid(random, colours) })
}

fn varied(random: &mut Random, mut board: Board) -> Board {
    let [side, colours] = board.header();
    for _ in 0..random.within(2..=4) {
        let at = (random.within(0..=side - 1), random.within(0..=side - 1));
        board.blocks[at] = if random.percent(35) { RAINBOW } else { solid(random, colours) };
    }
    board
}

/// Returns the board's [`largest_groups`], once there are several.
fn make_tie(random: &mut Random, board: &mut Board) -> Option<(Group, Vec<Group>)> {
    let [_, colours] = board.header();
    for _ in 0..CHANGES {
        let (winner, rivals) = largest_groups(board)?;
        if !rivals.is_empty() {
            return Some((winner, rivals));
        }
        board.blocks[random.pick(&winner.blocks)] = solid(random, colours);
    }
    None
}

/// The first group to be removed, and the others of its size.
fn largest_groups(board: &Board) -> Option<(Group, Vec<Group>)> {
    let mut game = Game::new(board, Rules::default());
    let Action::Remove { chosen, mut others } = std::iter::from_fn(|| game.act()).nth(1)? else { return None };
    others.retain(|other| other.blocks.len() == chosen.blocks.len());
    Some((chosen, others))
}

/// Rules under which `rival` would have won.
fn favouring(rival: &Group, winner: &Group) -> Option<Rules> {
    let right = Rules::default();
    let reversed = Rules { position_tie: PositionTie::SmallestRowThenColumn, ..right };
    let ignoring = |rules| Rules { rainbow_tie: RainbowTie::Ignored, ..rules };
    [reversed, ignoring(right), ignoring(reversed)].into_iter().find(|rules| rules.keys(rival) > rules.keys(winner))
}

/// How a winner stands to its closest rival. Each ordering compares the winner with the rival.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tie {
    rainbows: Ordering,
    row: Ordering,
    column: Ordering,
    /// By blocks that a program might take for the standard one: the first of any kind…
    first: Ordering,
    /// …the first of any kind in the standard block's row…
    first_in_row: Ordering,
    /// …and the leftmost normal one.
    leftmost: Ordering,
    shares_rainbows: bool,
    has_third: bool,
}

impl Tie {
    fn new(winner: &Group, rival: &Group, has_third: bool) -> Self {
        let rainbows = winner.rainbows.len().cmp(&rival.rainbows.len());
        // Which block is taken for the standard one matters only if the rainbows tie too.
        let by = |block: fn(&Group) -> Option<&Position>| rainbows.then(block(winner).cmp(&block(rival)));
        let (row, column) = (winner.standard.0.cmp(&rival.standard.0), winner.standard.1.cmp(&rival.standard.1));
        let leftmost = |group: &Group| {
            group.blocks.iter().filter(|block| !group.rainbows.contains(block)).map(|block| block.1).min()
        };
        Self {
            rainbows,
            row,
            column,
            first: by(|group| group.blocks.iter().min()),
            first_in_row: by(|group| group.blocks.iter().filter(|block| block.0 == group.standard.0).min()),
            leftmost: rainbows.then(leftmost(winner).cmp(&leftmost(rival))),
            shares_rainbows: winner.rainbows.iter().any(|rainbow| rival.rainbows.contains(rainbow)),
            has_third,
        }
    }

    /// The key that decides, and the rarest thing that could mislead a program about it.
    fn name(self) -> String {
        let key = match self {
            Self { rainbows: Ordering::Greater, .. } => "rainbows",
            Self { row: Ordering::Greater, .. } => "row",
            _ => "column",
        };
        let wraps = self.rainbows.is_eq() && self.column.is_ne() && self.leftmost == self.column.reverse();
        let details = [
            (self.first_in_row.is_lt(), "-with-a-rainbow-beside"),
            (self.first_in_row.is_eq(), "-with-a-shared-rainbow-beside"),
            (self.first.is_lt(), "-with-a-rainbow-above"),
            (self.first.is_eq(), "-with-a-shared-rainbow-above"),
            (wraps, "-with-a-group-that-wraps"),
            (self.has_third, "-among-three"),
            (self.shares_rainbows, "-with-a-shared-rainbow"),
            (self.row.is_lt(), "-against-the-row"),
        ];
        let detail = details.into_iter().find(|(holds, _)| *holds).map_or("", |(_, detail)| detail);
        format!("tie-won-by-{key}{detail}")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_seed_has_ties_at_each_key_and_with_each_place_of_a_rainbow() {
        for seed in 0..5 {
            let names: HashSet<_> = boards(Random::new(seed, 0)).take(600).map(|(name, _)| name).collect();
            for wanted in [
                "rainbows-against-the-row",
                "row-among-three",
                "row-with-a-rainbow-above",
                "row-with-a-shared-rainbow",
                "column-with-a-rainbow-above",
                "column-with-a-rainbow-beside",
                "column-with-a-shared-rainbow-beside",
            ] {
                assert!(names.contains(&format!("tie-won-by-{wanted}")), "seed {seed}: {wanted}");
            }
        }
    }

    #[test]
    fn a_key_that_packs_the_row_and_the_column_too_tightly_loses_some_tie() {
        for (seed, width) in (0..3).flat_map(|seed| [10, 16, 17].map(|width| (seed, width))) {
            let packed = |group: &Group| group.standard.0 * width + group.standard.1;
            let mut ties = boards(Random::new(seed, 0)).take(900).filter_map(|(_, board)| largest_groups(&board));
            let misleads = |winner: &Group, rival: &Group| {
                rival.rainbows.len() == winner.rainbows.len() && packed(rival) > packed(winner)
            };
            assert!(ties.any(|(winner, rivals)| rivals.iter().any(|rival| misleads(&winner, rival))), "{seed} {width}");
        }
    }

    #[test]
    fn a_tie_is_named_for_what_misleads() {
        // The 4 and the 1 of the top row share the rainbows, one of which comes before both.
        let (winner, rivals) = largest_groups(&Board::built_in("4 4\n0 4 0 1\n0 1 0 0\n0 4 2 0\n0 3 1 2")).unwrap();
        assert_eq!(Tie::new(&winner, &rivals[0], false).name(), "tie-won-by-column-with-a-shared-rainbow-beside");
    }
}
