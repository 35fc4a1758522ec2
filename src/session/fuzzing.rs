//! The parsers, with no file around them.

use crate::play::playthrough::Playthrough;
use crate::store::records::OldDailyResult;
use crate::store::replays::parse_replay;
use crate::store::save_name::{RUN, RUSH};
use crate::store::{Fault, Log, Record, ledger};
use crate::text::money;

pub fn game(text: &str) -> Result<Playthrough, Fault> {
    parse_replay(text)
}

/// A run or a rush that reads can be summed up.
pub fn run(text: &str) {
    if let Ok((Some((_, log)), _)) = Log::parse(text, RUSH) {
        assert!(log.rush().is_none_or(|rush| rush.score() >= 0));
    }
    if let Ok((Some((_, log)), _)) = Log::parse(text, RUN)
        && let Some(run) = log.run()
    {
        assert!(money(run.outcome().score).starts_with('$'));
    }
}

/// Whatever reads as a ledger can be summed up.
pub fn ledgers(text: &str) {
    let mut records = Records::new(Date::MIN);
    read::<GameResult>(text).for_each(|result| records.add(result));
    Calendar::new(read(text), read(text).map(|OldDailyResult(result)| result)).streak(Date::MAX);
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
    ledger::scan(
        text,
        |_| true,
        |record: T| {
            let again = T::parse(&record.line(), T::FORMAT.version);
            assert_eq!(again.map(|it| it.line()), Some(record.line()));
            records.push(record);
        },
    );
    records.into_iter()
}
