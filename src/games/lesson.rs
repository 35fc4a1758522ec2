//! What each of Quest's levels teaches.

use super::kind::Kind;
use super::level::{Level, Twist};

#[derive(Clone, Copy)]
pub struct Lesson {
    /// The idea, in a word or three.
    pub name: &'static str,
    pub text: &'static str,
    pub twists: &'static [Twist],
    /// The seed of the level's first board, which was chosen to show the idea at once. Stars are kept by
    /// that board's code, so it never changes.
    pub seed: u32,
}

impl Kind {
    pub fn lesson(self, level: Level) -> Lesson {
        let (lessons, seeds) = match self {
            Self::Duck => (DUCK, [2, 2, 2, 1, 1, 1, 2, 1, 1]),
            Self::Hunt => (CHESTS, [1, 2, 3, 166, 158, 1, 327, 17, 13]),
            Self::Mines => (MINES, [1, 4, 2, 29, 1, 1, 2, 4, 3]),
        };
        let line = lessons.lines().nth(level.index()).unwrap_or_default();
        let (name, text) = line.split_once(": ").unwrap_or_default();
        // Levels 7, 8 and 9 have the first twist, the second, and both.
        let number = level.number();
        let twists = self.twists_of([number == 7 || number == 9, number >= 8]);
        let seed = seeds[level.index()];
        Lesson {
            name,
            text,
            twists,
            seed,
        }
    }
}

const DUCK: &str = include_str!("../../assets/help/duck-lessons.txt");
const CHESTS: &str = include_str!("../../assets/help/chests-lessons.txt");
const MINES: &str = include_str!("../../assets/help/mines-lessons.txt");
