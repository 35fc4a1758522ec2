//! One file for each game: in `playing/` while it is open, and in `finished/` once it is counted.
//!
//! Whoever plays a game holds a lock on its file, so two copies never mix their moves.

use std::cmp::Reverse;
use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::transcript::{self, Line, Transcript};
use super::{CUT_MARK, Fault, Store, StoreError, at, is_absent, make_parent, whole_lines};
use crate::play::code::Code;

use crate::play::playthrough::Playthrough;

/// A board, and which try at it this is, from 1. Only the first can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    pub code: Code,
    pub attempt: u32,
}

impl GameId {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (code, attempt) = text.split_once('.')?;
        Some(Self {
            code: code.parse().ok()?,
            attempt: attempt.parse().ok()?,
        })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.code, self.attempt)
    }
}

/// What came of asking for a game's file.
pub enum Claim {
    /// Nothing has been played in it.
    Blank(Save),
    Begun(Save, Transcript),
    /// Another copy has it open.
    Busy,
    Finished,
}

/// A game's file, open and locked.
pub struct Save {
    pub id: GameId,
    path: PathBuf,
    file: File,
    /// What must be written ahead of the next line.
    lead: String,
    /// A board that was only looked at leaves no file behind.
    worth_keeping: bool,
}

impl Save {
    /// One write and no sync: it outlives the process at once, and is never felt.
    pub fn append(&mut self, line: Line) -> Result<(), StoreError> {
        let text = std::mem::take(&mut self.lead) + &line.text();
        if matches!(line, Line::Practice | Line::Daily(_)) {
            self.lead = text;
            return Ok(());
        }
        self.file
            .write_all(text.as_bytes())
            .map_err(at(&self.path))?;
        self.worth_keeping = true;
        Ok(())
    }

    /// Checks the save by playing it.
    pub fn play(&self, transcript: &Transcript) -> Result<Playthrough, StoreError> {
        transcript.play().map_err(|fault| fault.in_file(&self.path))
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        if !self.worth_keeping {
            // If it stays, it reads as blank next time.
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Store {
    /// Opens and locks a game's file, making it if need be.
    pub fn claim(&self, id: GameId) -> Result<Claim, StoreError> {
        let (path, finished) = (self.path_of("playing", id), self.path_of("finished", id));
        if finished.exists() {
            return Ok(Claim::Finished);
        }
        let Some((file, text)) = lock_and_read(&path).map_err(at(&path))? else {
            return Ok(Claim::Busy);
        };
        let mut save = Save {
            id,
            path,
            file,
            lead: String::new(),
            worth_keeping: true,
        };
        // Another copy may have finished the game between the first look and the lock.
        if finished.exists() {
            save.worth_keeping = !text.is_empty();
            return Ok(Claim::Finished);
        }
        let (opening, whole) = (transcript::opening(id.code), whole_lines(&text));
        if !opening.starts_with(&text) {
            let game = Transcript::parse(whole).map_err(|fault| fault.in_file(&save.path))?;
            if game.code != id.code {
                return Err(Fault::new(2, "the code is not the file's name").in_file(&save.path));
            }
            if game.is_begun() || game.revealed {
                save.lead = if whole == text {
                    String::new()
                } else {
                    format!(" {CUT_MARK}\n")
                };
                return Ok(Claim::Begun(save, game));
            }
        }
        if !text.is_empty() {
            save.file.set_len(0).map_err(at(&save.path))?;
        }
        (save.lead, save.worth_keeping) = (opening, false);
        Ok(Claim::Blank(save))
    }

    /// The games in `playing/`, latest first.
    pub fn open_games(&self) -> Result<Vec<GameId>, StoreError> {
        let folder = self.root.join("playing");
        let files = match fs::read_dir(&folder) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            files => files.map_err(at(&folder))?,
        };
        let dated = files.flatten().filter_map(|file| {
            let id = GameId::parse(file.file_name().to_str()?.strip_suffix(".txt")?)?;
            Some((file.metadata().ok()?.modified().ok()?, id))
        });
        let mut games: Vec<_> = dated.collect();
        games.sort_by_key(|&(changed, _)| Reverse(changed));
        Ok(games.into_iter().map(|(_, id)| id).collect())
    }

    /// The last step of counting a game, so that after a crash at any earlier one the next look at
    /// `playing/` finds it and counts it again.
    pub fn archive(&self, save: Save) -> Result<(), StoreError> {
        let path = self.path_of("finished", save.id);
        make_parent(&path)
            .and_then(|()| fs::rename(&save.path, &path))
            .map_err(at(&path))
    }

    pub(super) fn path_of(&self, folder: &str, id: GameId) -> PathBuf {
        self.root.join(folder).join(format!("{id}.txt"))
    }
}

/// `None` if another copy holds the lock, or did until it took the file away.
fn lock_and_read(path: &Path) -> io::Result<Option<(File, String)>> {
    make_parent(path)?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    match file.try_lock() {
        Ok(()) if path.exists() => {}
        Ok(()) | Err(TryLockError::WouldBlock) => return Ok(None),
        Err(TryLockError::Error(error)) => return Err(error),
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Some((
        file,
        encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
    )))
}
