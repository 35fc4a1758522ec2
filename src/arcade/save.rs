//! One try at a game or a run, in memory and on disk. Every line goes to both, so they never differ.

use std::fmt::Display;
use std::path::PathBuf;

use super::Storage;
use crate::play::code::Attempt;
use crate::progress::results::GameResult;
use crate::store::{Claim, Fault, Record, SaveFile, Saved, StoreError};

pub struct Save<T: Saved> {
    pub attempt: Attempt<T::Code>,
    pub log: T,
    pub storage: Storage,
    path: PathBuf,
    /// With none, play goes on unsaved.
    file: Option<SaveFile>,
}

/// Why a try cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    ByAnotherWindow,
    /// It is finished, or its file is damaged.
    ForGood,
}

impl<T: Saved> Save<T> {
    /// One that is only to be read.
    pub fn without_file(
        storage: &Storage,
        attempt: Attempt<T::Code>,
        log: T,
        path: PathBuf,
    ) -> Self {
        Self {
            attempt,
            log,
            storage: storage.clone(),
            path,
            file: None,
        }
    }

    /// Opens a try as it stands, and locks it against other windows.
    pub fn claim(storage: &Storage, attempt: Attempt<T::Code>) -> Result<Self, Taken> {
        let mut save = Self::without_file(storage, attempt, T::new(attempt.code), PathBuf::new());
        let Some(store) = &storage.store else {
            return Ok(save);
        };
        save.path = store.playing_path::<T>(attempt);
        match storage.check(store.claim(attempt)) {
            Some(Claim::Open(file, log)) => (save.file, save.log) = (Some(file), log),
            Some(Claim::Busy) => return Err(Taken::ByAnotherWindow),
            Some(Claim::Finished) => return Err(Taken::ForGood),
            // A file that cannot be written may still be read.
            None => match store.peek(attempt) {
                Ok(log) => save.log = log.unwrap_or(save.log),
                Err(_) if save.path.exists() => return Err(Taken::ForGood),
                Err(_) => {}
            },
        }
        Ok(save)
    }

    /// The tries at `code` that can be played, from the first. A try's file may be missing, if the
    /// disk was full, so it is the ledger that tells which are finished.
    pub fn tries(storage: &Storage, code: T::Code) -> impl Iterator<Item = Self>
    where
        GameResult<T::Code>: Record,
    {
        let results = storage.read::<GameResult<T::Code>>(&format!(" {code}."));
        let attempts = (1..).map(move |number| Attempt { code, number });
        let unfinished = attempts.filter(move |&it| results.iter().all(|done| done.attempt != it));
        unfinished.filter_map(|attempt| {
            let claimed = Self::claim(storage, attempt);
            if attempt.number == 1 && matches!(claimed, Err(Taken::ByAnotherWindow)) {
                let code = attempt.code;
                storage.notify(format!(
                    "{code} is open in another window, so this is practice."
                ));
            }
            claimed.ok()
        })
    }

    /// What is in `playing/`, latest first, read with no lock. A file that cannot be read is named.
    pub fn in_play(storage: &Storage) -> Vec<(Attempt<T::Code>, T)> {
        let Some(store) = &storage.store else {
            return Vec::new();
        };
        let read = |attempt| Ok(store.peek(attempt)?.map(|log| (attempt, log)));
        let saves = store.playing::<T>().into_iter();
        saves
            .filter_map(|attempt| storage.check(attempt.and_then(read))?)
            .collect()
    }

    /// Adds a line that waits for the next write, so that a board only looked at leaves no file.
    pub fn add(&mut self, line: impl Display) {
        let line = line.to_string();
        let taken = self.log.take_new(&line);
        debug_assert!(taken, "`{line}` is out of place");
        if let Some(file) = &mut self.file {
            file.defer(line);
        }
    }

    /// Adds lines, in one write.
    pub fn write_all(&mut self, lines: &[impl Display]) {
        lines.iter().for_each(|line| self.add(line));
        if let Some(file) = &mut self.file {
            self.storage.check(file.flush());
        }
    }

    /// The last step of counting. Until every ledger has the result the file stays in `playing/`,
    /// where `count_waiting` finds it.
    pub fn close(&mut self, is_recorded: bool) {
        if let Some(file) = self.file.take().filter(|_| is_recorded) {
            self.storage.check(file.archive());
        }
    }

    /// Passes the file on to a copy.
    pub fn hand_over(&mut self) -> Self {
        Self {
            file: self.file.take(),
            ..Self::without_file(
                &self.storage,
                self.attempt,
                self.log.clone(),
                self.path.clone(),
            )
        }
    }

    /// Names this file in a fault found by playing it.
    pub fn blame(&self, fault: Fault) -> StoreError {
        fault.in_file(&self.path)
    }
}
