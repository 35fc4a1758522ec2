//! What a game's solver has to say: tips, verdicts, and the moves of simpler players.

use super::dice::Dice;
use super::{Light, Pointer};
use crate::grid::Pos;

/// A move worth making, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    /// The cell to make for.
    pub goal: Pos,
    /// The move to make now: `goal` itself, or the first step of the walk to it.
    pub next: Pos,
    /// The whole way to `goal`, where the way is the point of the tip.
    pub route: Vec<Pos>,
    /// Cells whose flag or cross is to change. That comes before the move.
    pub marks: Vec<Pos>,
    /// The whole tip, with coordinates.
    pub reason: String,
    /// The idea's name, and where to look.
    pub hint: Pointer,
    /// The reason and the move. Any after the first go through the reasoning a step at a time.
    pub pages: Vec<Pointer>,
    /// A flag on a cell that is proved safe, or a cross on a chest that is proved.
    pub wrong_mark: Option<Pos>,
}

impl Tip {
    pub(super) fn new(goal: Pos, reason: String, hint: Pointer, page: Pointer) -> Self {
        Self {
            goal,
            next: goal,
            route: Vec::new(),
            marks: Vec::new(),
            reason,
            hint,
            pages: vec![page],
            wrong_mark: None,
        }
    }

    /// The tip to take a wrong mark off, if there is one, since that comes first.
    pub fn or_correction(self) -> Self {
        let Some(pos) = self.wrong_mark else {
            return self;
        };
        let words = Light::Danger.on("This mark", [pos]) + " is wrong. Take it off first.";
        Self {
            marks: vec![pos],
            ..Self::new(pos, words.to_string(), words.clone(), words)
        }
    }

    /// Whether the marks are all that it asks for.
    pub fn only_marks(&self) -> bool {
        self.marks.contains(&self.next)
    }
}

/// Why a move is a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// With coordinates.
    pub reason: String,
    pub pointer: Pointer,
    /// Nothing was in doubt, so the move was no guess: it went the wrong way.
    pub is_a_wrong_way: bool,
}

impl Objection {
    pub(super) fn to_a_guess(reason: String, pointer: Pointer) -> Self {
        Self {
            reason,
            pointer,
            is_a_wrong_way: false,
        }
    }
}

/// Whether the player could still be sure to win after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Safe,
    Guess,
    /// The bounded search could not tell, and the move has the benefit of the doubt.
    Undecided,
}

/// Gives a bot's next move, if it has one.
type Chooser<'a> = dyn Fn(&mut Dice) -> Option<Pos> + 'a;

/// A way to play with little thought, which measures how much a mode asks of a person.
pub struct Bot<'a> {
    pub name: &'static str,
    pub choose: Box<Chooser<'a>>,
}

impl<'a> Bot<'a> {
    pub(super) fn new(name: &'static str, choose: impl Fn(&mut Dice) -> Option<Pos> + 'a) -> Self {
        Self {
            name,
            choose: Box::new(choose),
        }
    }
}
