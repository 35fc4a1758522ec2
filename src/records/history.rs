//! What has been played: the records, the games to go on with, and those to look back on.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::Records;
use crate::error::Error;
use crate::modes::daily::Date;
use crate::modes::{daily, destination};
use crate::play::outcome::Outcome;
use crate::play::replay::Replay;
use crate::session::results::GameResult;
use crate::session::{Arcade, Destination, Log, Save, SaveCode, SaveName, Storage, boards, save};
use crate::store::Store;

/// A row of the list of recent games.
#[derive(Clone)]
pub struct Recent {
    pub name: SaveName,
    pub state: State,
}

const FEW_MOVES: usize = 5;

#[derive(Clone)]
pub enum State {
    Unfinished { log: Box<Log>, is_practice: bool },
    Finished(Date, Outcome),
}

impl Recent {
    fn finished<C>(result: GameResult<C>, code: fn(C) -> SaveCode) -> Self {
        Self {
            name: result.attempt.map(code),
            state: State::Finished(result.date, result.outcome),
        }
    }

    /// The day on which it ended, and whether it was won.
    pub fn ending(&self) -> Option<(Date, bool)> {
        match self.state {
            State::Finished(date, outcome) => Some((date, outcome.won)),
            State::Unfinished { .. } => None,
        }
    }
}

pub fn records(storage: &Storage) -> Records {
    let mut records = Records::new(storage.today());
    storage
        .results()
        .into_iter()
        .for_each(|result| records.add(result));
    records.calendar = storage.calendar();
    records.daily_streak = daily::on_offer(storage).streak.unwrap_or(0);
    records.quest = storage.quest();
    (records.runs, records.rushes) = (storage.run_tables(), storage.rush_tables());
    records
}

/// The games and runs that can be gone on with, latest first.
pub fn unfinished(storage: &Storage) -> Vec<Recent> {
    let saves = storage
        .saves_in_play()
        .into_iter()
        .filter(|(_, log)| log.is_begun() && !log.is_over());
    saves
        .map(|(name, log)| Recent {
            name,
            state: State::Unfinished {
                is_practice: save::is_practice(name, &log),
                log: Box::new(log),
            },
        })
        .collect()
}

/// The game that the menu offers to go on with. A board that was hardly begun gives way once another has
/// been finished.
pub fn latest<'a>(storage: &Storage, unfinished: &'a [Recent]) -> Option<&'a Recent> {
    let is_hardly_begun = |game: &Recent| match (game.name.code, &game.state) {
        (SaveCode::Board(_), State::Unfinished { log, .. }) => log.moves() <= FEW_MOVES,
        _ => false,
    };
    unfinished
        .iter()
        .find(|game| !is_hardly_begun(game) || !storage.is_overtaken(game.name))
}

/// Every unfinished game, and then up to `most` others, latest first.
pub fn recent(storage: &Storage, most: usize) -> Vec<Recent> {
    let runs = storage
        .run_results()
        .into_iter()
        .rev()
        .take(most)
        .map(|run| Recent::finished(run, SaveCode::Run));
    let boards = storage
        .results()
        .into_iter()
        .rev()
        .take(most)
        .map(|board| Recent::finished(board, SaveCode::Board));
    let rushes = storage
        .rush_results()
        .into_iter()
        .rev()
        .take(most)
        .map(|rush| Recent::finished(rush, SaveCode::Rush));
    let mut finished = Vec::from_iter(runs.chain(rushes).chain(boards));
    finished.sort_by_key(|game| Reverse(game.ending().map(|(date, _)| date)));
    unfinished(storage)
        .into_iter()
        .chain(finished.into_iter().take(most))
        .collect()
}

/// Goes on with an unfinished game, or looks back on a finished one.
pub fn open(arcade: &Arcade, game: &Recent) -> Result<Destination, Error> {
    match (&game.state, game.name.code) {
        (State::Unfinished { .. }, _) => destination::go_on(
            arcade,
            Save::claim(&arcade.storage, game.name)?.ok_or_else(boards::gone)?,
        ),
        (State::Finished(..), SaveCode::Board(_)) => {
            Ok(replay_of(&arcade.storage, game.name)?.into())
        }
        (State::Finished(..), _) => {
            destination::go_on(arcade, read_finished(&arcade.storage, game.name)?)
        }
    }
}

/// The latest unfinished game that can be played.
pub fn resume(arcade: &Arcade) -> Result<Destination, Error> {
    let mut reason = String::from(match arcade.storage.store {
        Some(_) => "there is no unfinished game to resume: start one with `huntcade`",
        None => "there is no game to resume: piped games are kept only if HUNTCADE_DATA is set",
    });
    for game in unfinished(&arcade.storage) {
        match open(arcade, &game) {
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            Err(Error::Unavailable(why)) => reason = why,
            resumed => return resumed,
        }
    }
    Err(Error::Unavailable(reason))
}

pub fn last_replay(storage: &Storage) -> Result<Replay, Error> {
    let none = "there is no finished game to replay: play one, or name a replay file";
    let last = storage
        .results()
        .pop()
        .ok_or_else(|| Error::Unavailable(none.into()))?;
    replay_of(storage, last.attempt.map(SaveCode::Board))
}

/// Writes a replay to send on, and says where.
pub fn write_replay(storage: &Storage, replay: &Replay) -> Result<PathBuf, Error> {
    Ok(required_store(storage)?.write_replay(replay)?)
}

fn replay_of(storage: &Storage, name: SaveName) -> Result<Replay, Error> {
    let save = read_finished(storage, name)?;
    let play = save.play(&save.log.boards[0], None)?;
    play.is_over()
        .then(|| Replay::new(play))
        .ok_or_else(not_all_saved)
}

fn read_finished(storage: &Storage, name: SaveName) -> Result<Save, Error> {
    // Version 1 of games did not mark the last move, so only playing a board tells that it is over.
    let is_whole = |log: &Log| log.is_over() || matches!(name.code, SaveCode::Board(_));
    let log = required_store(storage)?
        .peek(name)?
        .filter(is_whole)
        .ok_or_else(not_all_saved)?;
    Ok(Save::without_file(storage, name, log))
}

fn not_all_saved() -> Error {
    Error::Unavailable("that game's moves could not all be saved, so it has no replay".into())
}

fn required_store(storage: &Storage) -> Result<&Store, Error> {
    let reason = "there is no data folder in use: set HUNTCADE_DATA to one";
    storage
        .store
        .as_ref()
        .ok_or_else(|| Error::Unavailable(reason.into()))
}
