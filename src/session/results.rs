//! The ledgers of finished boards and series, from which every record is summed.

use std::collections::HashSet;
use std::fmt::Display;
use std::str::FromStr;

use super::save_name::{SaveCode, SaveName};
use super::storage::Storage;
use crate::files;
use crate::games::{Kind, Mode};
use crate::play::{Attempt, GameResult, Outcome, Serial, SeriesCode, SeriesKind};
use crate::store::{Ledger, Record};
use crate::text::stored_date;

pub const RESULTS: Ledger<GameResult> = Ledger::new("results", 2, 2);
pub const RUNS: Ledger<SeriesResult> = Ledger::new("runs", 2, 1);
const RUSHES: Ledger<SeriesResult> = Ledger::new("rushes", 1, 1);

pub type SeriesResult = GameResult<SeriesCode>;

impl<C: FromStr + Display> Record for GameResult<C> {
    fn parse(line: &str) -> Option<Self> {
        let (date, rest) = line.split_once(' ')?;
        let (attempt, outcome) = rest.split_once(' ')?;
        Some(Self {
            date: stored_date(date)?,
            attempt: Attempt::parse(attempt)?,
            outcome: Outcome::parse(outcome)?,
        })
    }

    fn line(&self) -> String {
        format!("{} {} {}", self.date, self.attempt, self.outcome)
    }
}

impl Storage {
    /// Every finished board, oldest first. Ledgers that were joined may hold one twice; here it is once.
    pub fn results(&self) -> Vec<GameResult> {
        let mut results = self.read_all(&RESULTS);
        let mut seen = HashSet::with_capacity(results.len());
        results.retain(|result| seen.insert(result.attempt));
        results
    }

    /// The finished boards whose codes end in `number`.
    pub fn results_numbered(&self, number: Serial) -> Vec<GameResult> {
        let mut results = self.read(&RESULTS, &format!("-{number}"));
        results.retain(|result| result.attempt.code.number == number);
        results
    }

    /// The finished boards of one game in one mode.
    pub fn results_in(&self, kind: Kind, mode: Mode) -> Vec<GameResult> {
        self.read(&RESULTS, &format!(" {kind}-{mode}-"))
    }

    /// Every finished run, and every finished rush, each oldest first.
    pub fn runs_and_rushes(&self) -> [Vec<SeriesResult>; 2] {
        [self.read_all(&RUNS), self.read_all(&RUSHES)]
    }

    pub fn series_results(&self) -> Vec<SeriesResult> {
        self.runs_and_rushes().concat()
    }

    pub fn finished_series(&self) -> Vec<SaveName> {
        let results = self.series_results().into_iter();
        results.map(|it| it.attempt.map(SaveCode::Series)).collect()
    }

    /// Says whether the result is now on disk. Adding one twice does no harm.
    pub fn add_result(&self, result: GameResult) -> bool {
        self.record_once(&RESULTS, &result, &format!(" {} ", result.attempt))
    }

    pub fn add_series_result(&self, result: SeriesResult) -> bool {
        let ledger = match result.attempt.code.kind {
            SeriesKind::Expedition(_) => &RUNS,
            SeriesKind::Rush(_) => &RUSHES,
        };
        self.record_once(ledger, &result, &format!(" {} ", result.attempt))
    }

    /// Whether any board has been finished since this save was last played.
    pub fn is_overtaken(&self, name: SaveName) -> bool {
        self.folder.as_ref().is_some_and(|folder| {
            let latest_result = files::stamp(&RESULTS.path(folder));
            latest_result.map(|(time, _)| time) > name.place(folder).last_played()
        })
    }
}
