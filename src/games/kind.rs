//! Which game.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::board_text::Form;
use super::dice::Dice;
use super::settings::Setting;
use super::{DealError, Description, Game, RulesVersion, Setup, Twist, duck, hunt, mines};
use crate::text;

/// One of the games, in the order of the menu.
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

/// What is true of a game in every mode.
pub struct GameInfo {
    pub title: &'static str,
    pub scoring: Scoring,
    /// Its table of the config.
    pub settings: &'static [Setting],
    /// The widths and heights that its no-guess dealer is built for.
    pub custom_sides: RangeInclusive<u64>,
    pub describe: fn(Setup) -> Description,
    pub deal: Deal,
    pub text: &'static Form,
}

type Deal = fn(Setup, RulesVersion, &mut Dice) -> Result<Box<dyn Game>, DealError>;

#[derive(Clone, Copy)]
pub enum Scoring {
    FewestSteps,
    MostDollars,
}

impl Kind {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn info(self) -> &'static GameInfo {
        match self {
            Self::Duck => &duck::INFO,
            Self::Hunt => &hunt::INFO,
            Self::Mines => &mines::INFO,
        }
    }

    pub fn named(name: &str) -> Result<Self, String> {
        name.parse()
            .map_err(|_| text::unknown("game", name, Self::NAMES))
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

    pub fn title(self) -> &'static str {
        self.info().title
    }

    /// What its Quest levels are called.
    pub fn quest_title(self) -> &'static str {
        if self == Self::Hunt {
            "Hidden Chests"
        } else {
            self.title()
        }
    }

    /// The title, or else one word of it.
    pub fn title_within(self, width: u16) -> &'static str {
        if self.title().len() <= width.into() {
            self.title()
        } else {
            ["Duck", "Hunt", "Mines"][self as usize]
        }
    }

    /// The same for its Quest levels.
    pub fn quest_title_within(self, width: u16) -> &'static str {
        if self.quest_title().len() <= width.into() {
            self.quest_title()
        } else {
            ["Duck", "Chests", "Mines"][self as usize]
        }
    }

    /// A score with its unit.
    pub fn score_text(self, score: i64) -> String {
        match self.info().scoring {
            Scoring::FewestSteps => text::counted(score, "step"),
            Scoring::MostDollars => hunt::dollars(score),
        }
    }

    pub fn better_score(self, a: i64, b: i64) -> i64 {
        match self.info().scoring {
            Scoring::FewestSteps => a.min(b),
            Scoring::MostDollars => a.max(b),
        }
    }
}
