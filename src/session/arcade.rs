//! What a front end holds.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::counting;
use super::dealer::Dealer;
use super::storage::Storage;
use crate::config::ConfigFile;
use crate::files;
use crate::games::{Kind, Secret, TextBoard};
use crate::play::{Code, Serial};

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
    /// The boards that the editor could save nowhere. They too are printed on leaving.
    pub unsaved_boards: Rc<RefCell<Vec<TextBoard>>>,
}

impl Arcade {
    pub fn new(config: ConfigFile, storage: Storage) -> Self {
        counting::count_waiting(&storage);
        Self {
            config,
            storage,
            secret: Secret::Hidden,
            seed: None,
            dealer: Dealer::new(Serial::random),
            collection: None,
            exit_text: None,
            unsaved_boards: Rc::default(),
        }
    }
}

/// Boards that are written out. There is at least one.
#[derive(Clone)]
pub struct Collection {
    pub name: String,
    /// The file that they are in, if they can be saved to it.
    pub path: Option<PathBuf>,
    /// How that file stood when they were read.
    pub stamp: Option<files::Stamp>,
    pub boards: Rc<[(Code, TextBoard)]>,
    /// Their game, if they are its Masters.
    pub masters_of: Option<Kind>,
    /// The place of the one that was opened last.
    pub latest: Option<usize>,
}
