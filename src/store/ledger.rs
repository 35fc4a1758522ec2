//! A file of one-line records that any number of copies of the program add to.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::{
    CUT_MARK, Fault, StoreError, at, content_lines, header, is_absent, make_parent, whole_lines,
};
use crate::text::{quoted, read_limited};

const LIMIT_MB: u64 = 1_000;
/// Enough of a file's start to hold its header.
const HEAD_BYTES: u64 = 256;

pub struct Ledger {
    pub path: PathBuf,
    pub format: &'static str,
}

/// The records that could be read, and the first thing that could not.
pub type Reading<T> = (Vec<T>, Option<StoreError>);

impl Ledger {
    /// Costs the same however long the file is: only its first line and last byte are read.
    pub fn append(&self, record: &str) -> Result<(), StoreError> {
        let io = at(&self.path);
        make_parent(&self.path).map_err(&io)?;
        let options = File::options().read(true).append(true).create(true).clone();
        let mut file = options.open(&self.path).map_err(&io)?;
        file.lock().map_err(&io)?;
        let head = head(&file).map_err(&io)?;
        let lead = if let Some(missing) = header::line(self.format).strip_prefix(&head) {
            missing.to_owned()
        } else {
            let first = content_lines(&head).next();
            header::check(first, self.format).map_err(|fault| fault.in_file(&self.path))?;
            if ends_whole(&mut file).map_err(&io)? {
                String::new()
            } else {
                format!(" {CUT_MARK}\n")
            }
        };
        file.write_all(format!("{lead}{record}\n").as_bytes())
            .map_err(&io)
    }

    /// A damaged line costs only itself.
    pub fn read<T>(&self, parse: impl Fn(&str) -> Option<T>) -> Reading<T> {
        let text = match read_limited(&self.path, LIMIT_MB) {
            Ok(text) if header::line(self.format).starts_with(&text) => return (Vec::new(), None),
            Ok(text) => text,
            Err(error) => {
                return (
                    Vec::new(),
                    (!is_absent(&error)).then(|| at(&self.path)(error)),
                );
            }
        };
        let mut lines = content_lines(whole_lines(&text));
        let mut fault = header::check(lines.next(), self.format).err();
        let mut records = Vec::new();
        if fault.is_none() {
            for (number, line) in lines {
                match parse(line) {
                    Some(record) => records.push(record),
                    None if fault.is_some() => {}
                    None => {
                        fault = Some(Fault::new(number, format!("{} is damaged", quoted(line))))
                    }
                }
            }
        }
        (records, fault.map(|fault| fault.in_file(&self.path)))
    }

    /// The records in the last `bytes`. `None` if the file is shorter or anything is amiss: both
    /// are for `read`, which can name the line.
    pub fn read_end<T>(&self, bytes: i64, parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
        let mut file = File::open(&self.path).ok()?;
        header::check(content_lines(&head(&file).ok()?).next(), self.format).ok()?;
        file.seek(SeekFrom::End(-bytes)).ok()?;
        let text = io::read_to_string(file).ok()?;
        let (_part_line, rest) = text.split_once('\n')?;
        content_lines(whole_lines(rest))
            .map(|(_, line)| parse(line))
            .collect()
    }
}

fn head(file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn ends_whole(file: &mut File) -> io::Result<bool> {
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last == *b"\n")
}
