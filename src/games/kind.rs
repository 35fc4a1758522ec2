//! The three games that players and codes name, and the four puzzles that they hold.

use strum::{Display, EnumCount, EnumString, IntoStaticStr};

use super::level::Twist;
use crate::text;

/// A game, in the order of the menu.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumCount,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Kind {
    Duck,
    Hunt,
    Mines,
}

/// A set of rules, with a folder of its own. Treasure Hunt's levels in Quest are Hidden Chests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Duck,
    Hunt,
    Chests,
    Mines,
}

impl Kind {
    /// The boards of the daily challenge, of Expedition and of Rush depend on this list.
    pub const ALL: [Self; Self::COUNT] = [Self::Duck, Self::Hunt, Self::Mines];
    pub const NAMES: [&str; Self::COUNT] = ["duck", "hunt", "mines"];

    pub fn named(name: &str) -> Result<Self, String> {
        name.parse()
            .map_err(|_| text::unknown("game", name, &Self::NAMES))
    }

    /// Its puzzle in Classic and No-guess.
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Duck => Puzzle::Duck,
            Self::Hunt => Puzzle::Hunt,
            Self::Mines => Puzzle::Mines,
        }
    }

    /// Its puzzle in Quest, and on boards that are written out.
    pub fn in_quest(self) -> Puzzle {
        match self {
            Self::Hunt => Puzzle::Chests,
            Self::Duck | Self::Mines => self.puzzle(),
        }
    }

    pub fn title(self) -> &'static str {
        self.puzzle().title()
    }

    /// The twists that its Quest levels can have.
    pub fn twists(self) -> &'static [Twist; 2] {
        match self {
            Self::Duck => &[Twist::Fog, Twist::Fetch],
            Self::Hunt => &[Twist::Plots, Twist::Signs],
            Self::Mines => &[Twist::Knight, Twist::Apart],
        }
    }

    /// Its first twist, its second, both or neither.
    pub fn twists_of(self, [first, second]: [bool; 2]) -> &'static [Twist] {
        &self.twists()[usize::from(!first)..1 + usize::from(second)]
    }

    /// A score is steps, of which fewer are better, or else dollars.
    pub fn better_score(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Duck | Self::Mines => a.min(b),
            Self::Hunt => a.max(b),
        }
    }
}

impl Puzzle {
    pub fn title(self) -> &'static str {
        self.title_within(u16::MAX)
    }

    /// Its title if that fits, or else one word of it.
    pub fn title_within(self, width: u16) -> &'static str {
        let (title, word) = match self {
            Self::Duck => ("Le-roy's Duck", "Duck"),
            Self::Hunt => ("Treasure Hunt", "Hunt"),
            Self::Chests => ("Hidden Chests", "Chests"),
            Self::Mines => ("Mine Walker", "Mines"),
        };
        let fits = title.len() <= width.into();
        if fits { title } else { word }
    }
}
