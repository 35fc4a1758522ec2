//! Reading a game back, and writing one out to send on.

use std::path::{Path, PathBuf};

use super::log::Log;
use super::log_line::Line;
use super::save_name::{GAME, SaveCode};
use crate::play::playthrough::Playthrough;
use crate::play::replay::Replay;
use crate::store::{Fault, Store, StoreError, at, replace, saves};

impl Store {
    /// Writes a replay to send on, beside any other of the same board, and says where.
    pub fn write_replay(&self, replay: &Replay) -> Result<PathBuf, StoreError> {
        let text = replay_text(replay);
        let mut paths = SaveCode::Board(replay.code())
            .tries()
            .map(|name| self.path_of("replays", name));
        let is_free =
            |path: &PathBuf| !path.is_file() || saves::read_text(path).is_ok_and(|old| old == text);
        let path = paths.find(is_free).unwrap_or_default();
        replace(&path, &text).map_err(at(&path))?;
        Ok(path)
    }
}

pub fn read_replay(path: &Path) -> Result<Playthrough, StoreError> {
    let text = saves::read_text(path).map_err(at(path))?;
    parse_replay(&text).map_err(|fault| fault.in_file(path))
}

pub fn parse_replay(text: &str) -> Result<Playthrough, Fault> {
    match Log::parse(text, GAME)? {
        (Some((SaveCode::Board(_), log)), _) => log.play(&log.boards[0], log.boards[0].deal()?),
        _ => Err(Fault::new(2, "expected `code` and the game's whole code")),
    }
}

pub fn replay_text(replay: &Replay) -> String {
    let mut lines: Vec<Line> = replay.entries().iter().copied().map(Line::Entry).collect();
    if let (Some(_), Some(&last)) = (replay.review(), replay.entries().last()) {
        lines.pop();
        lines.push(Line::last(last));
    }
    if replay.was_revealed() {
        lines.insert(0, Line::Reveal);
    }
    lines.splice(
        ..0,
        replay.text().map(|text| Line::Board(text.clone().into())),
    );
    let body: String = lines.iter().map(|line| format!("{line}\n")).collect();
    format!("{}code {}\n{body}", GAME.header(), replay.code())
}
