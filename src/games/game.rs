//! What every game can do.

use std::fmt::Debug;

use dyn_clone::DynClone;

use super::board_text::TextBoard;
use super::hunt::Dig;
use super::view::{Mark, PlayerView, Secret};
use super::{Bot, Objection, Refusal, Tip, Verdict, chests, duck, hunt, mines};
use crate::grid::{Direction, Grid, Pos};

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
            (Self::Duck(..) | Self::Hunt(..) | Self::Chests(..) | Self::Mines(..), _) => false,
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

/// What came of an entry. The log, plain mode and the animations all read these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Le-roy came to a cell, and smelt the duck unless it is there.
    Sniffed {
        at: Pos,
        scent: Option<Direction>,
        beds_ruled_out: usize,
    },
    /// The player stepped to a cell, which opened these.
    Stepped { to: Pos, opened: Vec<Pos> },
    /// A dig found a clue.
    Missed(Dig),
    /// A dig found what it was after.
    Unearthed(Pos),
    /// A mark was made or a tip taken, and the game stands as it did.
    Noted,
}
