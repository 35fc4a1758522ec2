//! An Expedition between its boards, or at its end.

use super::run::{Choice, Run};
use crate::error::Error;
use crate::play::outcome::Outcome;
use crate::play::replay::Replay;
use crate::session::{Line, Save};

pub struct ActiveRun {
    save: Save,
    run: Run,
    /// Once the run is over, this is how its route would have paid the most.
    pub best_plan: Option<Run>,
}

impl ActiveRun {
    /// `run` is the one that `save` holds.
    pub fn new(save: Save, run: Run) -> Self {
        Self {
            best_plan: run.is_over().then(|| run.best_plan()).flatten(),
            save,
            run,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn is_practice(&self) -> bool {
        self.save.is_practice()
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            practice: self.is_practice(),
            most: self.best_plan.as_ref().map(Run::purse),
            ..self.run.outcome()
        }
    }

    /// Makes a choice and saves it, before the caller can show where it leads.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Error> {
        self.run
            .choose(choice)
            .map_err(|refusal| Error::Argument(refusal.to_string()))?;
        self.save.write(&[Line::Choice(choice)]);
        Ok(())
    }

    /// A stage that has been played, counted from 0.
    pub fn replay(&self, stage: usize) -> Result<Replay, Error> {
        self.save.replay(stage)
    }

    pub fn into_save(self) -> Save {
        self.save
    }
}
