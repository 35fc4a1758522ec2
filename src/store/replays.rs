//! Reading a game back, and writing one out to send on.

use std::path::{Path, PathBuf};

use super::{Fault, GameLog, Line, Saved, Store, StoreError, at, replace, saves};
use crate::play::code::Attempt;
use crate::play::playthrough::Playthrough;
use crate::play::replay::Replay;

impl Store {
    /// `None` if the game's moves were not all saved.
    pub fn finished_game(&self, attempt: Attempt) -> Result<Option<Playthrough>, StoreError> {
        let Some((log, path)) = self.finished::<GameLog>(attempt)? else {
            return Ok(None);
        };
        let play = log.play().map_err(|fault| fault.in_file(&path))?;
        Ok(Some(play).filter(Playthrough::is_over))
    }

    /// Writes a replay to send on, beside any other of the same board, and says where.
    pub fn write_replay(&self, replay: &Replay) -> Result<PathBuf, StoreError> {
        let text = replay_text(replay);
        let mut attempt = Attempt {
            code: replay.code(),
            number: 1,
        };
        let path_of = |attempt| self.path_of::<GameLog>("replays", attempt);
        while path_of(attempt).is_file()
            && !saves::read_text(&path_of(attempt)).is_ok_and(|old| old == text)
        {
            attempt.number += 1;
        }
        let path = path_of(attempt);
        replace(&path, &text).map_err(at(&path))?;
        Ok(path)
    }
}

pub fn read_replay(path: &Path) -> Result<Playthrough, StoreError> {
    let text = saves::read_text(path).map_err(at(path))?;
    parse_replay(&text).map_err(|fault| fault.in_file(path))
}

pub(super) fn parse_replay(text: &str) -> Result<Playthrough, Fault> {
    let (log, _) = saves::parse::<GameLog>(text)?;
    let no_code = || Fault::new(2, "expected `code` and the game's whole code");
    log.ok_or_else(no_code)?.play()
}

pub(super) fn replay_text(replay: &Replay) -> String {
    let mut lines: Vec<Line> = replay.entries().iter().copied().map(Line::Entry).collect();
    if let (Some(_), Some(&last)) = (replay.review(), replay.entries().last()) {
        lines.pop();
        lines.push(Line::last(last));
    }
    if replay.was_revealed() {
        lines.insert(0, Line::Reveal);
    }
    let body: String = lines.iter().map(|line| format!("{line}\n")).collect();
    format!("{}code {}\n{body}", GameLog::FORMAT.header(), replay.code())
}
