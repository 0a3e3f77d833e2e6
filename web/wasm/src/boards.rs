//! Reading, playing and drawing boards.

use gridwhy::input::{Reader, Size};
use gridwhy::puzzle::{Mistake, MistakeSet, Puzzle, generate_showing, generate_sized};
use gridwhy::render::Story;
use gridwhy::render::page::StoryData;
use gridwhy::{Error, Problem};
use serde_json::{Value, json};

pub fn describe<P: Puzzle>() -> Value {
    let paint = |value| {
        let look = P::LEGEND.looks.iter().position(|look| look.value == Some(value))?;
        Some(json!({ "value": value, "look": look, "inContest": P::CONTEST.values.contains(&value) }))
    };
    let mistake = |mistake: &Mistake<P::Rules>| {
        let Mistake { id, title, rule, example, .. } = mistake;
        json!({ "id": id, "title": title, "rule": rule, "example": example, "explanation": mistake.explain() })
    };
    json!({
        "heading": P::heading(),
        "rules": P::RULES,
        "sides": [P::CONTEST.sides.start(), P::CONTEST.sides.end()],
        "isSquare": P::SQUARE,
        "hasEmptyBorder": P::EMPTY_BORDER,
        "paints": P::VALUES.filter_map(paint).collect::<Vec<_>>(),
        "mistakes": P::MISTAKES.iter().map(mistake).collect::<Vec<_>>(),
    })
}

pub fn play<P: Puzzle>(text: &str, mistakes: &[String], pad: bool) -> Value {
    let mut reader = Reader::new(text.as_bytes());
    (reader.max_side, reader.pad) = (P::LEGEND.max_side, pad);
    let (board, mistakes): (P, _) = match (reader.only_board(), MistakeSet::<P>::from_ids(mistakes)) {
        (Ok(board), Ok(mistakes)) => (board, mistakes),
        (Err(error), _) => return refusal(&error),
        (_, Err(message)) => return json!({ "error": message, "place": null, "canPad": false }),
    };
    json!({
        "header": board.header(),
        "rows": board.values().rows().collect::<Vec<_>>(),
        "answer": board.answer().to_string(),
        "mistaken": (!mistakes.mistakes().is_empty()).then(|| board.play(mistakes.rules()).to_string()),
        "story": StoryData::new(&Story::new(board.clone(), mistakes)),
    })
}

fn refusal(error: &Error) -> Value {
    json!({
        "error": error.to_string(),
        "place": error.excerpt().map(|excerpt| excerpt.text.split_at(excerpt.offset)),
        "canPad": matches!(error.problem(), Problem::Border { .. }),
    })
}

/// One that shows the first of the mistakes, if a board of this size can.
pub fn random<P: Puzzle>(seed: u64, size: Size, mistakes: &[String]) -> Option<String> {
    let mistake = P::MISTAKES.iter().find(|mistake| mistakes.iter().any(|id| id == mistake.id));
    let showing = mistake.and_then(|mistake| generate_showing::<P>(mistake, seed, Some(size)).ok()?.next());
    showing.or_else(|| generate_sized::<P>(seed, size).ok()?.next()).map(|board| board.to_string())
}
