//! Which game, and in which mode.

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::text;

/// One of the three games, in the order of the daily round.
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
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Kind {
    Duck,
    Hunt,
    Mines,
}

impl Kind {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn named(name: &str) -> Result<Self, String> {
        name.parse().map_err(|_| unknown("game", name, Self::NAMES))
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Duck => "Le-roy's Duck",
            Self::Hunt => "Treasure Hunt",
            Self::Mines => "Mine Walker",
        }
    }

    /// A score with its unit.
    pub fn score_text(self, score: i64) -> String {
        match self {
            Self::Duck | Self::Mines => text::counted(score, "step"),
            Self::Hunt => super::hunt::dollars(score),
        }
    }

    pub fn better_score(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Duck | Self::Mines => a.min(b),
            Self::Hunt => a.max(b),
        }
    }
}

/// A game's rules, and where its board comes from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    #[default]
    Classic,
    Easy,
    Normal,
    Hard,
    Custom,
}

impl Mode {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn named(name: &str) -> Result<Self, String> {
        name.parse().map_err(|_| unknown("mode", name, Self::NAMES))
    }

    pub fn title(self) -> &'static str {
        ["Classic", "Easy", "Normal", "Hard", "Custom"][self as usize]
    }

    pub fn is_fair(self) -> bool {
        self != Self::Classic
    }

    /// The difficulty of a mode with a fixed board; `None` for one that the config sets.
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Easy => Some(Difficulty::Easy),
            Self::Normal => Some(Difficulty::Normal),
            Self::Hard => Some(Difficulty::Hard),
            Self::Classic | Self::Custom => None,
        }
    }
}

/// The difficulty of a Fair mode whose board is fixed, so that results compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub fn mode(self) -> Mode {
        [Mode::Easy, Mode::Normal, Mode::Hard][self as usize]
    }
}

fn unknown(what: &str, name: &str, names: &[&str]) -> String {
    format!(
        "there is no {what} {}: {}",
        text::quoted(name),
        text::suggestion(name, names)
    )
}
