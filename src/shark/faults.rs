//! What can be wrong with each step of a shark program.

use std::fmt;

use super::model::Rules;
use super::{Group, frames, words};
use crate::grid::{Grid, Position};
use crate::puzzle::steps::{self, Cells, differences};

const BLACK: Option<i8> = Some(-1);
const RAINBOW: Option<i8> = Some(0);

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Removed cells get this value, which is also a block's.
    EmptyLooksLike(i8),
    LoneBlock(Position),
    RainbowsAlone,
    /// What was removed is this group, but for a block that stays.
    LeavesBlock(Position, Group),
    /// This cell was changed, and is no part of the group that the rest are in.
    TakesStranger(Position),
    /// `key` indexes size, rainbows, row and column.
    WrongGroup {
        removed: Group,
        best: Group,
        key: usize,
    },
    RemovesNothing(Group),
    Miscounts {
        size: u64,
        counted: u64,
    },

    BlackMoves(Position),
    ColumnChanges(usize),
    PassesBlack(usize),
    ChangesOrder(usize),
    StaysInTheAir(Position),
    NoSecondFall(Position),

    NotTurned,
    Clockwise,
    HalfTurn,
    Mirrored,
    LostAndDoubled,
    Misplaced {
        from: Position,
        to: Position,
    },
}

/// Whether some cells, in row-major order, are a group's.
pub fn is_just(group: &Group, cells: &[Position]) -> bool {
    group.blocks.len() == cells.len() && group.blocks.iter().all(|block| cells.binary_search(block).is_ok())
}

pub fn in_removal(before: &Cells, got: &Cells, groups: Vec<Group>) -> Fault {
    let (changed, keys) = (differences(before, got), |group: &Group| Rules::default().keys(group));
    let best = groups.iter().max_by_key(|group| keys(group)).cloned();
    let Some(&first) = changed.first() else { return Fault::RemovesNothing(best.expect("else that would be right")) };
    if let Some(value) = got[first]
        && changed.iter().all(|&at| got[at] == Some(value))
    {
        return Fault::EmptyLooksLike(value);
    }
    if let Some(&stray) = changed.iter().find(|&&at| got[at].is_some()) {
        return Fault::TakesStranger(stray);
    }
    if let (Some(removed), Some(best)) = (groups.iter().find(|group| is_just(group, &changed)), best) {
        let key = keys(removed).iter().zip(keys(&best)).position(|(&removed, best)| removed != best).unwrap_or(0);
        return Fault::WrongGroup { removed: removed.clone(), best, key };
    }
    if changed.iter().all(|&at| before[at] == RAINBOW) {
        return Fault::RainbowsAlone;
    }
    let overlap = |group: &&Group| changed.iter().filter(|&at| group.blocks.contains(at)).count();
    let nearest = groups.iter().max_by_key(overlap).filter(|group| overlap(group) > 0);
    let is_outside = |at: &&Position| nearest.is_none_or(|group| !group.blocks.contains(at));
    match (changed.iter().find(is_outside), nearest) {
        (Some(&lone), _) if changed.len() == 1 && before[lone] != BLACK => Fault::LoneBlock(lone),
        (None, Some(group)) => {
            let stays = group.blocks.iter().find(|block| !changed.contains(block)).copied().unwrap_or(first);
            Fault::LeavesBlock(stays, group.clone())
        }
        (stranger, _) => Fault::TakesStranger(stranger.copied().unwrap_or(first)),
    }
}

pub fn in_fall(before: &Cells, got: &Cells, is_second: bool) -> Fault {
    let side = before.height();
    let blocks = |cells: &Cells, column| (0..side).filter_map(|row| cells[(row, column)]).collect::<Vec<_>>();
    let sorted = |mut blocks: Vec<i8>| {
        blocks.sort_unstable();
        blocks
    };
    if let Some(column) = (0..side).find(|&column| sorted(blocks(before, column)) != sorted(blocks(got, column))) {
        return Fault::ColumnChanges(column);
    }
    if let Some(at) = before.positions().find(|&at| before[at] == BLACK && got[at] != BLACK) {
        return Fault::BlackMoves(at);
    }
    if let Some(column) = (0..side).find(|&column| blocks(before, column) != blocks(got, column)) {
        let blacks = |cells| blocks(cells, column).into_iter().map(|block| Some(block) == BLACK).collect::<Vec<_>>();
        return if blacks(before) == blacks(got) { Fault::ChangesOrder(column) } else { Fault::PassesBlack(column) };
    }
    let is_aloft = |&(row, column): &Position| {
        got[(row, column)].is_some_and(|block| block >= 0) && row + 1 < side && got[(row + 1, column)].is_none()
    };
    let aloft = got.positions().find(is_aloft).expect("the same blocks in the same order, all at rest, would be right");
    if is_second && before == got { Fault::NoSecondFall(aloft) } else { Fault::StaysInTheAir(aloft) }
}

