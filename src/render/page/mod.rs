//! A story as one HTML file. The page holds the frames and draws them; it knows no rules.

use std::fmt::Write;

use serde_json::{Value, json};

use super::{Scene, Section, Story, words};
use crate::grid::Position;
use crate::puzzle::{Frame, Look, Motion, RAINBOW_BANDS, Rgb};
use crate::text::Text;

/// Most boards are given as changes. One in this many is whole, so that any is quick to rebuild.
const WHOLE_EVERY: usize = 16;

/// `subject` is the file that the story is about, and `report` goes above the boards.
/// Without a story, the page is the report alone.
pub fn encode(heading: &str, subject: &str, report: &[Section], story: Option<&Story>) -> Vec<u8> {
    let report: Vec<_> = (report.iter())
        .map(|section| json!({ "heading": section.heading, "text": section.text, "verbatim": section.verbatim }))
        .collect();
    let words = json!({
        "first": words::FIRST.get(), "back": words::BACK.get(), "play": words::PLAY.get(), "pause": words::PAUSE.get(),
        "forward": words::FORWARD.get(), "last": words::LAST.get(), "step": words::STEP.get(), "keys": words::KEYS.get(),
        "toParting": words::TO_PARTING.get(), "candidates": words::CANDIDATES.get(),
        "removed": words::REMOVED.get(), "differs": words::DIFFERS.get(),
    });
    let data = json!({ "heading": heading, "subject": subject, "report": report, "words": words, "story": story.map(story_data) });
    // Without `<`, nothing in the data can end its element. The script puts it all in as text.
    let data = data.to_string().replace('<', "\\u003c");
    include_str!("page.html")
        .replace("{{language}}", Text("en", "ko").get())
        .replace("{{noscript}}", words::NEEDS_SCRIPT.get())
        .replace("/*{{style}}*/", include_str!("page.css"))
        .replace("/*{{script}}*/", &[include_str!("board.js"), include_str!("player.js")].concat())
        .replace("{{data}}", &data)
        .into_bytes()
}

fn story_data(story: &Story) -> Value {
    let mut previous = None;
    let scenes = story.scenes().map(|scene| {
        let data = scene_data(story, &scene, previous.as_ref().filter(|_| scene.index % WHOLE_EVERY != 0));
        previous = Some(scene);
        data
    });
    json!({
        "size": story.size,
        "looks": story.legend.looks.iter().map(look_data).collect::<Vec<_>>(),
        "keyed": story.legend.distinctive_looks().map(|(index, _)| index).collect::<Vec<_>>(),
        "bands": RAINBOW_BANDS.map(css),
        "keys": story.legend.keys.iter().map(|key| key.get()).collect::<Vec<_>>(),
        "pivot": story.legend.pivot.map(Text::get),
        "labels": story.labels,
        "parting": story.parting.as_ref().map(|parting| parting.index),
        "scenes": scenes.collect::<Vec<_>>(),
    })
}

fn css(colour: Rgb) -> String {
    format!("#{colour:06x}")
}

fn look_data(look: &Look) -> Value {
    let pattern = format!("{:?}", look.pattern);
    json!({ "symbol": look.symbol, "name": look.name.get(), "pattern": pattern, "fill": look.fill.map(css), "ink": css(look.ink()) })
}

fn scene_data(story: &Story, scene: &Scene, previous: Option<&Scene>) -> Value {
    let width = scene.frames[0].cells.width();
    let before = |run: usize| previous.map(|previous| &previous.frames[run]);
    let frames: Vec<_> = scene.frames.iter().zip(0..).map(|(frame, run)| frame_data(frame, before(run))).collect();
    let mut data = json!({ "frames": frames });
    if let Some(remark) = story.remark(scene) {
        data["remark"] = remark.into();
        data["differing"] = indexes(&scene.differing, width);
    }
    data
}

/// A cell is 0 if it is as `before`, and otherwise its look, from 1.
fn frame_data(frame: &Frame, before: Option<&Frame>) -> Value {
    let width = frame.cells.width();
    let mut cells: Vec<u8> = frame.cells.cells().iter().map(|look| look + 1).collect();
    for (cell, was) in cells.iter_mut().zip(before.map_or(&[][..], |before| before.cells.cells())) {
        *cell *= u8::from(*cell != was + 1);
    }
    let mut data = json!({ "title": frame.title, "tally": frame.tally, "notes": frame.notes, "cells": pack(&cells) });
    match &frame.motion {
        Motion::Still => {}
        Motion::Turn { clockwise } => data["turn"] = if *clockwise { 1 } else { -1 }.into(),
        Motion::Fall(fallen) => {
            let mut drops = frame.cells.map(|_| 0);
            fallen.iter().for_each(|&(at, rows)| drops[at] = rows as u8);
            data["drops"] = pack(drops.cells()).into();
        }
    }
    if !frame.removed.is_empty() {
        data["removed"] = frame.removed.iter().map(|&(at, look)| json!([index(at, width), look])).collect();
    }
    if let Some(pivot) = frame.pivot {
        data["pivot"] = index(pivot, width).into();
    }
    if !frame.candidates.is_empty() {
        data["candidates"] = (frame.candidates.iter())
            .map(|it| json!({ "look": it.look, "keys": it.keys, "cells": indexes(&it.cells, width), "pivot": index(it.pivot, width) }))
            .collect();
    }
    data
}

fn index((row, column): Position, width: usize) -> usize {
    row * width + column
}

fn indexes(cells: &[Position], width: usize) -> Value {
    cells.iter().map(|&at| index(at, width)).collect()
}

/// A character for each run of equal values, from `?` for 0, then its length if that is over 1.
fn pack(values: &[u8]) -> String {
    let mut packed = String::new();
    for run in values.chunk_by(PartialEq::eq) {
        packed.extend(char::from_u32(u32::from(b'?') + u32::from(run[0])));
        if run.len() > 1 {
            write!(packed, "{}", run.len()).expect("a string takes any text");
        }
    }
    packed
}
