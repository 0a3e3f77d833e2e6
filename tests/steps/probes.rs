//! The five probes are written apart, and must report the same values for the same things.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridwhy::check::{Input, Subject};
use gridwhy::cheese;
use gridwhy::language::{Language, Purpose, Source};
use gridwhy::process::{Options, Program};
use gridwhy::puzzle::Puzzle;
use gridwhy::steps::{SETTINGS_FILE, Settings, Trace};

/// Each holds one board in every layout that its language has, in arrays that may be too large, and then loops.
const PROGRAMS: [(&str, &[&str], &str); 5] = [
    (
        "a.py",
        &["rows", "flat", "cells", "game.board", "set", "map", "text"],
        "class It:
    def __init__(self, board): self.board = board
rows, flat, text = [[0, 1, 0] + [0] * 50, [1, 1, 0]], [0, 1, 0, 1, 1, 0], ['010', '110']
cells, game, set = [[It(0), It(1), It(0)], [It(1), It(1), It(0)]], It(rows), {(0, 1), (1, 0), (1, 1)}
map = {(r, c): rows[r][c] for r in range(2) for c in range(3)}
while True: pass",
    ),
    (
        "a.js",
        &["rows", "flat", "cells", "game.board", "set", "map", "text"],
        "const rows = [[0, 1, 0, ...Array(50).fill(0)], [true, true, false]], flat = Int8Array.of(0, 1, 0, 1, 1, 0);
        const cells = rows.map((row) => row.map((value) => ({ value }))), game = { board: rows }, text = ['010', '110'];
        const set = new Set(['0,1', '1,0', '1,1']), map = new Map(Array.from(flat, (it, at) => [[at / 3 | 0, at % 3], it]));
        while (true) { rows; }",
    ),
    (
        "Main.java",
        &["rows", "flat", "cells", "game.board", "set", "map", "text"],
        r#"import java.util.*;
        class Cell { int value; Cell(int it) { value = it; } }
        class Game { int[][] board; }
        class Main { public static void main(String[] args) {
            int[][] rows = new int[50][50]; rows[0][1] = rows[1][0] = rows[1][1] = 1;
            char[] flat = "010110".toCharArray(); String[] text = {"010", "110"};
            Cell no = new Cell(0), yes = new Cell(1); Cell[][] cells = {{no, yes, no}, {yes, yes, no}};
            Game game = new Game(); game.board = rows;
            Set<List<Integer>> set = Set.of(List.of(0, 1), List.of(1, 0), List.of(1, 1));
            Map<List<Integer>, Integer> map = new HashMap<>();
            for (int at = 0; at < 6; at++) map.put(List.of(at / 3, at % 3), rows[at / 3][at % 3]);
            while (true) { rows[9][9]++; }
        } }"#,
    ),
    (
        "a.c",
        &["rows", "flat", "cells", "game.board"],
        "struct cell { int age, value; } cells[2][3] = {{{7, 0}, {7, 1}, {7, 0}}, {{7, 1}, {7, 1}, {7, 0}}};
        struct { short board[2][3]; } game = {{{0, 1, 0}, {1, 1, 0}}};
        int rows[50][50] = {{0, 1}, {1, 1}}; char flat[] = \"010110\";
        int main() { while (1) { rows[9][9] += game.board[0][0]; } }",
    ),
    (
        "a.cpp",
        &["rows", "flat", "cells", "game.board", "set", "map", "text"],
        r#"#include <map>
        #include <set>
        #include <string>
        #include <vector>
        struct Cell { int age, value; };
        struct Game { std::vector<std::vector<bool>> board; };
        std::string text[50] = {"010", "110"};
        int main() {
            int rows[50][50] = {{0, 1}, {1, 1}}; std::vector<int> flat = {0, 1, 0, 1, 1, 0};
            std::vector<std::vector<Cell>> cells = {{{7, 0}, {7, 1}, {7, 0}}, {{7, 1}, {7, 1}, {7, 0}}};
            Game game = {{{0, 1, 0}, {1, 1, 0}}};
            std::set<std::pair<int, int>> set = {{0, 1}, {1, 0}, {1, 1}}; std::map<std::pair<int, int>, int> map;
            for (int at = 0; at < 6; at++) map[{at / 3, at % 3}] = flat[at];
            while (true) { rows[9][9] += game.board[0][0]; }
        }"#,
    ),
];

pub fn report_alike() -> Result<(), libtest_mimic::Failed> {
    for (name, variables, text) in PROGRAMS {
        let source = Source::new(Language::of(Path::new(name)).unwrap(), name, text);
        let options = Options { time: None, megabytes: None, output_megabytes: None, python: None, cores: 1 };
        let program = Program::from_source(&source, &cheese::Board::CONTEST, options).ok().expect(name);
        let (probed, outline) = source.with_probes().unwrap();
        let probed = program.variant(&probed, Purpose::Probe)?.expect(name);

        let sites = outline.statements.len();
        let settings = Settings { size: Some((2, 3)), fuel: 1000, milliseconds: 0, shown: vec![10; sites] }.to_string();
        let input = Input { stdin: "", files: &[(SETTINGS_FILE, &settings)], output_file: None, work: 0 };
        let stderr = probed.run_cold(input, Duration::from_secs(5), &AtomicBool::new(false))?.stderr;
        let trace = Trace::parse(&stderr, sites);

        let most_visits = trace.counts.iter().flatten().map(|count| count.visits).max();
        assert_eq!(most_visits, Some(11), "{name} stops at the first visit that is not reported:\n{stderr}");
        for variable in variables {
            let histories = trace.tables.iter().filter(|(table, _)| gridwhy::steps::variable_of(table) == *variable);
            let mut boards =
                histories.map(|(_, history)| [0, 1].map(|r| [0, 1, 2].map(|c| history.last()?.1.get((r, c), 3))));
            assert!(
                boards.any(|board| board == [[0, 1, 0], [1, 1, 0]].map(|row| row.map(Some))),
                "{name} {variable}:\n{stderr}"
            );
        }
    }
    Ok(())
}
