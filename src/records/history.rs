//! What has been played: the games to go on with and those to look back on.

use crate::error::Error;
use crate::files::stamp;
use crate::games::Mode;
use crate::modes::expedition::words;
use crate::modes::{Destination, daily, destination};
use crate::play::{Code, GameResult, Outcome, Replay, SeriesKind};
use crate::session::{
    Arcade, Log, Purpose, Save, SaveCode, SaveName, Storage, boards, is_practice, replay_text,
};
use crate::text::{Date, counted, cut_short, money, path_text, thousands};

/// A row of the list of recent games.
#[derive(Clone)]
pub struct Recent {
    pub name: SaveName,
    pub state: State,
    /// The title that a written board's author gave it.
    own_title: Option<String>,
}

const LONGEST_TITLE: usize = 20;
const FEW_MOVES: usize = 5;

#[derive(Clone)]
pub enum State {
    Unfinished(Box<Log>),
    Finished(Date, Outcome),
}

impl Recent {
    /// The day on which it ended, and whether it was won.
    pub fn ending(&self) -> Option<(Date, bool)> {
        match self.state {
            State::Finished(date, outcome) => Some((date, outcome.won)),
            State::Unfinished(_) => None,
        }
    }

    /// The board that `open` goes on with, or replays.
    pub fn board(&self) -> Option<Code> {
        match &self.state {
            State::Unfinished(log) => log.board().map(|board| board.code),
            State::Finished(..) => self.name.code.board(),
        }
    }

    pub fn title(&self) -> String {
        let was_daily = |code: Code, (date, _)| {
            daily::open_day_with(date, code.setup.kind(), |it| it == code).is_some()
        };
        match (self.name.code, self.ending()) {
            (SaveCode::Board(code), Some(ending)) if was_daily(code, ending) => {
                format!("{}, daily", code.setup.puzzle().title())
            }
            (SaveCode::Board(code), _) => match &self.own_title {
                Some(title) => format!("{}, {title}", code.setup.puzzle().title()),
                None => code.title(),
            },
            (SaveCode::Series(code), _) => code.kind.title(),
        }
    }

    /// How far it has come, or how it ended.
    pub fn standing(&self) -> String {
        let practice = |is_practice| if is_practice { ", practice" } else { "" };
        match (&self.state, self.name.code) {
            (State::Unfinished(log), _) => {
                let moves = counted(log.moves(), "move") + " made";
                let so_far = match (&log.series, log.purpose) {
                    (Some(series), _) => series.so_far(),
                    (None, Purpose::Daily(_)) => format!("daily, {moves}"),
                    (None, _) => moves,
                };
                so_far + practice(is_practice(self.name, log))
            }
            (State::Finished(_, outcome), SaveCode::Board(code)) => outcome.in_full(code.setup),
            (&State::Finished(_, outcome), SaveCode::Series(code)) => {
                let (score, practice) = (outcome.score, practice(outcome.practice));
                match code.kind {
                    SeriesKind::Rush(_) => format!("{} points{practice}", thousands(score)),
                    _ => format!("{}{practice} ({})", words::end(outcome), money(score)),
                }
            }
        }
    }
}

fn own_title(log: &Log) -> Option<String> {
    let title = log.boards.first()?.text.as_ref()?.title.as_ref()?;
    Some(cut_short(title, LONGEST_TITLE))
}

/// The games and runs that can be gone on with, latest first.
pub fn unfinished(storage: &Storage) -> Vec<Recent> {
    let mut saves = storage.saves_in_play();
    saves.retain(|(_, log)| log.is_begun && !log.is_over());
    let recent = |(name, log)| Recent {
        name,
        own_title: own_title(&log),
        state: State::Unfinished(Box::new(log)),
    };
    saves.into_iter().map(recent).collect()
}

/// The game that the menu offers to go on with. A board that was hardly begun gives way once another has
/// been finished.
pub fn latest<'a>(storage: &Storage, unfinished: &'a [Recent]) -> Option<&'a Recent> {
    let is_hardly_begun = |game: &Recent| match (game.name.code, &game.state) {
        (SaveCode::Board(_), State::Unfinished(log)) => log.moves() <= FEW_MOVES,
        _ => false,
    };
    unfinished
        .iter()
        .find(|game| !is_hardly_begun(game) || !storage.is_overtaken(game.name))
}

