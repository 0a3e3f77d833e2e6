//! `gridwhy gen`

use std::io::Write;

use super::args::Gen;
use super::failure::Failure;
use super::{files, words};
use crate::puzzle::{Puzzle, Random};

pub fn run<P: Puzzle>(args: &Gen) -> Result<(), Failure> {
    match args.size {
        Some((height, width)) if height.min(width) == 0 || height.max(width) > P::MAX_SIDE => {
            return Err(words::bad_side(P::MAX_SIDE).into());
        }
        Some((height, width)) if P::SQUARE && height != width => {
            return Err(words::not_square(P::NAME).into());
        }
        _ => {}
    }
    let mut random = Random::new(args.seed.value, 0);
    files::print(|out| {
        args.count.map(|count| writeln!(out, "{count}")).transpose()?;
        (0..args.count.unwrap_or(1)).try_for_each(|_| {
            let board: P = match args.size {
                Some(size) => P::random(&mut random, size),
                None => random.board(P::CONTEST.sides),
            };
            write!(out, "{board}")
        })
    })
}
