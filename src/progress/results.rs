//! The lines of the ledgers, from which all else here is summed.

use super::daily::Date;
use crate::expedition::RunCode;
use crate::play::code::{Attempt, Code};
use crate::play::outcome::Outcome;
use crate::rush::RushCode;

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
