//! Quest's levels: what each teaches, and what its boards are made of.

use std::ops::RangeInclusive;

use super::deduction::Rule::{self, Pair, Single, Triple};
use crate::games::RulesVersion::{V1, V2};
use crate::games::Twist::{Apart, Knight};
use crate::games::{Lesson, LevelRow};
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

pub static LEVELS: [LevelRow<Recipe>; 9] = [
    LevelRow {
        lesson: Lesson {
            name: "First steps",
            text: "Put a flag on each mine that the numbers prove, and step only where no mine \
                   can be.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: field(6, 5, 4, &[(Single, 1..=2)], 45),
    },
    LevelRow {
        lesson: Lesson {
            name: "One number",
            text: "If a number has only as many closed cells as mines, flag them. If it has all \
                   its mines, its other cells are safe.",
            twists: &[],
            board: (V1, "4"),
        },
        recipe: field(8, 6, 9, &[(Single, 6..=8)], 45),
    },
    LevelRow {
        lesson: Lesson {
            name: "A pair",
            text: "When one number is not enough, compare two. A mine in a cell that they share \
                   counts for both.",
            twists: &[],
            board: (V1, "2"),
        },
        recipe: field(9, 7, 13, &[(Pair, 1..=1)], 45),
    },
    LevelRow {
        lesson: Lesson {
            name: "Pairs",
            text: "If one number needs more mines than it can share with the next, the rest are \
                   in its own cells.",
            twists: &[],
            board: (V1, "29"),
        },
        recipe: field(12, 8, 20, &[(Pair, 3..=4)], 45),
    },
    LevelRow {
        lesson: Lesson {
            name: "Long field",
            text: "When one number tells you nothing, compare it with each neighbour. Begin \
                   nearest to the ice cream.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: field(16, 8, 27, &[(Pair, 5..=6)], 45),
    },
    LevelRow {
        lesson: Lesson {
            name: "Three numbers",
            text: "Some cells take three numbers. Imagine a mine in one, and see whether the \
                   numbers near it can all be right.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: field(18, 10, 38, &[(Pair, 5..=8), (Triple, 1..=1)], 60),
    },
    LevelRow {
        lesson: Lesson {
            name: "Knight",
            text: "A knight's move is two cells along and one across. A number's cells light up \
                   when you are on it. You still walk as before.",
            twists: &[Knight],
            board: (V2, "2"),
        },
        recipe: field(12, 8, 22, &[(Single, 4..=99), (Pair, 3..=4)], 35),
    },
    LevelRow {
        lesson: Lesson {
            name: "Apart",
            text: "The four cells beside a mine are safe. A 2 with three closed cells in a line \
                   has its mines at the ends.",
            twists: &[Apart],
            board: (V2, "4"),
        },
        recipe: field(10, 8, 22, &[(Rule::Apart, 5..=99), (Pair, 0..=1)], 30),
    },
    LevelRow {
        lesson: Lesson {
            name: "Knights apart",
            text: "Each mine that you prove makes the four cells beside it safe.",
            twists: &[Knight, Apart],
            board: (V2, "3"),
        },
        recipe: field(16, 8, 32, &[(Rule::Apart, 8..=99), (Pair, 0..=99)], 60),
    },
];

/// Levels 7 and 9 in codes of rules version 2.
pub static KNIGHT_IN_V2: Recipe = field(10, 8, 18, &[(Single, 4..=99), (Pair, 1..=1)], 25);
pub static KNIGHTS_APART_IN_V2: Recipe =
    field(10, 8, 20, &[(Rule::Apart, 3..=99), (Pair, 0..=1)], 25);
