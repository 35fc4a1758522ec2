//! The middle layer that both front ends drive. A `Session` plays, saves and counts one board, and
//! `boards`, `quest`, `daily` and `expedition` each choose the next.

pub mod boards;
pub mod daily;
pub mod expedition;
pub mod history;
mod invitation;
mod marks;
pub mod quest;
mod save;
mod session;
mod storage;
#[cfg(test)]
mod tests;

pub use daily::RoundSummary;
pub use expedition::ActiveRun;
pub use invitation::Invitation;
pub use session::{PartOf, Session};
pub use storage::Storage;

use crate::config::ConfigFile;
use crate::error::Error;
use crate::games::{Kind, Level, Secret};
use crate::play::replay::Replay;
use crate::play::serial::Serial;

/// Where a front end is to go next.
pub enum Destination {
    Menu,
    /// Quest's map, at the level just played if there is one.
    Quest(Option<(Kind, Level)>),
    Game(Box<Session>),
    RoundOver(RoundSummary),
    /// A run that is between boards, or has ended.
    Run(Box<ActiveRun>),
    Replay(Box<Replay>),
}

impl From<Session> for Destination {
    fn from(session: Session) -> Self {
        Self::Game(Box::new(session))
    }
}

impl From<Replay> for Destination {
    fn from(replay: Replay) -> Self {
        Self::Replay(Box::new(replay))
    }
}

/// All that it takes to open a board.
pub struct Arcade {
    pub config: ConfigFile,
    pub storage: Storage,
    /// With the secret shown, nothing counts.
    pub secret: Secret,
    /// What the next new board is made from. With none, it is random.
    pub seed: Option<String>,
    /// Numbers for the boards and runs that no seed names. Tests put a known series here.
    pub draw_serial: Box<dyn FnMut() -> Serial>,
    /// Printed on leaving: the latest lines to share, which not every terminal lets be copied.
    pub exit_text: Option<String>,
}

impl Arcade {
    pub fn new(config: ConfigFile, storage: Storage) -> Self {
        history::count_waiting(&storage);
        Self {
            config,
            storage,
            secret: Secret::Hidden,
            seed: None,
            draw_serial: Box::new(Serial::random),
            exit_text: None,
        }
    }

    /// What follows a finished board: the rest of its round or run, or else another like it.
    pub fn go_on(&mut self, finished: &mut Session) -> Result<Destination, Error> {
        if let Some(run) = finished.take_run() {
            return expedition::go_on(self, run);
        }
        let setup = finished.setup();
        match finished.part_of() {
            PartOf::Round(name) => daily::go_on(self, name),
            PartOf::Quest(level) => Ok(quest::open(self, setup.kind(), level)?.into()),
            _ => Ok(boards::deal(self, setup.kind(), setup.mode())?.into()),
        }
    }

    /// Opens what a friend has sent.
    pub fn accept(&mut self, invitation: Invitation) -> Result<Destination, Error> {
        match invitation {
            Invitation::Board(code) => match expedition::run_playing(&self.storage, code) {
                Some(run) => expedition::open(self, run),
                None => Ok(boards::open(self, code)?.into()),
            },
            Invitation::Run(code) => expedition::open(self, code),
            Invitation::Round(name) => daily::open(self, name.series, Some(name.date)),
        }
    }
}
