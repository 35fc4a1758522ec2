//! A set of cells as bits. Boards depend on this file, down to the order of cells.

use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::{Pos, members, words};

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

    pub fn bit_of(pos: Pos) -> usize {
        pos.row as usize * Self::SIDE + pos.col as usize
    }

    pub fn one(pos: Pos) -> Self {
        Self::NONE.toggled(pos)
    }

    pub fn union(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::NONE, BitOr::bitor)
    }

    pub fn contains(self, pos: Pos) -> bool {
        let bit = Self::bit_of(pos);
        self.0[bit / 64] >> (bit % 64) & 1 == 1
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

    pub fn toggled(mut self, pos: Pos) -> Self {
        let bit = Self::bit_of(pos);
        self.0[bit / 64] ^= 1 << (bit % 64);
        self
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Pos> {
        self.bits()
            .map(|bit| Pos::new((bit / Self::SIDE) as i32, (bit % Self::SIDE) as i32))
    }

    /// The `bit_of` each cell.
    pub fn bits(self) -> impl Iterator<Item = usize> {
        (0..N).flat_map(move |word| members(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

impl<const N: usize> FromIterator<Pos> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut all = Self::NONE;
        for bit in cells.into_iter().map(Self::bit_of) {
            all.0[bit / 64] |= 1 << (bit % 64);
        }
        all
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(words(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(words(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(words(|word| self.0[word] & !other.0[word]))
    }
}
