//! The lines of the ledgers, from which all else here is summed.

use crate::modes::daily::Date;
use crate::modes::expedition::RunCode;
use crate::modes::rush::RushCode;
use crate::play::code::{Attempt, Code};
use crate::play::outcome::Outcome;

/// A game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult<C = Code> {
    pub date: Date,
    pub attempt: Attempt<C>,
    pub outcome: Outcome,
}

/// The result of a board that was played for stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestResult(pub GameResult);

pub type RunResult = GameResult<RunCode>;
pub type RushResult = GameResult<RushCode>;
