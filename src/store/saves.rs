//! One file for each game: in `playing/` while it is open, and in `finished/` once it is counted.
//!
//! Whoever plays a game holds a lock on its file, so two copies never mix their moves.

use std::cmp::Reverse;
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::game_log::split_verb;
use super::lines::{Format, Misread, TextLine};
use super::{
    Contents, Fault, Store, StoreError, at, is_absent, make_parent, open_to_append, replace,
};
use crate::play::code::{Attempt, CodeError};
use crate::text::read_limited;

const LIMIT_MB: u64 = 10;
/// Windows' error for reading a file that another program has locked.
const LOCK_VIOLATION: i32 = 33;

/// The paths of this process's open saves, for `remove_empty_saves`.
static OPEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// What a save holds: a code, and then a line for each thing that happened.
pub trait Saved: Clone {
    type Code: Copy + PartialEq + Display + FromStr<Err = CodeError>;
    const FORMAT: Format;
    /// Where its `playing/` and `finished/` are, within the data folder.
    const FOLDER: &str;

    fn new(code: Self::Code) -> Self;

    fn code(&self) -> Self::Code;

    fn take(&mut self, line: TextLine) -> Result<(), Misread>;

    /// Takes a line that is about to be written, and says whether it fits.
    fn take_new(&mut self, text: &str) -> bool {
        let line = TextLine {
            number: 0,
            text,
            version: Self::FORMAT.version,
        };
        self.take(line).is_ok()
    }
}

/// What came of asking for a game's file.
pub enum Claim<T> {
    /// With what it holds so far, which for a new game is the code alone.
    Open(SaveFile, T),
    /// Another copy has it open.
    Busy,
    Finished,
}

/// A game's file, open and locked.
pub struct SaveFile {
    path: PathBuf,
    finished_path: PathBuf,
    file: File,
    /// What must be written ahead of the next line.
    lead: String,
    /// After one failure nothing more is written, so that the file never has a gap.
    failed: bool,
}

impl SaveFile {
    /// Holds a line back until `flush`.
    pub fn defer(&mut self, line: impl Display) {
        self.lead += &format!("{line}\n");
    }

    /// Writes the lines held back, at once and with no sync: they outlive the process, and are never felt.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        let text = std::mem::take(&mut self.lead);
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
        open_saves().retain(|path| *path != self.path);
        remove_if_empty(&self.path);
    }
}

/// Tidies up for a process that is about to die by a signal, with nothing dropped.
#[cfg(unix)]
pub fn remove_empty_saves() {
    open_saves().iter().for_each(|path| remove_if_empty(path));
}

fn open_saves() -> MutexGuard<'static, Vec<PathBuf>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_if_empty(path: &Path) {
    if fs::metadata(path).is_ok_and(|file| file.len() == 0) {
        // If it stays, it reads as a new game next time.
        let _ = fs::remove_file(path);
    }
}

impl Store {
    /// Opens and locks a game's file, making it if need be.
    pub fn claim<T: Saved>(&self, attempt: Attempt<T::Code>) -> Result<Claim<T>, StoreError> {
        let path = self.playing_path::<T>(attempt);
        let finished_path = self.path_of::<T>("finished", attempt);
        if finished_path.exists() {
            return Ok(Claim::Finished);
        }
        let Some((file, contents)) = lock_and_read(&path).map_err(at(&path))? else {
            return Ok(Claim::Busy);
        };
        open_saves().push(path.clone());
        let mut save = SaveFile {
            path,
            finished_path,
            file,
            lead: String::new(),
            failed: false,
        };
        // Another copy may have finished the game between the first look and the lock.
        if save.finished_path.exists() {
            return Ok(Claim::Finished);
        }
        let (saved, lead) = parse_own::<T>(&contents.text, attempt.code)
            .map_err(|fault| fault.in_file(&save.path))?;
        if !contents.is_utf8 {
            drop(save);
            let path = self.playing_path::<T>(attempt);
            replace(&path, &contents.text).map_err(at(&path))?;
            return self.claim(attempt);
        }
        save.lead = lead;
        Ok(Claim::Open(save, saved))
    }

    /// Reads a game in `playing/` with no lock. `None` if it is not there to be read.
    pub fn peek<T: Saved>(&self, attempt: Attempt<T::Code>) -> Result<Option<T>, StoreError> {
        self.read_save(&self.playing_path::<T>(attempt), attempt.code)
    }

    /// Reads a game that has ended. It stays in `playing/` for as long as a ledger cannot take it.
    pub fn finished<T: Saved>(
        &self,
        attempt: Attempt<T::Code>,
    ) -> Result<Option<(T, PathBuf)>, StoreError> {
        for folder in ["finished", "playing"] {
            let path = self.path_of::<T>(folder, attempt);
            if let Some(saved) = self.read_save(&path, attempt.code)? {
                return Ok(Some((saved, path)));
            }
        }
        Ok(None)
    }

