//! What a camp sells. Gear changes a run's sums, and never a board.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::games::Kind;

/// A route's wares are drawn in this order, so it never changes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Gear {
    Bone,
    Sieve,
    Sprinkles,
    Compass,
    Boots,
    Ladder,
    Rope,
    Helmet,
    Lantern,
}

impl Gear {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The piece that makes a game pay once more.
    pub fn for_game(kind: Kind) -> Self {
        match kind {
            Kind::Duck => Self::Bone,
            Kind::Hunt => Self::Sieve,
            Kind::Mines => Self::Sprinkles,
        }
    }

    pub fn does(self) -> &'static str {
        match self {
            Self::Bone => "Le-roy's Duck pays its prize one more time",
            Self::Sieve => "Hidden Chests pays its prize one more time",
            Self::Sprinkles => "Mine Walker pays its prize one more time",
            Self::Compass => "a game that was not one of your last two pays one more time",
            Self::Boots => "a path pays its prize one more time",
            Self::Ladder => "your chain can grow to 7",
            Self::Rope => "your chain falls by one, and not back to 1",
            Self::Helmet => "your next loss costs no life",
            Self::Lantern => "you get three more tips, and a tip keeps your chain",
        }
    }

    /// The same in a few words, for the map.
    pub fn does_in_brief(self) -> &'static str {
        match self {
            Self::Bone => "Duck pays more",
            Self::Sieve => "Chests pay more",
            Self::Sprinkles => "Mines pay more",
            Self::Compass => "variety pays more",
            Self::Boots => "paths pay more",
            Self::Ladder => "chain goes to 7",
            Self::Rope => "chain falls by 1",
            Self::Helmet => "saves one life",
            Self::Lantern => "three more tips",
        }
    }
}
