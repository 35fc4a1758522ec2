//! Expedition: a run with its save, the board that it leads to, and its table.

use std::cell::OnceCell;

use super::save::Save;
use super::session::File;
use super::{Arcade, Destination, Session, Storage};
use crate::error::Error;
use crate::expedition::{Choice, Phase, Rank, Run, RunCode};
use crate::games::{Kind, Level};
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::play::playthrough::Playthrough;
use crate::play::replay::Replay;
use crate::progress::quest::Quest;
use crate::progress::results::RunResult;
use crate::progress::runs::Runs;
use crate::progress::standing::{Facts, Purpose, Standing};
use crate::store::{GameLog, Line, RunLog, StageLine, StoreError};

pub struct ActiveRun {
    pub(super) save: Save<RunLog>,
    /// What the stage that has only just ended put in the purse.
    pub just_paid: i64,
    plan: OnceCell<Option<Run>>,
}

/// The table of each rank.
pub fn tables(storage: &Storage) -> [Runs; Rank::ALL.len()] {
    let results = storage.read::<RunResult>("");
    Rank::ALL.map(|rank| {
        results
            .iter()
            .copied()
            .filter(|result| result.attempt.code.rank == rank)
            .collect()
    })
}

/// Rank 2, for anyone who has a star at level 4 or has come home.
pub fn suggested_rank(quest: &Quest, tables: &[Runs]) -> Rank {
    let has_a_star = Kind::ALL
        .iter()
        .any(|&kind| quest.level(kind, Level::ALL[3]).stars > 0);
    if has_a_star || tables.iter().any(|runs| runs.home > 0) {
        Rank::Second
    } else {
        Rank::First
    }
}

pub fn set_out(arcade: &mut Arcade, rank: Rank) -> Result<Destination, Error> {
    let code = RunCode {
        rank,
        number: (arcade.draw_serial)(),
    };
    open(arcade, code)
}

/// The unfinished try at `code`, or else a new one.
pub fn open(arcade: &Arcade, code: RunCode) -> Result<Destination, Error> {
    for save in Save::tries(&arcade.storage, code) {
        match go_on(arcade, ActiveRun::new(save)) {
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            opened => return opened,
        }
    }
    Err(Error::Unavailable("that run has no try left".into()))
}

/// The run's board, if one is in play, which is the only one dealt; or else the run itself.
pub fn go_on(arcade: &Arcade, run: ActiveRun) -> Result<Destination, Error> {
    let Phase::Board(code) = run.run().phase() else {
        return Ok(Destination::Run(Box::new(run)));
    };
    let mut session = Session::new(File::Run(run), Playthrough::deal(code)?, arcade.secret)?;
    // The program may have died between the last move and the stage's result.
    if session.play.is_over()
        && let Some(run) = session.take_run()
    {
        return go_on(arcade, run);
    }
    Ok(session.into())
}

/// The run that is in the middle of `board`. Playing it alone would give away a stage that counts.
pub(super) fn run_playing(storage: &Storage, board: Code) -> Option<RunCode> {
    let mut runs = Save::<RunLog>::in_play(storage).into_iter();
    runs.find(|(_, log)| log.run.phase() == Phase::Board(board))
        .map(|(attempt, _)| attempt.code)
}

/// Whether `board` has been a stage of any run, and so has been seen.
pub(super) fn has_dealt(storage: &Storage, board: Code) -> bool {
    let (Some(store), Some(_)) = (&storage.store, board.setup.mode().level()) else {
        return false;
    };
    let results = storage.read::<RunResult>("").into_iter();
    let finished = results.filter_map(|result| store.finished::<RunLog>(result.attempt).ok()?);
    let unfinished = Save::<RunLog>::in_play(storage)
        .into_iter()
        .map(|(_, log)| log);
    let mut logs = unfinished.chain(finished.map(|(log, _)| log));
    logs.any(|log| log.boards.iter().any(|stage| stage.code == board))
}

impl ActiveRun {
    pub(super) fn new(save: Save<RunLog>) -> Self {
        Self {
            save,
            just_paid: 0,
            plan: OnceCell::new(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.save.log.run
    }

    pub fn standing(&self) -> Standing {
        Standing::of(Facts {
            purpose: Purpose::Expedition,
            is_first_try: self.save.attempt.number == 1,
            revealed: self.save.log.revealed,
            ..Facts::default()
        })
    }

    /// How the route would have paid the most. It is worked out when first asked for.
    pub fn best_plan(&self) -> Option<&Run> {
        self.plan.get_or_init(|| self.run().best_plan()).as_ref()
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            practice: self.standing().is_practice,
            most: self.best_plan().map(Run::purse),
            ..self.run().outcome()
        }
    }

    /// Makes a choice and saves it, before the caller can show where it leads.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Error> {
        let refused = |refusal| Error::Argument(format!("{refusal}"));
        self.run().clone().choose(choice).map_err(refused)?;
        self.just_paid = 0;
        self.save.write_all(&[choice]);
        Ok(())
    }

    /// A stage that has been played, counted from 0.
    pub fn replay(&self, stage: usize) -> Result<Replay, Error> {
        let played = self
            .save
            .log
            .boards
            .get(stage)
            .filter(|board| board.has_ended);
        let board =
            played.ok_or_else(|| Error::Unavailable("the run did not come that far".into()))?;
        Ok(Replay::new(
            self.play_on(board, Playthrough::deal(board.code)?)?,
        ))
    }

    /// Passes the save on to a copy.
    pub fn hand_over(&mut self) -> Self {
        Self {
            save: self.save.hand_over(),
            just_paid: self.just_paid,
            plan: self.plan.clone(),
        }
    }

    /// Enters the stage that has ended in the run, and in nothing else.
    pub(super) fn take_in(&mut self, stage: StageLine) {
        let before = self.run().purse();
        self.save.write_all(&[stage]);
        self.just_paid = self.run().purse() - before;
        if self.run().is_over() {
            self.count();
        }
    }

    pub(super) fn count(&mut self) {
        let date = self.save.log.ended_on.unwrap_or_else(|| {
            let today = self.save.storage.today();
            self.save.write_all(&[Line::Ended(today)]);
            today
        });
        let attempt = self.save.attempt;
        let result = RunResult {
            date,
            attempt,
            outcome: self.outcome(),
        };
        let is_recorded = self
            .save
            .storage
            .record_once(&result, &format!(" {attempt} "));
        self.save.close(is_recorded);
    }

    /// The lines of the stage in play, and the board after them.
    pub(super) fn play_stage_on(
        &self,
        dealt: Playthrough,
    ) -> Result<(&GameLog, Playthrough), StoreError> {
        let stage = &self.save.log.boards[self.run().stages().len()];
        Ok((stage, self.play_on(stage, dealt)?))
    }

    fn play_on(&self, stage: &GameLog, dealt: Playthrough) -> Result<Playthrough, StoreError> {
        let mut play = stage
            .play_on(dealt)
            .map_err(|fault| self.save.blame(fault))?;
        play.revealed = self.save.log.revealed;
        Ok(play)
    }
}
