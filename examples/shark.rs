//! Baekjoon 21609, 상어 중학교, in one file that a judge accepts: `cargo run --example shark < samples/shark/1.in`.
//!
//! Each round finds every group with a search from each normal block, so a game costs about
//! N² for each round, and a few milliseconds at N = 20.

use std::io;

const EMPTY: i32 = -2;
const BLACK: i32 = -1;
const RAINBOW: i32 = 0;

type Board = Vec<Vec<i32>>;
type Cell = (usize, usize);

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut board: Board = numbers[2..].chunks(numbers[0] as usize).map(<[i32]>::to_vec).collect();

    let mut score = 0;
    while let Some(group) = best_group(&board) {
        score += group.len() * group.len();
        for (row, column) in group {
            board[row][column] = EMPTY;
        }
        fall(&mut board);
        board = rotate(&board);
        fall(&mut board);
    }
    println!("{score}");
}

fn best_group(board: &Board) -> Option<Vec<Cell>> {
    let n = board.len();
    let mut visited = vec![vec![false; n]; n];
    let mut groups = Vec::new();
    // In row-major order, the block that a search starts from is its group's standard block.
    for standard @ (row, column) in (0..n * n).map(|index| (index / n, index % n)) {
        if board[row][column] > RAINBOW && !visited[row][column] {
            let group = search(board, standard, &mut visited);
            let mut rainbows = 0;
            for &(row, column) in group.iter().filter(|&&(row, column)| board[row][column] == RAINBOW) {
                // A rainbow is shared: the groups of other colours may need it too.
                visited[row][column] = false;
                rainbows += 1;
            }
            groups.push((group.len(), rainbows, standard, group));
        }
    }
    // Tuples compare field by field, which is just the order of the tie-breaks.
    groups.into_iter().max().map(|(.., group)| group).filter(|group| group.len() >= 2)
}

/// The blocks joined to `start` through its colour and rainbows.
fn search(board: &Board, start: Cell, visited: &mut [Vec<bool>]) -> Vec<Cell> {
    let colour = board[start.0][start.1];
    let mut group = vec![start];
    visited[start.0][start.1] = true;
    let mut done = 0;
    while let Some(&(row, column)) = group.get(done) {
        done += 1;
        // Going below 0 wraps round to a huge index, so one test covers both edges.
        for (r, c) in
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        {
            if r.max(c) < board.len() && !visited[r][c] && [colour, RAINBOW].contains(&board[r][c]) {
                visited[r][c] = true;
                group.push((r, c));
            }
        }
    }
    group
}

/// Goes up each column, so that a block lands on those that have already fallen.
fn fall(board: &mut Board) {
    for column in 0..board.len() {
        let mut floor = board.len();
        for row in (0..board.len()).rev() {
            match board[row][column] {
                EMPTY => {}
                BLACK => floor = row,
                block => {
                    floor -= 1;
                    board[row][column] = EMPTY;
                    board[floor][column] = block;
                }
            }
        }
    }
}

/// Counter-clockwise: the last column becomes the first row.
fn rotate(board: &Board) -> Board {
    (0..board.len()).rev().map(|column| board.iter().map(|row| row[column]).collect()).collect()
}
