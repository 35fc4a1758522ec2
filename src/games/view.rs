//! What a player may know of any game.

use crate::grid::{Pos, Size};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// What a player knows of any game.
pub trait PlayerView {
    fn size(&self) -> Size;

    fn status(&self) -> Status;

    /// Where the player stands, in a game that has them walk.
    fn walker(&self) -> Option<Pos>;

    /// Steps taken, or dollars held.
    fn score(&self) -> i64;

    /// `None` if the cell can take no mark.
    fn has_mark(&self, _pos: Pos, _mark: Mark) -> Option<bool> {
        None
    }

    fn is_marked(&self, pos: Pos, mark: Mark) -> bool {
        self.has_mark(pos, mark) == Some(true)
    }

    fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }
}

/// The player's opinion of a cell. Each kind is put on and taken off by itself.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    /// A flag on a mine, or a cross on a mound. It refuses the move.
    Flag,
    /// "Suppose that it is here." It refuses nothing, and proves nothing.
    Maybe,
    /// "No mine is here", for a cell that cannot be reached yet. It too proves nothing.
    Safe,
}

/// Whether a game in play shows what it hides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Secret {
    #[default]
    Hidden,
    Shown,
}

impl Secret {
    pub fn toggled(self) -> Self {
        match self {
            Self::Hidden => Self::Shown,
            Self::Shown => Self::Hidden,
        }
    }

    /// `hidden`, if it may be seen.
    pub(super) fn disclose<T>(self, view: &dyn PlayerView, hidden: T) -> Option<T> {
        (self == Self::Shown || view.is_over()).then_some(hidden)
    }
}

/// What becomes of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// The board as it was dealt decides.
    Helps,
    /// It loses at once, and the board is shown as it might have been.
    NeverHelps,
}
