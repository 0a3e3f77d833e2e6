//! Exact, fast solvers for two grid simulations, with every step on request:
//! [`shark`] (Baekjoon 21609, 상어 중학교) and [`cheese`] (Baekjoon 2638, 치즈).
//!
//! Each module has a `Board`. Make one from text or from rows, then solve it or walk its steps.
//!
//! ```
//! use gridwhy::{cheese, shark};
//!
//! let board: shark::Board = "2 2\n0 2\n1 1".parse()?;
//! assert_eq!(board.solve(), 9);
//!
//! let board = cheese::Board::from_rows([[0, 0, 0], [0, 1, 0], [0, 0, 0]])?;
//! let melted: Vec<usize> = board.steps().map(|step| step.melted).collect();
//! assert_eq!(melted, [0, 1]);
//! # Ok::<(), gridwhy::Error>(())
//! ```
//!
//! A board that exists is valid, so solving cannot fail. Text may be as people paste and save it;
//! what does not fit is an [`Error`] that names its [`Problem`] and line.
//!
//! ```
//! use gridwhy::{Problem, shark};
//!
//! let error = "2 2\n0 2\n1".parse::<shark::Board>().unwrap_err();
//! assert!(matches!(error.problem(), Problem::RowLength { expected: 2, found: 1 }));
//! assert_eq!(error.line(), Some(3));
//! ```
//!
//! # Many boards
//! Boards can be made at random, or read as a batch: a count, then that many.
//!
//! ```
//! use gridwhy::{cheese, shark};
//!
//! let boards: Vec<_> = cheese::Board::generate_sized(7, (5, 8))?.take(2).collect();
//! assert_eq!((boards[0].height(), boards[0].width()), (5, 8));
//! assert_eq!(boards[0].to_grid().rows().next().unwrap(), [0; 8]);
//!
//! let text = format!("2\n{}{}", boards[0], boards[1]);
//! assert_eq!(cheese::Board::read_batch(text.as_bytes())?.collect::<Result<Vec<_>, _>>()?, boards);
//!
//! assert!(shark::Board::generate(7).take(100).all(|board| board.height() <= 20));
//! # Ok::<(), gridwhy::Error>(())
//! ```
//!
//! # Mistakes
//! [`shark::MISTAKES`] and [`cheese::MISTAKES`] are the ways that people get the rules wrong, and each can be played.
//!
//! ```
//! use gridwhy::shark::{Board, MISTAKES};
//!
//! // Which mistakes would a test on this board catch?
//! let board: Board = "2 2\n0 2\n1 1".parse()?;
//! let mut caught = MISTAKES.iter().filter(|mistake| board.solve_with(mistake) != Some(board.solve()));
//! assert_eq!(caught.next().unwrap().id, "rainbow-stays-visited");
//! # Ok::<(), gridwhy::Error>(())
//! ```
//!
//! # Features
//! The default `cli` feature builds the `gridwhy` command. Turn it off to depend on the library alone.

pub mod cheese;
pub mod shark;

// These serve the command and the site, and may change in any release.
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod puzzle;

mod grid;
mod simd;
mod text;

pub use grid::{Grid, Position};
#[doc(inline)]
pub use input::{Error, Problem};
#[doc(inline)]
pub use puzzle::Mistake;
pub use text::{Locale, Text};

// The checker and its reports, which need no system and so run in a browser too.
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod check;
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod language;
#[cfg(feature = "check")]
mod parallel;
#[cfg(feature = "check")]
mod puzzles;
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod render;
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod steps;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod interrupt;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod process;

#[cfg(test)]
mod testing;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
