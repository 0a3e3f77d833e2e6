//! What can be wrong with each step of a cheese program.

use std::fmt;

use super::Cell;
use super::steps::CHEESE;
use crate::grid::{Grid, Position, SIDES};
use crate::puzzle::steps::{self, Cells};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    HoleAsAir(Position),
    AirMissed(Position),
    /// Nothing is marked, so this hole counts as air.
    NoSearch(Position),

    Appears(Position),
    /// With how many of its sides are on outside air, and how many on holes.
    MeltsTooSoon {
        at: Position,
        air: usize,
        holes: usize,
    },
    Survives {
        at: Position,
        air: usize,
    },
}

/// `before` has the air, the holes, and the cheese that should melt.
pub fn in_melting(before: &Grid<Cell>, got: &Cells) -> Fault {
    let sides = |at, kind| {
        SIDES.into_iter().filter_map(|side| before.next(at, side)).filter(|&next| before[next] == kind).count()
    };
    let fault = |at| match (before[at], got[at] == CHEESE) {
        (Cell::Air | Cell::Hole, true) => Some(Fault::Appears(at)),
        (Cell::Cheese, false) => {
            Some(Fault::MeltsTooSoon { at, air: sides(at, Cell::Air), holes: sides(at, Cell::Hole) })
        }
        (Cell::Melting, true) => Some(Fault::Survives { at, air: sides(at, Cell::Air) }),
        _ => None,
    };
    before.positions().filter_map(fault).min_by_key(steps::Fault::rank).expect("the boards differ")
}

impl steps::Fault for Fault {
    /// Holes are mentioned only if every cell that melted too soon was beside one.
    fn rank(&self) -> u8 {
        match self {
            Self::Appears(_) | Self::AirMissed(_) => 0,
            Self::MeltsTooSoon { holes: 0, .. } | Self::HoleAsAir(_) => 1,
            Self::MeltsTooSoon { .. } | Self::NoSearch(_) => 2,
            Self::Survives { .. } => 3,
        }
    }

    fn is_an_attempt(&self) -> bool {
        !matches!(self, Self::Appears(_))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |&(row, column): &Position| format!("({row}, {column})");
        f.write_str(&match self {
            Self::HoleAsAir(at) => hole_as_air(cell(at)),
            Self::NoSearch(at) => no_search(cell(at)),
            Self::AirMissed(at) => air_missed(cell(at)),
            Self::Appears(at) => appears(cell(at)),
            Self::MeltsTooSoon { at, air, holes } => {
                let melts = if *air == 0 { melts_unexposed(cell(at)) } else { melts_with_one_side(cell(at)) };
                if *holes == 0 { melts } else { format!("{melts} {HOLE_IS_NO_AIR}") }
            }
            Self::Survives { at, air } => survives(cell(at), air),
        })
    }
}

crate::text::words! {
    hole_as_air(at) {
        "The cell at {at} is taken for outside air, but cheese encloses it.",
        "{at} 칸은 치즈 내부 공간인데 외부 공기로 표시했습니다."
    }
    no_search(at) {
        "No outside air is ever found: every empty cell counts as air, even the one at {at}, which cheese encloses.",
        "외부 공기를 따로 찾지 않습니다. 치즈로 둘러싸인 {at} 칸까지 모든 빈칸을 공기로 봅니다."
    }
    air_missed(at) {
        "The cell at {at} is outside air, but is not marked as that.",
        "{at} 칸은 외부 공기인데 표시하지 않았습니다."
    }
    NEVER_MELTS { "Nothing ever melts.", "치즈가 하나도 녹지 않습니다." }
    stalls_after(hour) { "After hour {hour}, nothing melts.", "{hour}시간 뒤로는 치즈가 녹지 않습니다." }
    appears(at) { "Cheese appears at {at}, where there was none.", "치즈가 없던 {at} 칸에 치즈가 생겼습니다." }
    melts_unexposed(at) { "The cheese at {at} melts with no side exposed.", "{at}의 치즈는 외부 공기에 닿은 변이 없는데 녹았습니다." }
    melts_with_one_side(at) { "The cheese at {at} melts with one side exposed.", "{at}의 치즈는 외부 공기에 한 변만 닿았는데 녹았습니다." }
    HOLE_IS_NO_AIR { "The hole beside it is not outside air.", "옆에 있는 내부 공간은 외부 공기가 아닙니다." }
    survives(at, sides) { "The cheese at {at} does not melt, with {sides} sides exposed.", "{at}의 치즈는 외부 공기에 {sides}개의 변이 닿았는데 녹지 않았습니다." }
}
