//! The ledgers as this run of the program knows them: what is stored, and what could not be.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Arcade;
use crate::games::{Mode, Setup};
use crate::store::{Record, RulesSeen};

impl Arcade {
    /// The mode of the last game begun from the menu.
    pub fn last_mode(&mut self) -> Mode {
        self.read("").pop().unwrap_or_default()
    }

    pub fn remember_mode(&mut self, mode: Mode) {
        if self.last_mode() != mode {
            self.record(&mode);
        }
    }

    /// Whether the player has yet to be shown these rules. After this call they have been.
    pub fn introduce_rules(&mut self, setup: Setup) -> bool {
        let rules = RulesSeen::of(setup);
        let is_news = !self.read("").contains(&rules);
        if is_news {
            self.record(&rules);
        }
        is_news
    }

    /// The records whose lines contain `part`, oldest first.
    pub(super) fn read<T: Record>(&mut self, part: &str) -> Vec<T> {
        let mut records = self.read_stored(part);
        let unsaved = self.unsaved::<T>().filter(|line| line.contains(part));
        records.extend(unsaved.filter_map(|line| T::parse(line, T::FORMAT.version)));
        records
    }

    /// `sum` of all the records, without reading them if they have not changed.
    pub(super) fn summary<T: Record, S>(&mut self, sum: impl FnOnce(Vec<T>) -> S) -> S
    where
        S: Serialize + DeserializeOwned,
    {
        match &self.store {
            Some(store) if self.unsaved::<T>().next().is_none() => {
                let (summary, problem) = store.summary(sum);
                problem.inspect(|error| self.notices.report_error(error));
                summary
            }
            _ => sum(self.read("")),
        }
    }

    /// Adds a record, and says whether it reached the disk. If not, it is held in memory.
    pub(super) fn record<T: Record>(&mut self, record: &T) -> bool {
        let appended = self.store.as_ref().map(|store| store.append(record));
        let is_stored = appended
            .and_then(|result| self.notices.check(result))
            .is_some();
        let held = (T::FORMAT.name, record.line());
        self.unsaved_records.retain(|other| *other != held);
        if !is_stored {
            self.unsaved_records.push(held);
        }
        is_stored
    }

    /// As `record`, unless a stored line contains `key`.
    pub(super) fn record_once<T: Record>(&mut self, record: &T, key: &str) -> bool {
        !self.read_stored::<T>(key).is_empty() || self.record(record)
    }

    fn read_stored<T: Record>(&mut self, part: &str) -> Vec<T> {
        let Some(store) = &self.store else {
            return Vec::new();
        };
        let reading = store.read(part);
        reading
            .problem
            .inspect(|error| self.notices.report_error(error));
        reading.records
    }

    fn unsaved<T: Record>(&self) -> impl Iterator<Item = &str> {
        let of_ledger = self
            .unsaved_records
            .iter()
            .filter(|(name, _)| *name == T::FORMAT.name);
        of_ledger.map(|(_, line)| line.as_str())
    }
}
