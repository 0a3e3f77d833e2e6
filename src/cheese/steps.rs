//! The steps of a cheese program.

use super::faults::{self, Fault};
use super::model::{Melt, Rules};
use super::{Board, Cell};
use crate::grid::{Grid, Position, SIDES};
use crate::puzzle::steps::{Cells, MARKED, Marking, Meaning, Move, Step, Steps};
use crate::text::Text;

const AIR: &Step = &Step {
    id: "air",
    name: Text("air", "외부 공기"),
    doing: Text("Finding the outside air", "외부 공기 탐색"),
    times: Text("hours", "탐색"),
};
const MELT: &Step = &Step {
    id: "melt",
    name: Text("melt", "녹이기"),
    doing: Text("Melting", "치즈 녹이기"),
    times: Text("hours", "녹이기"),
};

pub const CHEESE: Option<i8> = Some(1);
const NO_CHEESE: Option<i8> = Some(0);

impl Steps for Board {
    type Fault = Fault;

    const ROUND: &[&Step] = &[MELT];
    const MARKING: Option<Marking<Self>> = Some(Marking {
        step: AIR,
        right: |cells| start(cells, Rules::default()).board.map(|&cell| cell == Cell::Air),
        matters: is_beside_cheese,
        with_marks: |cells, marks| {
            Grid::from_fn(cells.height(), cells.width(), |at| {
                // The corner is air by the rules, and its mark tells a search that found nothing from no search.
                if (marks[at] || at == (0, 0)) && cells[at] != CHEESE { Some(MARKED) } else { cells[at] }
            })
        },
        then: |marked| after_an_hour(Melt::with_air(with_own_air(marked))),
        fault: |at, is_marked, is_searched| match (is_marked, is_searched) {
            (true, true) => Fault::HoleAsAir(at),
            (true, false) => Fault::NoSearch(at),
            (false, _) => Fault::AirMissed(at),
        },
    });
    /// Programs write air into the board, or add counts of exposed sides to its cheese.
    const MEANINGS: &[Meaning<Self>] = &[
        |value, _| Some((value == Some(1)).into()),
        |value, _| Some(value.is_some_and(|value| value > 0).into()),
        |value, _| Some(value.is_some_and(|value| (1..=5).contains(&value)).into()),
    ];

    const STOPS_EARLY: Text = Text("It stops while cheese is left.", "치즈가 남아 있는데 끝냅니다.");
    const GOES_ON: Text = Text("It goes on when no cheese is left.", "치즈가 없는데도 계속 진행합니다.");

    fn stalls_after(hours: usize) -> String {
        if hours == 0 { faults::NEVER_MELTS.to_string() } else { faults::stalls_after(hours) }
    }

    fn right(_: usize, before: &Cells) -> Cells {
        after_an_hour(start(before, Rules::default()))
    }

    /// From the game's start, since some mistakes depend on the earlier hours.
    fn explains(rules: Rules, made: &Move) -> bool {
        let mut melt = start(made.start, rules);
        for _ in 0..made.round {
            melt.wait();
        }
        after_an_hour(melt) == *made.got
    }

    fn fault(made: &Move) -> Fault {
        faults::in_melting(&Self::kinds(made.before), made.got)
    }

    fn is_over(cells: &Cells) -> bool {
        !cells.cells().contains(&CHEESE)
    }

    fn earned(_: usize, before: &Cells, _: &Cells) -> u64 {
        u64::from(!Self::is_over(before))
    }

    fn looks(cells: &Cells) -> Grid<u8> {
        Self::kinds(cells).map(|&cell| if cell == Cell::Melting { Cell::Cheese } else { cell } as u8)
    }
}

impl Board {
    /// By the board's own marks if it has any, and otherwise by the rules.
    fn kinds(cells: &Cells) -> Grid<Cell> {
        let is_marked = cells.cells().contains(&Some(MARKED));
        if is_marked { Melt::with_air(with_own_air(cells)) } else { start(cells, Rules::default()) }.board
    }
}

fn start(cells: &Cells, rules: Rules) -> Melt {
    Melt::from_cheese(&cells.map(|&cell| cell == CHEESE), rules)
}

fn with_own_air(marked: &Cells) -> Grid<Cell> {
    marked.map(|&cell| match cell {
        CHEESE => Cell::Cheese,
        Some(MARKED) => Cell::Air,
        _ => Cell::Hole,
    })
}

fn after_an_hour(melt: Melt) -> Cells {
    melt.board.map(|&cell| if cell == Cell::Cheese { CHEESE } else { NO_CHEESE })
}

/// Only the empty cells beside cheese matter, and some programs mark no others.
fn is_beside_cheese(cells: &Cells, at: Position) -> bool {
    cells[at] != CHEESE && SIDES.into_iter().filter_map(|side| cells.next(at, side)).any(|next| cells[next] == CHEESE)
}
