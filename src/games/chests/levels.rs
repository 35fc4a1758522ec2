//! Quest's levels: what the boards of each are made of.

use super::ideas::Idea;
use crate::games::mode::Mode;
use crate::games::{Description, Numbers};
use crate::grid::Size;
use crate::text::counted;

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

pub static LEVELS: [Recipe; 9] = [
    beach(5, Idea::LastMound, 0, 150),
    beach(5, Idea::Crowding, 2, 100),
    beach(6, Idea::Crowding, 3, 100),
    beach(7, Idea::Lines, 3, 50),
    beach(8, Idea::Lines, 4, 50),
    beach(10, Idea::Lines, 5, 50),
    beach(8, Idea::Lines, 4, 50),
    beach(8, Idea::Lines, 4, 50),
    Recipe {
        thoughts: 8,
        ..beach(8, Idea::Lines, 3, 50)
    },
];

pub fn describe(mode: Mode, numbers: Numbers) -> Description {
    let size = mode.level().map(|level| LEVELS[level.index()].size());
    let size = size.unwrap_or(numbers.size);
    Description {
        size,
        contents: counted(size.width, "chest"),
        goal: "Dig up every chest. Each row and each column has one, under a mound. No two touch, \
               even at a corner."
            .into(),
        details: include_str!("../../../assets/help/hunt-quest.txt").into(),
    }
}
