//! What is kept on disk: saves, results and replays. `docs/files.md` has the formats.
//!
//! Every file is text that only ever grows, a line at a time, so a crash or a full disk can cost
//! no more than the line being written.

mod header;
mod ledger;
mod replays;
mod results;
mod saves;
#[cfg(test)]
mod tests;
pub mod transcript;

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use results::Finished;
pub use saves::{Claim, GameId, Save};

use crate::text::shown;

/// Ends a line that a crash left unfinished, so that readers skip it and no byte is overwritten.
const CUT_MARK: &str = "#cut";

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The file is damaged or from a newer release, and is left as it is.
    #[error("{}, {fault}", shown(.path))]
    Unreadable { path: PathBuf, fault: Fault },
    #[error("{}: {source}", shown(.path))]
    Io { path: PathBuf, source: io::Error },
}

/// A line that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct Fault {
    line: usize,
    problem: String,
}

impl Fault {
    fn new(line: usize, problem: impl ToString) -> Self {
        Self {
            line,
            problem: problem.to_string(),
        }
    }

    fn in_file(self, path: &Path) -> StoreError {
        StoreError::Unreadable {
            path: path.into(),
            fault: self,
        }
    }
}

/// Gives an I/O error the path that it is about.
fn at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |source| StoreError::Io {
        path: path.into(),
        source,
    }
}

/// Whether the error only says that nothing has been stored there.
fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)
}

/// `text` without a last line that was cut off.
fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

/// The lines that say something, trimmed, with their numbers.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(|(_, it)| !(it.is_empty() || it.starts_with('#') || it.ends_with(CUT_MARK)))
}

/// The data folder.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
}

impl Store {
    pub fn at(root: PathBuf) -> Self {
        Self { root }
    }

    /// The folder that `HUNTCADE_DATA` names.
    pub fn named() -> Option<Self> {
        let root = std::env::var_os("HUNTCADE_DATA").filter(|root| !root.is_empty())?;
        Some(Self::at(root.into()))
    }

    /// The user's own folder.
    pub fn personal() -> Option<Self> {
        Some(Self::at(
            etcetera::choose_base_strategy()
                .ok()?
                .data_dir()
                .join("huntcade"),
        ))
    }
}
