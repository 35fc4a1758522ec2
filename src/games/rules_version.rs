//! Which dealers a code asks for.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{Level, Mode};

/// A new one is added whenever a code would deal another board. The old ones stay for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum RulesVersion {
    V1 = 1,
    /// Quest's alone: Ducks that no plain walker wins, fields that start anywhere, and the twists.
    V2 = 2,
    /// Quest's levels from 4 up resist more recipes, and level 9 is the hardest.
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

    /// Whether a level is dealt against the recipes that rules version 3 rules out.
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
