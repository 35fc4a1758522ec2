//! A set of cells in one word, so that the dealer can solve thousands of boards for each it deals.
//! Boards depend on this file, down to the order of cells.

use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::Pos;

/// The side of the largest board. Its cells fit in 128 bits.
pub const SIDE: i32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn one(pos: Pos) -> Self {
        Self(1 << (pos.row * SIDE + pos.col))
    }

    pub fn union(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::NONE, BitOr::bitor)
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
