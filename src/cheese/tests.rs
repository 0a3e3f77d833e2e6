use proptest::prelude::*;
use proptest::sample::select;

use super::model::{Melt, Rules};
use super::{Board, engine};
use crate::grid::{Grid, on_border};
use crate::input::{Format, Size};
use crate::{simd, testing};

fn assert_engine_is_model(board: &Board) -> u64 {
    let mut melt = Melt::new(board, Rules::default());
    while melt.wait().is_some() {}
    for level in simd::levels() {
        assert_eq!(engine::hours(level, board), melt.hour as u64, "at {level:?} on\n{board}");
    }
    melt.hour as u64
}

fn board(size: Size, mut is_cheese: impl FnMut((usize, usize)) -> bool) -> Board {
    Board::from_rows(Grid::from_fn(size.0, size.1, |at| i8::from(!on_border(at, size) && is_cheese(at))).rows())
        .unwrap()
}

/// Cheese of any density, in lumps of any shape, so that there are crumbs, rooms and corridors.
fn boards(heights: impl Strategy<Value = usize>, widths: impl Strategy<Value = usize>) -> impl Strategy<Value = Board> {
    let lump = || select(&[1, 1, 1, 2, 3, 7, 20][..]);
    (heights, widths, select(&[20, 45, 55, 65, 80, 92, 99][..]), lump(), lump()).prop_perturb(
        |(height, width, density, tall, wide), mut random| {
            let lumps = Grid::from_fn(height, width, |_| random.random_range(0..100) < density);
            board((height, width), |(row, column)| lumps[(row / tall, column / wide)])
        },
    )
}

/// Sides that end just before, at and just after the end of a word, a square or a tile.
const EDGES: &[usize] =
    &[15, 16, 17, 18, 19, 31, 32, 33, 34, 35, 47, 48, 49, 50, 63, 64, 65, 66, 100, 128, 129, 130, 131];

proptest! {
    #![proptest_config(testing::cases(500))]

    #[test]
    fn the_engine_is_the_model_on_small_boards(board in boards(1..=40_usize, 1..=40_usize)) {
        assert_engine_is_model(&board);
    }

    #[test]
    fn the_engine_is_the_model_on_both_sides_of_each_edge(board in boards(select(EDGES), select(EDGES))) {
        assert_engine_is_model(&board);
    }

    #[test]
    fn the_engine_is_the_model_on_thin_boards(
        board in prop_oneof![boards(3..=7_usize, 100..=400_usize), boards(100..=400_usize, 3..=7_usize)],
    ) {
        assert_engine_is_model(&board);
    }

    #[test]
    fn padding_moves_every_cell_and_changes_no_answer(board in boards(1..=9_usize, select(EDGES))) {
        let (padded, values) = (board.clone().padded(), board.values());
        let (height, width) = board.size();
        prop_assert_eq!(&padded, &self::board((height + 2, width + 2), |(row, column)| values[(row - 1, column - 1)] == 1));
        prop_assert_eq!(padded.solve(), board.solve());
    }
}

proptest! {
    #![proptest_config(testing::cases(24))]

    #[test]
    fn the_engine_is_the_model_on_boards_of_several_tiles(board in boards(140..=290_usize, 140..=290_usize)) {
        assert_engine_is_model(&board);
    }
}

#[test]
fn the_sample_takes_four_hours() {
    assert_eq!(assert_engine_is_model(&include_str!("../../samples/cheese/1.in").parse().unwrap()), 4);
}

#[test]
fn no_cheese_takes_no_time() {
    for size in [(1, 1), (1, 40), (2, 2), (5, 5), (100, 100)] {
        assert_eq!(assert_engine_is_model(&board(size, |_| false)), 0);
    }
}

#[test]
fn the_fullest_contest_board_takes_97_hours() {
    assert_eq!(assert_engine_is_model(&board((100, 100), |_| true)), 97);
}

#[test]
fn a_thin_board_at_the_limit_melts_from_its_ends() {
    // A bar three thick loses its corners, then a cell from each end every hour.
    assert_eq!(board((5, 16_384), |_| true).solve(), 8192);
    assert_eq!(board((16_384, 5), |_| true).solve(), 8192);
    assert_eq!(assert_engine_is_model(&board((5, 384), |_| true)), 192);
}

#[test]
fn a_hole_that_winds_through_many_tiles_opens_in_one_hour() {
    let size = (150, 270);
    let in_corridor = |(row, column): (usize, usize)| {
        let inside = (3..size.0 - 3).contains(&row) && (3..size.1 - 3).contains(&column);
        inside && (column % 3 == 0 || row == if column % 6 < 3 { size.0 - 4 } else { 3 })
    };
    assert_engine_is_model(&board(size, |at| !in_corridor(at)));
    assert_engine_is_model(&board((size.1, size.0), |(row, column)| !in_corridor((column, row))));
}

#[test]
fn a_hole_that_outlasts_the_cheese_adds_no_hour() {
    let diamond = board((5, 5), |(row, column)| row.abs_diff(2) + column.abs_diff(2) == 1);
    assert_eq!(assert_engine_is_model(&diamond), 1);
}
