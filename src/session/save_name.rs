//! What a save is called, and where it is kept.

use std::fmt;
use std::str::FromStr;

use crate::play::{Attempt, Code, CodeError, SeriesCode, SeriesKind};
use crate::store::{DataFolder, Format, Place};

pub const GAME: Format = Format::new("game", 4);
pub const RUN: Format = Format::new("run", 3);
pub const RUSH: Format = Format::new("rush", 1);
/// The folders, within the data folder, that each have a `playing/` and a `finished/`.
pub const FOLDERS: [&str; 3] = ["", "runs", "rushes"];

/// The code of anything that has a save of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveCode {
    Board(Code),
    Series(SeriesCode),
}

pub type SaveName = Attempt<SaveCode>;

impl SaveCode {
    pub fn board(self) -> Option<Code> {
        match self {
            Self::Board(code) => Some(code),
            Self::Series(_) => None,
        }
    }

    pub fn series_kind(self) -> Option<SeriesKind> {
        match self {
            Self::Board(_) => None,
            Self::Series(code) => Some(code.kind),
        }
    }

    /// The format of its save, and the folder.
    pub fn kept_as(self) -> (Format, &'static str) {
        match self.series_kind() {
            None => (GAME, FOLDERS[0]),
            Some(SeriesKind::Expedition(_)) => (RUN, FOLDERS[1]),
            Some(SeriesKind::Rush(_)) => (RUSH, FOLDERS[2]),
        }
    }

    /// The name of the first try at it, the second, and so on.
    pub fn tries(self) -> impl Iterator<Item = SaveName> {
        (1..).map(move |number| Attempt { code: self, number })
    }
}

impl SaveName {
    pub fn place(self, data: &DataFolder) -> Place {
        let (folder, name) = (data.root.join(self.code.kept_as().1), self.to_string());
        Place { folder, name }
    }
}

impl fmt::Display for SaveCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(code) => code.fmt(f),
            Self::Series(code) => code.fmt(f),
        }
    }
}

impl FromStr for SaveCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        match text.trim().to_ascii_lowercase().split('-').next() {
            Some(name) if SeriesKind::NAMES.contains(&name) => text.parse().map(Self::Series),
            _ => text.parse().map(Self::Board),
        }
    }
}
