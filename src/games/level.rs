//! Quest's nine levels, and the twists of the top three.

use std::fmt;
use std::str::FromStr;

use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 9] = [
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
    ];

    /// The level with this number, from 1 to 9.
    pub const fn of(number: usize) -> Self {
        Self::ALL[number - 1]
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Its row in a table of levels.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut levels = Self::ALL.into_iter();
        let found = levels.find(|level| text.trim().parse() == Ok(level.0));
        found.ok_or_else(|| format!("there is no level {}: the levels are 1 to 9", quoted(text)))
    }
}

/// A change to a game's rules, at the levels above 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Twist {
    Fog,
    Fetch,
    Plots,
    Signs,
    Knight,
    Apart,
}

impl Twist {
    pub fn rule(self) -> &'static str {
        match self {
            Self::Fog => "Fog: he smells nothing in it.",
            Self::Fetch => "Fetch: then take the duck to the hunter, by another way.",
            Self::Plots => "Plots: the sand is divided into plots, with one chest in each.",
            Self::Signs => "Signs: one chest is on the line ahead of each sign.",
            Self::Knight => "Knight: the 8 cells are a chess knight's move away.",
            Self::Apart => "Apart: no two mines are side by side.",
        }
    }
}
