//! Reading a game back from a file, and the text of one to send on.

use std::path::Path;

use super::log::{Log, Start};
use super::log_line::Line;
use super::save_name::{GAME, SaveCode};
use crate::files::Fault;
use crate::play::{Playthrough, Replay};
use crate::store::{StoreError, read_save};

pub fn read_replay(path: &Path, start: Start) -> Result<Playthrough, StoreError> {
    parse_replay(&read_save(path)?, start).map_err(|fault| fault.in_file(path))
}

pub fn parse_replay(text: &str, start: Start) -> Result<Playthrough, Fault> {
    match Log::parse(text, GAME, start)? {
        (Some((SaveCode::Board(_), log)), _) => log.play(&log.boards[0], log.boards[0].deal()?),
        _ => Err(Fault::new(2, "expected `code` and the game's whole code")),
    }
}

pub fn replay_text(replay: &Replay) -> String {
    let mut lines = Vec::from_iter(replay.text().map(|text| Line::Board(text.clone().into())));
    lines.extend(replay.was_revealed().then_some(Line::Reveal));
    for (number, &entry) in (1..).zip(replay.entries()) {
        let is_final = number == replay.total() && replay.review().is_some();
        let line = if is_final { Line::last } else { Line::Entry };
        lines.push(line(entry));
    }
    let body: String = lines.iter().map(|line| format!("{line}\n")).collect();
    format!("{}code {}\n{body}", GAME.header(), replay.code())
}
