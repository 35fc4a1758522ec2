//! A new board of a game and a mode, outside any series.

use super::session::Session;
use super::state::Arcade;
use super::{boards, quest};
use crate::error::Error;
use crate::games::{Kind, Mode};
use crate::play::code::Code;
use crate::store::Purpose;

/// A new board, by the config as it now stands on disk. A level with no seed is played for stars.
pub fn deal(arcade: &mut Arcade, kind: Kind, mode: Mode) -> Result<Session, Error> {
    if let (Mode::Quest(level), None) = (mode, &arcade.seed) {
        return quest::open(arcade, kind, level);
    }
    arcade.config.reload()?;
    let setup = arcade.config.setup(kind, mode)?;
    let code = match &mut arcade.seed {
        None => Code::new(setup, (arcade.draw_serial)()),
        Some(seed) => {
            let code = Code::seeded(setup, seed);
            // The boards after a seeded one follow from it, so that a whole sitting can be repeated.
            *seed = code.to_string();
            code
        }
    };
    boards::open(arcade, code)
}

/// Another board like the one that was just finished.
pub fn another(arcade: &mut Arcade, finished: &Session) -> Result<Session, Error> {
    let (kind, mode) = (finished.setup().kind(), finished.setup().mode());
    match (finished.purpose(), mode) {
        (Purpose::Stars, Mode::Quest(level)) => quest::open(arcade, kind, level),
        _ => deal(arcade, kind, mode),
    }
}