pub fn in_rotation(before: &Cells, got: &Cells, right: &Cells) -> Fault {
    let (side, last) = (before.height(), before.height() - 1);
    let comes_from = |from: &dyn Fn(Position) -> Position| *got == Grid::from_fn(side, side, |at| before[from(at)]);
    let mirrors: [&dyn Fn(Position) -> Position; 4] =
        [&|(r, c)| (c, r), &|(r, c)| (last - c, last - r), &|(r, c)| (last - r, c), &|(r, c)| (r, last - c)];
    let sorted = |cells: &Cells| {
        let mut cells = cells.cells().to_vec();
        cells.sort_unstable();
        cells
    };
    if got == before {
        Fault::NotTurned
    } else if comes_from(&|(row, column)| (last - column, row)) {
        Fault::Clockwise
    } else if mirrors.into_iter().any(comes_from) {
        Fault::Mirrored
    } else if comes_from(&|(row, column)| (last - row, last - column)) {
        Fault::HalfTurn
    } else if sorted(before) != sorted(got) {
        Fault::LostAndDoubled
    } else {
        let to = differences(right, got)[0];
        Fault::Misplaced { from: (to.1, last - to.0), to }
    }
}

impl steps::Fault for Fault {
    /// A removal's rules are in the order that they apply. Elsewhere a small board can look like any special case, so
    /// the most general kind that was seen is the truest.
    fn rank(&self) -> u8 {
        match self {
            Self::EmptyLooksLike(_) | Self::ColumnChanges(_) | Self::LostAndDoubled => 0,
            Self::TakesStranger(_) | Self::BlackMoves(_) | Self::Misplaced { .. } => 1,
            Self::LoneBlock(_)
            | Self::RainbowsAlone
            | Self::LeavesBlock(..)
            | Self::PassesBlack(_)
            | Self::ChangesOrder(_) => 2,
            Self::StaysInTheAir(_) | Self::Mirrored | Self::Clockwise | Self::HalfTurn | Self::NotTurned => 3,
            Self::WrongGroup { key, .. } => 3 + *key as u8,
            Self::RemovesNothing(_) | Self::NoSecondFall(_) | Self::Miscounts { .. } => 7,
        }
    }

    fn rule(&self) -> Option<&'static str> {
        match self {
            Self::WrongGroup { key, .. } => Some(["size", "rainbow-tie", "position-tie", "position-tie"][*key]),
            Self::EmptyLooksLike(_)
            | Self::LoneBlock(_)
            | Self::RainbowsAlone
            | Self::LeavesBlock(..)
            | Self::TakesStranger(_)
            | Self::RemovesNothing(_) => Some("group"),
            _ => None,
        }
    }

    fn is_an_attempt(&self) -> bool {
        use Fault::{ColumnChanges, EmptyLooksLike, LostAndDoubled, Misplaced, TakesStranger};
        !matches!(self, EmptyLooksLike(_) | TakesStranger(_) | ColumnChanges(_) | LostAndDoubled | Misplaced { .. })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |&(row, column): &Position| format!("({row}, {column})");
        f.write_str(&match self {
            Self::EmptyLooksLike(0) => EMPTY_IS_RAINBOW.to_string(),
            Self::EmptyLooksLike(value) => empty_is_block(value),
            Self::LoneBlock(at) => lone_block(cell(at)),
            Self::RainbowsAlone => RAINBOWS_ALONE.to_string(),
            Self::LeavesBlock(at, group) => leaves_block(cell(at), frames::in_words(group)),
            Self::TakesStranger(at) => takes_stranger(cell(at)),
            Self::WrongGroup { removed, best, key } => {
                let [lost, won] = [removed, best].map(|group| Rules::default().keys(group)[*key]);
                wrong_group(frames::in_words(removed), frames::in_words(best), words::DECIDERS[*key], won, lost)
            }
            Self::RemovesNothing(best) => removes_nothing(frames::in_words(best)),
            Self::Miscounts { size, counted } => miscounts(size, counted),
            Self::BlackMoves(at) => black_moves(cell(at)),
            Self::ColumnChanges(column) => column_changes(column),
            Self::PassesBlack(column) => passes_black(column),
            Self::ChangesOrder(column) => changes_order(column),
            Self::StaysInTheAir(at) => stays_in_the_air(cell(at)),
            Self::NoSecondFall(at) => no_second_fall(cell(at)),
            Self::NotTurned => NOT_TURNED.to_string(),
            Self::Clockwise => CLOCKWISE.to_string(),
            Self::HalfTurn => HALF_TURN.to_string(),
            Self::Mirrored => MIRRORED.to_string(),
            Self::LostAndDoubled => LOST_AND_DOUBLED.to_string(),
            Self::Misplaced { from, to } => misplaced(cell(from), cell(to)),
        })
    }
}

