//! One file for each game: in `playing/` while it is open, and in `finished/` once it is counted.
//!
//! Whoever plays a game holds a lock, so two copies never mix their moves. The lock is on a file beside
//! the save, since on Windows a lock shuts readers out too.

use std::fmt::Display;
use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::folder::{Contents, at, make_parent, open_to_append};
use crate::files::{self, Fault, read_limited, replace};
use crate::store::StoreError;

const LIMIT_MB: u64 = 10;

/// What came of asking for a game's file.
pub enum Claim<T> {
    /// The file is now locked, and this is what it says.
    Open(LockedFile, T),
    /// Another copy has it open.
    Busy,
    Finished,
}

/// A game's file, open and locked.
pub struct LockedFile {
    path: PathBuf,
    finished_path: PathBuf,
    file: File,
    _lock: File,
    /// What must be written ahead of the next line.
    lead: String,
    /// After one failure nothing more is written, so that the file never has a gap.
    failed: bool,
}

impl LockedFile {
    /// Adds lines in one write. There is no sync: they outlive the process, and cost no time.
    pub fn write(&mut self, lines: &[impl Display]) -> Result<(), StoreError> {
        let mut text = std::mem::take(&mut self.lead);
        text.extend(lines.iter().map(|line| format!("{line}\n")));
        if self.failed {
            return Ok(());
        }
        let written = self.file.write_all(text.as_bytes());
        self.failed = written.is_err();
        written.map_err(at(&self.path))
    }

    /// The last step of counting a game, so that after a crash at any earlier one the next look at
    /// `playing/` finds it and counts it again.
    pub fn archive(self) -> Result<(), StoreError> {
        let to = &self.finished_path;
        make_parent(to)
            .and_then(|()| fs::rename(&self.path, to))
            .map_err(at(to))
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        // A full disk leaves an empty file. If that cannot be removed, it reads as a new game.
        if fs::metadata(&self.path).is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
        if !self.path.exists() {
            let _ = fs::remove_file(lock_path(&self.path));
        }
    }
}

/// Where a save is kept: the folder that has its `playing/` and `finished/`, and its file's name.
pub struct Place {
    pub folder: PathBuf,
    pub name: String,
}

impl Place {
    /// Opens and locks the file, and makes it if it is not there. `parse` gives what the file says, and
    /// what must be written before another line.
    pub fn claim<T>(
        &self,
        parse: &impl Fn(&str) -> Result<(T, String), Fault>,
    ) -> Result<Claim<T>, StoreError> {
        let [path, finished_path] = ["playing", "finished"].map(|folder| self.path_in(folder));
        if finished_path.exists() {
            return Ok(Claim::Finished);
        }
        let Some(lock) = lock(&path).map_err(at(&path))? else {
            return Ok(Claim::Busy);
        };
        let file = open_to_append(&path).map_err(at(&path))?;
        let contents = Contents::read(&file, LIMIT_MB).map_err(at(&path))?;
        let mut save = LockedFile {
            path: path.clone(),
            finished_path,
            file,
            _lock: lock,
            lead: String::new(),
            failed: false,
        };
        // Another copy may have finished the game between the first look and the lock.
        if save.finished_path.exists() {
            return Ok(Claim::Finished);
        }
        let (read, lead) = parse(&contents.text).map_err(|fault| fault.in_file(&path))?;
        if !contents.is_utf8 {
            drop(save);
            replace(&path, &contents.text).map_err(at(&path))?;
            return self.claim(parse);
        }
        save.lead = lead;
        Ok(Claim::Open(save, read))
    }

    /// Where the file is now. If it is in both folders, the finished one holds. One that has ended stays
    /// in `playing/` while a ledger cannot take it.
    pub fn path(&self) -> PathBuf {
        let finished = Some(self.path_in("finished")).filter(|path| path.exists());
        finished.unwrap_or_else(|| self.path_in("playing"))
    }

    /// When it was last written to, unless it has been finished.
    pub fn last_played(&self) -> Option<SystemTime> {
        let (time, _) = files::stamp(&self.path_in("playing"))?;
        (!self.path_in("finished").exists()).then_some(time)
    }

    /// Writes a copy to send on, and says where. It gives `None` if another text has its name.
    pub fn write_replay(&self, text: &str) -> Option<Result<PathBuf, StoreError>> {
        let path = self.path_in("replays");
        let is_free = !path.is_file() || read_save(&path).is_ok_and(|old| old == text);
        let written = is_free.then(|| replace(&path, text).map_err(at(&path)))?;
        Some(written.map(|()| path))
    }

    fn path_in(&self, folder: &str) -> PathBuf {
        self.folder.join(folder).join(format!("{}.txt", self.name))
    }
}

pub fn read_save(path: &Path) -> Result<String, StoreError> {
    read_limited(path, LIMIT_MB).map_err(at(path))
}

fn lock_path(save: &Path) -> PathBuf {
    save.with_extension("lock")
}

/// `None` if another copy holds the lock, or did until it took the file away.
fn lock(save: &Path) -> io::Result<Option<File>> {
    let path = lock_path(save);
    let file = open_to_append(&path)?;
    Ok((!is_held_elsewhere(file.try_lock()) && path.exists()).then_some(file))
}

/// Some file systems have no locks. A game is better saved without one than not at all.
fn is_held_elsewhere(locking: Result<(), TryLockError>) -> bool {
    matches!(locking, Err(TryLockError::WouldBlock))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_with_no_locks_is_not_taken_for_another_copy() {
        let unsupported = TryLockError::Error(io::ErrorKind::Unsupported.into());
        assert!(!is_held_elsewhere(Err(unsupported)));
        assert!(is_held_elsewhere(Err(TryLockError::WouldBlock)));
    }
}
