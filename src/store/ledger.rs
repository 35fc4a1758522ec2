//! A file of one-line records that any number of copies of the program add to.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::PathBuf;

use memchr::{memmem, memrchr};

use super::folder::{Contents, DataFolder, StoreError, at, is_absent, open_to_append};
use super::lines::{Format, Misread, Scan, TextLine};
use crate::files::replace;
use crate::sorting::OrderBy;
use crate::text::quoted;

const LIMIT_MB: u64 = 1_000;
const BLOCK: i64 = 4_096;
/// Ends a line, so that one which was cut short never reads as another.
const END: char = ';';

/// A line of a ledger, as any version wrote it.
pub trait Record: Sized {
    fn parse(line: &str) -> Option<Self>;

    fn line(&self) -> String;
}

pub struct Ledger<T> {
    pub format: Format,
    /// The first version whose lines have the mark at their end.
    closed_since: u32,
    records: PhantomData<T>,
}

impl<T: Record> Ledger<T> {
    pub const fn new(name: &'static str, version: u32, closed_since: u32) -> Self {
        Self {
            format: Format::new(name, version),
            closed_since,
            records: PhantomData,
        }
    }

    /// As `scan`, without going through every line of a long file.
    fn search(&self, contents: &Contents, key: &str) -> (Vec<T>, Scan) {
        let sifted = (!key.is_empty()).then(|| self.scan(&sift(contents, key), key));
        // Only the whole text can give a fault its line number.
        let sound = sifted.filter(|(_, scan)| scan.first_fault.is_none());
        sound.unwrap_or_else(|| self.scan(&contents.text, key))
    }

    /// The records in `text` whose lines hold `key`, oldest first. A damaged line costs only itself.
    pub fn scan(&self, text: &str, key: &str) -> (Vec<T>, Scan) {
        let mut records = Vec::new();
        let scan = self.format.scan(text, |TextLine { text, version, .. }| {
            if text.contains(key) {
                let unmarked = (version < self.closed_since).then_some(text);
                let record = text.strip_suffix(END).xor(unmarked).and_then(T::parse);
                let damaged = || Misread::new(quoted(text) + " is damaged", text.is_ascii());
                records.push(record.ok_or_else(damaged)?);
            }
            Ok(())
        });
        (records, scan)
    }

    /// The records that could be read, and the first thing that could not.
    pub fn read(&self, folder: &DataFolder, key: &str) -> (Vec<T>, Option<StoreError>) {
        let path = self.path(folder);
        match folder
            .contents(&path, LIMIT_MB)
            .map(|it| self.search(&it, key))
        {
            Ok((records, scan)) => (records, scan.first_fault.map(|it| it.in_file(&path))),
            Err(error) => (Vec::new(), (!is_absent(&error)).then(|| at(&path)(error))),
        }
    }

    /// The records in the file's last block. Its faults are left for `read` to report.
    pub fn latest(&self, folder: &DataFolder) -> Vec<T> {
        let mut bytes = Vec::new();
        if let Ok(mut file) = File::open(self.path(folder)) {
            // A shorter file is read from its start.
            _ = file.seek(SeekFrom::End(-BLOCK));
            _ = file.read_to_end(&mut bytes);
        }
        let text = String::from_utf8_lossy(&bytes);
        text.lines()
            .filter_map(|line| T::parse(line.strip_suffix(END)?))
            .collect()
    }

    pub fn append(&self, folder: &DataFolder, record: &T) -> Result<(), StoreError> {
        let path = self.path(folder);
        // The lock is a file of its own, since on Windows a lock shuts readers out too. Where there
        // are no locks, a line is still added in one write.
        let _lock = open_to_append(&folder.root.join(".lock")).inspect(|file| _ = file.lock());
        let text = format!("{}{}{END}\n", self.prepare(folder)?, record.line());
        let written = open_to_append(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(at(&path))
    }

    pub fn path(&self, folder: &DataFolder) -> PathBuf {
        folder.root.join(format!("{}.txt", self.format.name))
    }

    /// Makes a file that is new, older or has been through an editor fit to add to, and gives what
    /// must be written first.
    fn prepare(&self, folder: &DataFolder) -> Result<String, StoreError> {
        let path = &self.path(folder);
        let contents = match folder.contents(path, LIMIT_MB) {
            Err(error) if is_absent(&error) => return Ok(self.format.header()),
            contents => contents.map_err(at(path))?,
        };
        // Only the headers and the last line bear on what may follow.
        let last = contents.text.lines().next_back().unwrap_or_default().trim();
        let (_, scan) = self.search(&contents, last);
        if let Some(fault) = scan.header_fault {
            return Err(fault.in_file(path));
        }
        if !contents.is_utf8 {
            replace(path, &contents.text).map_err(at(path))?;
        }
        Ok(scan.lead)
    }
}

/// The lines that a search for `key` must read: those that hold it, the headers, the first and the last.
fn sift(contents: &Contents, key: &str) -> String {
    let (text, bytes) = (&contents.text, contents.text.as_bytes());
    let find = |words: &str| Vec::from_iter(memmem::find_iter(bytes, words));
    let headers = || [find("untcade "), find("UNTCADE ")].concat();
    let (hits, ends) = (find(key), [0, text.len().saturating_sub(1)]);
    let places = [&hits, contents.headers.get_or_init(headers), &ends[..]].concat();
    let line_start = |place| memrchr(b'\n', &bytes[..place]).map_or(0, |end| end + 1);
    let mut starts = Vec::from_iter(places.into_iter().map(line_start));
    starts.order_by(|&it| it);
    starts.dedup();
    starts
        .into_iter()
        .filter_map(|start| text[start..].split_inclusive('\n').next())
        .collect()
}
