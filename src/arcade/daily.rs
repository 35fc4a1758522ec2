//! The daily round: which day and which board come next, and the streak.

use super::save::Save;
use super::{Arcade, Destination, Storage, boards, history};
use crate::error::Error;
use crate::progress::daily::{self, Calendar, DailyResult, Date, GAMES, Round};
use crate::progress::results::GameResult;
use crate::progress::standing::{Purpose, Standing};
use crate::store::GameLog;

/// How a day's round stands.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub date: Date,
    pub round: Round,
    /// A round that had closed is practice, and has none.
    pub streak: Option<usize>,
}

pub fn calendar(storage: &Storage) -> Calendar {
    storage.read::<DailyResult>("").into_iter().collect()
}

/// The earliest open round that was begun and not finished, or else today's.
pub fn on_offer(storage: &Storage) -> RoundSummary {
    let begun = Save::<GameLog>::in_play(storage);
    let is_unfinished = |&date: &Date| match round(storage, date).finished() {
        0 => begun
            .iter()
            .any(|(_, log)| log.code == daily::code(date, log.code.setup.kind())),
        boards => boards < GAMES.len(),
    };
    let today = storage.today();
    summary(
        storage,
        daily::open_days(today).find(is_unfinished).unwrap_or(today),
    )
}

pub fn summary(storage: &Storage, date: Date) -> RoundSummary {
    RoundSummary {
        date,
        round: round(storage, date),
        streak: is_open(storage, date).then(|| calendar(storage).streak(date)),
    }
}

/// The round of `date`, or the one on offer. One that has closed can be played again and again.
pub fn open(arcade: &Arcade, date: Option<Date>) -> Result<Destination, Error> {
    let storage = &arcade.storage;
    let (today, on_offer) = (storage.today(), on_offer(storage).date);
    let date = date.unwrap_or(on_offer);
    if date > today && date != on_offer {
        return Err(Error::Argument(format!(
            "{date} is still to come: choose today, {today}, or an earlier day"
        )));
    }
    match round(storage, date).next() {
        None if !is_open(storage, date) => next_board(arcade, date, Round::default()),
        _ => go_on(arcade, date),
    }
}

pub(super) fn go_on(arcade: &Arcade, date: Date) -> Result<Destination, Error> {
    next_board(arcade, date, round(&arcade.storage, date))
}

/// The first result of each game stands.
pub(super) fn take_in(storage: &Storage, date: Date, result: GameResult) -> bool {
    let kind = result.attempt.code.setup.kind();
    let result = DailyResult {
        date,
        kind,
        outcome: result.outcome,
    };
    storage.record_once(&result, &format!("{date} {kind} "))
}

/// A board goes on with its round however it was opened, unless the round has that game already.
pub(super) fn round_to_go_on_with(save: &Save<GameLog>, standing: Standing) -> Option<Date> {
    let kind = save.log.code.setup.kind();
    match save.log.purpose() {
        Purpose::PastRound(date) => Some(date),
        _ => standing
            .round
            .filter(|&date| round(&save.storage, date).outcome(kind).is_none()),
    }
}

fn next_board(arcade: &Arcade, date: Date, round: Round) -> Result<Destination, Error> {
    let Some(kind) = round.next() else {
        return Ok(Destination::RoundOver(summary(&arcade.storage, date)));
    };
    let purpose = if is_open(&arcade.storage, date) {
        Purpose::Play
    } else {
        Purpose::PastRound(date)
    };
    let mut session = boards::open_for(arcade, daily::code(date, kind), purpose)?;
    session.round = Some(date);
    Ok(session.into())
}

/// For a round that has closed, this is the latest time through it.
fn round(storage: &Storage, date: Date) -> Round {
    if is_open(storage, date) {
        let results = storage.read::<DailyResult>(&date.to_string());
        return Calendar::from_iter(results).round(date);
    }
    let codes = GAMES.map(|kind| daily::code(date, kind));
    let mut round = Round::default();
    for result in history::results(storage) {
        if codes.contains(&result.attempt.code) {
            if round.next().is_none() {
                round = Round::default();
            }
            round.add(result.attempt.code.setup.kind(), result.outcome);
        }
    }
    round
}

fn is_open(storage: &Storage, date: Date) -> bool {
    daily::open_days(storage.today()).any(|open| open == date)
}
