//! The daily challenge: which day is on offer, and which of its boards comes next.

mod round;

pub use round::{
    Calendar, DailyResult, Date, GAMES, Round, code, is_open, open_day_with, parse_date,
};

use crate::error::Error;
use crate::session::{
    Arcade, Destination, Purpose, RoundSummary, SaveCode, Session, Storage, boards,
};

/// Yesterday's round if it was begun and not finished, or else today's.
pub fn on_offer(storage: &Storage) -> RoundSummary {
    let today = storage.today();
    let yesterday = today
        .pred_opt()
        .filter(|&date| is_half_played(storage, date));
    summary(storage, yesterday.unwrap_or(today))
}

pub fn summary(storage: &Storage, date: Date) -> RoundSummary {
    if !is_open(date, storage.today()) {
        return RoundSummary {
            date,
            round: latest_practice(storage, date),
            streak: None,
        };
    }
    let calendar = storage.calendar();
    RoundSummary {
        date,
        round: calendar.round(date),
        streak: Some(calendar.streak(date.min(storage.today()))),
    }
}

/// The round of `date`, or the one on offer. One that has closed can be played again and again.
pub fn open(arcade: &Arcade, date: Option<Date>) -> Result<Destination, Error> {
    let (storage, today) = (&arcade.storage, arcade.storage.today());
    let mut summary = date.map_or_else(|| on_offer(storage), |date| summary(storage, date));
    if summary.date > today && !is_half_played(storage, summary.date) {
        return Err(Error::Argument(format!(
            "{} is still to come: choose today, {today}, or an earlier day",
            summary.date
        )));
    }
    if summary.streak.is_none() && summary.round.is_whole() {
        summary.round = Round::default();
    }
    next_board(arcade, summary)
}

pub fn next_board(arcade: &Arcade, summary: RoundSummary) -> Result<Destination, Error> {
    let Some(kind) = summary.round.next() else {
        return Ok(Destination::RoundOver(summary));
    };
    let board = arcade.dealer.deal(code(summary.date, kind))?;
    Ok(boards::open_for(arcade, &board, &Purpose::Daily(summary.date))?.into())
}

/// Whether any of a day's boards has been shown as a part of it.
pub fn is_begun(storage: &Storage, date: Date) -> bool {
    let first = SaveCode::Board(code(date, GAMES[0]));
    summary(storage, date).round.finished() > 0
        || storage
            .names_in_play()
            .iter()
            .any(|name| name.code == first)
}

fn is_half_played(storage: &Storage, date: Date) -> bool {
    let codes = GAMES.map(|kind| SaveCode::Board(code(date, kind)));
    match storage.calendar().round(date).finished() {
        0 => storage.names_in_play().into_iter().any(|name| {
            codes.contains(&name.code) && storage.peek(name).is_some_and(|log| log.is_begun())
        }),
        boards => boards < GAMES.len(),
    }
}

/// The latest time through a round since it closed. A board that was played out of turn is left out.
fn latest_practice(storage: &Storage, date: Date) -> Round {
    let mut round = Round::default();
    for result in storage.results_numbered(code(date, GAMES[0]).number) {
        let kind = round.next().unwrap_or(GAMES[0]);
        if result.attempt.code == code(date, kind)
            && result.date > date
            && !is_open(date, result.date)
        {
            if round.is_whole() {
                round = Round::default();
            }
            round.add(kind, result.outcome);
        }
    }
    round
}

/// The round that a finished board has brought to its end, if it has.
pub fn finished_by(session: &Session) -> Option<RoundSummary> {
    let &Purpose::Daily(date) = session.purpose() else {
        return None;
    };
    Some(summary(&session.save.storage, date)).filter(|summary| summary.round.is_whole())
}
