//! Quest's levels: what the boards of each are made of.

use std::ops::RangeInclusive;

use super::deduction::Rule::{self, Pair, Single, Triple};
use crate::grid::Size;

/// How often each rule is needed, from the simplest to the hardest that may be used.
type Needs = &'static [(Rule, RangeInclusive<u32>)];

pub struct Recipe {
    pub size: Size,
    pub mines: u32,
    pub needs: Needs,
    /// The most closed cells that a walk to the cone may step on.
    pub most_steps: u32,
}

const fn field(width: i32, height: i32, mines: u32, needs: Needs, most_steps: u32) -> Recipe {
    Recipe {
        size: Size::new(width, height),
        mines,
        needs,
        most_steps,
    }
}

pub static LEVELS: [Recipe; 9] = [
    field(6, 5, 4, &[(Single, 1..=2)], 45),
    field(8, 6, 9, &[(Single, 6..=8)], 45),
    field(9, 7, 13, &[(Pair, 1..=1)], 45),
    field(12, 8, 20, &[(Pair, 3..=4)], 45),
    field(16, 8, 27, &[(Pair, 5..=6)], 45),
    field(18, 10, 38, &[(Pair, 5..=8), (Triple, 1..=1)], 60),
    field(12, 8, 22, &[(Single, 4..=99), (Pair, 3..=4)], 35),
    field(10, 8, 22, &[(Rule::Apart, 5..=99), (Pair, 0..=1)], 30),
    field(16, 8, 32, &[(Rule::Apart, 8..=99), (Pair, 0..=99)], 60),
];

/// Levels 7 and 9 in codes of rules version 2.
pub static KNIGHT_IN_V2: Recipe = field(10, 8, 18, &[(Single, 4..=99), (Pair, 1..=1)], 25);
pub static KNIGHTS_APART_IN_V2: Recipe =
    field(10, 8, 20, &[(Rule::Apart, 3..=99), (Pair, 0..=1)], 25);
