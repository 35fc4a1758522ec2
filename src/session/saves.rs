//! Finding the saves in the data folder, and reading them with no lock.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::log::Log;
use super::save_name::{FOLDERS, SaveName};
use super::storage::Storage;
use crate::files::Fault;
use crate::play::Attempt;
use crate::sorting::OrderBy;
use crate::store::{StoreError, read_save};

impl Storage {
    /// The names of the saves that have not been counted. One that cannot be read is named in a notice.
    pub fn names_in_play(&self) -> Vec<SaveName> {
        let playing = FOLDERS.map(|name| Path::new(name).join("playing"));
        let files = |folder: PathBuf| self.check(self.folder.as_ref()?.files_in(&folder));
        let name_of = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(".txt")?;
            let (code, number) = name.split_once('.')?;
            let number = number.parse().ok()?;
            let code = code.parse().map_err(|it| Fault::new(2, it).in_file(&path));
            self.check(code).map(|code| Attempt { code, number })
        };
        let files = playing.into_iter().filter_map(files).flatten();
        files.filter_map(name_of).collect()
    }

    /// Those saves, with the latest played first.
    pub fn saves_in_play(&self) -> Vec<(SaveName, Log)> {
        let dated = |name: SaveName| Some((name.place(self.folder.as_ref()?).last_played()?, name));
        let mut names = Vec::from_iter(self.names_in_play().into_iter().filter_map(dated));
        names.order_by(|&(played, name)| Reverse((played, name.number)));
        let read = |(_, name)| Some((name, self.peek(name)?));
        names.into_iter().filter_map(read).collect()
    }

    /// Reads any save, with no lock. One that is damaged is named in a notice.
    pub fn peek(&self, name: SaveName) -> Option<Log> {
        self.check(self.try_to_peek(name))?
    }

    pub fn try_to_peek(&self, name: SaveName) -> Result<Option<Log>, StoreError> {
        let path = self.path_of(name);
        let read = match read_save(&path) {
            Err(error) if error.is_absent() => return Ok(None),
            text => Log::parse_own(&text?, name.code, self.modes.start),
        };
        Ok(Some(read.map_err(|fault| fault.in_file(&path))?.0))
    }

    /// It is empty where there is no data folder.
    pub fn path_of(&self, name: SaveName) -> PathBuf {
        let place = self.folder.as_ref().map(|folder| name.place(folder));
        place.map(|place| place.path()).unwrap_or_default()
    }
}
