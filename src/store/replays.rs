//! Reading a finished game back, and writing one out to send on.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

use super::{GameId, Store, StoreError, at, make_parent, transcript};
use crate::play::playthrough::Playthrough;

impl Store {
    pub fn finished_game(&self, id: GameId) -> Result<Playthrough, StoreError> {
        // A game stays in `playing/` for as long as a ledger cannot take its result.
        let folder = if self.path_of("playing", id).exists() {
            "playing"
        } else {
            "finished"
        };
        transcript::read_replay(&self.path_of(folder, id))
    }

    /// Writes a replay to send on, beside any other of the same board, and says where.
    pub fn write_replay(&self, play: &Playthrough) -> Result<PathBuf, StoreError> {
        let text = transcript::write(play);
        let mut id = GameId {
            code: play.code(),
            attempt: 1,
        };
        while fs::read(self.path_of("replays", id)).is_ok_and(|old| old != text.as_bytes()) {
            id.attempt += 1;
        }
        let path = self.path_of("replays", id);
        let write = || {
            make_parent(&path)?;
            let mut file = AtomicWriteFile::open(&path)?;
            file.write_all(text.as_bytes())?;
            file.commit()
        };
        write().map_err(at(&path))?;
        Ok(path)
    }
}
