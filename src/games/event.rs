//! What came of an entry. The log, plain mode and the animations all read these.

use super::hunt::Dig;
use crate::grid::{Direction, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Le-roy came to a cell, and smelt the duck unless it is there.
    Sniffed {
        at: Pos,
        scent: Option<Direction>,
        beds_ruled_out: usize,
    },
    /// The player stepped to a cell, which opened these.
    Stepped { to: Pos, opened: Vec<Pos> },
    /// A dig found a clue.
    Missed(Dig),
    /// A dig found what it was after.
    Unearthed(Pos),
    /// A mark was made or a tip taken, and the game stands as it did.
    Noted,
}
