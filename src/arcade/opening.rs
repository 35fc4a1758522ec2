//! Starting a game, or taking one up again.

use std::fmt::Display;

use super::counting::Counting;
use super::session::Series;
use super::{Arcade, Session};
use crate::error::Error;
use crate::games::{Kind, Mode, Secret, Setup};
use crate::play::code::{Attempt, Code};
use crate::play::playthrough::{Entry, Playthrough};
use crate::progress::daily;
use crate::progress::records::GameResult;
use crate::progress::standing::Purpose;
use crate::store::{Claim, GameLog, Line, Record, SaveFile, StoreError};

/// What came of trying one of a board's files.
enum Found {
    Game(Box<Session>),
    Unused(Option<SaveFile>),
    /// It is finished, damaged, or open in another copy.
    Taken,
}

impl Arcade {
    /// A new board, by the config as it now stands on disk.
    pub fn new_game(&mut self, kind: Kind, mode: Mode) -> Result<Session, Error> {
        self.config.reload()?;
        let setup = self.config.setup(kind, mode)?;
        let Some(seed) = self.seed.take() else {
            return self.open_random(setup);
        };
        let code = Code::seeded(setup, &seed);
        // The boards after a seeded one follow from it, so that a whole sitting can be repeated.
        self.seed = Some(code.to_string());
        self.open(code)
    }

    /// The board that `code` names. An unfinished try is taken up, unless another copy has it open.
    pub fn open(&mut self, code: Code) -> Result<Session, Error> {
        self.open_for(code, Purpose::Play)
    }

    /// A board that was just finished, as practice.
    pub fn retry(&mut self, finished: &Session) -> Result<Session, Error> {
        let game = self.open_for(finished.code(), Purpose::Retry)?;
        Ok(self.as_another_go(game, finished))
    }

    /// As `retry`, from just before the first gamble, or else the last move.
    pub fn rewind(&mut self, finished: &Session) -> Result<Session, Error> {
        let entries = finished.play.entries();
        let gamble = finished
            .review()
            .and_then(|review| review.first_gamble.as_ref());
        let last_move = entries.iter().rposition(|entry| entry.is_move());
        let kept = gamble.map(|gamble| gamble.index).or(last_move).unwrap_or(0);

        let mut attempt = self.first_untried(finished.code());
        let save = loop {
            match self.look_for(attempt)? {
                Found::Unused(save) => break save,
                Found::Game(_) | Found::Taken => attempt.number += 1,
            }
        };
        let mut game = self.begin(
            finished.play.restarted(),
            attempt.number,
            save,
            Purpose::Retry,
        );
        for &entry in entries[..kept].iter().filter(|&&entry| entry != Entry::Tip) {
            let repeated = self.enter(&mut game, entry);
            debug_assert!(repeated.is_ok(), "these entries were legal the first time");
        }
        Ok(self.as_another_go(game, finished))
    }

    fn as_another_go(&mut self, mut game: Session, finished: &Session) -> Session {
        game.series = None;
        // Any win of a lesson earns its star.
        if finished.is_for_stars() && finished.lesson().is_some() {
            self.for_stars(game)
        } else {
            game
        }
    }

    pub(super) fn open_random(&mut self, setup: Setup) -> Result<Session, Error> {
        // A random board has no earlier tries, so the ledger need not be searched for them.
        let code = Code::newest(setup, (self.draw_serial)());
        self.open_from(Attempt { code, number: 1 }, Purpose::Play)
    }

    pub(super) fn open_for(&mut self, code: Code, purpose: Purpose) -> Result<Session, Error> {
        if let Some(index) = self
            .unsaved_games
            .iter()
            .position(|game| game.code() == code)
        {
            return Ok(self.unsaved_games.remove(index));
        }
        let first_untried = self.first_untried(code);
        self.open_from(first_untried, purpose)
    }

