//! Playing through an Expedition: opening a run, its choices and stages, and counting it once.

use super::session::Series;
use super::{ActiveRun, Arcade, Destination, Session};
use crate::error::Error;
use crate::expedition::{Choice, Phase, Run, RunCode};
use crate::games::Secret;
use crate::play::code::{Attempt, Code};
use crate::play::review::Review;
use crate::progress::runs::{RunResult, Runs};
use crate::progress::standing::Purpose;
use crate::store::{Claim, GameLog, Line, RunLog, SaveFile, Saved, StageLine, StoreError};

impl Arcade {
    pub fn runs(&mut self) -> Runs {
        self.summary(|results: Vec<RunResult>| results.into_iter().collect())
    }

    pub fn new_run(&mut self) -> Result<Destination, Error> {
        let code = RunCode::newest((self.draw_serial)());
        self.open_run(code)
    }

    /// The unfinished try at `code`, or else a new one.
    pub fn open_run(&mut self, code: RunCode) -> Result<Destination, Error> {
        self.count_waiting_runs();
        let mut attempt = self.first_untried(code);
        loop {
            match self.claim_run(attempt) {
                Ok(Some(run)) => return self.continue_run(run),
                Ok(None) => {}
                Err(error) => {
                    self.notices.report_error(&error);
                    if matches!(error, StoreError::Io { .. }) {
                        return self.continue_run(ActiveRun::new(attempt, RunLog::new(code), None));
                    }
                }
            }
            attempt.number += 1;
        }
    }

    /// The unfinished run that is in the middle of `board`. Playing that board alone would give
    /// away a stage that counts.
    pub(super) fn run_at(&mut self, board: Code) -> Option<RunCode> {
        let saves = self.saves::<RunLog>();
        let mut runs = saves
            .iter()
            .map(|(_, log)| &log.run)
            .chain(self.unsaved_runs.iter().map(ActiveRun::run));
        runs.find(|run| run.phase() == Phase::Board(board))
            .map(Run::code)
    }

    /// `None` if it is finished, or open in another copy.
    pub(super) fn claim_run(
        &mut self,
        attempt: Attempt<RunCode>,
    ) -> Result<Option<ActiveRun>, StoreError> {
        if let Some(index) = self
            .unsaved_runs
            .iter()
            .position(|run| run.attempt == attempt)
        {
            return Ok(Some(self.unsaved_runs.remove(index)));
        }
        Ok(
            match self
                .store
                .as_ref()
                .map(|store| store.claim(attempt))
                .transpose()?
            {
                None => Some(ActiveRun::new(attempt, RunLog::new(attempt.code), None)),
                Some(Claim::Open(save, log)) => Some(ActiveRun::new(attempt, log, Some(save))),
                Some(Claim::Busy | Claim::Finished) => None,
            },
        )
    }

    /// Makes a choice and saves it, before the caller can show where it leads.
    pub fn choose(&mut self, run: &mut ActiveRun, choice: Choice) -> Result<(), Error> {
        run.log.choose(choice).map_err(Error::Argument)?;
        run.just_paid = 0;
        self.append(&mut run.save, choice);
        Ok(())
    }

    /// The run's board, if one is in play, which is the only one dealt; or else the run itself.
    pub fn continue_run(&mut self, mut run: ActiveRun) -> Result<Destination, Error> {
        let Some(board) = run.log.board().cloned() else {
            return Ok(Destination::Run(Box::new(run)));
        };
        let play = board.play().map_err(|fault| fault.in_file(&run.path))?;
        if self.secret == Secret::Shown && !run.log.revealed {
            run.log.revealed = true;
            self.append(&mut run.save, Line::Reveal);
        }
        let mut game = Session::new(play, run.attempt.number, Purpose::Play, board.seconds);
        game.play.revealed = run.log.revealed;
        game.secret = self.secret;
        game.is_practice = run.is_practice();
        game.save = run.save.take();
        game.series = Some(Series::Run(Box::new(run)));
        // The program may have died between the last move and the stage's result.
        if game.play.is_over() {
            self.finish_stage(&mut game);
            return self.go_on(&mut game);
        }
        Ok(game.into())
    }

    /// Enters a stage that has ended in its run, and in nothing else.
    pub(super) fn finish_stage(&mut self, game: &mut Session) {
        let Some(mut review) = Review::of(&game.play) else {
            return;
        };
        review.outcome.seconds = game.seconds();
        let outcome = review.outcome;
        game.review = Some(review);
        let Some(run) = game.update_run() else {
            return;
        };
        let before = run.run().purse();
        if run.log.run.settle(outcome).is_ok() {
            run.just_paid = run.run().purse() - before;
            self.append(&mut run.save, StageLine(outcome));
            self.count_run(run);
        }
    }

    /// Puts a run down. One that could not be saved is held until the program ends.
    pub fn leave_run(&mut self, run: ActiveRun) {
        let is_begun = !run.log.boards.is_empty();
        if is_begun && !run.run().is_over() && run.save.as_ref().is_none_or(SaveFile::has_failed) {
            self.unsaved_runs.push(run);
        }
    }

    /// Counts the runs that have ended but are still in `playing/`.
    pub(super) fn count_waiting_runs(&mut self) {
        let ended = self
            .saves::<RunLog>()
            .into_iter()
            .filter(|(_, log)| log.run.is_over());
        for (attempt, _) in ended.rev() {
            let claimed = self.claim_run(attempt);
            if let Some(mut run) = self.notices.check(claimed).flatten() {
                self.count_run(&mut run);
            }
        }
    }

    fn count_run(&mut self, run: &mut ActiveRun) {
        if !run.run().is_over() {
            return;
        }
        let date = run.log.ended_on.unwrap_or_else(|| self.today());
        if run.log.ended_on.replace(date).is_none() {
            self.append(&mut run.save, Line::Ended(date));
        }
        let result = RunResult {
            date,
            attempt: run.attempt,
            outcome: run.outcome(),
        };
        let is_stored = self.record_once(&result, &format!(" {} ", run.attempt));
        if let Some(save) = run.save.take()
            && is_stored
        {
            self.notices.check(save.archive());
        }
    }
}

impl Session {
    /// Hands this board as it stands, and the save, back to its run.
    pub(super) fn update_run(&mut self) -> Option<&mut ActiveRun> {
        let log = GameLog::of(&self.play, self.seconds());
        let Some(Series::Run(run)) = &mut self.series else {
            return None;
        };
        run.save = self.save.take().or(run.save.take());
        if let Some(board) = run.log.board() {
            *board = log;
        }
        Some(run)
    }
}
