//! The data folder as play sees it. Nothing here fails: trouble with the disk becomes a notice.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use crate::modes::daily::Date;
use crate::store::ledger::Record;
use crate::store::{Store, StoreError};

/// The subject of the notice that nothing can be saved.
const SAVING: &str = "saving";

/// A handle, which each save holds a copy of.
#[derive(Clone)]
pub struct Storage {
    /// A piped game may have none.
    pub store: Option<Store>,
    clock: Rc<dyn Fn() -> Date>,
    memory: Rc<RefCell<Memory>>,
}

#[derive(Default)]
struct Memory {
    notices: Vec<String>,
    /// The subjects that have had their one notice.
    told: HashSet<String>,
    /// Lines that their ledgers could not take, with those ledgers' names. A round goes on by them.
    unsaved: Vec<(&'static str, String)>,
    /// How often this copy of the program has stored something.
    changes: u64,
}

impl Storage {
    pub fn new(store: Option<Store>, clock: impl Fn() -> Date + 'static) -> Self {
        Self {
            store,
            clock: Rc::new(clock),
            memory: Rc::default(),
        }
    }

    pub fn today(&self) -> Date {
        (self.clock)()
    }

    /// The player hears of each thing once.
    pub fn notify(&self, notice: String) {
        self.notify_about(notice.clone(), notice);
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.memory.borrow_mut().notices)
    }

    /// Whether there is a data folder, and nothing has failed to be written to it.
    pub fn is_saving(&self) -> bool {
        self.store.is_some() && !self.memory.borrow().told.contains(SAVING)
    }

    /// Whether a result is still waiting for its ledger.
    pub fn has_unsaved_results(&self) -> bool {
        !self.memory.borrow().unsaved.is_empty()
    }

    pub fn note_change(&self) {
        self.memory.borrow_mut().changes += 1;
    }

    pub fn changes(&self) -> u64 {
        self.memory.borrow().changes
    }

    /// The records whose lines are `wanted`, oldest first.
    pub fn read<T: Record>(&self, wanted: impl Fn(&str) -> bool) -> Vec<T> {
        let mut records = self.read_stored(&wanted);
        for (ledger, line) in &self.memory.borrow().unsaved {
            if *ledger == T::FORMAT.name && wanted(line) {
                records.extend(T::parse(line, T::FORMAT.version));
            }
        }
        records
    }

    /// Adds a record, and says whether it reached the disk.
    pub fn record<T: Record>(&self, record: &T) -> bool {
        self.note_change();
        let appended = self.store.as_ref().map(|store| store.append(record));
        let is_stored = appended.and_then(|result| self.check(result)).is_some();
        let held = (T::FORMAT.name, record.line());
        let unsaved = &mut self.memory.borrow_mut().unsaved;
        unsaved.retain(|other| *other != held);
        unsaved.extend((!is_stored).then_some(held));
        is_stored
    }

    /// As `record`, unless a stored line contains `key`. So counting may be done again.
    pub fn record_once<T: Record>(&self, record: &T, key: &str) -> bool {
        !self.read_stored::<T>(|line| line.contains(key)).is_empty() || self.record(record)
    }

    /// The value, or else a notice of why there is none.
    pub fn check<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        result.inspect_err(|error| self.report(error)).ok()
    }

    pub fn report(&self, error: &StoreError) {
        if error.is_about_contents() {
            let error = error.to_string();
            let error = error.trim_end_matches(['.', '?']);
            self.notify(format!(
                "{error}. The file is left as it is, for you to mend or move away."
            ));
        } else {
            let notice = format!("Huntcade cannot save, but you can play on. {error}");
            self.notify_about(SAVING.into(), notice);
        }
    }

    fn notify_about(&self, subject: String, notice: String) {
        let mut memory = self.memory.borrow_mut();
        if memory.told.insert(subject) {
            memory.notices.push(notice);
        }
    }

    fn read_stored<T: Record>(&self, wanted: impl Fn(&str) -> bool) -> Vec<T> {
        let Some(store) = &self.store else {
            return Vec::new();
        };
        let reading = store.read(wanted);
        reading.problem.inspect(|error| self.report(error));
        reading.records
    }
}
