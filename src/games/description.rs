//! What a puzzle gives for one mode: its rules in words, and a board or the reason for none.

use crate::grid::Size;

/// What a game says about the boards of one setup.
pub struct Description {
    pub size: Size,
    /// What the board holds, such as `15 mines`.
    pub contents: String,
    /// The main rules, short enough to stay beside the board.
    pub goal: String,
    /// The rest of the rules.
    pub details: String,
}

/// Why a code gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// A dealer used up its tries.
    #[error("no board without guesses was found with these settings: {advice}")]
    NotFound { advice: &'static str },
    #[error("that code only names a written board: open its file, or ask for its share code")]
    OnlyInItsFile,
}

impl DealError {
    /// For a recipe that has no settings to change.
    pub(super) const UNLUCKY: Self = Self::NotFound {
        advice: "try another seed",
    };
}
