//! The data folder, and what can go wrong with its files.

use std::cell::{OnceCell, RefCell};
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use etcetera::{BaseStrategy, choose_base_strategy};

use crate::files::{self, Fault, read_bytes};
use crate::text::path_text;

/// The bytes of a file that is worth keeping in memory.
const LONG: u64 = 100_000;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The file is damaged or from a newer release, and is left as it is.
    #[error("{path}, {1}", path = path_text(.0))]
    Unreadable(PathBuf, Fault),
    #[error("{path}: {1}", path = path_text(.0))]
    Io(PathBuf, io::Error),
}

impl StoreError {
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Io(_, error) if is_absent(error))
    }

    /// Whether the file itself is at fault, and not the disk.
    pub fn is_about_contents(&self) -> bool {
        match self {
            Self::Unreadable(..) => true,
            Self::Io(_, source) => {
                source.kind() == io::ErrorKind::FileTooLarge && source.raw_os_error().is_none()
            }
        }
    }
}

impl Fault {
    pub fn in_file(self, path: &Path) -> StoreError {
        StoreError::Unreadable(path.into(), self)
    }
}

#[derive(Clone, Debug)]
pub struct DataFolder {
    pub root: PathBuf,
    /// The latest long file that was read. One board asks for the results three times.
    kept: Rc<RefCell<Option<Kept>>>,
}

type Kept = (PathBuf, files::Stamp, Rc<Contents>);

impl DataFolder {
    pub fn at(root: PathBuf) -> Self {
        Self {
            root,
            kept: Rc::default(),
        }
    }

    /// The folder that `HUNTCADE_DATA` names.
    pub fn from_environment() -> Option<Self> {
        let root = std::env::var_os("HUNTCADE_DATA").filter(|root| !root.is_empty())?;
        Some(Self::at(root.into()))
    }

    /// That folder, or else the user's own.
    pub fn personal() -> Option<Self> {
        let own = || Some(choose_base_strategy().ok()?.data_dir().join("huntcade"));
        Self::from_environment().or_else(|| own().map(Self::at))
    }

    pub fn contents(&self, path: &Path, megabytes: u64) -> io::Result<Rc<Contents>> {
        let (stamp, mut kept) = (files::stamp(path), self.kept.borrow_mut());
        if let Some((_, _, contents)) = kept
            .as_ref()
            .filter(|it| it.0 == path && Some(it.1) == stamp)
        {
            return Ok(contents.clone());
        }
        let contents = Rc::new(Contents::read(&File::open(path)?, megabytes)?);
        if let Some(stamp @ (_, LONG..)) = stamp {
            *kept = Some((path.into(), stamp, contents.clone()));
        }
        Ok(contents)
    }

    /// The files in one of its folders, which need not exist.
    pub fn files_in(&self, folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
        let folder = self.root.join(folder);
        let files = match fs::read_dir(&folder) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            files => files.map_err(at(&folder))?,
        };
        Ok(files.flatten().map(|file| file.path()).collect())
    }
}

/// Gives an I/O error the path that it is about.
pub fn at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |source| StoreError::Io(path.into(), source)
}

/// Whether the error only says that nothing has been stored there.
pub fn is_absent(error: &io::Error) -> bool {
    [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind())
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

/// A file's text, and whether lines of UTF-8 can be added to the file as it is.
#[derive(Debug)]
pub struct Contents {
    pub text: String,
    pub is_utf8: bool,
    /// Where a ledger's headers are, once it has been searched.
    pub headers: OnceCell<Vec<usize>>,
}

impl Contents {
    pub fn read(file: &File, megabytes: u64) -> io::Result<Self> {
        // A byte order mark may stay, since every line is read without one.
        let (text, is_utf8) = match String::from_utf8(read_bytes(file, megabytes)?) {
            Ok(text) => (text, true),
            Err(other) => {
                let (text, encoding, _) = encoding_rs::UTF_8.decode(other.as_bytes());
                (text.into_owned(), encoding == encoding_rs::UTF_8)
            }
        };
        let headers = OnceCell::new();
        Ok(Self {
            text,
            is_utf8,
            headers,
        })
    }
}
