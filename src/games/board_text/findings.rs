//! What a check of a board finds.

use crate::games::{Pointer, Undecided};
use crate::text::listed;

/// Thought alone wins the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Whether tips give a reason for every step.
    pub is_explained: bool,
    /// The ideas that it needs, from the simplest up, and how often.
    pub ideas: Vec<(&'static str, u32)>,
    /// How often the simplest idea is not enough.
    pub depth: u32,
}

impl Report {
    /// Ideas that are never used are left out.
    pub fn new(is_explained: bool, ideas: impl IntoIterator<Item = (&'static str, u32)>) -> Self {
        let mut ideas = Vec::from_iter(ideas);
        let depth = ideas.iter().skip(1).map(|&(_, uses)| uses).sum();
        ideas.retain(|&(_, uses)| uses > 0);
        Self {
            is_explained,
            ideas,
            depth,
        }
    }

    pub fn difficulty(&self) -> &'static str {
        match self.depth {
            _ if !self.is_explained => "very hard",
            0..2 => "easy",
            2..5 => "medium",
            5..10 => "hard",
            _ => "very hard",
        }
    }

    pub fn words(&self) -> String {
        let ideas = self.ideas.iter().map(|(name, uses)| match uses {
            1 => format!("\"{name}\" once"),
            _ => format!("\"{name}\" {uses} times"),
        });
        let needs = match self.is_explained {
            false => "At some point the usual ideas are not enough.".into(),
            true if self.ideas.is_empty() => "The way is open from the start.".into(),
            true => format!("It takes these ideas: {}.", listed(ideas, "and")),
        };
        format!(
            "Thought alone wins it, and it is {}. {needs}",
            self.difficulty()
        )
    }
}

/// Why a board cannot be played. Its name is the verdict of `check`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    NoAnswer,
    ManyAnswers,
    NeedsGuess,
    TooLarge,
    Undecided,
    Mistyped,
}

/// A trouble, with words that point at its cause on the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{words}")]
pub struct Flaw {
    pub trouble: Trouble,
    pub words: Pointer,
}

impl Trouble {
    pub fn because(self, cause: impl Into<Pointer>) -> Flaw {
        let words = Pointer::new(match self {
            Self::NoAnswer => "It cannot be won.",
            Self::ManyAnswers => "It has more than one answer.",
            Self::NeedsGuess => "It needs a guess.",
            Self::TooLarge => "It is too large.",
            Self::Mistyped => "It is mistyped.",
            Self::Undecided => {
                "The search reached its limit before it could tell whether thought wins."
            }
        });
        Flaw {
            trouble: self,
            words: words.and(cause),
        }
    }
}

impl From<Undecided> for Flaw {
    fn from(_: Undecided) -> Self {
        Trouble::Undecided.because("Try a smaller or a tighter board.")
    }
}
