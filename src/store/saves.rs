//! One file for each game: in `playing/` while it is open, and in `finished/` once it is counted.
//!
//! Whoever plays a game holds a lock, so two copies never mix their moves. The lock is on a file beside
//! the save, since on Windows a lock shuts readers out too.

use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use crate::files::read_limited;
use crate::play::code::Attempt;
use crate::session::save_name::FOLDERS;
use crate::session::{Line, Log, SaveCode, SaveName};
use crate::store::{
    Contents, Fault, Store, StoreError, at, is_absent, make_parent, open_to_append, replace,
};

const LIMIT_MB: u64 = 10;

/// What came of asking for a game's file.
pub enum Claim {
    /// The file is now locked. For a new game the log is empty.
    Open(SaveFile, Box<Log>),
    /// Another copy has it open.
    Busy,
    Finished,
}

/// A game's file, open and locked.
pub struct SaveFile {
    path: PathBuf,
    finished_path: PathBuf,
    file: File,
    _lock: File,
    /// What must be written ahead of the next line.
    lead: String,
    /// After one failure nothing more is written, so that the file never has a gap.
    failed: bool,
}

impl SaveFile {
    /// Adds lines in one write. There is no sync: they outlive the process, and cost no time.
    pub fn write(&mut self, lines: &[Line]) -> Result<(), StoreError> {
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

impl Drop for SaveFile {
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

impl Store {
    /// Opens and locks a game's file, and makes it if it is not there.
    pub fn claim(&self, name: SaveName) -> Result<Claim, StoreError> {
        let [path, finished_path] =
            ["playing", "finished"].map(|folder| self.path_of(folder, name));
        if finished_path.exists() {
            return Ok(Claim::Finished);
        }
        let Some(lock) = lock(&path).map_err(at(&path))? else {
            return Ok(Claim::Busy);
        };
        let file = open_to_append(&path).map_err(at(&path))?;
        let contents = Contents::read(&file, LIMIT_MB).map_err(at(&path))?;
        let mut save = SaveFile {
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
        let (log, lead) =
            parse_own(&contents.text, name.code).map_err(|fault| fault.in_file(&path))?;
        if !contents.is_utf8 {
            drop(save);
            replace(&path, &contents.text).map_err(at(&path))?;
            return self.claim(name);
        }
        save.lead = lead;
        Ok(Claim::Open(save, log.into()))
    }

    /// Reads a save with no lock. One that has ended stays in `playing/` while a ledger cannot take it.
    pub fn peek(&self, name: SaveName) -> Result<Option<Log>, StoreError> {
        let path = self.find(name);
        let text = match read_text(&path) {
            Err(error) if is_absent(&error) => return Ok(None),
            text => text.map_err(at(&path))?,
        };
        let (log, _) = parse_own(&text, name.code).map_err(|fault| fault.in_file(&path))?;
        Ok(Some(log))
    }

    /// Where a save is now. If it is in both folders, the finished one holds.
    pub fn find(&self, name: SaveName) -> PathBuf {
        Some(self.path_of("finished", name))
            .filter(|path| path.exists())
            .unwrap_or_else(|| self.path_of("playing", name))
    }

    /// The names in `playing/`. A file that is named for a code which cannot be read gives an error.
    pub fn playing(&self) -> Vec<Result<SaveName, StoreError>> {
        let mut names = Vec::new();
        for folder in self.playing_folders() {
            match fs::read_dir(&folder) {
                Ok(files) => names.extend(files.flatten().filter_map(|file| name_of(&file.path()))),
                Err(error) if is_absent(&error) => {}
                Err(error) => names.push(Err(at(&folder)(error))),
            }
        }
        names
    }

    pub fn playing_folders(&self) -> impl Iterator<Item = PathBuf> {
        FOLDERS
            .iter()
            .map(|folder| self.root.join(folder).join("playing"))
    }

    /// When a save was last written to, unless it has been finished.
    pub fn last_played(&self, name: SaveName) -> Option<SystemTime> {
        let file = fs::metadata(self.path_of("playing", name)).ok()?;
        file.modified()
            .ok()
            .filter(|_| !self.path_of("finished", name).exists())
    }

    pub fn path_of(&self, folder: &str, name: SaveName) -> PathBuf {
        self.root
            .join(name.code.folder())
            .join(folder)
            .join(format!("{name}.txt"))
    }
}

fn name_of(path: &Path) -> Option<Result<SaveName, StoreError>> {
    let (code, number) = path
        .file_name()?
        .to_str()?
        .strip_suffix(".txt")?
        .split_once('.')?;
    let number = number.parse().ok()?;
    Some(
        code.parse()
            .map(|code| Attempt { code, number })
            .map_err(|error| Fault::new(2, error).in_file(path)),
    )
}

pub fn read_text(path: &Path) -> io::Result<String> {
    read_limited(path, LIMIT_MB)
}

/// Reads the file that is named for `code`, and gives what must be written before another line.
fn parse_own(text: &str, code: SaveCode) -> Result<(Log, String), Fault> {
    match Log::parse(text, code.format())? {
        (None, lead) => Ok((Log::new(code), format!("{lead}code {code}\n"))),
        (Some((read, log)), lead) if read == code => Ok((log, lead)),
        (Some(_), _) => Err(Fault::new(2, "the code is not the file's name")),
    }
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
pub fn is_held_elsewhere(locking: Result<(), TryLockError>) -> bool {
    matches!(locking, Err(TryLockError::WouldBlock))
}
