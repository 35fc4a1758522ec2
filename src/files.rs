//! Reading a player's files, up to a limit.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;

/// Reads a text file, and refuses one over `megabytes`.
pub fn read_limited(path: &Path, megabytes: u64) -> io::Result<String> {
    let bytes = read_bytes(&File::open(path)?, megabytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A file that is too large is refused unread, and a pipe once it has given that much.
pub fn read_bytes(file: &File, megabytes: u64) -> io::Result<Vec<u8>> {
    read_up_to(file, file.metadata()?.len(), megabytes)
}

/// `length` is as much as is known to be coming.
pub fn read_up_to(source: impl Read, length: u64, megabytes: u64) -> io::Result<Vec<u8>> {
    let limit = megabytes * 1_000_000;
    let mut bytes = Vec::with_capacity(if length > limit {
        0
    } else {
        length as usize + 1
    });
    if length > limit || source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let reason = format!("it is over the limit of {megabytes} MB; is it the right file?");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
    }
    Ok(bytes)
}

/// Writes a file whole or not at all. A link to it stays a link.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or(path.into());
    // Replacing a file asks only for the folder's permission, so ask for the file's own.
    if target
        .metadata()
        .is_ok_and(|it| it.permissions().readonly())
    {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "it is read-only",
        ));
    }
    target.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// `text` with the line ends that the `old` text of its file has.
pub fn with_line_ends_of(old: &str, text: &str) -> String {
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    text.replace("\r\n", "\n").replace('\n', line_end)
}

/// Whether it is a pipe or a device, which can be read only once and may never come to an end.
pub fn is_pipe(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// When a file was last changed, and its length. That tells whether to read it again.
pub type Stamp = (SystemTime, u64);

pub fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// A line that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct Fault {
    line: usize,
    problem: String,
}

impl Fault {
    pub fn new(line: usize, problem: impl ToString) -> Self {
        Self {
            line,
            problem: problem.to_string(),
        }
    }
}
