//! Baekjoon 2638, 치즈, in one file that a judge accepts: `cargo run --example cheese < samples/cheese/1.in`.
//!
//! Outside air only ever grows, so it need not be found again each hour. It reaches each cell once,
//! and each cell of cheese counts the sides that it has been reached from. That costs N × M in all.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (height, width, cheese) = (numbers[0], numbers[1], &numbers[2..]);

    // How many sides air must touch before a cell is air too: one for an empty cell, two for cheese.
    let mut needs: Vec<usize> = cheese.iter().map(|cell| cell + 1).collect();
    // The border is empty and all joined, so the corner is outside air.
    needs[0] = 0;
    let mut new_air = vec![(0_usize, 0_usize)];

    for hour in 0.. {
        // Cheese waits here until the flood is over, so that it all melts at once.
        let mut melting = Vec::new();
        while let Some((row, column)) = new_air.pop() {
            // Going below 0 wraps round to a huge index, so one test covers both edges.
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < height && c < width && needs[r * width + c] > 0 {
                    needs[r * width + c] -= 1;
                    match (needs[r * width + c], cheese[r * width + c]) {
                        (0, 0) => new_air.push((r, c)),
                        (0, _) => melting.push((r, c)),
                        _ => {}
                    }
                }
            }
        }
        if melting.is_empty() {
            return println!("{hour}");
        }
        new_air = melting;
    }
}
