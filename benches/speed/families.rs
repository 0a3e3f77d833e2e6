//! Kinds of board to time. Each is a function from a cell's position to its value.

use std::fmt::Write;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Family {
    pub puzzle: &'static str,
    pub name: &'static str,
    make: fn(&mut Dice, usize, usize) -> Vec<Vec<i8>>,
}

const fn shark(name: &'static str, make: fn(&mut Dice, usize, usize) -> Vec<Vec<i8>>) -> Family {
    Family { puzzle: "shark", name, make }
}

const fn cheese(name: &'static str, make: fn(&mut Dice, usize, usize) -> Vec<Vec<i8>>) -> Family {
    Family { puzzle: "cheese", name, make }
}

pub const FAMILIES: &[Family] = &[
    shark("uniform", |dice, n, _| blocks(dice, n, 1, 5, 1.0 / 7.0, 1.0 / 7.0)),
    shark("plain", |dice, n, _| blocks(dice, n, 1, 5, 0.0, 0.0)),
    shark("walls", |dice, n, _| blocks(dice, n, 1, 3, 0.3, 0.05)),
    shark("two-colours", |dice, n, _| blocks(dice, n, 1, 2, 0.1, 0.0)),
    shark("seven-colours", |dice, n, _| blocks(dice, n, 1, 7, 0.05, 0.05)),
    shark("rainbows", |dice, n, _| blocks(dice, n, 1, 4, 0.1, 0.4)),
    shark("patches", |dice, n, _| blocks(dice, n, 3, 4, 0.1, 0.05)),
    // Nothing but groups of two, so that every round starts from ties.
    shark("ties", |dice, n, _| {
        let shift = dice.below(5);
        grid(n, n, |row, column| ((2 * row + column / 2 + shift) % 5 + 1) as i8)
    }),
    cheese("half", |dice, n, m| grid(n, m, |_, _| dice.chance(0.5))),
    cheese("dense", |dice, n, m| grid(n, m, |_, _| dice.chance(0.9))),
    cheese("solid", |_, n, m| grid(n, m, |_, _| true)),
    cheese("rings", |_, n, m| grid(n, m, |row, column| row.min(column).min(n - 1 - row).min(m - 1 - column) % 3 != 0)),
    cheese("swiss", |dice, n, m| discs(dice, n, m, n * m / 1500 + 1, (n.min(m) / 4).clamp(1, 20), 0)),
    cheese("rooms", |dice, n, m| grid(n, m, |row, column| (row % 9 < 2 || column % 11 < 2) && dice.chance(0.98))),
    // One enclosed corridor that winds down and up the whole board.
    cheese("corridor", |_, n, m| {
        grid(n, m, |row, column| {
            let inside = (3..n - 3).contains(&row) && (3..m - 3).contains(&column);
            !inside || (column % 4 != 0 && row != if column % 8 < 4 { n - 4 } else { 3 })
        })
    }),
    cheese("maze", |dice, n, m| maze(dice, n, m, 2, |_, count| count - 1)),
];

/// The engines were tuned without these.
pub const HELD_OUT: &[Family] = &[
    cheese("three-fifths", |dice, n, m| grid(n, m, |_, _| dice.chance(0.6))),
    cheese("four-fifths", |dice, n, m| grid(n, m, |_, _| dice.chance(0.8))),
    cheese("nearly-full", |dice, n, m| grid(n, m, |_, _| dice.chance(0.96))),
    cheese("blobs", |dice, n, m| discs(dice, n, m, 40, (n.min(m) / 6).max(1), 1)),
    cheese("bubbles", |dice, n, m| discs(dice, n, m, n * m / 100, 4, 0)),
    cheese("ragged", |dice, n, m| grid(n, m, |row, column| dice.chance(1.3 - radius(row, column, n, m)))),
    cheese("circles", |_, n, m| {
        grid(n, m, |row, column| (radius(row, column, n, m) * n as f64 / 2.0) as usize % 6 > 1)
    }),
    cheese("halls", |dice, n, m| {
        let [across, down] = [n, m].map(|side| (0..side).map(|_| dice.chance(0.2)).collect::<Vec<_>>());
        grid(n, m, |row, column| across[row] || down[column])
    }),
    cheese("bushy-maze", |dice, n, m| maze(dice, n, m, 2, Dice::below)),
    cheese("thick-maze", |dice, n, m| maze(dice, n, m, 4, |_, count| count - 1)),
];

