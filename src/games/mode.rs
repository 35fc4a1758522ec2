//! A game's rules, where its board comes from, and which dealers a code asks for.

use std::fmt;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::Level;
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    #[default]
    Classic,
    /// No-guess, on a board that is fixed so that results compare.
    Fixed(Difficulty),
    /// No-guess, on a board that the config sets.
    Custom,
    /// No-guess, on small boards that are dealt to need one idea.
    Quest(Level),
    /// Quest's rules, on a board that is written out: a Master, or one from a file.
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Mode {
    pub const EASY: Self = Self::Fixed(Difficulty::Easy);
    pub const NORMAL: Self = Self::Fixed(Difficulty::Normal);
    pub const HARD: Self = Self::Fixed(Difficulty::Hard);
    /// The modes that are asked for by name. Quest is asked for by level.
    pub const NAMED: &[Self] = &[
        Self::Classic,
        Self::EASY,
        Self::NORMAL,
        Self::HARD,
        Self::Custom,
    ];

    pub fn names() -> Vec<&'static str> {
        Self::NAMED.iter().map(|mode| mode.name()).collect()
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let mut modes = Self::NAMED.iter().copied();
        let found = modes.find(|mode| mode.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| text::unknown("mode", name, &Self::names()))
    }

    /// Like `named`, but with the modes that only codes name: `quest1` to `quest9`, and `board`.
    pub fn in_code(name: &str) -> Result<Self, String> {
        let mut levels = Level::ALL.into_iter().map(Self::Quest).chain([Self::Text]);
        levels
            .find(|mode| mode.name() == name)
            .map_or_else(|| Self::named(name), Ok)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Quest(level) => Some(level),
            _ => None,
        }
    }

    /// What a sentence calls it.
    pub fn words(self) -> String {
        match self {
            Self::Quest(level) => format!("level {level}"),
            Self::Text => "written board".into(),
            _ => self.name().into(),
        }
    }

    pub fn has_quest_rules(self) -> bool {
        matches!(self, Self::Quest(_) | Self::Text)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::EASY => "easy",
            Self::NORMAL => "normal",
            Self::HARD => "hard",
            Self::Custom => "custom",
            Self::Text => "board",
            Self::Quest(level) => [
                "quest1", "quest2", "quest3", "quest4", "quest5", "quest6", "quest7", "quest8",
                "quest9",
            ][level.index()],
        }
    }

    pub fn title(self) -> String {
        text::capitalised(&self.words())
    }

    pub fn is_no_guess(self) -> bool {
        self != Self::Classic
    }

    /// Whether the config sets the board.
    pub fn is_configured(self) -> bool {
        matches!(self, Self::Classic | Self::Custom)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A new one is added whenever a code would deal another board. The old ones stay for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum RulesVersion {
    V1 = 1,
    /// Quest's alone: woods that no simple bot wins, fields that start anywhere, and the twists.
    V2 = 2,
    /// Quest's levels from 4 up resist more ways to win without thought, and level 9 is the hardest.
    V3 = 3,
}

impl RulesVersion {
    pub const NEWEST: Self = Self::V3;

    /// The versions that deal a mode.
    pub fn of(mode: Mode) -> RangeInclusive<Self> {
        match mode.level().map(|level| level.number()) {
            None if mode == Mode::Text => Self::V3..=Self::V3,
            None => Self::V1..=Self::V1,
            Some(..=6) => Self::V1..=Self::V3,
            Some(_) => Self::V2..=Self::V3,
        }
    }

    /// Whether a level is dealt against the ways to win that rules version 3 rules out.
    pub(super) fn is_strict_at(self, level: Level) -> bool {
        self >= Self::V3 && level.number() >= 4
    }

    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn numbered(number: u32) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|rules| rules.number() == number)
    }
}
