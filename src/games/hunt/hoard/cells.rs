//! A set of cells in one word, so that the dealer can solve thousands of boards for each it deals.
//! Boards depend on this file, down to the order of cells and lines.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::Pos;

/// The side of the largest hoard.
const SIDE: i32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn one(pos: Pos) -> Self {
        Self(1 << (pos.row * SIDE + pos.col))
    }

    /// The cells that a chest at `pos` rules out: its row, its column and those it touches.
    pub fn shadow(pos: Pos) -> Self {
        let rows = (pos.row - 1).max(0)..(pos.row + 2).min(SIDE);
        let cols = (pos.col - 1).max(0)..(pos.col + 2).min(SIDE);
        let around = Self::of_lines(rows.map(Line::Row)) & Self::of_lines(cols.map(Line::Column));
        (around | Line::Row(pos.row).cells() | Line::Column(pos.col).cells()) - Self::one(pos)
    }

    /// Those that may still hold a chest, once the one at `chest` is dug up.
    pub fn after_digging(self, chest: Pos) -> Self {
        self - Self::shadow(chest) - Self::one(chest)
    }

    pub fn of_lines(lines: impl IntoIterator<Item = Line>) -> Self {
        lines
            .into_iter()
            .fold(Self::NONE, |all, line| all | line.cells())
    }

    pub fn contains(self, pos: Pos) -> bool {
        !(self & Self::one(pos)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn toggled(self, pos: Pos) -> Self {
        Self(self.0 ^ Self::one(pos).0)
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Pos> {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as i32)?;
            self.0 &= self.0 - 1;
            Some(Pos::new(bit / SIDE, bit % SIDE))
        })
    }
}

impl FromIterator<Pos> for Cells {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        cells
            .into_iter()
            .fold(Self::NONE, |all, pos| all | Self::one(pos))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(i32),
    Column(i32),
}

impl Line {
    /// The rows, and then the columns.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE).map(Self::Row).chain((0..SIDE).map(Self::Column))
    }

    pub fn cells(self) -> Cells {
        const TOP_ROW: u128 = (1 << SIDE) - 1;
        // As 999 / 9 is 111, this has the lowest bit of each row.
        const LEFT_COLUMN: u128 = ((1 << (SIDE * SIDE)) - 1) / TOP_ROW;
        match self {
            Self::Row(row) => Cells(TOP_ROW << (row * SIDE)),
            Self::Column(col) => Cells(LEFT_COLUMN << col),
        }
    }

    /// The line that crosses this one at `pos`.
    pub fn across(self, pos: Pos) -> Self {
        match self {
            Self::Row(_) => Self::Column(pos.col),
            Self::Column(_) => Self::Row(pos.row),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
        }
    }

    pub fn number(self) -> i32 {
        let (Self::Row(number) | Self::Column(number)) = self;
        number
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun(), self.number())
    }
}
