//! The ways in which a variable's value can hold a number for each cell.
//!
//! Every probe reports values as JSON of one shape. A whole number, a truth value or a digit is a number. A list, a
//! set, a tuple and a string of digits are arrays. A map is an array of `[key, value]`. An object of the program's own
//! has its fields. Anything else is `null`. Arrays are cut to what a board with a border needs.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::grid::Position;

/// No board that is followed reaches this row or column, so a pair with such a number is no cell.
const FARTHEST: i32 = 128;
const MOST_CELLS: usize = (FARTHEST * FARTHEST) as usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    /// `board[r][c]` or `board[r][c].colour`
    Rows(Vec<Vec<Option<i32>>>),
    /// `board[r * m + c]`, in an array or a map
    Flat(Vec<Option<i32>>),
    /// `board[(r, c)]`
    Map(Vec<Vec<Option<i32>>>),
    /// `(r, c) in cheese`, as 1 or 0
    Set(Vec<Vec<Option<i32>>>),
}

impl Table {
    /// `stride` is the length of a flat table's rows. `None` is anything but a whole number.
    pub fn get(&self, (row, column): Position, stride: usize) -> Option<i32> {
        let in_rows = |rows: &[Vec<Option<i32>>]| *rows.get(row)?.get(column)?;
        match self {
            Self::Rows(rows) | Self::Map(rows) => in_rows(rows),
            Self::Flat(cells) => *cells.get(row * stride + column)?,
            Self::Set(rows) => in_rows(rows).or(Some(0)),
        }
    }

    pub fn emptied(&self) -> Self {
        if matches!(self, Self::Set(_)) { Self::Set(Vec::new()) } else { Self::Map(Vec::new()) }
    }

    /// Whether it leaves out the cells that it has nothing to say of.
    pub fn is_sparse(&self) -> bool {
        matches!(self, Self::Map(_) | Self::Set(_))
    }
}

/// A table's name is its variable's label, a space, the fields that lead to it, a space, and its layout.
pub fn variable_of(name: &str) -> String {
    let mut parts = name.split(' ');
    let (label, fields) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    format!("{}{fields}", label.split(':').next().unwrap_or_default())
}

/// Every table that a value could be, by name.
pub fn in_value(path: &str, value: &Value) -> BTreeMap<String, Table> {
    let items = match value {
        Value::Array(items) if !items.is_empty() => items,
        Value::Object(fields) => {
            return fields.iter().flat_map(|(field, value)| in_value(&format!("{path}.{field}"), value)).collect();
        }
        _ => return BTreeMap::new(),
    };
    let mut tables = BTreeMap::new();
    let mut add = |layout: &str, table| tables.insert(format!("{path} {layout}"), table);
    let rows: Vec<&[Value]> = items.iter().map(|row| row.as_array().map_or(&[][..], Vec::as_slice)).collect();
    for part in parts(rows.iter().copied().flatten()) {
        let row = |cells: &&[Value]| cells.iter().map(|cell| number(cell, part)).collect();
        add(&format!("rows{part:?}"), Table::Rows(rows.iter().map(row).collect()));
    }
    if items.iter().any(Value::is_number) {
        add("flat", Table::Flat(items.iter().map(|cell| number(cell, None)).collect()));
    }
    if let Some(cells) = items.iter().map(|item| Some((position(item)?, Some(1)))).collect() {
        add("set", Table::Set(scattered(cells)));
    }
    let numbered = rows
        .iter()
        .map(|entry| Some(((0, usize::try_from(entry.first()?.as_i64()?).ok()?), number(entry.get(1)?, None))));
    if let Some(cells) = numbered
        .collect::<Option<Vec<_>>>()
        .filter(|cells| rows[0].len() == 2 && cells.iter().all(|((_, at), _)| *at < MOST_CELLS))
    {
        add("numbered", Table::Flat(scattered(cells).remove(0)));
    }
    if let Some(entries) =
        rows.iter().map(|entry| Some((position(entry.first()?)?, entry.get(1)?))).collect::<Option<Vec<_>>>()
    {
        for part in parts(entries.iter().map(|(_, cell)| *cell)) {
            let cells = entries.iter().map(|&(at, cell)| (at, number(cell, part))).collect();
            add(&format!("map{part:?}"), Table::Map(scattered(cells)));
        }
    }
    tables
}

/// A cell is a number, which is `None` here, or an object or a tuple, any part of which may be the number.
fn parts<'a>(mut cells: impl Iterator<Item = &'a Value>) -> Vec<Option<usize>> {
    match cells.find(|cell| !cell.is_null()) {
        Some(Value::Array(parts)) => (0..parts.len()).map(Some).collect(),
        Some(Value::Object(fields)) => (0..fields.len()).map(Some).collect(),
        Some(_) => vec![None],
        None => Vec::new(),
    }
}

fn number(cell: &Value, part: Option<usize>) -> Option<i32> {
    let value = match (cell, part) {
        (Value::Array(parts), Some(part)) => parts.get(part)?,
        (Value::Object(fields), Some(part)) => fields.values().nth(part)?,
        _ => cell,
    };
    value.as_i64()?.try_into().ok()
}

fn position(pair: &Value) -> Option<Position> {
    let index =
        |part| number(pair, Some(part)).filter(|index| (0..FARTHEST).contains(index)).map(|index| index as usize);
    let length = pair.as_array().map(Vec::len).or_else(|| Some(pair.as_object()?.len()))?;
    index(0).zip(index(1)).filter(|_| length == 2)
}

fn scattered(cells: Vec<(Position, Option<i32>)>) -> Vec<Vec<Option<i32>>> {
    let mut rows: Vec<Vec<Option<i32>>> = Vec::new();
    for ((row, column), value) in cells {
        rows.resize(rows.len().max(row + 1), Vec::new());
        let cells = &mut rows[row];
        cells.resize(cells.len().max(column + 1), None);
        cells[column] = value;
    }
    rows
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_layout_of_a_board_gives_its_cells() {
        for (value, variable) in [
            (json!([[0, 1], [1, 0]]), "board"),
            (json!([0, 1, 1, 0]), "board"),
            (json!([[1, 0], [0, 1]]), "board"),
            (json!([{ "r": 1, "c": 0 }, { "r": 0, "c": 1 }]), "board"),
            (json!([[[0, 0], 0], [[0, 1], 1], [[1, 0], 1], [[1, 1], 0]]), "board"),
            (json!([[{ "id": 7, "v": 0 }, { "id": 8, "v": 1 }], [{ "id": 9, "v": 1 }, { "id": 6, "v": 0 }]]), "board"),
            (json!([[3, 0], [2, 1], [1, 1], [0, 0]]), "board"),
            (json!({ "size": 2, "state": { "cells": [[0, 1], [1, 0]] } }), "board.state.cells"),
        ] {
            let holds =
                |table: &Table| crate::grid::positions((2, 2)).map(|at| table.get(at, 2)).eq([0, 1, 1, 0].map(Some));
            let found = in_value("board:3 ", &value).into_iter().find(|(_, table)| holds(table));
            assert_eq!(found.map(|(name, _)| variable_of(&name)).as_deref(), Some(variable), "{value}");
        }
    }
}
