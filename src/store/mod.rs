//! What is kept on disk: saves, results and replays. `docs/files.md` has the formats.
//!
//! Every file is text that only ever grows, a line at a time, so a crash or a full disk can cost
//! no more than the line being written. Only a writer takes a lock, and no reader waits for one.

pub mod ledger;
pub mod lines;
pub mod saves;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

pub use crate::files::Fault;
use crate::files::read_bytes;
use crate::text::path_text;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The file is damaged or from a newer release, and is left as it is.
    #[error("{}, {fault}", path_text(.path))]
    Unreadable { path: PathBuf, fault: Fault },
    #[error("{}: {source}", path_text(.path))]
    Io { path: PathBuf, source: io::Error },
}

impl StoreError {
    /// Whether the file itself is at fault, and not the disk.
    pub fn is_about_contents(&self) -> bool {
        match self {
            Self::Unreadable { .. } => true,
            Self::Io { source, .. } => {
                source.kind() == io::ErrorKind::FileTooLarge && source.raw_os_error().is_none()
            }
        }
    }
}

impl Fault {
    pub fn in_file(self, path: &Path) -> StoreError {
        StoreError::Unreadable {
            path: path.into(),
            fault: self,
        }
    }
}

/// The data folder.
#[derive(Clone, Debug)]
pub struct Store {
    pub root: PathBuf,
}

impl Store {
    pub fn at(root: PathBuf) -> Self {
        Self { root }
    }

    /// The folder that `HUNTCADE_DATA` names.
    pub fn from_environment() -> Option<Self> {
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

    pub fn root(&self) -> &Path {
        &self.root
    }
}

/// Gives an I/O error the path that it is about.
pub fn at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |source| StoreError::Io {
        path: path.into(),
        source,
    }
}

/// Whether the error only says that nothing has been stored there.
pub fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

pub fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub fn open_to_append(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
}

/// Writes a file whole or not at all.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    make_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// A file's text, and whether lines of UTF-8 can be added to the file as it is.
struct Contents {
    text: String,
    is_utf8: bool,
}

impl Contents {
    fn read(file: &File, megabytes: u64) -> io::Result<Self> {
        let bytes = read_bytes(file, megabytes)?;
        let (text, encoding, _) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Self {
            text: text.into_owned(),
            is_utf8: encoding == encoding_rs::UTF_8,
        })
    }
}
