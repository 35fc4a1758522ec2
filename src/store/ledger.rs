//! A file of one-line records that any number of copies of the program add to.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::files::read_limited;
use crate::store::lines::{Format, Misread, Scan};
use crate::store::{Contents, Store, StoreError, at, is_absent, open_to_append, replace};
use crate::text::quoted;

const LIMIT_MB: u64 = 1_000;

/// A line of a ledger.
pub trait Record: Sized {
    const FORMAT: Format;

    /// A line of one version must not read as a line of another.
    fn parse(line: &str, version: u32) -> Option<Self>;

    fn line(&self) -> String;
}

/// The records that could be read, and the first thing that could not.
pub struct Records<T> {
    pub records: Vec<T>,
    pub problem: Option<StoreError>,
}

impl Store {
    /// The records whose lines are `wanted`, oldest first. A damaged line costs only itself.
    pub fn read<T: Record>(&self, wanted: impl Fn(&str) -> bool) -> Records<T> {
        let path = self.ledger_path::<T>();
        let mut records = Vec::new();
        let problem = match read_limited(&path, LIMIT_MB) {
            Ok(text) => {
                let scan = scan(&text, wanted, |record| records.push(record));
                scan.first_fault.map(|fault| fault.in_file(&path))
            }
            Err(error) if is_absent(&error) => None,
            Err(error) => Some(at(&path)(error)),
        };
        Records { records, problem }
    }

    pub fn append<T: Record>(&self, record: &T) -> Result<(), StoreError> {
        let path = self.ledger_path::<T>();
        let _lock = self.lock_ledgers();
        let lead = prepare::<T>(&path)?;
        let text = format!("{lead}{}\n", record.line());
        let written = open_to_append(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(at(&path))
    }

    pub fn ledger_path<T: Record>(&self) -> PathBuf {
        self.root.join(format!("{}.txt", T::FORMAT.name))
    }

    /// The lock is a file of its own, since on Windows a lock shuts readers out too. Where there
    /// are no locks, a line is still added in one write.
    fn lock_ledgers(&self) -> Option<File> {
        let file = open_to_append(&self.root.join(".lock")).ok()?;
        file.lock().ok()?;
        Some(file)
    }
}

pub fn scan<T: Record>(
    text: &str,
    wanted: impl Fn(&str) -> bool,
    mut found: impl FnMut(T),
) -> Scan {
    T::FORMAT.scan(text, |line| {
        if wanted(line.text) {
            let damaged = || Misread {
                problem: format!("{} is damaged", quoted(line.text)),
                could_be_cut: line.text.is_ascii(),
            };
            found(T::parse(line.text, line.version).ok_or_else(damaged)?);
        }
        Ok(())
    })
}

/// Makes a file that is new, older or has been through an editor fit to add to, and gives what
/// must be written first.
fn prepare<T: Record>(path: &Path) -> Result<String, StoreError> {
    let contents = match File::open(path).and_then(|file| Contents::read(&file, LIMIT_MB)) {
        Err(error) if is_absent(&error) => return Ok(T::FORMAT.header()),
        contents => contents.map_err(at(path))?,
    };
    // Only the headers and the last line bear on what may follow.
    let last = contents.text.lines().next_back().unwrap_or_default().trim();
    let scan = scan::<T>(&contents.text, |line| line == last, drop);
    if let Some(fault) = scan.header_fault {
        return Err(fault.in_file(path));
    }
    if !contents.is_utf8 {
        replace(path, &contents.text).map_err(at(path))?;
    }
    Ok(scan.lead)
}
