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
            Self::Bone => "Duck pays its prize once more",
            Self::Sieve => "Hunt pays its prize once more",
            Self::Sprinkles => "Mine Walker pays its prize once more",
            Self::Compass => "a game unlike the last two pays once more",
            Self::Boots => "a path pays its prize once more",
            Self::Ladder => "the chain may reach 7",
            Self::Rope => "the chain falls by one, and not to 1",
            Self::Helmet => "the next loss costs no life",
            Self::Lantern => "three more tips, and a tip keeps the chain",
        }
    }
}
