//! A set of cells as bits. Boards depend on this file, down to the order of cells.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::Pos;

/// The words that hold the largest written board, which is 20x20.
pub const WRITTEN: usize = 7;
/// The words that hold any level. The dealer solves thousands of boards for each that it deals.
pub const DEALT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells<const N: usize = WRITTEN>([u64; N]);

impl<const N: usize> Cells<N> {
    pub const NONE: Self = Self([0; N]);
    /// The side of the largest board that fits.
    pub const SIDE: usize = (64 * N).isqrt();

    pub fn one(pos: Pos) -> Self {
        let bit = pos.row as usize * Self::SIDE + pos.col as usize;
        Self(from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    pub fn union(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::NONE, BitOr::bitor)
    }

    pub fn contains(self, pos: Pos) -> bool {
        !(self & Self::one(pos)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether `len` is 1, which this finds sooner.
    pub fn is_one(self) -> bool {
        let roughly = |word: u64| u8::from(word != 0) + u8::from(word & word.wrapping_sub(1) != 0);
        self.0.into_iter().map(roughly).sum::<u8>() == 1
    }

    pub fn toggled(self, pos: Pos) -> Self {
        Self(from_fn(|word| self.0[word] ^ Self::one(pos).0[word]))
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Pos> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = 64 * word + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Pos::new(
                (bit / Self::SIDE) as i32,
                (bit % Self::SIDE) as i32,
            ))
        })
    }
}

impl<const N: usize> FromIterator<Pos> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        Self::union(cells.into_iter().map(Self::one))
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
