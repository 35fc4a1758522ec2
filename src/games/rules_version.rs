//! Which dealers a code asks for.

use strum::VariantArray;

/// A new one is added whenever a code would deal another board. The old ones stay for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum RulesVersion {
    V1 = 1,
    /// Stands in for a later release, so that the tests can hold version 1 beside it.
    #[cfg(test)]
    V2 = 2,
}

impl RulesVersion {
    pub const ALL: &[Self] = Self::VARIANTS;
    pub const NEWEST: Self = Self::ALL[Self::ALL.len() - 1];

    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|rules| rules.number() == number)
    }
}
