//! The three ledgers: finished games, daily boards, and the mode last used.
//!
//! Daily boards have a ledger of their own so that the menu never reads the long one.

use std::collections::HashSet;

use super::ledger::{Ledger, Reading};
use super::{GameId, Store, StoreError};
use crate::games::Mode;
use crate::play::outcome::Outcome;
use crate::progress::daily::{DailyResult, Date};

/// About two years of rounds.
const LATEST_DAILY_BYTES: i64 = 90_000;

/// A game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub date: Date,
    pub id: GameId,
    pub outcome: Outcome,
}

impl Store {
    /// Oldest first. A crash can leave a game entered twice, and here it is counted once.
    pub fn results(&self) -> Reading<Finished> {
        let (mut results, problem) = self.ledger("results").read(|line| {
            let (date, id, outcome) = dated(line)?;
            Some(Finished {
                date,
                id: GameId::parse(id)?,
                outcome,
            })
        });
        let mut seen = HashSet::with_capacity(results.len());
        results.retain(|result| seen.insert(result.id));
        (results, problem)
    }

    pub fn daily_results(&self) -> Reading<DailyResult> {
        self.ledger("daily").read(daily_result)
    }

    /// The latest results alone, if there are many more.
    pub fn latest_daily_results(&self) -> Option<Vec<DailyResult>> {
        self.ledger("daily")
            .read_end(LATEST_DAILY_BYTES, daily_result)
    }

    /// Oldest first.
    pub fn modes_used(&self) -> Reading<Mode> {
        self.ledger("modes").read(|line| line.parse().ok())
    }

    pub fn add_mode_used(&self, mode: Mode) -> Result<(), StoreError> {
        self.ledger("modes").append(mode.into())
    }

    /// Enters a result in both ledgers, even if one of them refuses it.
    pub fn count(&self, result: Finished, daily: Option<DailyResult>) -> Result<(), StoreError> {
        let daily = daily.map_or(Ok(()), |daily| self.add_daily_result(daily));
        self.add_result(result).and(daily)
    }

    /// As `count`, for a game that either ledger may hold already.
    pub fn recount(&self, result: Finished, daily: Option<DailyResult>) -> Result<(), StoreError> {
        let daily = daily.filter(|daily| !self.daily_results().0.contains(daily));
        if self.results().0.iter().any(|known| known.id == result.id) {
            return daily.map_or(Ok(()), |daily| self.add_daily_result(daily));
        }
        self.count(result, daily)
    }

    pub(super) fn add_result(&self, result: Finished) -> Result<(), StoreError> {
        self.ledger("results")
            .append(&format!("{} {} {}", result.date, result.id, result.outcome))
    }

    fn add_daily_result(&self, result: DailyResult) -> Result<(), StoreError> {
        self.ledger("daily").append(&format!(
            "{} {} {}",
            result.date, result.kind, result.outcome
        ))
    }

    fn ledger(&self, format: &'static str) -> Ledger {
        Ledger {
            path: self.root.join(format!("{format}.txt")),
            format,
        }
    }
}

fn daily_result(line: &str) -> Option<DailyResult> {
    let (date, kind, outcome) = dated(line)?;
    Some(DailyResult {
        date,
        kind: kind.parse().ok()?,
        outcome,
    })
}

/// Splits `DATE NAME OUTCOME`.
fn dated(line: &str) -> Option<(Date, &str, Outcome)> {
    let (date, rest) = line.split_once(' ')?;
    let (name, outcome) = rest.split_once(' ')?;
    Some((date.parse().ok()?, name, Outcome::parse(outcome)?))
}
