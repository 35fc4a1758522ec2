//! The table of bests for each rank of Expedition, and each kind of rush.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::play::{Outcome, SeriesCode, SeriesKind};
use crate::session::{SeriesResult, Storage};
use crate::sorting::OrderBy;

const BEST: usize = 10;

/// The first tries at one kind of series, summed up.
#[derive(Clone, Debug, Default)]
pub struct Bests {
    pub played: usize,
    pub won: usize,
    /// By share of the most where there is one, then by score, and then by time.
    pub best: Vec<SeriesResult>,
}

#[derive(Default)]
pub struct Tables(Vec<(SeriesKind, Bests)>);

impl Tables {
    pub fn read(storage: &Storage) -> Self {
        Self::of(storage.series_results())
    }

    pub fn of(mut results: Vec<SeriesResult>) -> Self {
        // Ledgers that were joined may hold two first tries at one code.
        let mut seen = HashSet::new();
        results.retain(|it| !it.outcome.practice && seen.insert(it.attempt.code));
        let rank = |it: Outcome| (Reverse((it.share(), it.score)), it.seconds);
        let kind = |it: &SeriesResult| it.attempt.code.kind;
        results.order_by(|result| (kind(result), rank(result.outcome)));
        let table = |results: &[SeriesResult]| Bests {
            played: results.len(),
            won: results.iter().filter(|it| it.outcome.won).count(),
            best: results[..results.len().min(BEST)].into(),
        };
        let alike = results.chunk_by(|a, b| kind(a) == kind(b));
        Self(alike.map(|it| (kind(&it[0]), table(it))).collect())
    }

    /// The tables that are not empty, with Expedition's first.
    pub fn all(&self) -> impl Iterator<Item = (SeriesKind, &Bests)> {
        self.0.iter().map(|(kind, table)| (*kind, table))
    }

    pub fn get(&self, kind: SeriesKind) -> Bests {
        let found = self.0.iter().find(|it| it.0 == kind);
        found.map(|it| it.1.clone()).unwrap_or_default()
    }
}

impl Bests {
    /// From 1, if the series is in the table.
    pub fn place(&self, code: SeriesCode) -> Option<usize> {
        let index = self.best.iter().position(|it| it.attempt.code == code)?;
        Some(index + 1)
    }

    pub fn top_score(&self) -> Option<i64> {
        Some(self.best.first()?.outcome.score).filter(|&score| score > 0)
    }

    /// A row for each: its place, and then the cells that `row` gives.
    pub fn rows(&self, row: fn(&SeriesResult) -> Vec<String>) -> Vec<Vec<String>> {
        let placed = |(place, it): (u32, _)| [vec![place.to_string()], row(it)].concat();
        (1..).zip(&self.best).map(placed).collect()
    }
}
