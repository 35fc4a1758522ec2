//! What a wrong dig shows, and what it costs.

use std::cmp::Ordering;

use crate::grid::Pos;
use crate::text::counted;

/// The question that a cell answers when it is dug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKind {
    Vertical,
    Horizontal,
    Bonus,
    Penalty,
    Blank,
}

impl ClueKind {
    pub const ALL: [Self; 5] = [
        Self::Vertical,
        Self::Horizontal,
        Self::Bonus,
        Self::Penalty,
        Self::Blank,
    ];

    /// The price of a wrong dig, in turn costs.
    pub fn price(self) -> i64 {
        match self {
            Self::Vertical | Self::Horizontal | Self::Blank => 1,
            Self::Bonus => -1,
            Self::Penalty => 2,
        }
    }

    /// How plain mode shows a mound of this kind before it is dug.
    pub fn mound(self) -> &'static str {
        match self {
            Self::Vertical => "NS",
            Self::Horizontal => "EW",
            Self::Bonus => "$+",
            Self::Penalty => "$-",
            Self::Blank => "()",
        }
    }

    pub fn answer(self, dug: Pos, treasure: Pos) -> Clue {
        match self {
            Self::Vertical => Clue::RowsDown(treasure.row - dug.row),
            Self::Horizontal => Clue::Side(treasure.col.cmp(&dug.col)),
            Self::Bonus => Clue::Bonus,
            Self::Penalty => Clue::Penalty,
            Self::Blank => Clue::Blank,
        }
    }
}

/// A true answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    RowsDown(i32),
    /// The treasure's column, compared with this one.
    Side(Ordering),
    Bonus,
    Penalty,
    Blank,
}

impl Clue {
    pub fn symbol(self) -> String {
        match self {
            Self::RowsDown(0) => "||".into(),
            Self::RowsDown(rows @ 1..) => format!("D{rows}"),
            Self::RowsDown(rows) => format!("U{}", -rows),
            Self::Side(Ordering::Less) => "<-".into(),
            Self::Side(Ordering::Equal) => "--".into(),
            Self::Side(Ordering::Greater) => "->".into(),
            Self::Bonus => "+$".into(),
            Self::Penalty => "-$".into(),
            Self::Blank => "??".into(),
        }
    }

    /// The clue as it was found at `dug`, with the row that it names.
    pub fn words(self, dug: Pos) -> String {
        match self {
            Self::RowsDown(rows) if rows != 0 => {
                format!("{}: row {}", self.meaning(), dug.row + rows)
            }
            _ => self.meaning(),
        }
    }

    /// The symbol in words. That matters most for `||` and `--`, which mean the opposite of their looks.
    pub fn meaning(self) -> String {
        match self {
            Self::RowsDown(0) => "in this row".into(),
            Self::RowsDown(rows @ ..0) => counted(-rows, "row") + " up",
            Self::RowsDown(rows) => counted(rows, "row") + " down",
            Self::Side(Ordering::Less) => "to the left".into(),
            Self::Side(Ordering::Equal) => "in this column".into(),
            Self::Side(Ordering::Greater) => "to the right".into(),
            Self::Bonus => "a bonus".into(),
            Self::Penalty => "bad luck".into(),
            Self::Blank => "nothing here".into(),
        }
    }
}

/// A wrong dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dig {
    pub pos: Pos,
    pub clue: Clue,
    /// Dollars gained, or lost if negative.
    pub change: i64,
}

/// `$950.00`, `-$50.00`.
pub fn dollars(amount: i64) -> String {
    let sign = if amount < 0 { "-" } else { "" };
    format!("{sign}${}.00", amount.unsigned_abs())
}

/// `+$50`, `-$100`.
pub fn signed_dollars(change: i64) -> String {
    let sign = if change < 0 { '-' } else { '+' };
    format!("{sign}${}", change.unsigned_abs())
}
