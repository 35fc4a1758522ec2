//! A run in hand.

use std::path::PathBuf;

use crate::error::Error;
use crate::expedition::{Phase, Run, RunCode, STAGES};
use crate::play::code::Attempt;
use crate::play::outcome::Outcome;
use crate::play::replay::Replay;
use crate::store::{RunLog, SaveFile};
use crate::text::money;

/// A run with its save. While a stage is in play, that stage's game holds both.
pub struct ActiveRun {
    pub(super) log: RunLog,
    pub(super) attempt: Attempt<RunCode>,
    pub(super) save: Option<SaveFile>,
    /// The file to name if a board in it turns out to be damaged.
    pub(super) path: PathBuf,
    /// What the stage that has only just ended put in the purse.
    pub just_paid: i64,
}

impl ActiveRun {
    pub(super) fn new(attempt: Attempt<RunCode>, log: RunLog, save: Option<SaveFile>) -> Self {
        let path = save
            .as_ref()
            .map(|save| save.path().into())
            .unwrap_or_default();
        Self {
            log,
            attempt,
            save,
            path,
            just_paid: 0,
        }
    }

    pub fn run(&self) -> &Run {
        &self.log.run
    }

    pub fn is_practice(&self) -> bool {
        self.attempt.number > 1 || self.log.revealed
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            practice: self.is_practice(),
            ..self.run().outcome()
        }
    }

    /// A stage that has been played, counted from 0.
    pub fn replay(&self, stage: usize) -> Result<Replay, Error> {
        let played = self.log.boards.get(stage).filter(|board| board.has_ended);
        let board =
            played.ok_or_else(|| Error::Unavailable("the run did not come that far".into()))?;
        let mut play = board.play().map_err(|fault| fault.in_file(&self.path))?;
        play.revealed = self.log.revealed;
        Ok(Replay::new(play))
    }

    pub fn end_word(&self) -> &'static str {
        end_word(self.outcome().won)
    }

    /// Where an unfinished run stands, in a few words.
    pub(super) fn progress(&self) -> String {
        let run = self.run();
        let place = match run.phase() {
            Phase::Camp => "in camp".into(),
            _ => format!("stage {} of {STAGES}", run.stages().len() + 1),
        };
        let practice = if self.is_practice() { ", practice" } else { "" };
        format!("{place}, {}{practice}", money(run.purse()))
    }
}

pub(super) fn end_word(came_home: bool) -> &'static str {
    if came_home { "home" } else { "over" }
}
