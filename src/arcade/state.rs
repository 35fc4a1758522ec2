//! What a front end holds, and where it is sent.

use super::active_run::ActiveRun;
use super::counting;
use super::invitation::Invitation;
use super::session::Session;
use crate::config::ConfigFile;
use crate::games::{Kind, Level, Secret};
use crate::play::replay::Replay;
use crate::play::serial::Serial;
use crate::progress::daily::{Date, Round};
use crate::store::Storage;

/// Everything that it takes to open a board.
pub struct Arcade {
    pub config: ConfigFile,
    pub storage: Storage,
    /// While the secret is shown, nothing counts.
    pub secret: Secret,
    /// What the next new board is made from. Without one, it is random.
    pub seed: Option<String>,
    /// Numbers for the boards and runs that no seed names. Tests put a known series here.
    pub draw_serial: Box<dyn FnMut() -> Serial>,
    /// The latest lines to share. They are printed on leaving, since not every terminal can copy them.
    pub exit_text: Option<String>,
}

impl Arcade {
    pub fn new(config: ConfigFile, storage: Storage) -> Self {
        counting::count_waiting(&storage);
        counting::restore_daily_results(&storage);
        Self {
            config,
            storage,
            secret: Secret::Hidden,
            seed: None,
            draw_serial: Box::new(Serial::random),
            exit_text: None,
        }
    }
}

/// Where a front end is to go next.
pub enum Destination {
    Menu,
    /// Quest's map, at the level just played if there is one.
    Quest(Option<(Kind, Level)>),
    Game(Box<Session>),
    RoundOver(RoundSummary),
    /// The offer of some lessons, before a series begins.
    Lessons(Invitation),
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

/// How a day's challenge stands.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub date: Date,
    pub round: Round,
    /// A round that has closed is practice, and has none.
    pub streak: Option<usize>,
}
