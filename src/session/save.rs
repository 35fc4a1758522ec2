//! One try at a board or a series, in memory and on disk. If the disk fails, play goes on in memory.

use std::time::Duration;

use super::log::{BoardLog, Log, Standing};
use super::log_line::Line;
use super::save_name::SaveName;
use super::storage::Storage;
use crate::error::Error;
use crate::files::Fault;
use crate::play::Playthrough;
use crate::store::{Claim, LockedFile, StoreError};

/// Dropping it saves the clock, and lets other windows open it.
pub struct Save {
    pub name: SaveName,
    pub log: Log,
    pub storage: Storage,
    /// The time spent on the board in play that the log does not have yet.
    unwritten_time: Duration,
    file: Option<LockedFile>,
}

impl Save {
    /// A save that is only to be read.
    pub fn without_file(storage: &Storage, name: SaveName, log: Log) -> Self {
        Self {
            name,
            log,
            storage: storage.clone(),
            unwritten_time: Duration::ZERO,
            file: None,
        }
    }

    pub fn copy_to_read(&self) -> Box<Self> {
        Self::without_file(&self.storage, self.name, self.log.clone()).into()
    }

    /// Opens a try as it stands, and locks it against other windows. It is `None` if that try is
    /// finished or damaged, and an error if another window has it.
    pub fn claim(storage: &Storage, name: SaveName) -> Result<Option<Self>, Error> {
        let start = storage.modes.start;
        let mut save = Self::without_file(storage, name, Log::new(name.code, start));
        let Some(place) = storage.folder.as_ref().map(|folder| name.place(folder)) else {
            return Ok(Some(save));
        };
        match storage.check(place.claim(&|text| Log::parse_own(text, name.code, start))) {
            Some(Claim::Open(file, log)) => (save.file, save.log) = (Some(file), log),
            Some(Claim::Busy) => return Err(Error::Busy(name.to_string())),
            Some(Claim::Finished) => return Ok(None),
            // A file that cannot be written may still be read.
            None => match storage.try_to_peek(name) {
                Ok(Some(log)) => save.log = log,
                Err(_) if place.path().exists() => return Ok(None),
                _ => {}
            },
        }
        Ok(Some(save))
    }

    /// Whether it can be taken up again after the program has ended.
    pub fn can_be_resumed(&self) -> bool {
        self.log.is_begun && !self.log.is_over() && self.storage.is_saving()
    }

    pub fn is_practice(&self) -> bool {
        is_practice(self.name, &self.log)
    }

    pub fn make_practice(&mut self) {
        if !self.is_practice() {
            self.write(&[Line::Practice]);
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.unwritten_time = self.unwritten_time.saturating_add(time);
    }

    /// Brings the clock up to date and adds `lines`, in one write.
    pub fn write(&mut self, lines: &[Line]) {
        let mut lines = Vec::from_iter(self.take_time().into_iter().chain(lines.iter().cloned()));
        // A line that the log refuses would make the whole file unreadable.
        let storage = &self.storage;
        lines.retain(|line| {
            let tell = |why: &String| storage.notify(format!("`{line}` was not saved: {why}."));
            self.log.add(line, 0).inspect_err(tell).is_ok()
        });
        if let Some(file) = &mut self.file {
            self.storage.check(file.write(&lines));
        }
        self.storage.note_change();
    }

    /// The time on its series' clock.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.log.clock()?.left.saturating_sub(self.unwritten_time))
    }

    pub fn is_behind_its_clock(&self) -> bool {
        self.unwritten_time.as_secs() > 0
    }

    fn take_time(&mut self) -> Option<Line> {
        if let Some(clock) = self.log.clock().filter(|_| !self.log.is_over()) {
            let whole = Duration::from_millis(self.unwritten_time.as_millis() as u64);
            self.unwritten_time -= whole;
            return (!whole.is_zero()).then(|| Line::Clock(clock.spent.saturating_add(whole)));
        }
        let Some(saved) = self.log.board().and_then(|board| board.seconds) else {
            self.unwritten_time = Duration::ZERO;
            return None;
        };
        let whole = self.unwritten_time.as_secs();
        self.unwritten_time -= Duration::from_secs(whole);
        (whole > 0).then(|| Line::Time(saved.saturating_add(whole.try_into().unwrap_or(u32::MAX))))
    }

    /// The last step of counting. Until every ledger has the result, the file stays in `playing/`.
    pub fn close(&mut self, is_recorded: bool) {
        if let Some(file) = self.file.take().filter(|_| is_recorded) {
            self.storage.check(file.archive());
        }
    }

    /// Plays one of its boards as far as it was saved. That board may have been `dealt` already.
    pub fn play(
        &self,
        board: &BoardLog,
        dealt: Option<&Playthrough>,
    ) -> Result<Playthrough, StoreError> {
        let blame = |fault: Fault| fault.in_file(&self.storage.path_of(self.name));
        let dealt = match dealt.filter(|dealt| dealt.code() == board.code) {
            Some(dealt) => dealt.restarted(),
            None => board.deal().map_err(blame)?,
        };
        self.log.play(board, dealt).map_err(blame)
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        if self.is_behind_its_clock()
            || self.log.clock().is_some() && !self.unwritten_time.is_zero()
        {
            self.write(&[]);
        }
    }
}

/// Older releases did not write `practice` in a second try, so its number is looked at too.
pub fn is_practice(name: SaveName, log: &Log) -> bool {
    log.standing != Standing::Counts || name.number > 1
}
