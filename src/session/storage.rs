//! The data folder as play sees it. Nothing here fails: trouble with the disk becomes a notice.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::log::{Purpose, Start};
use super::log_line::Line;
use super::save_name::FOLDERS;
use crate::files;
use crate::play::{GameResult, Playthrough};
use crate::store::{DataFolder, Ledger, Record, StoreError};
use crate::text::Date;

/// The subject of the notice that nothing can be saved.
const SAVING: &str = "saving";

/// All that a save needs from the ways to play, whose rules are in `modes/`.
#[derive(Clone, Copy)]
pub struct ModeHooks {
    pub start: Start,
    /// The lines that say what a board is played for, when it is first shown for this purpose.
    pub adopt: fn(&Storage, &Playthrough, Purpose) -> Vec<Line>,
    /// Gives a finished board to each mode that it counts for, and says whether all could store it.
    pub count: fn(&Storage, &Playthrough, Purpose, GameResult) -> bool,
}

/// It differs whenever the data or the day does. Taking one reads no file.
#[derive(PartialEq, Eq)]
pub struct Stamp(Date, u64, Vec<Option<files::Stamp>>);

/// A handle, which each save holds a copy of.
#[derive(Clone)]
pub struct Storage {
    /// A piped game may have none.
    pub folder: Option<DataFolder>,
    pub modes: ModeHooks,
    clock: Rc<dyn Fn() -> Date>,
    memory: Rc<RefCell<Memory>>,
}

#[derive(Default)]
struct Memory {
    notices: Vec<String>,
    /// The subjects that have had their one notice.
    told: HashSet<String>,
    /// Lines that their ledgers could not take, with those ledgers' names. They are still read back,
    /// so that a daily challenge can go on with a full disk.
    unsaved: Vec<(&'static str, String)>,
    /// How often this copy of the program has stored something.
    changes: u64,
}

impl Storage {
    pub fn new(
        folder: Option<DataFolder>,
        modes: ModeHooks,
        clock: impl Fn() -> Date + 'static,
    ) -> Self {
        Self {
            folder,
            modes,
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
        self.folder.is_some() && !self.memory.borrow().told.contains(SAVING)
    }

    /// Whether a result is still waiting for its ledger.
    pub fn has_unsaved_results(&self) -> bool {
        !self.memory.borrow().unsaved.is_empty()
    }

    pub fn note_change(&self) {
        self.memory.borrow_mut().changes += 1;
    }

    /// With `is_alone`, it does not look for what other copies of the program have stored.
    pub fn stamp(&self, is_alone: bool) -> Stamp {
        let mut paths = Vec::new();
        if let Some(folder) = self.folder.as_ref().filter(|_| !is_alone) {
            paths = folder.files_in("".as_ref()).unwrap_or_default();
            paths.extend(FOLDERS.map(|name| folder.root.join(name).join("playing")));
        }
        let stamps = paths.iter().map(|path| files::stamp(path)).collect();
        Stamp(self.today(), self.memory.borrow().changes, stamps)
    }

    /// The records whose lines hold `key`, oldest first.
    pub fn read<T: Record>(&self, ledger: &Ledger<T>, key: &str) -> Vec<T> {
        let mut records = self.read_stored(ledger, key);
        for (name, line) in &self.memory.borrow().unsaved {
            if *name == ledger.format.name && line.contains(key) {
                records.extend(T::parse(line));
            }
        }
        records
    }

    pub fn read_all<T: Record>(&self, ledger: &Ledger<T>) -> Vec<T> {
        self.read(ledger, "")
    }

    /// Adds a record, and says whether it reached the disk.
    pub fn record<T: Record>(&self, ledger: &Ledger<T>, record: &T) -> bool {
        self.note_change();
        let appended = self.folder.as_ref().map(|it| ledger.append(it, record));
        let is_stored = appended.and_then(|result| self.check(result)).is_some();
        let held = (ledger.format.name, record.line());
        let unsaved = &mut self.memory.borrow_mut().unsaved;
        unsaved.retain(|other| *other != held);
        unsaved.extend((!is_stored).then_some(held));
        is_stored
    }

    /// As `record`, unless a stored line contains `key`. So counting may be done again.
    pub fn record_once<T: Record>(&self, ledger: &Ledger<T>, record: &T, key: &str) -> bool {
        let stored = self.read_stored(ledger, key);
        !stored.is_empty() || self.record(ledger, record)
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

    fn read_stored<T: Record>(&self, ledger: &Ledger<T>, key: &str) -> Vec<T> {
        let read = self.folder.as_ref().map(|it| ledger.read(it, key));
        let (records, problem) = read.unwrap_or_default();
        problem.inspect(|error| self.report(error));
        records
    }
}
