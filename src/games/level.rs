//! Quest's nine levels, and the lesson that each begins with.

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

    pub fn number(self) -> u8 {
        self.0
    }

    /// Whether it has its game's first twist, and its second.
    pub fn twists(self) -> [bool; 2] {
        [matches!(self.0, 7 | 9), self.0 >= 8]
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

/// The rule of every level at which a gamble loses.
pub const NO_LUCK: &str = "Luck never helps here: a step that could lose, does.";

/// A change to a game's rules, at the levels above 6.
pub struct Twist {
    pub name: &'static str,
    pub rule: &'static str,
}

/// A game's `help` with more rules. Its first paragraph is shown beside every board, so they go there.
pub fn with_rules<'a>(help: &str, rules: impl IntoIterator<Item = &'a str>) -> String {
    let (brief, rest) = help.split_once('\n').unwrap_or((help, ""));
    rules
        .into_iter()
        .fold(brief.to_owned(), |brief, rule| format!("{brief} {rule}"))
        + "\n"
        + rest
}

/// A level's first board: one chosen because it shows the idea at once.
pub struct Lesson {
    /// The idea, in a word or three.
    pub name: &'static str,
    /// Stars are kept by the code that this gives, so it never changes.
    pub seed: &'static str,
    pub text: &'static str,
}
