//! What a save is called, and where it is kept.

use std::fmt;
use std::str::FromStr;

use super::lines::Format;
use crate::expedition::RunCode;
use crate::play::code::{Attempt, Code, CodeError};

pub const GAME: Format = Format {
    name: "game",
    version: 4,
};
pub const RUN: Format = Format {
    name: "run",
    version: 3,
};

/// The folders, within the data folder, that each have a `playing/` and a `finished/`.
pub const FOLDERS: [&str; 2] = ["", "runs"];

/// The code of anything that has a save of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveCode {
    Board(Code),
    Run(RunCode),
}

pub type SaveName = Attempt<SaveCode>;

impl SaveCode {
    pub fn format(self) -> Format {
        match self {
            Self::Board(_) => GAME,
            Self::Run(_) => RUN,
        }
    }

    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Board(_) => FOLDERS[0],
            Self::Run(_) => FOLDERS[1],
        }
    }

    /// The name of the first try at it, the second, and so on.
    pub fn tries(self) -> impl Iterator<Item = SaveName> {
        (1..).map(move |number| Attempt { code: self, number })
    }
}

impl fmt::Display for SaveCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(code) => code.fmt(f),
            Self::Run(code) => code.fmt(f),
        }
    }
}

impl FromStr for SaveCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        match text.trim().to_ascii_lowercase().split('-').next() {
            Some(RunCode::NAME) => text.parse().map(Self::Run),
            _ => text.parse().map(Self::Board),
        }
    }
}
