//! Prints the tables of `docs/performance.md`: `cargo bench`, or `cargo bench -- TABLE…`.

mod check;
mod families;
mod timing;

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use families::{FAMILIES, Family, HELD_OUT};
use gridwhy::{cheese, shark};
use timing::{Contestant, build_baseline, least, race, save, scratch, show};

const TABLES: [(&str, fn()); 7] = [
    ("shark", || versus("shark", (20, 2000), 200)),
    ("cheese", || versus("cheese", (100, 1000), 4000)),
    ("everyday", everyday),
    ("limits", limits),
    ("commands", commands),
    ("check", check::tables),
    ("library", library),
];

fn main() {
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if wanted.pop_if(|last| last == "--bench").is_none() {
        return;
    }
    timing::install();
    ["shark", "cheese"].into_iter().for_each(build_baseline);
    for (name, table) in TABLES.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name)) {
        println!("\n### {name}\n");
        table();
    }
}

fn heading(columns: &str) {
    println!("| {columns} |\n|---|{}", "--:|".repeat(columns.matches('|').count()));
}

/// Every family against the baseline, as a batch of contest boards and as one large board.
fn versus(puzzle: &str, (side, count): (usize, usize), large: usize) {
    heading(&format!("Family | {count} at {side}×{side} | Faster | AVX2 | One {large}×{large} | Faster | AVX2"));
    for (families, label) in [(FAMILIES, "Geometric mean"), (HELD_OUT, "Geometric mean, held out")] {
        let families = families.iter().filter(|family| family.puzzle == puzzle);
        let ratios: Vec<_> = families.map(|family| family_row(family, [(side, Some(count)), (large, None)])).collect();
        let mean = |work: usize, level: usize| {
            (ratios.iter().map(|it| it[work][level].ln()).sum::<f64>() / ratios.len() as f64).exp()
        };
        if !ratios.is_empty() {
            let [batch, large] = [0, 1].map(|work| format!("| | **{:.1}×** | {:.1}×", mean(work, 0), mean(work, 1)));
            println!("| **{label}** {batch} {large} |");
        }
    }
}

/// For each side and size of batch, returns how many times faster it is at the best level and with AVX2.
fn family_row(family: &Family, works: [(usize, Option<usize>); 2]) -> [[f64; 2]; 2] {
    print!("| {} ", family.name);
    let ratios = works.map(|(side, batch)| {
        let input = save("board", &family.text(side, side, batch));
        let ours = || Contestant::solve(family.puzzle, batch.is_some(), 1, &input);
        let mut capped = ours();
        capped.command.envs(cfg!(target_arch = "x86_64").then_some(("GRIDWHY_SIMD", "avx2")));
        let baseline = Contestant::baseline(family.puzzle, batch.is_some(), &input);
        let [baseline, best, capped] = race(9, [baseline, ours(), capped]);
        print!("| {} | {:.1}× | {:.1}× ", show(best), baseline / best, baseline / capped);
        [baseline / best, baseline / capped]
    });
    println!("|");
    ratios
}

/// Start-up, a second core, and line endings.
fn everyday() {
    heading("Work | Time | Against | Its time | Ratio");
    let row = |work: String, against: &str, [ours, other]: [f64; 2]| {
        println!("| {work} | {} | {against} | {} | {:.2} |", show(ours), show(other), ours / other);
    };
    for (puzzle, name, side, count) in [("shark", "uniform", 20, 2000), ("cheese", "half", 100, 1000)] {
        let family = family_named(puzzle, name);
        let one = save("board", &family.text(side, side, None));
        let times = race(
            301,
            [Contestant::gridwhy(&format!("solve {puzzle}"), &one), Contestant::baseline(puzzle, false, &one)],
        );
        row(format!("{puzzle}, one {side}×{side}"), "the baseline", times);

        let text = family.text(side, side, Some(count));
        let clean = save("board", &text);
        let solve = |threads, input: &Path| Contestant::solve(puzzle, true, threads, input);
        row(format!("{puzzle} batch, two threads"), "one thread", race(15, [solve(2, &clean), solve(1, &clean)]));
        for (name, ending) in [("CRLF", "\r\n"), ("trailing spaces", " \n")] {
            let saved = save("saved", &text.replace('\n', ending));
            row(format!("{puzzle} batch, {name}"), "clean rows", race(15, [solve(1, &saved), solve(1, &clean)]));
        }
    }
}

