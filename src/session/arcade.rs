//! What a front end holds, and where it is sent.

use std::rc::Rc;

use super::counting;
use super::dealer::Dealer;
use super::in_play::Session;
use super::save::Save;
use super::storage::Storage;
use crate::config::ConfigFile;
use crate::games::board_text::TextBoard;
use crate::games::{Kind, Level, Secret};
use crate::modes::Invitation;
use crate::modes::daily::{Date, Round};
use crate::modes::expedition::ActiveRun;
use crate::modes::rush::Rush;
use crate::play::code::Code;
use crate::play::replay::Replay;
use crate::play::serial::Serial;

/// Everything that it takes to open a board.
pub struct Arcade {
    pub config: ConfigFile,
    pub storage: Storage,
    /// While the secret is shown, nothing counts.
    pub secret: Secret,
    /// What the next new board is made from. Without one, it is random.
    pub seed: Option<String>,
    pub dealer: Dealer,
    /// The written boards that were opened last.
    pub collection: Option<Collection>,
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
            dealer: Dealer::new(Serial::random),
            collection: None,
            exit_text: None,
        }
    }
}

/// Where a front end is to go next.
pub enum Destination {
    Menu,
    /// Quest's map. It may name a game and a level to start at, and with no level that is its Masters.
    Quest(Option<(Kind, Option<Level>)>),
    /// The list of the boards in `Arcade::collection`.
    Collection,
    Game(Box<Session>),
    RoundOver(RoundSummary),
    /// The offer of some lessons, before a series begins.
    Lessons(Invitation),
    /// A run that is between boards, or has ended.
    Run(Box<ActiveRun>),
    RushOver(Box<FinishedRush>),
    Replay(Box<Replay>),
}

pub struct FinishedRush {
    pub rush: Rush,
    pub save: Save,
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

/// Boards that are written out. There is at least one.
#[derive(Clone)]
pub struct Collection {
    pub name: String,
    pub boards: Rc<[(Code, TextBoard)]>,
    /// The place of the one that was opened last.
    pub latest: Option<usize>,
}

/// How a day's challenge stands.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub date: Date,
    pub round: Round,
    /// A round that has closed is practice, and has none.
    pub streak: Option<usize>,
}
