//! What each thing costs in an explanation of a program. The cheapest explanation is believed.
//!
//! One that finds the input in a plain variable, and then the rules' own steps, costs nothing. A cost "a move" is
//! weighted by the share of the moves that it applies to.

pub type Cost = f64;

/// An explanation that costs less than this more than the best is its rival. Where they disagree, a step is unseen.
pub const DOUBT: Cost = 0.4;

/// What it costs to say that nothing was understood: more than three steps that are plainly wrong.
pub const NOT_UNDERSTOOD: Cost = 14.0;

// How the board is read. The usual wins a tie.

/// `board[c][r] = value`
pub const TRANSPOSED: Cost = 0.5;
/// `if value == 0: value = RAINBOW`
pub const RECODED: Cost = 0.5;
/// `turned = rotate(board)`, `fall(turned)`, `copy(turned, board)`. It costs more, since a copy may be thrown away.
pub const SEVERAL_VARIABLES: Cost = 3.0;

/// `board[r][c] += 1` for each side in the air, where 4 is never melted: a value that only cheese ever takes is
/// likelier to be cheese than to be air.
pub const LEFTOVERS: Cost = 1.0;

/// `board[0][0] = 2`, taken for new cheese: it is far likelier to be a mark of air.
pub const INVENTED: Cost = 11.0;

/// A game that does not break off. A copy of the input never changes, and must lose to a board that changes wrongly.
pub const NEVER_CHANGES: Cost = 11.0;

/// A game, times the share of its cells that differ from the input. Any array is a little like the input.
pub const MISREAD: Cost = 8.0;

// How its changes are taken for steps.

/// Once for each step that is ever wrong. Most programs have one fault.
pub const FAULT: Cost = 2.0;
/// A move that is wrong, and still plainly this step's: a block that falls too little.
pub const ATTEMPT: Cost = 1.0;
/// A move that is called for, where no statement makes it.
pub const MISSING: Cost = 2.0;
/// A move that is nothing like this step's: a fall in which blocks change their column. It is paid for each writer,
/// or a wrong piece would swallow the right ones beside it.
pub const STRAY: Cost = 4.0;

/// For each further step that is done in one piece: `fall(board)`, `slide_left(board)`, `rotate(board)`.
pub const MERGED: Cost = 0.5;
/// A move of each step in such a piece, where the piece is wrong and has too few writers to be cut. It must beat one
/// stray move beside missing ones.
pub const MERGED_AND_WRONG: Cost = 3.0;

// Which variable holds the marks.

/// A wrong move, where the marks were right. A variable that is always right is the one.
pub const RIGHT_MARKS: Cost = 0.3;
/// A move that is right, though its marks were not.
pub const HARMLESS_MARKS: Cost = 0.4;
/// A wrong move that follows from its wrong marks, and as much again times the share of them that is wrong.
pub const WRONG_MARKS: Cost = 1.0;
/// A wrong move, where there are no marks to tell which half of it is wrong.
pub const NO_MARKS: Cost = 2.5;
/// A move that does not follow from its wrong marks, and so says that they are not what the program goes by.
pub const UNUSED_MARKS: Cost = 3.0;

/// The mean of some costs, or nothing if there are none.
pub fn mean(costs: impl IntoIterator<Item = Cost>) -> Cost {
    let (sum, count) = costs.into_iter().fold((0.0, 0), |(sum, count), cost| (sum + cost, count + 1));
    sum / Cost::from(count.max(1))
}

/// That of a step, from those of its moves.
pub fn of_step(moves: &[Cost]) -> Cost {
    if moves.iter().any(|&cost| cost > 0.0) { FAULT + mean(moves.iter().copied()) } else { 0.0 }
}
