//! Quest's levels: what each teaches, and what its boards are made of.

use super::ideas::Idea;
use crate::games::RulesVersion::{V1, V2};
use crate::games::Twist::{Plots, Signs};
use crate::games::{Lesson, LevelRow};
use crate::grid::Size;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub(super) side: i32,
    pub(super) needs: Idea,
    /// The least number of chests that take more than the last mound.
    pub(super) depth: usize,
    /// The least number of times that an idea beyond the last mound is needed.
    pub(super) thoughts: usize,
    pub(super) purse: i64,
}

impl Recipe {
    pub fn size(self) -> Size {
        Size::new(self.side, self.side)
    }
}

const fn beach(side: i32, needs: Idea, depth: usize, purse: i64) -> Recipe {
    Recipe {
        side,
        needs,
        depth,
        thoughts: 0,
        purse,
    }
}

/// Levels 7 to 9 in codes of rules version 2.
pub const TWISTED_IN_V2: Recipe = beach(7, Idea::Lines, 3, 50);

pub static LEVELS: [LevelRow<Recipe>; 9] = [
    LevelRow {
        lesson: Lesson {
            name: "Last mound",
            text: "If a row or column has only one mound left, its chest is there.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: beach(5, Idea::LastMound, 0, 150),
    },
    LevelRow {
        lesson: Lesson {
            name: "Crowding",
            text: "A mound is empty if a chest there would rule out every mound left in some row \
                   or column.",
            twists: &[],
            board: (V1, "2"),
        },
        recipe: beach(5, Idea::Crowding, 2, 100),
    },
    LevelRow {
        lesson: Lesson {
            name: "More crowding",
            text: "Look at the rows and columns with the fewest mounds. Each mound that you cross \
                   out helps to rule out more.",
            twists: &[],
            board: (V1, "3"),
        },
        recipe: beach(6, Idea::Crowding, 3, 100),
    },
    LevelRow {
        lesson: Lesson {
            name: "Lines",
            text: "If two rows have mounds in only two columns, the other mounds in those columns \
                   are empty. It works the other way round too.",
            twists: &[],
            board: (V1, "166"),
        },
        recipe: beach(7, Idea::Lines, 3, 50),
    },
    LevelRow {
        lesson: Lesson {
            name: "Three lines",
            text: "If three rows have mounds in only three columns, the other mounds in those \
                   columns are empty.",
            twists: &[],
            board: (V1, "158"),
        },
        recipe: beach(8, Idea::Lines, 4, 50),
    },
    LevelRow {
        lesson: Lesson {
            name: "Ten chests",
            text: "When crowding finds nothing more, look for rows that share their columns, and \
                   for columns that share their rows.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: beach(10, Idea::Lines, 5, 50),
    },
    LevelRow {
        lesson: Lesson {
            name: "Plots",
            text: "If two plots have mounds in only two rows, the other mounds in those rows are \
                   empty.",
            twists: &[Plots],
            board: (V2, "327"),
        },
        recipe: beach(8, Idea::Lines, 4, 50),
    },
    LevelRow {
        lesson: Lesson {
            name: "Signs",
            text: "A sign's line runs ahead of it, along a diagonal, and shows when the cursor is \
                   on the sign. Use it as you use a row or a column.",
            twists: &[Signs],
            board: (V2, "17"),
        },
        recipe: beach(8, Idea::Lines, 4, 50),
    },
    LevelRow {
        lesson: Lesson {
            name: "Plots and signs",
            text: "Begin where the fewest mounds are left.",
            twists: &[Plots, Signs],
            board: (V2, "13"),
        },
        recipe: Recipe {
            thoughts: 8,
            ..beach(8, Idea::Lines, 3, 50)
        },
    },
];