pub struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    fn chance(&mut self, share: f64) -> bool {
        f64::from(self.0.next_u32()) < share * 2_f64.powi(32)
    }
}

impl Family {
    /// One board in the judge's spelling, or a count and that many.
    pub fn text(&self, height: usize, width: usize, batch: Option<usize>) -> String {
        let mut dice = Dice(Pcg32::new(1, 0));
        let mut text = batch.map_or(String::new(), |count| format!("{count}\n"));
        for _ in 0..batch.unwrap_or(1) {
            let mut rows = (self.make)(&mut dice, height, width);
            let mut second = rows.iter().flatten().fold(1, |most, &value| most.max(value)) as usize;
            if self.puzzle == "cheese" {
                second = width;
                rows[0].fill(0);
                rows[height - 1].fill(0);
                rows.iter_mut().for_each(|row| (row[0], row[width - 1]) = (0, 0));
            }
            writeln!(text, "{height} {second}").expect("a string takes any text");
            for row in rows {
                text.extend(
                    row.iter()
                        .map(|&value| ["-1 ", "0 ", "1 ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 "][(value + 1) as usize]),
                );
                text.pop();
                text.push('\n');
            }
        }
        text
    }
}

fn grid<T: Into<i8>>(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Vec<Vec<i8>> {
    (0..height).map(|row| (0..width).map(|column| cell(row, column).into()).collect()).collect()
}

/// Random blocks, each `patch` cells a side.
fn blocks(dice: &mut Dice, side: usize, patch: usize, colours: usize, black: f64, rainbow: f64) -> Vec<Vec<i8>> {
    let patches = grid(side, side, |_, _| {
        if dice.chance(black) {
            -1
        } else if dice.chance(rainbow / (1.0 - black)) {
            0
        } else {
            1 + dice.below(colours) as i8
        }
    });
    grid(side, side, |row, column| patches[row / patch][column / patch])
}

/// Discs of one value on a board of the other.
fn discs(dice: &mut Dice, height: usize, width: usize, count: usize, largest: usize, value: i8) -> Vec<Vec<i8>> {
    let mut rows = grid(height, width, |_, _| 1 - value);
    for _ in 0..count {
        let radius = 1 + dice.below(largest);
        let (top, left) = (dice.below(height - 2 * radius), dice.below(width - 2 * radius));
        for (y, row) in rows[top..=top + 2 * radius].iter_mut().enumerate() {
            let half = (radius.pow(2) - y.abs_diff(radius).pow(2)).isqrt();
            row[left + radius - half..=left + radius + half].fill(value);
        }
    }
    rows
}

/// A closed maze whose passages are `pitch` apart. It grows from whichever of its open ends `pick` chooses: the last
/// makes it wind, and any makes it branch.
fn maze(
    dice: &mut Dice,
    height: usize,
    width: usize,
    pitch: usize,
    pick: fn(&mut Dice, usize) -> usize,
) -> Vec<Vec<i8>> {
    let mut rows = grid(height, width, |_, _| true);
    let mut ends = vec![(pitch, pitch)];
    rows[pitch][pitch] = 0;
    while !ends.is_empty() {
        let end = pick(dice, ends.len());
        let (row, column) = ends[end];
        let mut ways = vec![(row - pitch, column), (row + pitch, column), (row, column - pitch), (row, column + pitch)];
        ways.retain(|&(y, x)| {
            (pitch..height - pitch).contains(&y) && (pitch..width - pitch).contains(&x) && rows[y][x] == 1
        });
        if ways.is_empty() {
            ends.swap_remove(end);
            continue;
        }
        let (y, x) = ways[dice.below(ways.len())];
        rows[row.min(y)..=row.max(y)].iter_mut().for_each(|cells| cells[column.min(x)..=column.max(x)].fill(0));
        ends.push((y, x));
    }
    rows
}

/// How far a cell is from the centre, where the middle of an edge is 1.
fn radius(row: usize, column: usize, height: usize, width: usize) -> f64 {
    (2.0 * row as f64 / height as f64 - 1.0).hypot(2.0 * column as f64 / width as f64 - 1.0)
}
