//! Everything that can stop a command, and the exit code for each.

use std::io;

use crate::config::ConfigError;
use crate::games::DealError;
use crate::play::CodeError;
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Argument(String),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The request was well made, but cannot be met.
    #[error("{0}")]
    Unavailable(String),
    /// It has the name of the save.
    #[error("that game is open in another window: finish it there, or leave it")]
    Busy(String),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Argument(_) | Self::Code(_) | Self::Config(_) | Self::Deal(_) => 2,
            Self::Unavailable(_) | Self::Busy(_) | Self::Store(_) | Self::Io(_) => 1,
        }
    }
}
