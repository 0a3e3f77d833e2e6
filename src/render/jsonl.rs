//! A story as JSON Lines. With a mistake, the lines are the mistaken run's.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Story;
use crate::puzzle::{Answer, Frame, Outcome};

pub fn write(story: &Story, out: &mut impl Write) -> io::Result<()> {
    let spellings: Vec<String> = story.legend.looks.iter().map(|look| format!("{},", json!(look.value))).collect();
    for scene in story.scenes() {
        let (right, frame) = (&scene.frames[0], &scene.frames[scene.frames.len() - 1]);
        if frame.outcome.is_some() && !scene.is_last() {
            continue;
        }

        let mut fields = json!({ "step": frame.step });
        if let Some(outcome) = &frame.outcome {
            fields["answer"] = answer(outcome);
            if let (true, Some(expected)) = (story.compares(), &right.outcome) {
                fields["expected"] = answer(expected);
                fields["parts_at"] = json!(story.parting.as_ref().map(|parting| parting.index));
                fields["why"] = json!(story.parting.as_ref().map(|parting| &parting.why));
            }
            writeln!(out, "{fields}")?;
            continue;
        }

        fields["round"] = frame.round.into();
        for (key, fact) in frame.facts.as_object().into_iter().flatten() {
            fields[key] = fact.clone();
        }
        if !scene.differing.is_empty() {
            fields["differing"] = json!(scene.differing);
        }
        // The boards are most of the output, and too large to build as values first.
        let fields = fields.to_string();
        write!(out, "{},\"board\":", &fields[..fields.len() - 1])?;
        write_board(frame, &spellings, out)?;
        if story.compares() {
            write!(out, ",\"right_board\":")?;
            write_board(right, &spellings, out)?;
        }
        writeln!(out, "}}")?;
    }
    Ok(())
}

fn answer(outcome: &Outcome) -> Value {
    outcome.answer.as_ref().map_or(Value::Null, Answer::to_json)
}

fn write_board(frame: &Frame, spellings: &[String], out: &mut impl Write) -> io::Result<()> {
    let mut line = String::new();
    for (index, row) in frame.cells.rows().enumerate() {
        line.clear();
        line.push_str(if index == 0 { "[[" } else { "],[" });
        line.extend(row.iter().map(|&look| spellings[usize::from(look)].as_str()));
        out.write_all(&line.as_bytes()[..line.len() - 1])?;
    }
    out.write_all(b"]]")
}
