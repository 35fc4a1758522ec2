//! Going back to earlier games: to finish them, replay them or sum them up.

use super::{ActiveGame, Arcade};
use crate::error::Error;
use crate::play::code::Code;
use crate::play::playthrough::Playthrough;
use crate::progress::daily::Date;
use crate::progress::records::Records;
use crate::store::{Claim, Finished, GameId, Store, StoreError};
use crate::text::{counted, shown};

/// A game that can be taken up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub code: Code,
    moves: usize,
    daily: Option<Date>,
    practice: bool,
    /// Which try's file holds it; `None` if it is held in memory only.
    attempt: Option<u32>,
}

impl Unfinished {
    /// `3 moves in`, with the day or `practice` where they apply.
    pub fn progress(&self) -> String {
        let daily = self
            .daily
            .map(|date| format!(", daily {date}"))
            .unwrap_or_default();
        let practice = if self.practice { ", practice" } else { "" };
        format!("{} in{daily}{practice}", counted(self.moves, "move"))
    }
}

impl Arcade {
    /// Up to `most` unfinished games, latest first, but for any that another copy has open. A game
    /// found to have ended without being counted is counted on the way.
    pub fn unfinished(&mut self, most: usize) -> Vec<Unfinished> {
        let in_memory = self.unsaved_games.iter().rev().map(|sitting| Unfinished {
            code: sitting.play.code(),
            moves: sitting.play.moves().count(),
            daily: sitting.daily,
            practice: sitting.practice,
            attempt: None,
        });
        let mut games: Vec<Unfinished> = in_memory.take(most).collect();
        let Some(store) = self.store.clone() else {
            return games;
        };
        let mut ids = self.or_notice(store.open_games()).into_iter();
        while games.len() < most
            && let Some(id) = ids.next()
        {
            let found = self.look_at(&store, id);
            games.extend(self.or_notice(found));
        }
        games
    }

    pub fn resume(&mut self, game: Unfinished) -> Result<ActiveGame, Error> {
        let sitting = match (game.attempt, self.store.clone()) {
            (Some(attempt), Some(store)) => {
                match store.claim(GameId {
                    code: game.code,
                    attempt,
                })? {
                    Claim::Begun(save, transcript) => self.take_up(save, &transcript)?,
                    Claim::Blank(_) | Claim::Busy | Claim::Finished => None,
                }
            }
            _ => {
                let index = self
                    .unsaved_games
                    .iter()
                    .rposition(|it| it.play.code() == game.code);
                index.map(|index| self.unsaved_games.remove(index))
            }
        };
        let gone = "that game has since been opened in another window";
        sitting.ok_or_else(|| Error::Unavailable(gone.into()))
    }

    /// The latest unfinished game that is fit to play.
    pub fn resume_latest(&mut self) -> Result<ActiveGame, Error> {
        for game in self.unfinished(usize::MAX) {
            match self.resume(game) {
                Err(Error::Store(error)) => self.notices.report_error(&error),
                resumed => return resumed,
            }
        }
        let reason = match self.store {
            Some(_) => "there is no unfinished game to resume: start one with `huntcade`",
            None => "there is no game to resume: piped games are kept only if HUNTCADE_DATA is set",
        };
        Err(Error::Unavailable(reason.into()))
    }

    /// Every finished game, oldest first.
    pub fn results(&mut self) -> Vec<Finished> {
        self.count_interrupted();
        self.read(Store::results)
    }

    pub fn records(&mut self) -> Records {
        Records::new(&self.results(), self.whole_calendar(), self.today())
    }

    pub fn finished_game(&self, id: GameId) -> Result<Playthrough, Error> {
        Ok(self.required_store()?.finished_game(id)?)
    }

    pub fn last_finished_game(&mut self) -> Result<Playthrough, Error> {
        let none = "there is no finished game to replay: play one, or name a replay file";
        let last = self
            .results()
            .pop()
            .ok_or_else(|| Error::Unavailable(none.into()))?;
        self.finished_game(last.id)
    }

    /// Writes a replay file, and gives a sentence on where it is or why it is not.
    pub fn write_replay(&self, play: &Playthrough) -> String {
        match self
            .required_store()
            .and_then(|store| Ok(store.write_replay(play)?))
        {
            Ok(path) => format!("The replay is in {}", shown(&path)),
            Err(error) => format!("Cannot write the replay: {error}"),
        }
    }

    /// Counts any game whose last move was saved just before a crash.
    pub(super) fn count_interrupted(&mut self) {
        self.unfinished(usize::MAX);
    }

    pub(super) fn read<T>(&mut self, ledger: fn(&Store) -> (Vec<T>, Option<StoreError>)) -> Vec<T> {
        let (records, problem) = self.store.as_ref().map(ledger).unwrap_or_default();
        problem.inspect(|error| self.notices.report_error(error));
        records
    }

    fn look_at(&mut self, store: &Store, id: GameId) -> Result<Option<Unfinished>, StoreError> {
        let Claim::Begun(save, game) = store.claim(id)? else {
            return Ok(None);
        };
        if game.ended {
            return self.take_up(save, &game).map(|_| None);
        }
        let (moves, attempt) = (game.moves(), Some(id.attempt));
        let (code, daily, practice) = (game.code, game.daily, game.practice);
        Ok(game.is_begun().then_some(Unfinished {
            code,
            moves,
            daily,
            practice,
            attempt,
        }))
    }

    fn or_notice<T: Default>(&mut self, result: Result<T, StoreError>) -> T {
        result
            .inspect_err(|error| self.notices.report_error(error))
            .unwrap_or_default()
    }

    fn required_store(&self) -> Result<&Store, Error> {
        let reason = "there is no data folder in use: set HUNTCADE_DATA to one";
        self.store
            .as_ref()
            .ok_or_else(|| Error::Unavailable(reason.into()))
    }
}