crate::text::words! {
    EMPTY_IS_RAINBOW {
        "Removed cells become 0, so emptied cells cannot be told from rainbows. Mark them with another value, such as -2.",
        "제거한 칸을 0으로 표시해서 빈칸과 무지개 블록을 구별할 수 없습니다. -2처럼 다른 값으로 표시하세요."
    }
    empty_is_block(value) {
        "Removed cells become {value}, so emptied cells cannot be told from blocks. Mark them with another value, such as -2.",
        "제거한 칸에 블록과 같은 값({value})을 넣어서 빈칸과 블록을 구별할 수 없습니다. -2처럼 다른 값으로 표시하세요."
    }
    lone_block(at) {
        "The block at {at} is removed alone, but a group needs two blocks.",
        "{at} 블록 하나만 제거했습니다. 블록 그룹은 블록이 둘 이상이어야 합니다."
    }
    RAINBOWS_ALONE {
        "Only rainbows are removed, but a group needs a normal block.",
        "무지개 블록만 제거했습니다. 블록 그룹에는 일반 블록이 하나 이상 있어야 합니다."
    }
    leaves_block(at, group) {
        "Only part of a group is removed: the block at {at} stays. The group: {group}.",
        "그룹의 일부만 제거해서 {at} 블록이 남았습니다. 이 그룹은 {group}입니다."
    }
    takes_stranger(at) {
        "What is removed is no group: the cell at {at} does not belong.",
        "제거한 칸들이 하나의 블록 그룹이 아닙니다. {at} 칸은 그룹에 속하지 않습니다."
    }
    wrong_group(removed, best, key, won, lost) {
        "Removed: {removed}.\nShould be: {best}.\nThat is decided by {key}: {won} > {lost}.",
        "제거한 그룹: {removed}\n제거할 그룹: {best}\n{key}부터 달라서, 더 큰 쪽을 골라야 합니다({won} > {lost})."
    }
    removes_nothing(best) {
        "Nothing is removed, though there is a group: {best}.",
        "블록 그룹이 있는데 아무것도 제거하지 않았습니다. 제거할 그룹은 {best}입니다."
    }
    miscounts(size, counted) {
        "A group of {size} blocks is scored as {counted}, as when the search counts a cell twice or misses one.",
        "블록 {size}개짜리 그룹을 {counted}개로 계산했습니다. 탐색에서 같은 칸을 두 번 세거나 빠뜨리지 않는지 확인하세요."
    }
    black_moves(at) { "The black block at {at} moves, but black blocks never fall.", "{at}의 검은색 블록이 움직였습니다. 검은색 블록은 떨어지지 않습니다." }
    column_changes(column) { "In column {column}, a block vanishes or appears.", "{column}번 열에서 블록이 사라지거나 새로 생겼습니다." }
    passes_black(column) { "In column {column}, a block moves through a black one.", "{column}번 열에서 블록이 검은색 블록을 통과했습니다." }
    changes_order(column) { "In column {column}, the blocks change their order.", "{column}번 열에서 블록의 순서가 바뀌었습니다." }
    stays_in_the_air(at) { "The block at {at} stays in the air.", "{at} 블록이 공중에 떠 있습니다." }
    no_second_fall(at) {
        "Nothing falls after the rotation, so the block at {at} stays in the air.",
        "회전한 뒤에 중력이 작용하지 않아서 {at} 블록이 공중에 떠 있습니다."
    }
    NEVER_REMOVES { "No block is ever removed.", "블록이 하나도 제거되지 않습니다." }
    stalls_after(round) { "After round {round}, no block is removed.", "{round}라운드 뒤로는 블록이 제거되지 않습니다." }
    NOT_TURNED { "The board is not turned at all.", "격자가 회전하지 않았습니다." }
    CLOCKWISE { "The board is turned clockwise, not counter-clockwise.", "반시계 방향이 아니라 시계 방향으로 회전했습니다." }
    HALF_TURN { "The board is turned by a half, not a quarter.", "90도가 아니라 180도 회전했습니다." }
    MIRRORED { "The board is mirrored, not turned.", "격자가 회전하지 않고 뒤집혔습니다." }
    LOST_AND_DOUBLED {
        "Blocks are lost or doubled, as when the copy misses cells or shares its rows with the board.",
        "블록이 사라지거나 중복되었습니다. 빠뜨린 칸이 없는지, 복사본이 원본과 같은 행을 쓰지 않는지(얕은 복사) 확인하세요."
    }
    misplaced(from, to) { "What is at {from} should move to {to}.", "{from}에 있던 것이 {to} 위치로 가야 합니다." }
}
