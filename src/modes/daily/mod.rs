//! The daily challenge: which day is on offer, which of its boards comes next, and what counts for it.

pub mod round;

use chrono::TimeDelta;
pub use round::{Calendar, code, open_day_with};

use self::round::{CHALLENGES, DailyResult, Round, is_open};
use crate::error::Error;
use crate::games::Kind;
use crate::play::{Code, GameResult, Outcome, Playthrough, in_time};
use crate::session::{Arcade, Line, Purpose, RESULTS, SaveCode, Session, Storage, boards};
use crate::text::{Date, counted};

/// How far back `restore_results` looks.
const RESTORED_DAYS: TimeDelta = TimeDelta::days(31);

/// How a day's challenge stands.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub date: Date,
    pub round: Round,
    /// A round that has closed is practice, and has none.
    pub streak: Option<usize>,
}

/// Yesterday's round if it was begun and not finished, or else today's.
pub fn on_offer(storage: &Storage) -> RoundSummary {
    summary(storage, day_on_offer(storage))
}

pub fn day_on_offer(storage: &Storage) -> Date {
    let today = storage.today();
    let yesterday = today.pred_opt();
    yesterday
        .filter(|&date| is_half_played(storage, date))
        .unwrap_or(today)
}

pub fn summary(storage: &Storage, date: Date) -> RoundSummary {
    if !is_open(date, storage.today()) {
        return RoundSummary {
            date,
            round: latest_practice(storage, date),
            streak: None,
        };
    }
    let calendar = Calendar::read(storage);
    RoundSummary {
        date,
        round: calendar.round(date),
        streak: Some(calendar.streak(date.min(storage.today()))),
    }
}

/// The round of `date`, to play. One that has closed can be played again and again.
pub fn open(storage: &Storage, date: Date) -> Result<RoundSummary, Error> {
    let (today, mut summary) = (storage.today(), summary(storage, date));
    if date > today && !is_half_played(storage, date) {
        let why = format!("{date} is still to come: choose today, {today}, or an earlier day");
        return Err(Error::Argument(why));
    }
    if summary.streak.is_none() && summary.round.is_whole() {
        summary.round = Round::default();
    }
    Ok(summary)
}

pub fn open_board(arcade: &Arcade, date: Date, kind: Kind) -> Result<Session, Error> {
    let board = arcade.dealer.deal(code(date, kind))?;
    boards::open_for(arcade, &board, Purpose::Daily(date))
}

/// Whether a day's first board has been shown, or any of its boards finished.
pub fn is_begun(storage: &Storage, date: Date) -> bool {
    let first = SaveCode::Board(code(date, Kind::ALL[0]));
    summary(storage, date).round.finished() > 0
        || storage
            .names_in_play()
            .iter()
            .any(|name| name.code == first)
}

fn is_half_played(storage: &Storage, date: Date) -> bool {
    let codes = Kind::ALL.map(|kind| SaveCode::Board(code(date, kind)));
    match round::read(storage, date).finished() {
        0 => storage.names_in_play().into_iter().any(|name| {
            codes.contains(&name.code) && storage.peek(name).is_some_and(|log| log.is_begun)
        }),
        boards => boards < Kind::ALL.len(),
    }
}

/// The latest time through a round since it closed. The first goes on from where the day was left. A board
/// that was played out of turn is left out.
fn latest_practice(storage: &Storage, date: Date) -> Round {
    let left = Some(round::read(storage, date)).filter(|it| !it.is_whole());
    let mut round = left.unwrap_or_default();
    for result in storage.results_numbered(code(date, Kind::ALL[0]).number) {
        let kind = round.next().unwrap_or(Kind::ALL[0]);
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
pub fn finished_by(storage: &Storage, session: &Session) -> Option<RoundSummary> {
    let Purpose::Daily(date) = session.purpose() else {
        return None;
    };
    Some(summary(storage, date)).filter(|summary| summary.round.is_whole())
}

/// A board of an open challenge belongs to its day, however it was opened. These lines say so.
pub fn adopt(storage: &Storage, board: &Playthrough, wanted: Purpose) -> Option<Vec<Line>> {
    let (today, kind) = (storage.today(), board.code().setup.kind());
    let is_unplayed = |&day: &Date| round::read(storage, day).outcome(kind).is_none();
    let day = match wanted {
        Purpose::Daily(day) => day,
        _ => open_day_with(today, kind, |code| board.is_named_by(code)).filter(is_unplayed)?,
    };
    let practice = (!is_open(day, today)).then_some(Line::Practice);
    Some(practice.into_iter().chain([Line::Daily(day)]).collect())
}

/// Gives a finished board to its day, if it has one, and says whether that is stored.
pub fn count(storage: &Storage, play: &Playthrough, result: GameResult) -> bool {
    record(storage, result, |code| play.is_named_by(code))
}

/// On a full disk a board may fit in the last block of the results, and reach neither its save nor
/// the daily ledger. This gives such a board back to its day.
pub fn restore_results(storage: &Storage) {
    let latest = storage.folder.iter().flat_map(|it| RESULTS.latest(it));
    for result in latest.filter(|it| storage.today() - it.date < RESTORED_DAYS) {
        record(storage, result, |code| code == result.attempt.code);
    }
}

/// The first result of each game on each day stands.
fn record(storage: &Storage, result: GameResult, is_it: impl Fn(Code) -> bool) -> bool {
    let (kind, outcome) = (result.attempt.code.setup.kind(), result.outcome);
    open_day_with(result.date, kind, is_it).is_none_or(|date| {
        let result = DailyResult {
            date,
            kind,
            outcome,
        };
        storage.record_once(&CHALLENGES, &result, &format!("{date} {kind} "))
    })
}

impl RoundSummary {
    pub fn next_board(&self) -> Option<Code> {
        Some(code(self.date, self.round.next()?))
    }

    /// A few lines for a chat.
    pub fn share(&self) -> String {
        let mut lines = vec![format!("Huntcade challenge {}", self.date)];
        let played = || {
            self.round
                .boards()
                .filter_map(|(kind, it)| Some((kind, it?)))
        };
        for (kind, outcome) in played() {
            lines.push(code(self.date, kind).title() + ": " + &outcome.brief());
        }
        let outcomes = || played().map(|(_, outcome)| outcome);
        lines.push(outcomes().map(Outcome::symbol).collect::<String>() + &in_time(outcomes()));
        lines.extend(
            self.streak
                .map(|days| format!("Streak: {}", counted(days, "day"))),
        );
        lines.push(format!("huntcade challenge --date {}", self.date));
        lines.join("\n")
    }
}