/// Time and memory on one thread, up to the largest boards.
fn limits() {
    heading("Board | Time | Memory | Faster");
    let boards = [
        ("shark", "uniform", 20, 20, Some(20_000)),
        ("shark", "uniform", 33, 33, Some(200)),
        ("shark", "uniform", 256, 256, None),
        ("cheese", "dense", 100, 100, Some(10_000)),
        ("cheese", "solid", 5, 16_384, None),
        ("cheese", "solid", 16_384, 5, None),
        ("cheese", "corridor", 1000, 1000, None),
        ("cheese", "corridor", 4000, 4000, None),
        ("cheese", "dense", 4000, 4000, None),
        ("cheese", "dense", 16_384, 16_384, None),
    ];
    for (puzzle, name, height, width, batch) in boards {
        let input = save("board", &family_named(puzzle, name).text(height, width, batch));
        let ours = || Contestant::solve(puzzle, batch.is_some(), 1, &input);
        let [time, baseline] = race(7, [ours(), Contestant::baseline(puzzle, batch.is_some(), &input)]);
        let count = batch.map_or(String::new(), |count| format!("{count} at "));
        println!(
            "| {puzzle} {name}, {count}{height}×{width} | {} | {} | {:.1}× |",
            show(time),
            ours().megabytes(),
            baseline / time
        );
    }
    fs::remove_file(scratch("board")).expect("the board was saved");
}

/// The sample, the longest contest game in the exported tests, and a board with ten times the cells.
fn three_boards(puzzle: &str) -> [String; 3] {
    let (longest, name, side) =
        if puzzle == "shark" { ("most-rounds.in", "uniform", 63) } else { ("most-hours.in", "solid", 316) };
    Contestant::gridwhy(&format!("export {puzzle} --force -o {puzzle}-tests"), &save("board", "")).run(Stdio::null());
    let [sample, longest] = ["sample-1.in", longest].map(|ending| {
        let mut tests =
            fs::read_dir(scratch(&format!("{puzzle}-tests"))).into_iter().flatten().flatten().map(|it| it.path());
        fs::read_to_string(tests.find(|path| path.to_string_lossy().ends_with(ending)).expect("it was exported"))
            .expect("it is text")
    });
    [sample, longest, family_named(puzzle, name).text(side, side, None)]
}

fn commands() {
    heading("Command | Sample | Largest contest board | Ten times the cells");
    for (puzzle, mistake) in [("shark", "tie-first-found"), ("cheese", "one-side-melts")] {
        let boards = three_boards(puzzle);
        let compared = format!("trace --mistake {mistake}");
        let commands = [
            "solve",
            "trace",
            "trace --format jsonl",
            &compared,
            "replay -o out.html",
            "replay -o out.gif",
            "replay -o out.png",
            "gen --size",
        ];
        for command in commands {
            let (verb, flags) = command.split_once(' ').unwrap_or((command, ""));
            let cells = boards.each_ref().map(|board| {
                let side = if verb == "gen" { board.split(' ').next().unwrap_or_default() } else { "" };
                let mut contestant =
                    Contestant::gridwhy(format!("{verb} {puzzle} {flags} {side}").trim(), &save("board", board));
                let time = show(least((0..3).map(|_| contestant.run(Stdio::null()).0).collect()));
                let written = flags.strip_prefix("-o ").and_then(|name| fs::metadata(scratch(name)).ok());
                written.map_or(time.clone(), |file| format!("{time}, {} kB", file.len().div_ceil(1000)))
            });
            println!("| `{}` | {} |", format!("{verb} {puzzle} {flags}").trim(), cells.join(" | "));
        }
        for command in [format!("rules {puzzle}"), format!("export {puzzle} --force -o {puzzle}-tests")] {
            println!(
                "| `{command}` | {} | | |",
                show(Contestant::gridwhy(&command, &scratch("board")).run(Stdio::null()).0)
            );
        }
    }
}

fn library() {
    fn time<T>(call: impl Fn() -> T) -> String {
        let start = Instant::now();
        let calls =
            std::iter::repeat_with(|| black_box(call())).take_while(|_| start.elapsed().as_millis() < 200).count() + 1;
        show(start.elapsed().as_secs_f64() / calls as f64)
    }
    macro_rules! rows {
        ($puzzle:ident) => {
            let texts = three_boards(stringify!($puzzle));
            let boards = texts.each_ref().map(|text| text.parse::<$puzzle::Board>().expect("the board is valid"));
            let numbers = texts.each_ref().map(|text| {
                text.lines().skip(1).map(|row| row.split(' ').flat_map(str::parse).collect()).collect::<Vec<Vec<i8>>>()
            });
            let calls = [
                ("parse", texts.each_ref().map(|text| time(|| text.parse::<$puzzle::Board>()))),
                ("from_rows", numbers.each_ref().map(|rows| time(|| $puzzle::Board::from_rows(rows)))),
                ("solve", boards.each_ref().map(|board| time(|| board.solve()))),
                ("steps", boards.each_ref().map(|board| time(|| board.steps().map(black_box).count()))),
            ];
            for (call, cells) in calls {
                println!("| `{}::Board::{call}` | {} |", stringify!($puzzle), cells.join(" | "));
            }
        };
    }
    heading("Call | Sample | Largest contest board | Ten times the cells");
    rows!(shark);
    rows!(cheese);
}

fn family_named(puzzle: &str, name: &str) -> &'static Family {
    FAMILIES.iter().find(|family| (family.puzzle, family.name) == (puzzle, name)).expect("the family is listed")
}
