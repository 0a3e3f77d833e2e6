//! Which problem a source is about, by its path and its opening comments. Nothing is run to find out.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::puzzles::{self, Identity};

/// What may stand above the opening comments.
const PREAMBLE: [&str; 7] = ["#include", "#define", "import ", "from ", "package ", "using ", "use "];
const BLOCK_COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// People note what the judge measured, as in `34152 KB`.
const UNITS: [&str; 4] = ["kb", "mb", "ms", "b"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Puzzle(&'static str),
    OtherProblem,
    Unstated,
}

/// A number outranks a title, since 2636 is also called 치즈. The file's own name outranks the rest.
pub fn of(path: &Path, text: &str) -> Topic {
    let name = normalised(&path.file_stem().unwrap_or_default().to_string_lossy());
    let folders = path.parent().into_iter().flatten().map(|folder| normalised(&folder.to_string_lossy()));
    let places: Vec<String> =
        [name].into_iter().chain(folders.rev()).chain([normalised(&opening_comments(text))]).collect();
    let has_a_day = || numbers(&places).any(could_be_a_day);
    let by_title = || places.iter().find_map(|place| puzzles::ALL.iter().find(|puzzle| has_title(place, puzzle)));
    by_number(&places[..1])
        .or_else(|| by_number(&places))
        .or_else(|| by_title().map(|puzzle| Topic::Puzzle(puzzle.name)))
        .unwrap_or(if has_a_day() { Topic::OtherProblem } else { Topic::Unstated })
}

/// macOS keeps Hangul in pieces, and BaekjoonHub has spaces of its own.
fn normalised(text: &str) -> String {
    text.nfkc().collect::<String>().to_lowercase()
}

fn by_number(places: &[String]) -> Option<Topic> {
    let puzzle = numbers(places).find_map(|number| puzzles::ALL.iter().find(|puzzle| puzzle.number == number));
    let has_another = numbers(places).any(|number| !could_be_a_day(number));
    puzzle.map(|puzzle| Topic::Puzzle(puzzle.name)).or(has_another.then_some(Topic::OtherProblem))
}

/// Those that could be a problem's: four or five digits, and no year or measurement.
fn numbers(places: &[String]) -> impl Iterator<Item = &str> {
    places.iter().flat_map(|place| {
        let runs = place.split(|character: char| !character.is_ascii_digit()).filter(|run| !run.is_empty());
        runs.filter_map(move |run| {
            let after = place[run.as_ptr().addr() - place.as_ptr().addr() + run.len()..].trim_start();
            let unit = after.split(|character: char| !character.is_ascii_alphabetic()).next()?;
            let number = run.trim_start_matches('0');
            let is_a_problem = matches!(number.parse(), Ok(1000..2010 | 2040..100_000)) && !UNITS.contains(&unit);
            is_a_problem.then_some(number)
        })
    })
}

/// `1012` is a problem, or the twelfth of October.
fn could_be_a_day(number: &str) -> bool {
    number.parse::<u32>().is_ok_and(|number| number / 100 <= 12 && (1..=31).contains(&(number % 100)))
}

fn has_title(place: &str, puzzle: &Identity) -> bool {
    let words = || place.split(|character: char| !character.is_alphanumeric());
    let joined: String = words().collect();
    words().next() == Some(puzzle.name) || puzzle.spellings.iter().any(|title| joined.contains(title))
}

fn opening_comments(text: &str) -> String {
    let (mut comments, mut rest) = (String::new(), text);
    loop {
        rest = rest.trim_start_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
        let (start, end) = match BLOCK_COMMENTS.iter().find(|(start, _)| rest.starts_with(start)) {
            Some(&(start, end)) => (start, end),
            None if ["//", "#"].iter().chain(&PREAMBLE).any(|start| rest.starts_with(start)) => ("", "\n"),
            None => return comments,
        };
        let (inside, after) = rest[start.len()..].split_once(end).unwrap_or((rest, ""));
        if !PREAMBLE.iter().any(|start| rest.starts_with(start)) {
            comments.extend([inside, "\n"]);
        }
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::Topic::{OtherProblem, Puzzle, Unstated};
    use super::*;

    #[test]
    fn a_path_names_its_problem_in_any_usual_spelling() {
        let in_pieces: String = "상어중학교.py".nfd().collect();
        for (path, topic) in [
            ("백준/Gold/21609.\u{2005}상어\u{2005}중학교/상어\u{2005}중학교.py", Puzzle("shark")),
            ("2021 상반기/상어_중학교.cpp", Puzzle("shark")),
            (&in_pieces, Puzzle("shark")),
            ("SharkMiddleSchool.java", Puzzle("shark")),
            ("shark/minsu.py", Puzzle("shark")),
            ("BOJ02638_minsu.java", Puzzle("cheese")),
            ("1012/치즈.py", Puzzle("cheese")),
            ("230412/치즈.py", Puzzle("cheese")),
            ("2636. 치즈/치즈.py", OtherProblem),
            ("2638_2636/2636.py", OtherProblem),
            ("1012.py", OtherProblem),
            ("121609.py", Unstated),
            ("2024/week3/babyshark.py", Unstated),
        ] {
            assert_eq!(of(Path::new(path), ""), topic, "{path}");
        }
    }

    #[test]
    fn only_the_opening_comments_count() {
        for (text, topic) in [
            ("package a;\nimport java.io.*;\n/*\n * acmicpc.net/problem/2638\n */\nclass A {}", Puzzle("cheese")),
            ("\"\"\"치즈: 34152 KB, 1240ms\"\"\"", Puzzle("cheese")),
            ("#define INF 99999\n// 치즈", Puzzle("cheese")),
            ("# 2636 치즈", OtherProblem),
            ("import os\nsolved = []\n# 2638", Unstated),
        ] {
            assert_eq!(of(Path::new("main.py"), text), topic, "{text}");
        }
    }
}
