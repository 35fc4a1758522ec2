//! The daily round and the challenge: which day and which board come next, and the one streak.

use super::save::Save;
use super::{Arcade, Destination, Storage, boards, history};
use crate::error::Error;
use crate::progress::daily::{
    self, Calendar, ChallengeResult, DailyResult, Date, GAMES, Round, RoundName, Series,
};
use crate::progress::results::GameResult;
use crate::progress::standing::{Purpose, Standing};
use crate::store::GameLog;

/// How a round stands.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub name: RoundName,
    pub round: Round,
    /// A round that had closed is practice, and has none.
    pub streak: Option<usize>,
}

pub fn calendar(storage: &Storage) -> Calendar {
    calendar_of(storage, "")
}

/// The earliest open round of any of `series` that was begun and not finished, or else today's of the first.
pub fn on_offer(storage: &Storage, series: &[Series]) -> RoundSummary {
    let (begun, calendar) = (Save::<GameLog>::in_play(storage), calendar(storage));
    let is_unfinished = |&name: &RoundName| match calendar.round(name).finished() {
        0 => begun.iter().any(|(_, log)| name.has(log.code)),
        boards => boards < GAMES.len(),
    };
    let mut open = daily::open_days(storage.today())
        .flat_map(|date| series.iter().map(move |series| series.on(date)));
    let name = open
        .find(is_unfinished)
        .unwrap_or(series[0].on(storage.today()));
    RoundSummary {
        name,
        round: calendar.round(name),
        streak: Some(calendar.streak(name.date)),
    }
}

pub fn summary(storage: &Storage, name: RoundName) -> RoundSummary {
    RoundSummary {
        name,
        round: round(storage, name),
        streak: is_open(storage, name).then(|| calendar(storage).streak(name.date)),
    }
}

/// The round of `date`, or the one on offer. One that has closed can be played again and again.
pub fn open(arcade: &Arcade, series: Series, date: Option<Date>) -> Result<Destination, Error> {
    let storage = &arcade.storage;
    let (today, on_offer) = (storage.today(), on_offer(storage, &[series]).name.date);
    let name @ RoundName { date, .. } = series.on(date.unwrap_or(on_offer));
    if date > today && date != on_offer {
        return Err(Error::Argument(format!(
            "{date} is still to come: choose today, {today}, or an earlier day"
        )));
    }
    match round(storage, name).next() {
        None if !is_open(storage, name) => next_board(arcade, name, Round::default()),
        _ => go_on(arcade, name),
    }
}

pub(super) fn go_on(arcade: &Arcade, name: RoundName) -> Result<Destination, Error> {
    next_board(arcade, name, round(&arcade.storage, name))
}

/// The first result of each game stands.
pub(super) fn take_in(
    storage: &Storage,
    RoundName { date, series }: RoundName,
    result: GameResult,
) -> bool {
    let kind = result.attempt.code.setup.kind();
    let (result, key) = (
        DailyResult {
            date,
            kind,
            outcome: result.outcome,
        },
        format!("{date} {kind} "),
    );
    match series {
        Series::Daily => storage.record_once(&result, &key),
        Series::Challenge => storage.record_once(&ChallengeResult(result), &key),
    }
}

/// A board goes on with its round however it was opened, unless the round has that game already.
pub(super) fn round_to_go_on_with(save: &Save<GameLog>, standing: Standing) -> Option<RoundName> {
    let kind = save.log.code.setup.kind();
    let lacks_it = |&name: &RoundName| round(&save.storage, name).outcome(kind).is_none();
    save.log
        .past_round()
        .or_else(|| standing.round.filter(lacks_it))
}

fn next_board(arcade: &Arcade, name: RoundName, round: Round) -> Result<Destination, Error> {
    let Some(kind) = round.next() else {
        return Ok(Destination::RoundOver(summary(&arcade.storage, name)));
    };
    let purpose = if is_open(&arcade.storage, name) {
        Purpose::Play
    } else {
        Purpose::PastRound(name.date)
    };
    let mut session = boards::open_for(arcade, name.code(kind), purpose)?;
    session.round = Some(name);
    Ok(session.into())
}

/// For a round that has closed, this is the latest time through it.
fn round(storage: &Storage, name: RoundName) -> Round {
    if is_open(storage, name) {
        return calendar_of(storage, &name.date.to_string()).round(name);
    }
    let codes = GAMES.map(|kind| name.code(kind));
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

/// From the lines of both ledgers that contain `part`.
fn calendar_of(storage: &Storage, part: &str) -> Calendar {
    let challenges = storage
        .read(part)
        .into_iter()
        .map(|ChallengeResult(result)| (Series::Challenge, result));
    challenges
        .chain(
            storage
                .read(part)
                .into_iter()
                .map(|result| (Series::Daily, result)),
        )
        .collect()
}

fn is_open(storage: &Storage, name: RoundName) -> bool {
    daily::open_days(storage.today()).any(|open| open == name.date)
}
