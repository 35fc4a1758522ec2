//! The table of bests for one rank of Expedition, or one kind of Rush.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Display;

use crate::session::results::GameResult;

const BEST: usize = 10;

/// The first tries, summed up.
#[derive(Clone, Debug, Default)]
pub struct Runs {
    pub played: usize,
    pub home: usize,
    /// By share of the most where there is one, then by purse, and then by time.
    pub best: Vec<BestRun>,
}

#[derive(Clone, Debug)]
pub struct BestRun {
    pub code: String,
    pub date: String,
    pub purse: i64,
    pub most: Option<i64>,
    pub share: Option<i64>,
    pub seconds: u32,
    pub home: bool,
}

impl<C: Display> FromIterator<GameResult<C>> for Runs {
    fn from_iter<I: IntoIterator<Item = GameResult<C>>>(results: I) -> Self {
        // Ledgers that were joined may hold two first tries at one code.
        let mut seen = HashSet::new();
        let counted = results
            .into_iter()
            .filter(|it| !it.outcome.practice && seen.insert(it.attempt.code.to_string()));
        let mut runs: Vec<BestRun> = counted.map(BestRun::of).collect();
        let played = runs.len();
        let home = runs.iter().filter(|run| run.home).count();
        runs.sort_by_key(|run| (Reverse((run.share, run.purse)), run.seconds));
        runs.truncate(BEST);
        Self {
            played,
            home,
            best: runs,
        }
    }
}

impl Runs {
    /// From 1, if the run is in the table.
    pub fn place(&self, code: impl Display) -> Option<usize> {
        let code = code.to_string();
        self.best
            .iter()
            .position(|run| run.code == code)
            .map(|index| index + 1)
    }
}

impl BestRun {
    fn of(
        GameResult {
            date,
            attempt,
            outcome,
        }: GameResult<impl Display>,
    ) -> Self {
        Self {
            code: attempt.code.to_string(),
            date: date.to_string(),
            purse: outcome.score,
            most: outcome.most,
            share: outcome.share(),
            seconds: outcome.seconds.unwrap_or(0),
            home: outcome.won,
        }
    }
}
