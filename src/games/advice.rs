//! What a reasoner has to say: tips, verdicts, and the moves of simpler players.

use super::dice::Dice;
use crate::grid::Pos;

/// A move worth making, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    /// The cell to make for.
    pub goal: Pos,
    /// The move to make now: `goal` itself, or the first step of the walk to it.
    pub next: Pos,
    /// The cells that the reason speaks of.
    pub evidence: Vec<Pos>,
    /// The proven mines that the reason counts.
    pub mines: Vec<Pos>,
    pub reason: String,
}

impl Tip {
    pub(super) fn new(goal: Pos, reason: String) -> Self {
        Self {
            goal,
            next: goal,
            evidence: Vec::new(),
            mines: Vec::new(),
            reason,
        }
    }

    pub(super) fn citing(self, evidence: Vec<Pos>) -> Self {
        Self { evidence, ..self }
    }
}

/// What a move of a Fair game did to the sure win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Sound,
    Gamble,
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
