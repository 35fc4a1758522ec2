//! Quest's levels: what the boards of each are made of.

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

pub static LEVELS: [Recipe; 9] = [
    woods(6, 5, 1, 0),
    woods(8, 6, 3, 0),
    woods(8, 6, 3, 1),
    woods(10, 8, 5, 2),
    woods(12, 10, 6, 2),
    woods(14, 10, 8, 3),
    woods(10, 8, 5, 1),
    woods(8, 7, 4, 0),
    Recipe {
        forks: 5,
        ..woods(8, 6, 3, 0)
    },
];
