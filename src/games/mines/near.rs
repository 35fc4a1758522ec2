//! A few cells around one, as bits, so that two numbers are compared in a few instructions.

use crate::grid::{Pos, members};

/// A row's bits. Four spare ones keep a knight's cells in their row when the middle moves by four.
const ROW: i32 = 9;

/// Some of the cells that are at most two rows and columns from the middle one.
#[derive(Clone, Copy)]
pub struct Near {
    pub middle: Pos,
    bits: u64,
}

/// The bits of each choice among eight moves.
pub type Choices = [u64; 256];

pub const fn choices(moves: &[(i32, i32); 8]) -> Choices {
    let (mut all, mut ways) = ([0; 256], 1_usize);
    while ways < all.len() {
        let (rows, cols) = moves[ways.trailing_zeros() as usize];
        all[ways] = all[ways & (ways - 1)] | 1 << ((rows + 2) * ROW + cols + 2);
        ways += 1;
    }
    all
}

impl Near {
    pub fn new(middle: Pos, choices: &Choices, ways: u8) -> Self {
        Self {
            middle,
            bits: choices[usize::from(ways)],
        }
    }

    pub fn len(self) -> i32 {
        self.bits.count_ones() as i32
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Pos> {
        members(self.bits).map(move |bit| {
            self.middle
                .offset(bit as i32 / ROW - 2, bit as i32 % ROW - 2)
        })
    }

    pub fn contains(self, pos: Pos) -> bool {
        let bit = (pos.row - self.middle.row + 2) * ROW + pos.col - self.middle.col + 2;
        self.middle.distance(pos) <= 2 && self.bits >> bit & 1 == 1
    }

    pub fn without(self, other: Self) -> Self {
        let (from, to) = (self.middle, other.middle);
        let shared = match (to.row - from.row) * ROW + to.col - from.col {
            _ if from.distance(to) > 4 => 0,
            by @ 0.. => other.bits << by,
            by => other.bits >> -by,
        };
        Self {
            bits: self.bits & !shared,
            ..self
        }
    }
}

/// The cells of all of `sets`, whose middles are near to `middle`, in reading order and without `middle`.
pub fn union(middle: Pos, sets: impl Iterator<Item = Near>) -> impl Iterator<Item = Pos> {
    let place = |pos: Pos| (pos.row - middle.row + 2) * ROW + pos.col - middle.col + 2;
    let bits = sets.fold(0, |all, set| {
        all | u128::from(set.bits) << place(set.middle)
    }) & !(1 << (4 * ROW + 4));
    let all = members(bits as u64).chain(members((bits >> 64) as u64).map(|bit| bit + 64));
    all.map(move |bit| middle.offset(bit as i32 / ROW - 4, bit as i32 % ROW - 4))
}