/// Every unfinished game, and then up to `most` others, latest first.
pub fn recent(storage: &Storage, most: usize) -> Vec<Recent> {
    fn finished<C>(
        results: Vec<GameResult<C>>,
        code: fn(C) -> SaveCode,
        most: usize,
    ) -> Vec<Recent> {
        let older = results.len().saturating_sub(most);
        let recent = |result: GameResult<C>| Recent {
            name: result.attempt.map(code),
            state: State::Finished(result.date, result.outcome),
            own_title: None,
        };
        results.into_iter().skip(older).map(recent).collect()
    }
    let [runs, rushes] = storage
        .runs_and_rushes()
        .map(|it| finished(it, SaveCode::Series, most));
    let boards = finished(storage.results(), SaveCode::Board, most);
    // Each ledger is in order, but has only dates. Within a day, the saves say which ended later.
    let ended = |game: &Recent| {
        let save = storage.folder.as_ref().map(|it| game.name.place(it).path());
        (game.ending().map(|it| it.0), save.and_then(|it| stamp(&it)))
    };
    let mut ledgers = [runs, rushes, boards];
    let latest = || {
        ledgers
            .iter_mut()
            .max_by_key(|it| it.last().map(ended))?
            .pop()
    };
    let titled = |game: Recent| {
        let board = game.name.code.board();
        let written = board.filter(|code| code.setup.mode() == Mode::Text);
        let log = written.and_then(|_| storage.try_to_peek(game.name).ok()?);
        let own_title = log.as_ref().and_then(own_title);
        Recent { own_title, ..game }
    };
    let games = std::iter::from_fn(latest).take(most).map(titled).collect();
    [unfinished(storage), games].concat()
}

/// Goes on with an unfinished game, or looks back on a finished one.
pub fn open(arcade: &Arcade, game: &Recent) -> Result<Destination, Error> {
    let (storage, name) = (&arcade.storage, game.name);
    let save = match (game.ending(), name.code) {
        (None, _) => Save::claim(storage, name)?.ok_or_else(boards::gone)?,
        (_, SaveCode::Series(_)) => read_finished(storage, name)?,
        (_, SaveCode::Board(_)) => return Ok(replay_of(arcade, name)?.into()),
    };
    destination::go_on(arcade, save)
}

/// The latest unfinished game that can be played.
pub fn resume(arcade: &Arcade) -> Result<Destination, Error> {
    let mut reason = String::from(match arcade.storage.folder {
        Some(_) => "there is no unfinished game to resume: start one with `huntcade`",
        None => "there is no game to resume: piped games are kept only if HUNTCADE_DATA is set",
    });
    for game in unfinished(&arcade.storage) {
        match open(arcade, &game) {
            Err(Error::Store(damage)) => arcade.storage.report(&damage),
            Err(why @ (Error::Unavailable(_) | Error::Busy(_))) => reason = why.to_string(),
            resumed => return resumed,
        }
    }
    Err(Error::Unavailable(reason))
}

pub fn last_replay(arcade: &Arcade) -> Result<Replay, Error> {
    let none = "there is no finished game to replay: play one, or name a replay file";
    let last = arcade
        .storage
        .results()
        .pop()
        .ok_or_else(|| Error::Unavailable(none.into()))?;
    replay_of(arcade, last.attempt.map(SaveCode::Board))
}

/// Writes a replay to send on, beside any other of the same board, and says where it is or why it is not.
pub fn write_replay(storage: &Storage, replay: &Replay) -> String {
    let (text, mut names) = (replay_text(replay), SaveCode::Board(replay.code()).tries());
    let write = |folder| names.find_map(|name| name.place(folder).write_replay(&text));
    match storage.folder.as_ref().and_then(write) {
        Some(Ok(path)) => format!("The replay is in {}", path_text(&path)),
        Some(Err(error)) => format!("Cannot write the replay: {error}"),
        None => "Cannot write the replay: there is no data folder in use: set HUNTCADE_DATA to one"
            .into(),
    }
}

fn replay_of(arcade: &Arcade, name: SaveName) -> Result<Replay, Error> {
    let play = boards::played(arcade, &read_finished(&arcade.storage, name)?, 0)?;
    play.is_over()
        .then(|| Replay::new(play))
        .ok_or_else(not_all_saved)
}

fn read_finished(storage: &Storage, name: SaveName) -> Result<Save, Error> {
    // Version 1 of games did not mark the last move, so only playing a board tells that it is over.
    let is_whole = |log: &Log| log.is_over() || matches!(name.code, SaveCode::Board(_));
    let log = storage.try_to_peek(name)?.filter(is_whole);
    let log = log.ok_or_else(not_all_saved)?;
    Ok(Save::without_file(storage, name, log))
}

fn not_all_saved() -> Error {
    Error::Unavailable("that game's moves could not all be saved, so it has no replay".into())
}
