//! A story as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::{Canvas, Ink};
use super::panel::{LINE, MARGIN, Painter};
use super::{Story, words};
use crate::parallel;

/// Hundredths of a second for a frame that must be read.
const PAUSE: u16 = 300;

pub fn encode(story: &Story) -> Vec<u8> {
    let mut painter = Painter::new(story, 400, if story.compares() { 340 } else { 420 });
    let unchanged = painter.palette.ink(0xff00ff);
    let key = painter.key(story, painter.width());
    // The frames are all one size, so the text under the board has a fixed number of lines.
    let remark = story.parting.as_ref().map_or(0, |parting| painter.remark_lines(&words::parting(&parting.why)).len());
    let lines = if story.compares() { 3 + remark.max(1) } else { 2 };
    let key_top = MARGIN + painter.height_without_text(story) + LINE * lines + 4;
    let (width, height) = (painter.width() + 2 * MARGIN, key_top + key.height() + MARGIN / 2);
    // Large boards have many steps, so they go by faster.
    let pace = (600 / story.size.0.max(story.size.1)).clamp(8, 80) as u16;

    let mut shown = Canvas::new(width, height, unchanged);
    let frames = story.scenes().skip(story.opening()).map(|scene| {
        let mut canvas = Canvas::new(width, height, painter.paper);
        canvas.paste((MARGIN, MARGIN), &painter.panel(story, &scene, "", 1));
        canvas.paste((MARGIN, key_top), &key);
        let delay = match scene.index {
            _ if scene.is_last() || story.remark(&scene).is_some() => PAUSE,
            index if index == story.opening() => PAUSE / 3,
            _ => pace,
        };
        Frame { delay, ..changes(&std::mem::replace(&mut shown, canvas), &shown, unchanged) }
    });
    let compress = |mut frame: Frame<'static>, _: &_| {
        frame.make_lzw_pre_encoded();
        frame
    };

    let mut encoder =
        Encoder::new(Vec::new(), width as u16, height as u16, &painter.palette.to_bytes()).expect(IN_MEMORY);
    encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
    let written =
        parallel::in_order(parallel::cores(), frames, compress, |frame| encoder.write_lzw_pre_encoded_frame(&frame));
    written.expect(IN_MEMORY);
    encoder.into_inner().expect(IN_MEMORY)
}

const IN_MEMORY: &str = "a picture within the limits can be encoded in memory";

/// A frame of the rows from the first that differs to the last, with the rest of each see-through.
fn changes(before: &Canvas, after: &Canvas, unchanged: Ink) -> Frame<'static> {
    let changed: Vec<bool> = before.0.rows().zip(after.0.rows()).map(|(before, after)| before != after).collect();
    let top = changed.iter().position(|&changed| changed).unwrap_or(0);
    let bottom = changed.iter().rposition(|&changed| changed).unwrap_or(0) + 1;
    let pixels = top * after.width()..bottom * after.width();
    let pairs = before.0.cells()[pixels.clone()].iter().zip(&after.0.cells()[pixels]);
    Frame {
        top: top as u16,
        width: after.width() as u16,
        height: (bottom - top) as u16,
        transparent: Some(unchanged),
        dispose: DisposalMethod::Keep,
        buffer: Cow::Owned(pairs.map(|(&before, &after)| if before == after { unchanged } else { after }).collect()),
        ..Frame::default()
    }
}
