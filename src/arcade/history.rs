//! What has been played: the records, the games to go on with, and those to look back on.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::save::Save;
use super::session::File;
use super::{ActiveRun, Arcade, Destination, Session, Storage, boards, daily, expedition, quest};
use crate::error::Error;

use crate::games::Secret;
use crate::play::code::Attempt;
use crate::play::playthrough::{Playthrough, count_moves};
use crate::play::replay::Replay;
use crate::progress::daily::{Date, RoundName, Series};
use crate::progress::quest::is_lesson;
use crate::progress::records::Records;
use crate::progress::results::{GameResult, RunResult};
use crate::progress::standing::{Facts, Standing};
use crate::store::{GameLog, RunLog};

/// A row of the list of recent games.
pub enum Recent {
    Board {
        attempt: Attempt,
        moves: usize,
        round: Option<RoundName>,
        is_practice: bool,
    },
    /// It is for reading, and has no file.
    Run(Box<ActiveRun>),
    FinishedBoard(GameResult),
    FinishedRun(RunResult),
}

impl Recent {
    /// The day on which it ended, and whether it was won.
    pub fn ending(&self) -> Option<(Date, bool)> {
        match self {
            Self::FinishedBoard(result) => Some((result.date, result.outcome.won)),
            Self::FinishedRun(result) => Some((result.date, result.outcome.won)),
            Self::Board { .. } | Self::Run(_) => None,
        }
    }
}

/// Counts what has ended but is still in `playing/`, oldest first: the program was killed, or a
/// ledger refused it. It locks those files alone, so it is never in the way of a game in play.
pub fn count_waiting(storage: &Storage) {
    let mut games = Save::<GameLog>::in_play(storage);
    games.retain(|(_, log)| log.has_ended);
    games.reverse();
    games.sort_by_key(|(_, log)| log.ended_on());
    for (attempt, _) in games {
        if let (Ok(save), Ok(dealt)) = (
            Save::claim(storage, attempt),
            Playthrough::deal(attempt.code),
        ) {
            storage.check(Session::new(File::Own(save), dealt, Secret::Hidden));
        }
    }
    for (attempt, log) in Save::<RunLog>::in_play(storage).into_iter().rev() {
        if log.run.is_over()
            && let Ok(save) = Save::claim(storage, attempt)
        {
            ActiveRun::new(save).count();
        }
    }
}

pub fn records(storage: &Storage) -> Records {
    let mut records = Records::new(storage.today());
    results(storage)
        .into_iter()
        .for_each(|result| records.add(result));
    records.calendar = daily::calendar(storage);
    records.daily_streak = daily::on_offer(storage, &Series::ALL).streak.unwrap_or(0);
    records.quest = quest::progress(storage);
    records.runs = expedition::tables(storage);
    records
}

/// The games and runs that can be gone on with, latest first.
pub fn unfinished(storage: &Storage) -> Vec<Recent> {
    let Some(store) = &storage.store else {
        return Vec::new();
    };
    let mut dated = Vec::new();
    for (attempt, log) in Save::<GameLog>::in_play(storage) {
        let Standing {
            is_practice, round, ..
        } = standing(attempt, &log, storage.today());
        let round = log.past_round().or(round);
        if !log.has_ended && !log.entries.is_empty() {
            let moves = count_moves(&log.entries);
            dated.push((
                store.changed::<GameLog>(attempt),
                Recent::Board {
                    attempt,
                    moves,
                    round,
                    is_practice,
                },
            ));
        }
    }
    for (attempt, log) in Save::<RunLog>::in_play(storage) {
        if !log.run.is_over() && !log.run.choices().is_empty() {
            let run = ActiveRun::new(Save::without_file(
                storage,
                attempt,
                log,
                Default::default(),
            ));
            dated.push((store.changed::<RunLog>(attempt), Recent::Run(Box::new(run))));
        }
    }
    dated.sort_by_key(|&(changed, _)| Reverse(changed));
    dated.into_iter().map(|(_, game)| game).collect()
}

/// Every unfinished game, and then up to `most` others, latest first.
pub fn recent(storage: &Storage, most: usize) -> Vec<Recent> {
    let runs = storage
        .read("")
        .into_iter()
        .rev()
        .take(most)
        .map(Recent::FinishedRun);
    let boards = results(storage)
        .into_iter()
        .rev()
        .take(most)
        .map(Recent::FinishedBoard);
    let mut finished: Vec<Recent> = runs.chain(boards).collect();
    finished.sort_by_key(|game| Reverse(game.ending().map(|(date, _)| date)));
    unfinished(storage)
        .into_iter()
        .chain(finished.into_iter().take(most))
        .collect()
}

/// Goes on with an unfinished game, or replays a finished one.
pub fn open(arcade: &Arcade, game: &Recent) -> Result<Destination, Error> {
    let storage = &arcade.storage;
    let gone = || {
        Error::Unavailable("that game is open in another window, or has been finished there".into())
    };
    match game {
        Recent::Board { attempt, .. } => {
            Ok(boards::resume(arcade, *attempt)?.ok_or_else(gone)?.into())
        }
        Recent::Run(run) => {
            let save = Save::claim(storage, run.save.attempt).map_err(|_| gone())?;
            expedition::go_on(arcade, ActiveRun::new(save))
        }
        Recent::FinishedBoard(result) => Ok(replay_of(storage, result.attempt)?.into()),
        &Recent::FinishedRun(RunResult { attempt, .. }) => {
            let found = storage.required_store()?.finished::<RunLog>(attempt)?;
            let lost = "that run could not all be saved, so it cannot be shown";
            let (log, path) = found
                .filter(|(log, _)| log.run.is_over())
                .ok_or_else(|| Error::Unavailable(lost.into()))?;
            let save = Save::without_file(storage, attempt, log, path);
            Ok(Destination::Run(Box::new(ActiveRun::new(save))))
        }
    }
}

/// The latest unfinished game that is fit to play.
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
    let last = results(storage)
        .pop()
        .ok_or_else(|| Error::Unavailable(none.into()))?;
    replay_of(storage, last.attempt)
}

/// Writes a replay to send on, and says where.
pub fn write_replay(storage: &Storage, replay: &Replay) -> Result<std::path::PathBuf, Error> {
    Ok(storage.required_store()?.write_replay(replay)?)
}

/// Every finished game, oldest first. Ledgers that were joined may hold one twice; here it is once.
pub(super) fn results(storage: &Storage) -> Vec<GameResult> {
    let mut results = storage.read::<GameResult>("");
    let mut seen = HashSet::with_capacity(results.len());
    results.retain(|result| seen.insert(result.attempt));
    results
}

/// What a saved board counts for, if it ends on `day`.
pub(super) fn standing(attempt: Attempt, log: &GameLog, day: Date) -> Standing {
    Standing::of(Facts {
        purpose: log.purpose(),
        is_first_try: attempt.number == 1,
        revealed: log.revealed,
        is_lesson: is_lesson(log.code),
        open_round: RoundName::open_with(log.code, day),
    })
}

fn replay_of(storage: &Storage, attempt: Attempt) -> Result<Replay, Error> {
    let play = storage.required_store()?.finished_game(attempt)?;
    let lost = "that game's moves could not all be saved, so it has no replay";
    play.map(Replay::new)
        .ok_or_else(|| Error::Unavailable(lost.into()))
}
