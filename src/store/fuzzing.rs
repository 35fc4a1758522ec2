//! The parsers, with no file around them.

use super::replays::parse_replay;
use super::{Fault, Record, RunLog, ledger, saves};
use crate::play::playthrough::Playthrough;
use crate::progress::daily::{Calendar, ChallengeResult, DailyResult, Date, Series};
use crate::progress::quest::Quest;
use crate::progress::records::Records;
use crate::progress::results::{GameResult, QuestResult, RunResult};
use crate::progress::runs::Runs;
use crate::text::money;

pub fn game(text: &str) -> Result<Playthrough, Fault> {
    parse_replay(text)
}

/// A run that reads can be summed up.
pub fn run(text: &str) {
    if let Ok((Some(log), _)) = saves::parse::<RunLog>(text) {
        assert!(money(log.run.outcome().score).starts_with('$'));
    }
}

/// Whatever reads as a ledger can be summed up.
pub fn ledgers(text: &str) {
    let mut records = Records::new(Date::MIN);
    read::<GameResult>(text).for_each(|result| records.add(result));
    let challenges = read(text).map(|ChallengeResult(result)| (Series::Challenge, result));
    read::<DailyResult>(text)
        .map(|result| (Series::Daily, result))
        .chain(challenges)
        .collect::<Calendar>()
        .streak(Date::MAX);
    read::<QuestResult>(text).collect::<Quest>().next();
    read::<RunResult>(text)
        .collect::<Runs>()
        .best
        .iter()
        .for_each(|run| drop(money(run.purse)));
}

/// Each record is written as a line that reads the same.
fn read<T: Record>(text: &str) -> impl Iterator<Item = T> {
    let mut records = Vec::new();
    ledger::scan(text, "", |record: T| {
        let again = T::parse(&record.line(), T::FORMAT.version);
        assert_eq!(again.map(|it| it.line()), Some(record.line()));
        records.push(record);
    });
    records.into_iter()
}
