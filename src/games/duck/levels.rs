//! Quest's levels: what each teaches, and what its boards are made of.

use crate::games::RulesVersion::{V1, V2};
use crate::games::Twist::{Fetch, Fog};
use crate::games::{Lesson, LevelRow};
use crate::grid::Size;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub beds: usize,
    /// The stretches in which it loses to keep the farthest bed nearest.
    pub traps: u32,
    /// From rules version 3, the least number of places on the way where a step that leaves every bed in
    /// reach still loses.
    pub forks: u32,
}

const fn woods(width: i32, height: i32, beds: usize, traps: u32) -> Recipe {
    Recipe {
        size: Size::new(width, height),
        beds,
        traps,
        forks: 0,
    }
}

/// Level 9 in codes of rules version 2.
pub const FOGGY_FETCH_IN_V2: Recipe = woods(8, 6, 3, 0);

pub static LEVELS: [LevelRow<Recipe>; 9] = [
    LevelRow {
        lesson: Lesson {
            name: "First walk",
            text: "Plan a way to the duck in the reeds, and then walk it. Le-roy can slip between \
                   bushes that meet at a corner.",
            twists: &[],
            board: (V1, "2"),
        },
        recipe: woods(6, 5, 1, 0),
    },
    LevelRow {
        lesson: Lesson {
            name: "In reach",
            text: "The duck may be in any bed. Stay near enough to reach every bed until a scent \
                   rules it out. Any other step is a guess.",
            twists: &[],
            board: (V1, "2"),
        },
        recipe: woods(8, 6, 3, 0),
    },
    LevelRow {
        lesson: Lesson {
            name: "Scent check",
            text: "Staying near every bed is not enough. Step into a bed's row or column early. \
                   The scent there tells it from the others.",
            twists: &[],
            board: (V1, "2"),
        },
        recipe: woods(8, 6, 3, 1),
    },
    LevelRow {
        lesson: Lesson {
            name: "Two checks",
            text: "One scent splits the beds into groups. Check it where every group leaves you \
                   enough steps for a second check.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: woods(10, 8, 5, 2),
    },
    LevelRow {
        lesson: Lesson {
            name: "Deep woods",
            text: "The way that stays nearest to the beds often loses. Ask where each scent would \
                   send you, and whether the steps would last.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: woods(12, 10, 6, 2),
    },
    LevelRow {
        lesson: Lesson {
            name: "Old forest",
            text: "There are eight beds, and you need three checks. Plan each way, and read the \
                   list of beds, before you take a step.",
            twists: &[],
            board: (V1, "1"),
        },
        recipe: woods(14, 10, 8, 3),
    },
    LevelRow {
        lesson: Lesson {
            name: "Fog",
            text: "In fog, a bed's row or column tells you nothing. Check the scent in clear air.",
            twists: &[Fog],
            board: (V2, "2"),
        },
        recipe: woods(10, 8, 5, 1),
    },
    LevelRow {
        lesson: Lesson {
            name: "Fetch",
            text: "The steps must last both ways, and the way back can share no cell with the way \
                   out.",
            twists: &[Fetch],
            board: (V2, "1"),
        },
        recipe: woods(8, 7, 4, 0),
    },
    LevelRow {
        lesson: Lesson {
            name: "Foggy fetch",
            text: "Check the scent in clear air, and leave a way back.",
            twists: &[Fog, Fetch],
            board: (V2, "1"),
        },
        recipe: Recipe {
            forks: 5,
            ..woods(8, 6, 3, 0)
        },
    },
];
