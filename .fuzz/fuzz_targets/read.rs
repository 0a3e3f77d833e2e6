//! No bytes make a reader panic, the vector readers agree with the general one, and a board survives printing.

#![no_main]

use std::fmt::Debug;

use gridwhy::input::Reader;
use gridwhy::puzzle::Puzzle;
use gridwhy::{cheese, shark};

/// Spans several vectors, and keeps a header from asking for 32 MB on every run.
const MAX_SIDE: usize = 300;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read::<shark::Board>(bytes, false);
    for pad in [false, true] {
        read::<cheese::Board>(bytes, pad);
    }
});

fn read<P: Puzzle + Debug>(bytes: &[u8], pad: bool) {
    let vector = || {
        let mut reader = Reader::new(bytes);
        (reader.pad, reader.max_side) = (pad, MAX_SIDE);
        reader
    };
    let general = || {
        let mut reader = vector();
        reader.level = None;
        reader
    };

    let board = vector().only_board::<P>();
    assert_eq!(format!("{board:?}"), format!("{:?}", general().only_board::<P>()));
    match board {
        Ok(board) => assert_eq!(Reader::new(board.to_string().as_bytes()).only_board().ok(), Some(board)),
        Err(error) => assert!(error.excerpt().is_none_or(|excerpt| excerpt.text.is_char_boundary(excerpt.offset))),
    }

    let [by_vector, by_general] =
        [vector(), general()].map(|reader| reader.batch::<P>().map(|(_, boards)| boards.collect::<Vec<_>>()));
    assert_eq!(format!("{by_vector:?}"), format!("{by_general:?}"));
}
