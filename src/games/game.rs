//! What every game can do, and how much of it a player may see.

use std::fmt::Debug;

use dyn_clone::DynClone;

use super::board_text::TextBoard;
use super::{Bot, Event, Objection, Refusal, Tip, Verdict, chests, duck, hunt, mines};
use crate::grid::{Grid, Pos, Size};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A game in progress, secret and all. It can be dealt on another thread.
pub trait Game: Debug + DynClone + Send {
    fn view(&self) -> &dyn PlayerView;

    /// The secret is in the scene once the game is over, whatever is asked.
    fn scene(&self, secret: Secret) -> Scene<'_>;

    fn play(&mut self, to: Pos) -> Result<Event, Refusal>;

    /// Marks a cell, or takes that mark off.
    fn mark(&mut self, _pos: Pos, _mark: Mark) -> Result<Event, Refusal> {
        Err(Refusal::NoFlags)
    }

    /// Ends the game as a loss.
    fn give_up(&mut self);

    /// The move that the reasoner would make, while the game is on.
    fn tip(&self) -> Option<Tip>;

    /// Whether the legal move `to` keeps the sure win of a no-guess game. A game may remember what
    /// it worked out, for the next verdict.
    fn judge(&mut self, to: Pos) -> Verdict;

    /// Why `to`, which is a guess, is one.
    fn objection(&self, _to: Pos) -> Option<Objection> {
        None
    }

    /// The weakest comes first.
    fn bots(&self) -> Vec<Bot<'_>>;

    /// The board as text, if it is one of Quest's puzzles. The game must be as it was dealt.
    fn text(&self) -> Option<TextBoard> {
        None
    }

    /// Why the game was won or lost, once it is over.
    fn story(&self) -> String;

    /// The secret in words, for when the game is over.
    fn secret_in_words(&self) -> String;
}

dyn_clone::clone_trait_object!(Game);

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

/// What a front end may show: the view, and the secret once it is out.
#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Duck(&'a duck::View, Option<Pos>),
    Hunt(&'a hunt::View, Option<Pos>),
    Chests(&'a chests::View, Option<&'a [Pos]>),
    Mines(&'a mines::View, Option<&'a Grid<bool>>),
}

impl<'a> Scene<'a> {
    /// Whether two boards, as they were dealt, have everything in the same place. The steps and the
    /// money that they allow may differ.
    pub fn has_layout_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Duck(a, duck), Self::Duck(b, other)) => {
                (&a.ground, &a.trail, duck) == (&b.ground, &b.trail, other)
            }
            (Self::Hunt(a, treasure), Self::Hunt(b, other)) => {
                (a.size(), &a.mounds, treasure) == (b.size(), &b.mounds, other)
            }
            (Self::Chests(a, chests), Self::Chests(b, others)) => {
                (&a.patches, chests) == (&b.patches, others)
            }
            (Self::Mines(a, mines), Self::Mines(b, others)) => (a, mines) == (b, others),
            _ => false,
        }
    }

    pub fn view(self) -> &'a dyn PlayerView {
        match self {
            Self::Duck(view, _) => view,
            Self::Hunt(view, _) => view,
            Self::Chests(view, _) => view,
            Self::Mines(view, _) => view,
        }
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
