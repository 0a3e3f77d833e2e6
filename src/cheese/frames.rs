//! How melting cheese is shown.

use serde_json::json;

use super::{Cell, Step, words};
use crate::puzzle::{Frame, Legend, Look, Pattern};

/// In the order of [`Cell`]. The fills differ in lightness too, for boards too large for patterns.
pub const LEGEND: Legend = Legend {
    looks: &[
        Look { value: Some(0), symbol: ".", name: words::AIR, pattern: Pattern::Blank, fill: [0xeceef2, 0x1b1f27] },
        Look { value: Some(0), symbol: "o", name: words::HOLE, pattern: Pattern::Dot, fill: [0x27477d, 0x34558f] },
        Look { value: Some(1), symbol: "#", name: words::CHEESE, pattern: Pattern::Solid, fill: [0xf7c948; 2] },
        Look { value: Some(1), symbol: "*", name: words::MELTING, pattern: Pattern::Stripes, fill: [0xe8622c; 2] },
    ],
    keys: &[],
    pivot: None,
    max_side: 320,
};

pub fn describe(Step { hour, melted, board }: Step) -> Frame {
    let count = |kind| board.cells().iter().filter(|&&cell| cell == kind).count();
    let (holes, melting) = (count(Cell::Hole), count(Cell::Melting));
    let left = count(Cell::Cheese) + melting;
    let (step, title) = if hour == 0 { ("start", words::START.to_string()) } else { ("melt", words::hour(hour)) };
    let notes = [
        (hour > 0).then(|| words::melted(melted)),
        (left > 0).then(|| words::melting(melting)),
        (holes > 0).then(|| words::holes(holes)),
    ];
    Frame {
        notes: vec![notes.into_iter().flatten().collect::<Vec<_>>().join(" ")],
        facts: json!({ "melted": melted, "left": left, "melting": melting, "holes": holes }),
        ..Frame::new(step, hour, title, words::left(left), board.map(|&cell| cell as u8))
    }
}
