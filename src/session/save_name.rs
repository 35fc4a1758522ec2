//! What a save is called, and where it is kept.

use std::fmt;
use std::str::FromStr;

use crate::modes::expedition::RunCode;
use crate::modes::rush::RushCode;
use crate::play::code::{Attempt, Code, CodeError};
use crate::play::serial::Serial;
use crate::store::lines::Format;

pub const GAME: Format = Format {
    name: "game",
    version: 4,
};
pub const RUN: Format = Format {
    name: "run",
    version: 3,
};

pub const RUSH: Format = Format {
    name: "rush",
    version: 1,
};

/// The folders, within the data folder, that each have a `playing/` and a `finished/`.
pub const FOLDERS: [&str; 3] = ["", "runs", "rushes"];

/// The code of anything that has a save of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveCode {
    Board(Code),
    Run(RunCode),
    Rush(RushCode),
}

pub type SaveName = Attempt<SaveCode>;

impl SaveCode {
    pub fn format(self) -> Format {
        match self {
            Self::Board(_) => GAME,
            Self::Run(_) => RUN,
            Self::Rush(_) => RUSH,
        }
    }

    pub fn folder(self) -> &'static str {
        match self {
            Self::Board(_) => FOLDERS[0],
            Self::Run(_) => FOLDERS[1],
            Self::Rush(_) => FOLDERS[2],
        }
    }

    /// Whether any of its boards has this number.
    pub fn has_board_numbered(self, number: Serial) -> bool {
        match self {
            Self::Board(code) => code.number == number,
            Self::Run(code) => code.board_numbers().any(|other| other == number),
            Self::Rush(code) => code.board_numbers().any(|other| other == number),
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
            Self::Rush(code) => code.fmt(f),
        }
    }
}

impl FromStr for SaveCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        match text.trim().to_ascii_lowercase().split('-').next() {
            Some(RunCode::NAME) => text.parse().map(Self::Run),
            Some(RushCode::NAME) => text.parse().map(Self::Rush),
            _ => text.parse().map(Self::Board),
        }
    }
}
