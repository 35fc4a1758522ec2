//! Starting a game, and deciding whether it counts.

use super::{ActiveGame, Arcade};
use crate::error::Error;
use crate::games::{Kind, Mode};
use crate::play::code::Code;
use crate::play::playthrough::Playthrough;
use crate::progress::daily::Day;
use crate::store::transcript::{Line, Transcript};
use crate::store::{Claim, GameId, Save, Store, StoreError};

/// Why a board is opened.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Play,
    Retry,
    Round(Day),
}

impl Arcade {
    /// A new board, by the config as it now stands on disk.
    pub fn new_game(&mut self, kind: Kind, mode: Mode) -> Result<ActiveGame, Error> {
        self.config.reload()?;
        let setup = self.config.setup(kind, mode)?;
        let Some(seed) = self.seed.take() else {
            return self.open(Code::random(setup));
        };
        let code = Code::seeded(setup, &seed);
        // The boards after a seeded one follow from it, so that a whole run can be repeated.
        self.seed = Some(code.to_string());
        self.open(code)
    }

    /// The board that `code` names. An unfinished first try is taken up, unless another copy has it
    /// open. Any later try is practice.
    pub fn open(&mut self, code: Code) -> Result<ActiveGame, Error> {
        self.open_as(code, Purpose::Play)
    }

    /// A board that was just finished, as practice.
    pub fn retry(&mut self, code: Code) -> Result<ActiveGame, Error> {
        let mut sitting = self.open_as(code, Purpose::Retry)?;
        sitting.day = None;
        Ok(sitting)
    }

    pub(super) fn open_as(&mut self, code: Code, purpose: Purpose) -> Result<ActiveGame, Error> {
        let practice = matches!(
            purpose,
            Purpose::Retry | Purpose::Round(Day { practice: true, .. })
        );
        let takes_up = |is_practice: bool| !is_practice || matches!(purpose, Purpose::Round(_));
        let is_wanted =
            |sitting: &ActiveGame| sitting.play.code() == code && takes_up(sitting.practice);
        if let Some(index) = self.unsaved_games.iter().position(is_wanted) {
            return Ok(self.unsaved_games.remove(index));
        }

        let Some(store) = self.store.clone() else {
            return self.deal(code, None, practice);
        };
        let mut attempt = 0;
        loop {
            attempt += 1;
            let taken_up = match store.claim(GameId { code, attempt }) {
                Ok(Claim::Blank(save)) => {
                    return self.deal(code, Some(save), practice || attempt > 1);
                }
                Ok(Claim::Begun(save, game)) if takes_up(game.practice) => {
                    self.take_up(save, &game)
                }
                Ok(Claim::Busy) if attempt == 1 && self.is_recent_daily(code) => {
                    let reason = "that daily board is open in another window: finish it there";
                    return Err(Error::Unavailable(reason.into()));
                }
                Ok(Claim::Begun(..) | Claim::Busy | Claim::Finished) => Ok(None),
                Err(error) => Err(error),
            };
            match taken_up {
                Ok(Some(sitting)) => return Ok(sitting),
                Ok(None) => {}
                Err(error) => {
                    self.notices.report_error(&error);
                    if matches!(error, StoreError::Io { .. }) {
                        return self.deal(code, None, practice || attempt > 1);
                    }
                }
            }
        }
    }

    fn deal(
        &mut self,
        code: Code,
        save: Option<Save>,
        practice: bool,
    ) -> Result<ActiveGame, Error> {
        let mut sitting = ActiveGame::new(Playthrough::deal(code)?, save);
        if practice {
            sitting.practice = true;
            self.append(&mut sitting, Line::Practice);
        }
        if let Some(date) = self.daily_date(code)
            && self
                .round(Day::counted(date))
                .outcome(code.setup.kind())
                .is_none()
        {
            sitting.daily = Some(date);
            self.append(&mut sitting, Line::Daily(date));
        }
        Ok(self.seat(sitting))
    }

    /// Restores a saved game. One that turns out to be over is counted instead.
    pub(super) fn take_up(
        &mut self,
        save: Save,
        game: &Transcript,
    ) -> Result<Option<ActiveGame>, StoreError> {
        let practice = game.practice || save.id.attempt > 1;
        let sitting = ActiveGame::new(save.play(game)?, Some(save));
        let mut sitting = ActiveGame {
            practice,
            daily: game.daily,
            ..sitting
        };
        if sitting.game().is_over() {
            self.finish(&mut sitting, Store::recount);
            return Ok(None);
        }
        // A board finished days late is still a game, but it mends no streak.
        sitting.daily = sitting
            .daily
            .filter(|&date| date > self.today() || self.is_open(date));
        Ok(Some(self.seat(sitting)))
    }

    fn seat(&mut self, mut sitting: ActiveGame) -> ActiveGame {
        if self.reveal && !sitting.practice {
            // Saved at once: a look at the secret spoils the board even with no move made.
            sitting.practice = true;
            self.append(&mut sitting, Line::Reveal);
        }
        if let Some(date) = sitting.daily.filter(|&date| self.is_open(date)) {
            sitting.day = Some(Day {
                date,
                practice: false,
            });
            self.round_begun = Some(date);
        }
        sitting
    }
}
