//! Expedition: twelve Quest boards, some lives and one purse.

#[cfg(test)]
mod balance;
mod best_plan;
mod gear;
mod route;
mod run;
#[cfg(test)]
mod tests;
pub mod words;

#[cfg(test)]
pub use gear::Gear;
pub use route::{LEG, STAGES};
pub use run::{Choice, Phase, Run};

use crate::error::Error;
use crate::games::{Kind, Level};
use crate::modes::Tables;
use crate::modes::quest::Quest;
use crate::play::{Outcome, Rank, SeriesKind};
use crate::session::{Line, Save, Series, boards};

/// A run between its boards, or at its end.
pub struct ActiveRun {
    pub save: Save,
    /// The one that `save` holds.
    pub run: Run,
    /// Once the run is over, this is how its route would have paid the most.
    pub best_plan: Option<Run>,
}

impl ActiveRun {
    pub fn new(save: Save, run: Run) -> Self {
        Self {
            best_plan: run.is_over().then(|| run.best_plan()).flatten(),
            save,
            run,
        }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            practice: self.save.is_practice(),
            most: self.best_plan.as_ref().map(|best| best.purse),
            ..self.run.tally()
        }
    }

    /// Makes a choice and saves it, before the caller can show where it leads.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Error> {
        let chosen = self.run.choose(choice);
        chosen.map_err(|refusal| Error::Argument(refusal.to_string()))?;
        self.save.write(&[Line::Choice(choice.word())]);
        Ok(())
    }

    /// Why it cannot be given up between two boards, if it cannot. Giving up must not bring it home.
    pub fn why_not_give_up(&self) -> Option<&'static str> {
        let run = &self.run;
        let losses = run.lives as usize + usize::from(run.has_unused_helmet());
        match self.save.log.is_begun {
            false => Some("You have not set out yet."),
            true => (run.stages().len() + losses > STAGES)
                .then_some("You are too near home to give up."),
        }
    }

    /// Buys nothing and gives up each path, until the run has ended.
    pub fn give_up(&mut self) -> Result<(), Error> {
        while !self.run.is_over() {
            if self.run.phase == Phase::Camp {
                self.choose(Choice::Go)?;
            }
            self.choose(Choice::Path)?;
            boards::give_up_unseen(&mut self.save);
            self.run.settle(Outcome::default(), false);
        }
        Ok(())
    }
}

/// Rank 2 is for anyone who has a star at level 4 or has come home.
pub fn suggested_rank(quest: &Quest, tables: &Tables) -> Rank {
    let has_a_star = |kind| quest.level(kind, Level::of(4)).stars > 0;
    let came_home = |rank| tables.get(SeriesKind::Expedition(rank)).won > 0;
    match Kind::ALL.into_iter().any(has_a_star) || Rank::ALL.into_iter().any(came_home) {
        true => Rank::Second,
        false => Rank::First,
    }
}