    /// The first try at `code` that has no result. Its file may be missing or cut short, if the
    /// disk was full, so it is the ledger that tells.
    pub(super) fn first_untried<C: Display>(&mut self, code: C) -> Attempt<C>
    where
        GameResult<C>: Record,
    {
        let results = self.read::<GameResult<C>>(&format!(" {code}."));
        let has_result = |number: &u32| {
            results
                .iter()
                .any(|result| result.attempt.number == *number)
        };
        let number = (1..=u32::MAX)
            .find(|number| !has_result(number))
            .unwrap_or(u32::MAX);
        Attempt { code, number }
    }

    fn open_from(&mut self, mut attempt: Attempt, purpose: Purpose) -> Result<Session, Error> {
        loop {
            match self.look_for(attempt)? {
                Found::Game(game) => return Ok(*game),
                Found::Unused(save) => {
                    let play = Playthrough::deal(attempt.code)?;
                    return Ok(self.begin(play, attempt.number, save, purpose));
                }
                Found::Taken => attempt.number += 1,
            }
        }
    }

    fn look_for(&mut self, attempt: Attempt) -> Result<Found, Error> {
        let Some(store) = self.store.clone() else {
            return Ok(Found::Unused(None));
        };
        let is_daily =
            attempt.number == 1 && daily::open_day_of(attempt.code, self.today()).is_some();
        let taken_up = match store.claim::<GameLog>(attempt) {
            Ok(Claim::Open(save, log)) if log.is_new() => {
                return Ok(Found::Unused(Some(save)));
            }
            Ok(Claim::Open(save, log)) => self.take_up(attempt, save, &log),
            // A practice game here would give away the board that counts there.
            Ok(Claim::Busy) if is_daily => {
                let reason = "that daily board is open in another window: finish it there";
                return Err(Error::Unavailable(reason.into()));
            }
            Ok(Claim::Busy | Claim::Finished) => Ok(None),
            Err(error) => Err(error),
        };
        if let Err(error) = &taken_up {
            self.notices.report_error(error);
        }
        Ok(match taken_up {
            Ok(Some(game)) => Found::Game(Box::new(game)),
            Ok(None) | Err(StoreError::Unreadable { .. }) => Found::Taken,
            Err(StoreError::Io { .. }) => Found::Unused(None),
        })
    }

    fn begin(
        &mut self,
        play: Playthrough,
        number: u32,
        save: Option<SaveFile>,
        purpose: Purpose,
    ) -> Session {
        let mut game = Session::new(play, number, purpose, Some(0));
        game.save = save;
        if let Some(save) = &mut game.save {
            Line::for_purpose(purpose)
                .into_iter()
                .for_each(|line| save.defer(line));
        }
        self.make_ready(game)
    }

    /// Restores a saved game. One that turns out to be over is counted instead.
    pub(super) fn take_up(
        &mut self,
        attempt: Attempt,
        save: SaveFile,
        log: &GameLog,
    ) -> Result<Option<Session>, StoreError> {
        let play = log.play().map_err(|fault| save.blame(fault))?;
        let mut game = Session::new(play, attempt.number, log.purpose(), log.seconds);
        game.save = Some(save);
        if game.play.is_over() {
            let date = log.ended_on().unwrap_or_else(|| self.today());
            self.count(&mut game, date, Counting::Late);
            return Ok(None);
        }
        Ok(Some(self.make_ready(game)))
    }

    pub(super) fn make_ready(&mut self, mut game: Session) -> Session {
        game.secret = self.secret;
        if self.secret == Secret::Shown && !game.play.revealed {
            // Saved at once: a look at the secret spoils the board even with no move made.
            game.play.revealed = true;
            self.append(&mut game.save, Line::Reveal);
        }
        let standing = game.circumstances(self.today()).standing();
        game.is_practice = !standing.counts;
        let round = match (game.purpose, standing.round) {
            (Purpose::PastRound(date), _) => Some(date),
            (_, Some(date)) if self.round(date).outcome(game.setup().kind()).is_none() => {
                Some(date)
            }
            _ => None,
        };
        game.series = round.map(Series::Round);
        game
    }
}