    /// The games in `playing/`, latest first, but for any that is in `finished/` too. A file that
    /// is named for a code which cannot be read is an error in its place.
    pub fn playing<T: Saved>(&self) -> Vec<Result<Attempt<T::Code>, StoreError>> {
        let folder = self.root.join(T::FOLDER).join("playing");
        let files = match fs::read_dir(&folder) {
            Ok(files) => files,
            Err(error) if is_absent(&error) => return Vec::new(),
            Err(error) => return vec![Err(at(&folder)(error))],
        };
        let dated = files.flatten().filter_map(|file| {
            let name = file.file_name();
            let (code, number) = name.to_str()?.strip_suffix(".txt")?.split_once('.')?;
            let number = number.parse().ok()?;
            let attempt = match code.parse() {
                Ok(code) => Ok(Attempt { code, number }),
                Err(error) => Err(Fault::new(2, error).in_file(&file.path())),
            };
            if attempt
                .as_ref()
                .is_ok_and(|&attempt| self.path_of::<T>("finished", attempt).exists())
            {
                return None;
            }
            Some((
                Reverse((file.metadata().ok()?.modified().ok()?, number)),
                attempt,
            ))
        });
        let mut games: Vec<_> = dated.collect();
        games.sort_by_key(|&(changed, _)| changed);
        games.into_iter().map(|(_, attempt)| attempt).collect()
    }

    /// When a game in `playing/` was last written to.
    pub fn changed<T: Saved>(&self, attempt: Attempt<T::Code>) -> Option<SystemTime> {
        fs::metadata(self.playing_path::<T>(attempt))
            .ok()?
            .modified()
            .ok()
    }

    pub fn playing_path<T: Saved>(&self, attempt: Attempt<T::Code>) -> PathBuf {
        self.path_of::<T>("playing", attempt)
    }

    pub(super) fn path_of<T: Saved>(&self, folder: &str, attempt: Attempt<T::Code>) -> PathBuf {
        self.root
            .join(T::FOLDER)
            .join(folder)
            .join(format!("{attempt}.txt"))
    }

    fn read_save<T: Saved>(&self, path: &Path, code: T::Code) -> Result<Option<T>, StoreError> {
        let is_locked =
            |error: &io::Error| cfg!(windows) && error.raw_os_error() == Some(LOCK_VIOLATION);
        let text = match read_text(path) {
            Err(error) if is_absent(&error) || is_locked(&error) => return Ok(None),
            text => text.map_err(at(path))?,
        };
        let (saved, _) = parse_own(&text, code).map_err(|fault| fault.in_file(path))?;
        Ok(Some(saved))
    }
}

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    read_limited(path, LIMIT_MB)
}

/// What a text holds, if it gets as far as a code, and what must be written before another line.
pub(super) fn parse<T: Saved>(text: &str) -> Result<(Option<T>, String), Fault> {
    let mut saved: Option<T> = None;
    let scan = T::FORMAT.scan(text, |line| {
        if let Some(saved) = &mut saved {
            return saved.take(line);
        }
        let (verb, code) = split_verb(line.text);
        let code = match verb.as_str() {
            "code" => code.parse().map_err(|error: CodeError| error.to_string()),
            _ => Err("expected `code` and the game's code".into()),
        };
        let could_be_cut = "code".starts_with(&verb);
        saved = Some(T::new(code.map_err(|problem| Misread {
            problem,
            could_be_cut,
        })?));
        Ok(())
    });
    match scan.first_fault {
        Some(fault) => Err(fault),
        None => Ok((saved, scan.lead)),
    }
}

/// As `parse`, for the file that is named for `code`.
fn parse_own<T: Saved>(text: &str, code: T::Code) -> Result<(T, String), Fault> {
    match parse::<T>(text)? {
        (None, lead) => Ok((T::new(code), format!("{lead}code {code}\n"))),
        (Some(saved), lead) if saved.code() == code => Ok((saved, lead)),
        (Some(_), _) => Err(Fault::new(2, "the code is not the file's name")),
    }
}

/// `None` if another copy holds the lock, or did until it took the file away.
fn lock_and_read(path: &Path) -> io::Result<Option<(File, Contents)>> {
    let file = open_to_append(path)?;
    if is_held_elsewhere(file.try_lock()) || !path.exists() {
        return Ok(None);
    }
    let contents = Contents::read(&file, LIMIT_MB)?;
    Ok(Some((file, contents)))
}

/// Some file systems have no locks. A game is better saved without one than not at all.
pub(super) fn is_held_elsewhere(locking: Result<(), TryLockError>) -> bool {
    matches!(locking, Err(TryLockError::WouldBlock))
}
