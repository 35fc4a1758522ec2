//! Quest's six levels, and the lesson that each begins with.

use std::fmt;
use std::str::FromStr;

use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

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
        found.ok_or_else(|| format!("there is no level {}: the levels are 1 to 6", quoted(text)))
    }
}

/// A game's `help` for a level at which a gamble loses. Its first paragraph is shown beside every new
/// board, so the rule goes there.
pub fn without_luck(help: &str) -> String {
    help.replacen(
        '\n',
        " In Quest luck never helps: a step that could lose, does.\n",
        1,
    )
}

/// A level's first board: one chosen because it shows the idea at once.
pub struct Lesson {
    /// The idea, in a word or three.
    pub name: &'static str,
    /// Stars are kept by the code that this gives, so it never changes.
    pub seed: &'static str,
    pub text: &'static str,
}
